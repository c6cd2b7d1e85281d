"""Lines from standard input, without blocking the event loop."""

import asyncio
import getpass
import signal
import sys
import threading
import time
from contextlib import suppress

from tesoro_client.terminal import encoding
from tesoro_client.terminal.streams import POLL_SECONDS, InputWatch

LONGEST_LINE = 4096
"""In bytes. The rest of a longer line is dropped."""


class Keyboard:
    """Nothing is read before it has been typed, so a wait that is cancelled takes no line from the next."""

    def __init__(self) -> None:
        self.is_script = not (sys.stdin and sys.stdin.isatty())
        self._watch = InputWatch(0)
        self._unread = b""
        self._reading: asyncio.Future[bytes] | None = None

    @property
    def waited(self) -> float:
        """For how many seconds the last line may have been waiting."""
        return 0.0 if sys.platform == "win32" else time.monotonic() - self._watch.earliest_arrival

    @property
    def has_gone(self) -> bool:
        """Whether the input was a terminal, which has been closed."""
        return not self.is_script and not sys.stdin.isatty()

    async def line(self) -> str | None:
        """The next line, or None at the end of the input."""
        while b"\n" not in self._unread and (data := await self._read()):
            self._unread = self._unread[:LONGEST_LINE] + data
        line, end, self._unread = self._unread.partition(b"\n")
        text = line[:LONGEST_LINE].decode(encoding.of_input(), "replace")
        return text.strip("\r\N{BYTE ORDER MARK}") if line or end else None

    async def secret(self, prompt: str) -> str | None:
        """A line that is not shown as it is typed."""
        if self.is_script:
            return await self.line()
        if sys.platform == "win32":
            return _secret_on_windows(prompt)
        import termios

        try:
            modes = termios.tcgetattr(0)
            termios.tcsetattr(0, termios.TCSANOW, [*modes[:3], modes[3] & ~termios.ECHO, *modes[4:]])
        except termios.error:  # The terminal has gone.
            return None
        try:
            print(prompt, end="", file=sys.stderr, flush=True)
            return await self.line()
        finally:
            with suppress(termios.error):
                termios.tcsetattr(0, termios.TCSANOW, modes)
            print(file=sys.stderr)

    async def _read(self) -> bytes:
        if not sys.stdin:
            return b""
        if sys.platform != "win32":
            while not await asyncio.to_thread(self._watch.is_ready):
                pass
            return self._watch.read()
        import msvcrt

        while not (self.is_script or self._reading or msvcrt.kbhit()):
            await asyncio.sleep(POLL_SECONDS)
        self._reading = self._reading or _read_in_thread()
        data = await asyncio.shield(self._reading)
        self._reading = None
        return data


def _read_in_thread() -> asyncio.Future[bytes]:
    """Windows cannot wait for a pipe or a whole line without reading it."""
    loop = asyncio.get_running_loop()
    typed: asyncio.Future[bytes] = loop.create_future()

    def read() -> None:
        data = b""
        # Unbuffered, as Python cannot exit while a thread holds the buffer's lock.
        with suppress(OSError):
            data = sys.stdin.buffer.raw.read(LONGEST_LINE)  # type: ignore[union-attr]
        with suppress(RuntimeError):
            loop.call_soon_threadsafe(typed.set_result, data)

    threading.Thread(target=read, daemon=True).start()
    return typed


def _secret_on_windows(prompt: str) -> str | None:
    """It blocks, so it is for when nothing else is running."""
    # asyncio's own handler for Ctrl+C could not break into a blocking call.
    handler = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        return getpass.getpass(prompt)
    except EOFError:
        return None
    finally:
        signal.signal(signal.SIGINT, handler)
