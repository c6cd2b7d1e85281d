"""Output that never makes the server wait, even if the console is held or nobody reads the pipe."""

import io
import queue
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout, suppress
from typing import TextIO

MAX_WAITING = 5000
"""How many pieces of output are kept. Later ones are counted and left out."""
_LAST_WAIT = 1.0


class Console(io.TextIOBase):
    def __init__(self, stream: TextIO) -> None:
        self._stream = stream
        self._is_terminal = stream.isatty()
        self._waiting = queue.SimpleQueue[str | None]()
        self._left_out = 0
        self._thread = threading.Thread(target=self._pass_on, name="console", daemon=True)
        self._thread.start()

    @property
    def encoding(self) -> str:  # type: ignore[override]
        return self._stream.encoding

    def isatty(self) -> bool:
        return self._is_terminal

    def write(self, text: str) -> int:
        if self._waiting.qsize() < MAX_WAITING:
            self._waiting.put(text)
        else:
            self._left_out += 1
        return len(text)

    def finish(self) -> None:
        """Give what is waiting a moment to get out."""
        self._waiting.put(None)
        self._thread.join(_LAST_WAIT)

    def _pass_on(self) -> None:
        while (text := self._waiting.get()) is not None:
            if self._left_out and self._waiting.qsize() <= 1:
                text += f"{self._left_out} lines were left out, as nothing was reading them.\n"
                self._left_out = 0
            with suppress(OSError):
                self._stream.write(text)
                self._stream.flush()


@contextmanager
def never_waiting() -> Iterator[None]:
    """Put a Console in the place of stdout and of stderr."""
    # Streams of their own: at exit Python flushes its two, and would wait for a thread that is held in one.
    out, err = (
        Console(open(s.fileno(), "w", encoding=s.encoding, errors="backslashreplace", closefd=False))  # noqa: SIM115
        if s
        else None
        for s in (sys.stdout, sys.stderr)
    )
    try:
        with redirect_stdout(out), redirect_stderr(err):
            yield
    finally:
        for console in filter(None, (out, err)):
            console.finish()
