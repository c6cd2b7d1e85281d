"""Textual's driver for Linux and macOS, made to survive any input and to end when the terminal does."""

import codecs
import sys
import termios
import time
from contextlib import suppress
from typing import Any

from textual import events
from textual.drivers.linux_driver import LinuxDriver
from textual.message import Message

from tesoro_client.terminal import encoding
from tesoro_client.terminal.streams import InputWatch, discard_output
from tesoro_client.tui.keyboard.parser import InputParser

USUAL_REPEAT_GAP = 0.04


class _Output:
    """Textual's writing thread dies of an error, and the app then waits for it for ever."""

    def __init__(self) -> None:
        self.has_failed = False
        self._stream = sys.__stderr__ or sys.stderr
        self.fileno = self._stream.fileno

    def write(self, text: str) -> None:
        try:
            self._stream.write(text)
        except OSError:
            self.has_failed = True

    def flush(self) -> None:
        try:
            self._stream.flush()
        except OSError:
            self.has_failed = True


def backdate_keys(messages: list[Message], arrival: float) -> None:
    """Give each key the earliest time at which it may have been pressed."""
    keys = [message for message in messages if isinstance(message, events.Key)]
    if len({key.key for key in keys}) == 1:  # A held key's repeats, if several, which a slow link kept back.
        arrival = min(arrival, keys[0].time - USUAL_REPEAT_GAP * (len(keys) - 1))
    for key in keys:
        key.time = arrival


class TerminalDriver(LinuxDriver):
    def __init__(self, *args: Any, **how: Any) -> None:
        self._our_modes: list[Any] | None = None
        super().__init__(*args, **how)
        self._output = _Output()
        self._file = self._output  # type: ignore[assignment]

    def start_application_mode(self) -> None:
        super().start_application_mode()  # type: ignore[no-untyped-call]
        with suppress(termios.error):
            self._our_modes = termios.tcgetattr(self.fileno)

    def stop_application_mode(self) -> None:
        self._our_modes = None
        super().stop_application_mode()

    def _sigcont_application(self, *_: object) -> None:
        if self._our_modes is None:
            super()._sigcont_application()
            return
        # After a SIGSTOP nothing was shut down. Starting again would put a second reader on the keyboard.
        with suppress(termios.error):
            termios.tcsetattr(self.fileno, termios.TCSANOW, self._our_modes)

    def run_input_thread(self) -> None:
        watch, parser = InputWatch(self.fileno), InputParser()
        decoder = codecs.getincrementaldecoder(encoding.of_input())("replace")
        while not self.exit_event.is_set():
            data = watch.read() if watch.is_ready() else None
            if data == b"" or self._output.has_failed:
                discard_output()
                self.send_message(events.Callback(self._app.action_quit))
                return
            now = time.monotonic()
            messages = list(parser.feed(decoder.decode(data), now) if data else parser.idle(now))
            backdate_keys(messages, watch.earliest_arrival)
            for message in messages:
                self.process_message(message)
