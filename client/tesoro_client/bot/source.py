"""Reads a strategy's file, in whichever encoding an editor saved it."""

import codecs
import difflib
import io
import locale
import tokenize
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from tesoro_client import wording as words
from tesoro_client.bot.problem import Problem
from tesoro_protocol.text import printable

MAX_MEGABYTES = 10

# The mark of UTF-32 comes first, because it starts with that of UTF-16.
_MARKS = {
    "utf-32": (codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE),
    "utf-16": (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE),
}
_POLISH_WINDOWS = "cp1250"


def shown(path: Path | str) -> str:
    return printable(str(path), 500)


def read_source(path: Path, warn: Callable[[str], None]) -> str:
    """The text, with every line ending as \\n. Raises Problem."""
    raw = _read_bytes(path)
    text = _decode_as_declared(raw)
    encoding = None
    if text is None:
        encoding = locale.getencoding()
        if codecs.lookup(encoding).name in ("utf-8", "ascii"):
            encoding = _POLISH_WINDOWS
        text = raw.removeprefix(codecs.BOM_UTF8).decode(encoding, errors="replace")
    if "\0" in text or text.startswith("{\\rtf"):
        raise Problem(words.STRATEGY_NOT_TEXT(path=shown(path)))
    if encoding:
        warn(words.STRATEGY_NOT_UTF8(path=shown(path), encoding=encoding))
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _read_bytes(path: Path) -> bytes:
    most = MAX_MEGABYTES * 1_000_000
    try:
        if path.is_dir():
            raise Problem(words.STRATEGY_IS_FOLDER(path=shown(path)))
        with path.open("rb") as file:
            raw = file.read(most + 1)
    except (FileNotFoundError, NotADirectoryError):
        raise Problem(" ".join([words.NO_STRATEGY_FILE(path=shown(path)), *_suggestions(path)])) from None
    except OSError as error:
        raise Problem(words.CANNOT_READ(path=shown(path), cause=error.strerror)) from None
    if len(raw) > most:
        raise Problem(words.STRATEGY_TOO_BIG(path=shown(path), most=MAX_MEGABYTES))
    return raw


def _suggestions(path: Path) -> list[str]:
    """A neighbour with nearly that name: a typo, a forgotten ending, or the .txt that Notepad adds."""
    try:
        names = {other.name.lower(): other for other in path.parent.glob("*.[pP][yY]*") if other.is_file()}
    except OSError:
        return []
    close = difflib.get_close_matches(path.name.lower().removesuffix(".py") + ".py", names, 1, 0.7)
    return [words.DID_YOU_MEAN(name=shown(names[name])) for name in close]


def _decode_as_declared(raw: bytes) -> str | None:
    """By the byte order mark or the coding comment, or else as UTF-8. None if that does not fit."""
    with suppress(SyntaxError, UnicodeError, LookupError):
        marked = (encoding for encoding, marks in _MARKS.items() if raw.startswith(marks))
        return raw.decode(next(marked, None) or tokenize.detect_encoding(io.BytesIO(raw).readline)[0])
    return None
