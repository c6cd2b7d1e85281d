"""The `tesoro-server` command as a real process, on loopback."""

import asyncio
import os
import re
import subprocess
import sys
from contextlib import asynccontextmanager

from tests.support.sockets import Endpoint
from tests.support.waiting import until

# Without uvloop the server falls back on plain asyncio, as it does on Windows.
_WITHOUT_UVLOOP = "import sys; sys.modules['uvloop'] = None; from tesoro_server.cli import main; main()"


def command(*flags, loop="uvloop"):
    start = ["-m", "tesoro_server"] if loop == "uvloop" else ["-c", _WITHOUT_UVLOOP]
    return [sys.executable, *start, *map(str, flags)]


def run(folder, *flags, env=None):
    """Run a server that is expected to end by itself."""
    flags = ("--host", "127.0.0.1", "--port", 0, "--data", folder / "data", *flags)
    env = os.environ | (env or {})
    return subprocess.run(command(*flags), env=env, capture_output=True, text=True, timeout=60, check=False)


class ServerProcess(Endpoint):
    def __init__(self, process, out, err, tls):
        super().__init__(None, tls)
        self.process = process
        self._out, self._err = out, err

    @property
    def stdout(self):
        return self._out.read_text(encoding="utf-8")

    @property
    def log(self):
        return self._err.read_text(encoding="utf-8")

    async def exit_code(self):
        await until(lambda: self.process.poll() is not None)
        return self.process.returncode

    async def kill(self):
        self.process.kill()
        await self.exit_code()


@asynccontextmanager
async def server_process(folder, *flags, loop="uvloop", tls=None, env=None, **popen):
    """A listening server with its data in `folder`. The test fails if it logs a traceback."""
    flags = ("--host", "127.0.0.1", "--port", 0, "--data", folder / "data", "--bot-delay", 0, *flags)
    out, err = folder / "server.out", folder / "server.err"
    env = {**os.environ, "PYTHONUTF8": "1", **(env or {})}
    env.pop("PYTHONUNBUFFERED", None)
    with out.open("wb") as stdout, err.open("wb") as stderr:
        process = subprocess.Popen(command(*flags, loop=loop), stdout=stdout, stderr=stderr, env=env, **popen)
    server = ServerProcess(process, out, err, tls)
    try:
        await until(lambda: "tesoro-client " in server.stdout or process.poll() is not None, 60)
        assert process.poll() is None, server.log
        server.port = int(re.findall(r":(\d+)", server.stdout)[-1])
        yield server
    finally:
        server.hang_up()
        process.kill()
        await asyncio.to_thread(process.wait)
    assert "Traceback" not in server.log, server.log
