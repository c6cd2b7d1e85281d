"""Making, checking and opening the database's file."""

import os
import sqlite3
from collections.abc import Iterable
from contextlib import closing, suppress
from pathlib import Path
from typing import NamedTuple

from tesoro_protocol.text import printable
from tesoro_server.problems import DataInUse, DataUnreadable
from tesoro_server.storage import saved_format, schema
from tesoro_server.storage.saved_format import Statement

FILE_NAME = "tesoro.db"
PAGE_SIZE = 1024
"""Small, since every commit writes at least a page."""
_SMALLEST_PAGE = 512
_NOT_DAMAGE = (sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_IOERR, sqlite3.SQLITE_FULL, sqlite3.SQLITE_READONLY)


class Progress(NamedTuple):
    """Whose database it is, and the number of its latest save."""

    server_id: str
    last_save: int


def error_code(error: Exception) -> int:
    """SQLite's primary result code, or 0 if the error is not SQLite's."""
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def wal_of(path: Path) -> Path:
    return path.with_name(f"{path.name}-wal")


def files_of(path: Path) -> tuple[Path, Path, Path]:
    """The main file, its write-ahead log, and the log's index."""
    return path, wal_of(path), path.with_name(f"{path.name}-shm")


def size_of(path: Path) -> int:
    try:
        return path.stat().st_size
    except FileNotFoundError:
        return 0


def last_written(path: Path) -> float | None:
    """In Unix seconds."""
    return max((file.stat().st_mtime for file in (path, wal_of(path)) if size_of(file)), default=None)


def connect(path: Path) -> sqlite3.Connection:
    """Open the file, or make it, for its owner alone."""
    # SQLite gives the -wal and -shm files this file's permissions. An existing file is not opened
    # here, since closing any descriptor of it would lift this process's locks on it.
    with suppress(FileExistsError):
        os.close(os.open(path, os.O_CREAT | os.O_EXCL | os.O_WRONLY, 0o600))
    for file in files_of(path):
        with suppress(OSError):  # Not every system has modes, or changes those of a file in use.
            file.chmod(0o600)
    return sqlite3.connect(path, isolation_level=None, timeout=0, check_same_thread=False)


def connect_to_read(path: Path, without_wal: bool = False) -> sqlite3.Connection:
    """Unlike a writer, this connection does not fold the log into the file when it is closed."""
    mode = "immutable=1" if without_wal else "mode=ro"
    return sqlite3.connect(f"{path.resolve().as_uri()}?{mode}", uri=True, timeout=1)


def in_memory() -> sqlite3.Connection:
    """An empty database of the newest version."""
    db = sqlite3.connect(":memory:", isolation_level=None, check_same_thread=False)
    db.execute(f"PRAGMA page_size={PAGE_SIZE}")
    schema.upgrade(db)
    return db


def remove_draft(path: Path) -> None:
    for file in files_of(_draft_of(path)):
        file.unlink(missing_ok=True)


def _draft_of(path: Path) -> Path:
    return path.with_suffix(".part")


def write_draft(
    path: Path, server_id: str | None, rows: Iterable[Statement] = (), base: sqlite3.Connection | None = None
) -> Path:
    """Write a whole database beside `path`, to be renamed to it, so that a crash leaves no half of one."""
    draft = _draft_of(path)
    remove_draft(path)
    try:
        with closing(connect(draft)) as db:
            db.execute(f"PRAGMA page_size={PAGE_SIZE}")
            db.execute("PRAGMA journal_mode=MEMORY")
            db.execute("PRAGMA synchronous=OFF")
            if base is not None:
                base.backup(db)
            schema.upgrade(db)
            db.execute("BEGIN")
            if server_id is not None:
                db.execute(*saved_format.set_server_id(server_id))
            for statement in rows:
                db.execute(*statement)
            db.execute("COMMIT")
            db.execute("PRAGMA journal_mode=WAL")
        with draft.open("rb+") as written:
            os.fsync(written.fileno())
    except (OSError, sqlite3.Error):
        remove_draft(path)
        raise
    return draft


def put_in_place(draft: Path, path: Path) -> None:
    for file in files_of(path)[1:]:
        file.unlink(missing_ok=True)
    draft.replace(path)


def inspect(path: Path, *, without_wal: bool = False) -> Progress | None:
    """What the database holds, or None if there is none. It changes neither the file nor its log.

    Raises StartupError, or OSError or sqlite3.Error if the file cannot be opened at all.
    """
    size, found = size_of(path), None
    # SQLite would delete the log of a file that has no page.
    if size >= _SMALLEST_PAGE:
        found = _read(path, without_wal)
    elif size:
        raise _unreadable(f"{path} is damaged: it is cut short.")
    if found is None and size_of(wal_of(path)):
        raise _unreadable(f"{path} is damaged: it is empty or missing, yet {wal_of(path).name} is not.")
    return found


def _read(path: Path, without_wal: bool) -> Progress | None:
    try:
        with closing(connect_to_read(path, without_wal)) as db:
            version = schema.version_of(db)
            if not version and not db.execute("SELECT 1 FROM sqlite_master").fetchone():
                return None
            if not schema.is_tesoros(db) or version < 1:
                raise _unreadable(f"{path} is not a Tesoro database.")
            if version > len(schema.MIGRATIONS):
                raise DataUnreadable(
                    f"{path} was saved by a newer Tesoro (format {version}; this one reads up to "
                    f"{len(schema.MIGRATIONS)}). It was left untouched.",
                    "Upgrade, or choose another folder with --data.",
                )
            schema.check_pages(db)
            schema.check_columns(db, version)
            return Progress(*schema.read_progress(db, version))
    except (sqlite3.DatabaseError, UnicodeDecodeError) as error:
        code = error_code(error)
        if code == sqlite3.SQLITE_BUSY:
            raise DataInUse(
                f"Another program has locked {path}.", "Close it, or choose another folder with --data."
            ) from None
        if code in _NOT_DAMAGE:
            raise
        raise _unreadable(f"{path} is damaged: {printable(str(error))}.") from None


def _unreadable(cause: str) -> DataUnreadable:
    return DataUnreadable(
        f"{cause} It was left untouched.",
        "Restore a backup with --restore, move the whole folder away, or choose another folder with --data.",
    )
