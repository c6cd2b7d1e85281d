"""Turns a terminal's text into events. Pastes and kitty's key reports are handled here, before Textual."""

import re
from collections.abc import Iterator

from textual import events
from textual._xterm_parser import XTermParser
from textual.message import Message

MOST_KEYS_AT_ONCE = 256
"""More characters than this in one read are a paste, though the terminal did not mark it."""
LONGEST_PASTE = 4096
PASTE_PAUSE = 2.0
"""Seconds of silence after which a marked paste is over, though its end never came."""

_PASTE_START, _PASTE_END = "\x1b[200~", "\x1b[201~"
_SEQUENCE = re.compile(r"\x1b(?:\[[0-?]*[ -/]*[@-~]|O.)")
_UNFINISHED = re.compile(r"\x1b(?:\[[0-9;:]{0,4096})?\Z")

# https://sw.kovidgoyal.net/kitty/keyboard-protocol/
_KEY_REPORT = re.compile(
    r"\x1b\[(?P<code>\d{1,7})(?::\d*)*(?:;(?P<modifiers>\d{0,3})(?::(?P<kind>\d))?(?:;(?P<text>[\d:]*))?)?"
    r"(?P<end>[u~ABCDEFHPQS])",
    re.ASCII,
)
_RELEASE = "3"
_LOCKS_AND_MODIFIERS = {*range(57358, 57361), *range(57441, 57455)}
_FUNCTION_KEYS = {9, 13, 27, 127, *range(57344, 57399), 57414, *range(57417, 57441)}
_ALT, _CTRL, _SUPER_HYPER_META = 2, 4, 8 | 16 | 32


def _simplified(report: re.Match[str]) -> str:
    """The text that a key gives, or else its report with only the code and the modifiers."""
    code, modifiers = int(report["code"]), int(report["modifiers"] or 1)
    if report["kind"] == _RELEASE or code in _LOCKS_AND_MODIFIERS:
        return ""  # Some terminals send text even with these.
    held = modifiers - 1
    is_shortcut = held & _SUPER_HYPER_META or held & (_CTRL | _ALT) == _CTRL  # Both together are AltGr.
    if report["text"] and report["end"] == "u" and code not in _FUNCTION_KEYS and not is_shortcut:
        return "".join(chr(int(point)) for point in report["text"].split(":"))
    return f"\x1b[{code}{f';{modifiers}' if held else ''}{report['end']}"


class InputParser:
    def __init__(self) -> None:
        self._textual = XTermParser()
        self._unfinished = ""
        self._paste: str | None = None
        self._paste_pause = 0.0
        self._fed_at = 0.0

    def feed(self, text: str, now: float) -> Iterator[Message]:
        text, self._unfinished, self._fed_at = self._unfinished + text, "", now
        if unfinished := _UNFINISHED.search(text):
            text, self._unfinished = text[: unfinished.start()], unfinished[0]
        while text:
            if self._paste is not None:
                pasted, end, text = text.partition(_PASTE_END)
                self._paste = (self._paste + pasted)[:LONGEST_PASTE]
                if end:
                    yield self._end_paste()
                continue
            keys, start, rest = text.partition(_PASTE_START)
            if len(_SEQUENCE.sub("", keys)) > MOST_KEYS_AT_ONCE:
                self._paste, self._paste_pause = "", 0.0
                continue
            yield from self._keys(keys)
            if start:
                self._paste, self._paste_pause = "", PASTE_PAUSE
            text = rest

    def idle(self, now: float) -> Iterator[Message]:
        """Call it for each tenth of a second in which no input came."""
        yield from self._textual.tick()
        if self._paste is not None and now - self._fed_at >= self._paste_pause:
            yield self._end_paste()
        if self._paste is None and self._unfinished == "\x1b":
            self._unfinished = ""
            yield events.Key("escape", "\x1b")
        elif now - self._fed_at >= PASTE_PAUSE:
            self._unfinished = ""

    def _end_paste(self) -> events.Paste:
        text, self._paste = self._paste or "", None
        return events.Paste(_SEQUENCE.sub("", text))

    def _keys(self, text: str) -> Iterator[Message]:
        try:
            if text := _KEY_REPORT.sub(_simplified, text):
                yield from self._textual.feed(text)
        except (ValueError, OverflowError):  # A number that is no character, which ends Textual's parser.
            self._textual = XTermParser()
