"""Reads a strategy's file, in whichever encoding an editor saved it."""

import difflib
import io
from collections.abc import Callable
from pathlib import Path

import chardet

from tesoro_client import wording as words
from tesoro_client.bot.faults import Problem
from tesoro_client.storage.files import path_text

MAX_MEGABYTES = 10

# A strategy has too few letters outside ASCII to tell every encoding apart.
_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16le", "utf-16be", "utf-32", "cp1250", "cp1251", "latin2")


def read_source(path: Path, warn: Callable[[str], None]) -> str:
    """The text, with every line ending as \\n. Raises Problem."""
    raw = _read_bytes(path)
    encoding = chardet.detect(raw, max_bytes=len(raw) + 1, include_encodings=_ENCODINGS)["encoding"]
    if encoding is None or raw.startswith(b"{\\rtf"):
        raise Problem(words.STRATEGY_NOT_TEXT(path=path_text(path)))
    text = io.TextIOWrapper(io.BytesIO(raw), encoding, errors="replace").read()
    if not (text.isascii() or encoding.lower().startswith("utf")):
        warn(words.STRATEGY_NOT_UTF8(path=path_text(path), encoding=encoding))
    return text


def _read_bytes(path: Path) -> bytes:
    most = MAX_MEGABYTES * 1_000_000
    try:
        if path.is_dir():
            raise Problem(words.STRATEGY_IS_FOLDER(path=path_text(path)))
        with path.open("rb") as file:
            raw = file.read(most + 1)
    except (FileNotFoundError, NotADirectoryError):
        raise Problem(" ".join([words.NO_STRATEGY_FILE(path=path_text(path)), *_suggestions(path)])) from None
    except OSError as error:
        raise Problem(words.CANNOT_READ(path=path_text(path), cause=error.strerror)) from None
    if len(raw) > most:
        raise Problem(words.STRATEGY_TOO_BIG(path=path_text(path), most=MAX_MEGABYTES))
    return raw


def _suggestions(path: Path) -> list[str]:
    """A neighbour with nearly that name: a typo, a forgotten ending, or the .txt that Notepad adds."""
    try:
        names = {other.name.lower(): other for other in path.parent.glob("*.[pP][yY]*") if other.is_file()}
    except OSError:
        return []
    close = difflib.get_close_matches(path.name.lower().removesuffix(".py") + ".py", names, 1, 0.7)
    return [words.DID_YOU_MEAN(name=path_text(names[name])) for name in close]
