"""The installed client in plain mode, as a process."""

import asyncio
import shutil
import sysconfig
from contextlib import suppress

from tests.support.waiting import until


def installed(name):
    return shutil.which(name, path=sysconfig.get_path("scripts"))


class Plain:
    def __init__(self, process):
        self.process, self.said = process, ""
        self._reading = asyncio.create_task(self._read())

    async def _read(self):
        async for line in self.process.stdout:
            self.said += line.decode()

    def type(self, *lines):
        self.process.stdin.write("".join(f"{line}\n" for line in lines).encode())

    async def says(self, text):
        with suppress(TimeoutError):
            await until(lambda: text in self.said, 60)
        assert text in self.said

    async def kill(self):
        with suppress(ProcessLookupError):
            self.process.kill()
        await self.process.wait()
        await self._reading
