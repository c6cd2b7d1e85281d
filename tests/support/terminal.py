"""The installed `tesoro-client` in a pseudo-terminal, which gets the bytes that a real one would send."""

import asyncio
import os
import shutil
import subprocess
import sysconfig
from contextlib import asynccontextmanager, suppress

from tests.support.waiting import until


class Terminal:
    def __init__(self, process, descriptor):
        self.process, self.shown = process, bytearray()
        self._descriptor = descriptor
        os.set_blocking(descriptor, False)
        asyncio.get_running_loop().add_reader(descriptor, self._read)

    def _read(self):
        with suppress(OSError):
            self.shown += os.read(self._descriptor, 65536)

    async def type(self, data):
        while data:
            with suppress(BlockingIOError):
                data = data[os.write(self._descriptor, data[:4096]) :]
            await asyncio.sleep(0)

    async def shows(self, data):
        with suppress(TimeoutError):
            await until(lambda: data in self.shown, 60)
        assert data in self.shown

    def close(self):
        if self._descriptor is not None:
            asyncio.get_running_loop().remove_reader(self._descriptor)
            os.close(self._descriptor)
            self._descriptor = None

    async def exit_code(self):
        await until(lambda: self.process.poll() is not None)
        return self.process.returncode


@asynccontextmanager
async def terminal(*args, **environ):
    """It is not the client's controlling terminal, so closing it sends no SIGHUP."""
    import pty

    ours, theirs = pty.openpty()
    command = [shutil.which("tesoro-client", path=sysconfig.get_path("scripts")), "--no-discovery", *args]
    env = {name: value for name, value in os.environ.items() if not name.startswith(("LC_", "PYTHON"))}
    env |= {"TERM": "xterm-256color", "COLUMNS": "80", "LINES": "24", "LANG": "C.UTF-8", **environ}
    process = subprocess.Popen(
        command, stdin=theirs, stdout=theirs, stderr=theirs, env=env, start_new_session=True
    )
    opened = Terminal(process, ours)
    try:
        yield opened
    finally:
        opened.close()
        os.close(theirs)
        process.kill()
        process.wait()
    assert b"Traceback" not in opened.shown
