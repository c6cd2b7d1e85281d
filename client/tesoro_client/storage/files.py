"""Small JSON files that only their owner can read, and that a crash cannot leave half written."""

import json
import os
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Any

from tesoro_client import wording as words
from tesoro_protocol.text import printable

Complain = Callable[[str], None]
"""Takes a sentence for the player about a file that is in trouble."""


NO_FOLDER = Path(os.devnull)
"""Stands for the folders of a user who has no home: nothing is found in it, and nothing can be written."""


def user_folder(find: Callable[..., Path]) -> Path:
    """Tesoro's folder by one of `platformdirs`' functions, or NO_FOLDER."""
    with suppress(RuntimeError):
        if (path := find("tesoro", appauthor=False)).is_absolute():
            return path
    return NO_FOLDER


class Complaints:
    """Passes each complaint on once, holding those that come before there is a screen to show them."""

    def __init__(self) -> None:
        self._made: list[str] = []
        self._deliver: Complain | None = None

    def __call__(self, text: str) -> None:
        if text not in self._made:
            self._made.append(text)
            if self._deliver:
                self._deliver(text)

    def deliver_to(self, deliver: Complain) -> None:
        self._deliver = deliver
        for text in self._made:
            deliver(text)


def read(path: Path, is_sound: Callable[[dict[str, Any]], bool], complain: Complain) -> dict[str, Any] | None:
    """The object in a file, or None. A damaged file is set aside, never overwritten."""
    try:
        fields = json.loads(path.read_bytes())  # From bytes, so that Notepad's encodings are read too.
    except (FileNotFoundError, NotADirectoryError):
        return None
    except OSError as error:
        complain(words.CANNOT_READ(path=path_text(path), cause=error.strerror))
        return None
    except (ValueError, RecursionError):
        fields = None
    if isinstance(fields, dict) and is_sound(fields):
        return fields
    names = (path.with_name(f"{path.name}.damaged{f'-{n}' if n else ''}") for n in count())
    aside = next(name for name in names if not name.exists())
    with suppress(OSError):
        path.rename(aside)
    complain(words.FILE_SET_ASIDE(path=path_text(aside)))
    return None


def make_folder(folder: Path) -> None:
    folder.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    folder.mkdir(mode=0o700, exist_ok=True)


def write(path: Path, fields: dict[str, Any], complain: Complain) -> None:
    draft = path.with_name(f"{path.name}.{os.getpid()}.tmp")
    try:
        make_folder(path.parent)
        with open(
            draft, "w", encoding="ascii", opener=lambda name, flags: os.open(name, flags, 0o600)
        ) as file:
            json.dump(fields, file, indent=1)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError as error:
        with suppress(OSError):
            draft.unlink()
        cannot_save(path.parent, error, complain)


def cannot_save(folder: Path, error: OSError, complain: Complain) -> None:
    if folder.is_relative_to(NO_FOLDER):
        complain(words.NO_HOME())
    else:
        complain(words.CANNOT_SAVE(path=path_text(folder), cause=error.strerror))


def path_text(path: Path) -> str:
    return printable(str(path), 500)
