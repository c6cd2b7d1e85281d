"""A line beside the database that says how far its saves had got.

SQLite takes a damaged or missing log for one that was never written, so only a note kept outside it
can show that saves are gone. The note is never needed to play, so failing to read or write it is ignored.
"""

import os
import re
import zlib
from contextlib import suppress
from pathlib import Path

from tesoro_server.storage.database_file import Progress

_LINE = re.compile(rb"1 ([0-9A-Za-z]+) (\d{1,19}) ")


def _path(database: Path) -> Path:
    return database.with_suffix(".progress")


def remove(database: Path) -> None:
    _path(database).unlink(missing_ok=True)


def _line(progress: Progress) -> bytes:
    """The format's number, the server's id, the number of the save, and a checksum of those."""
    text = f"1 {progress.server_id} {progress.last_save} ".encode()
    return b"%b%08x\n" % (text, zlib.crc32(text))


def read(database: Path) -> Progress | None:
    with suppress(OSError), _path(database).open("rb") as file:
        line = file.readline(1024)
        if found := _LINE.match(line):
            progress = Progress(found[1].decode(), int(found[2]))
            return progress if line == _line(progress) else None
    return None


def write(database: Path, progress: Progress) -> None:
    """Call it once that save is on the disk, so that a power cut cannot leave the note ahead of it."""

    def in_place(name: str, flags: int) -> int:  # A crash must not find the file emptied.
        return os.open(name, flags & ~os.O_TRUNC, 0o600)

    with suppress(OSError), open(_path(database), "wb", opener=in_place) as file:
        file.write(_line(progress))
        file.truncate()
