"""All that `measure` writes to stderr: its progress, its notes, and what the strategy prints."""

import io
import os
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TextIO

from tesoro_client import wording as words

MOST_PRINTED_LINES = 200
_MOST_PRINTED_BYTES = 100_000
_SECONDS_ON_TERMINAL = 0.1
_SECONDS_IN_LOG = 2.0


class Progress:
    """On a terminal, one line that is rewritten. Elsewhere, a new line now and then."""

    def __init__(self) -> None:
        self._stream = sys.stderr
        self._on_terminal = self._stream.isatty()
        self._width = 0
        self._seconds = _SECONDS_ON_TERMINAL if self._on_terminal else _SECONDS_IN_LOG
        self._next_time = time.monotonic() + self._seconds
        self._is_mid_line = self._closed = False

    def show(self, line: Callable[[], str], is_last: bool = False) -> None:
        """Calls `line` only if it is time for another."""
        if time.monotonic() < self._next_time and not is_last:
            return
        if self._on_terminal:
            self._end_line()
            text = line()[: self._columns() - 1]
            self._write("\r" + text.ljust(self._width))
            self._width = max(len(text), self._width)
        else:
            self.say(line())
        self._next_time = time.monotonic() + self._seconds

    def say(self, line: str) -> None:
        self._end_line()
        self.write(line + "\n")

    def write(self, text: str) -> None:
        self._write(f"\r{' ' * self._width}\r{text}" if self._width else text)
        self._width, self._is_mid_line = 0, text[-1] != "\n" if text else self._is_mid_line

    def _end_line(self) -> None:
        if self._is_mid_line:
            self.write("\n")

    def close(self) -> None:
        """Clear the line, and ignore whatever a strategy that is still running writes later."""
        self._end_line()
        self.write("")
        self._closed = True

    def stdout_for_strategy(self) -> TextIO:
        """A stdout that keeps prints out of the report. It is a real text stream, so `reconfigure` works."""
        return io.TextIOWrapper(_FirstLines(self), "utf-8", "replace", "\n", write_through=True)

    def _write(self, text: str) -> None:
        if not self._closed:
            with suppress(OSError):  # The report is still wanted when nobody reads the progress.
                print(text, end="", file=self._stream, flush=True)

    def _columns(self) -> int:
        with suppress(OSError):
            return os.get_terminal_size(self._stream.fileno()).columns or 80
        return 80


class _FirstLines(io.BytesIO):
    """Passes on only the start, since a print in `choose` runs many thousands of times."""

    def __init__(self, progress: Progress) -> None:
        super().__init__()
        self._progress = progress
        self._lines = self._bytes = 0
        self._is_hiding = False

    def write(self, written: Any) -> int:
        if self._lines < MOST_PRINTED_LINES and self._bytes < _MOST_PRINTED_BYTES:
            text = bytes(written).decode(errors="replace")
            self._lines, self._bytes = self._lines + text.count("\n"), self._bytes + len(written)
            self._progress.write(text)
        elif not self._is_hiding:
            self._is_hiding = True
            self._progress.say(words.PRINTING_HIDDEN())
        return len(written)
