"""A server in a process of its own, on a temporary data folder, and what can be measured of it."""

import asyncio
import os
import re
import sys
import tempfile
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil
from harness import ROOT, Failed, cpu_seconds, importing

HOST = "127.0.0.1"
TESORO = ("-m", "tesoro_server")
START_SECONDS = 60
SOLVED = os.environ.get("TESORO_BENCH_SOLVED")
"""A folder of solutions for every server to share, in a run that need not time the solver."""


class Server:
    """Use with `async with`. It can be killed and started again on the same data; the port changes."""

    def __init__(self, *flags, program=TESORO, core=None, host=HOST, prefix=(), checkout=None):
        self._command = [*prefix, sys.executable, *program, "--host", host, "--port", "0", *flags]
        self._core = core
        self._env = importing(checkout or ROOT)
        self.process = None
        self.port = None
        """None while it is not serving."""

    async def __aenter__(self):
        self._folder = tempfile.TemporaryDirectory(prefix="tesoro-bench-")
        self.data = Path(self._folder.name, "data")
        self._log = Path(self._folder.name, "log")
        try:
            await self.start()
        except BaseException:
            await self.__aexit__()
            raise
        return self

    async def __aexit__(self, *_):
        with self._folder:
            await self.kill()
            if errors := self.errors():
                print(f"The server logged {len(errors)} errors. The first:\n{errors[0]}", file=sys.stderr)

    async def spawn(self):
        if SOLVED and not (self.data / "cache").exists():
            self.data.mkdir(mode=0o700, exist_ok=True)
            (self.data / "cache").symlink_to(SOLVED)
        pipe = asyncio.subprocess.PIPE
        with self._log.open("ab") as log:
            self.process = await asyncio.create_subprocess_exec(
                *self._command, "--data", str(self.data), stdin=pipe, stdout=pipe, stderr=log, env=self._env
            )
        self._stats = psutil.Process(self.process.pid)
        if self._core is not None:
            self._stats.cpu_affinity([self._core])

    async def start(self):
        """Return the seconds until the server says that it is serving."""
        began = time.perf_counter()
        await self.spawn()
        with suppress(TimeoutError):
            async with asyncio.timeout(START_SECONDS):
                async for line in self.process.stdout:
                    if found := re.search(rb":(\d+)\s*$", line):
                        self.port = int(found[1])
                        return time.perf_counter() - began
        raise Failed(f"the server did not start:\n{self._log.read_text(errors='replace')[-2000:]}")

    def kill_now(self):
        """`kill -9`."""
        self.port = None
        with suppress(ProcessLookupError):
            self.process.kill()

    async def kill(self):
        if self.process:
            self.kill_now()
            await self.process.wait()

    @contextmanager
    def suspended(self):
        """Keep it off the core while another server is measured."""
        self._stats.suspend()
        try:
            yield
        finally:
            self._stats.resume()

    def cpu(self):
        return cpu_seconds(self._stats)

    def memory(self):
        """Resident bytes. The kernel's socket buffers are not among them."""
        return self._stats.memory_info().rss

    def open_files(self):
        return self._stats.num_handles() if psutil.WINDOWS else self._stats.num_fds()

    def errors(self):
        """What it has logged as an error or a traceback, over all its runs."""
        log = self._log.read_text(errors="replace") if self._log.exists() else ""
        entries = re.split(r"\n(?=\d{4}-\d\d-\d\d )", log)
        return [entry for entry in entries if re.search(r"^\S+ \S+ ERROR |^Traceback", entry, re.MULTILINE)]

    async def metrics(self):
        reader, writer = await asyncio.open_connection(HOST, self.port)
        try:
            writer.write(f"GET /metrics HTTP/1.1\r\nHost: {HOST}:{self.port}\r\n\r\n".encode())
            text = (await asyncio.wait_for(reader.read(), 30)).decode()
        finally:
            writer.close()
        return {name: float(value) for name, value in re.findall(r"^tesoro_(\w+) (\S+)$", text, re.MULTILINE)}
