"""Lines from standard input, without blocking the event loop."""

import asyncio
import getpass
import signal
import sys
import threading
from contextlib import suppress


class Keyboard:
    def __init__(self) -> None:
        self.is_script = not (sys.stdin and sys.stdin.isatty())

    async def secret(self, prompt: str) -> str | None:
        """A line that is not shown as it is typed. It blocks, so it is for when nothing else is running."""
        if self.is_script:
            return await self.line()
        # asyncio's own handler for Ctrl+C could not break into a blocking call.
        handler = signal.signal(signal.SIGINT, signal.default_int_handler)
        try:
            return getpass.getpass(prompt)
        except EOFError:
            return None
        finally:
            signal.signal(signal.SIGINT, handler)

    async def line(self) -> str | None:
        """The next line, or None at the end of the input."""
        loop = asyncio.get_running_loop()
        typed: asyncio.Future[bytes] = loop.create_future()

        def read() -> None:
            data = b""
            # Unbuffered, as Python cannot exit while a thread holds the buffer's lock.
            with suppress(OSError, AttributeError):
                data = sys.stdin.buffer.raw.readline()  # type: ignore[union-attr]
            with suppress(RuntimeError):
                loop.call_soon_threadsafe(lambda: None if typed.done() else typed.set_result(data))

        threading.Thread(target=read, daemon=True).start()
        data = await typed
        try:  # UTF-8 if it is that, whatever the locale says.
            return data.decode("utf-8-sig").strip("\r\n") if data else None
        except UnicodeDecodeError:
            return data.decode(sys.stdin.encoding, errors="replace").strip("\r\n")
