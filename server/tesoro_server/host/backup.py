"""A backup: one zip file with the database, the desk's key and the port that the server keeps to."""

import os
import shutil
import sqlite3
import tempfile
import time
import zipfile
import zlib
from contextlib import closing
from pathlib import Path

from tesoro_server.desk import desk_key
from tesoro_server.folders import PORT_FILE
from tesoro_server.host.files import reading, writing
from tesoro_server.problems import DataInUse, DataUnreadable, TaskFailed, cause_of
from tesoro_server.storage import database_file, progress_file, schema, set_aside
from tesoro_server.storage.database_file import FILE_NAME
from tesoro_server.storage.folder_lock import FolderLock

MAX_BYTES = 4 * 2**30
_SMALL_FILES = (desk_key.FILE_NAME, PORT_FILE)
_BAD_ZIP = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, RuntimeError, ValueError, KeyError)


def back_up(folder: Path, target: Path, overwrite: bool) -> None:
    """It only reads the folder, so a running server waits for nothing. Raises TaskFailed."""
    if os.path.realpath(target.parent) == os.path.realpath(folder):
        raise TaskFailed(f"{target} would be lost together with the games. Choose a place outside {folder}.")
    with reading(folder) as db, writing(target, overwrite) as (draft, scratch):
        try:
            db.execute("VACUUM INTO ?", (str(scratch / FILE_NAME),))
        except sqlite3.Error as error:
            if database_file.error_code(error) in (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR):
                raise OSError(str(error)) from None
            raise
        with zipfile.ZipFile(draft, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as backup:
            backup.write(scratch / FILE_NAME, FILE_NAME)
            for name in _SMALL_FILES:  # Written even if empty, so that a backup without it is damaged.
                backup.writestr(name, (folder / name).read_bytes() if (folder / name).exists() else b"")


def restore(source: Path, folder: Path, overwrite: bool) -> Path | None:
    """Returns where the games that it replaced are kept, if there were any. Raises TaskFailed."""
    try:
        with tempfile.TemporaryDirectory(prefix="tesoro-", ignore_cleanup_errors=True) as scratch:
            unpacked = Path(scratch, FILE_NAME)
            made = _unpack(source, unpacked)
            with closing(database_file.connect_to_read(unpacked, without_wal=True)) as db:
                _check(source, db)
                with closing(FolderLock(folder)):
                    return _replace(folder / FILE_NAME, db, unpacked.parent, made, overwrite)
    except DataInUse as error:
        raise TaskFailed(f"{error.cause} Stop it first.") from None
    except (OSError, sqlite3.Error) as error:
        raise TaskFailed(
            f"Cannot restore {source} to {folder}: {cause_of(error)}. Check both, and try again."
        ) from None


def _refusal(source: Path, cause: str, advice: str = "Choose a file that --backup wrote.") -> TaskFailed:
    return TaskFailed(f"{source} {cause}. Nothing was changed. {advice}")


def _unpack(source: Path, database: Path) -> float:
    """Returns when the backup was made."""
    if not source.is_file():
        raise _refusal(source, "is not a file")
    with source.open("rb") as file:
        if file.read(2) != b"PK":  # A bare database, as a backup made with `sqlite3` is.
            shutil.copyfile(source, database)
            return source.stat().st_mtime
        try:
            with zipfile.ZipFile(file) as backup:
                if FILE_NAME not in backup.namelist():
                    raise _refusal(source, "is not a backup of Tesoro")
                if sum(member.file_size for member in backup.infolist()) > MAX_BYTES:
                    raise _refusal(source, f"holds more than {MAX_BYTES >> 30} GiB")
                backup.extractall(database.parent, [FILE_NAME, *_SMALL_FILES])
                return time.mktime((*backup.getinfo(FILE_NAME).date_time, 0, 0, -1))
        except _BAD_ZIP:
            raise _refusal(source, "is damaged or cut short", "Choose another copy.") from None


def _check(source: Path, db: sqlite3.Connection) -> None:
    try:
        if not schema.is_tesoros(db):
            raise _refusal(source, "is not a backup of Tesoro")
        version = schema.version_of(db)
        if version > len(schema.MIGRATIONS):
            raise _refusal(source, "was made by a newer Tesoro", "Upgrade Tesoro, and try again.")
        if db.execute("PRAGMA integrity_check").fetchone()[0] != "ok":
            raise sqlite3.DatabaseError("it fails SQLite's check")
        schema.check_columns(db, version)
        schema.read_progress(db, version)
    except (sqlite3.DatabaseError, UnicodeDecodeError) as error:
        if database_file.error_code(error) == sqlite3.SQLITE_NOTADB:
            raise _refusal(source, "is not a backup of Tesoro") from None
        raise _refusal(source, "is damaged or cut short", "Choose another copy.") from None


def _has_games(path: Path) -> bool:
    """Whether a restore would replace anything. A database that cannot be read may yet be rescued."""
    try:
        if database_file.inspect(path) is None:
            return False
        with reading(path.parent) as db:
            kept = ("tables", "games", "tournaments", "stars", "desk")
            return any(db.execute(f"SELECT 1 FROM {table}").fetchone() for table in kept)
    except (DataUnreadable, TaskFailed):
        return True


def _replace(path: Path, db: sqlite3.Connection, unpacked: Path, made: float, overwrite: bool) -> Path | None:
    has_games = _has_games(path)
    if has_games and not overwrite:
        raise TaskFailed(f"{path.parent} has games already. Add --overwrite to replace them.")
    draft = database_file.write_draft(path, None, base=db)
    os.utime(draft, (made, made))  # The server then knows how long the games have waited.
    kept = set_aside.make(path) if has_games else None
    progress_file.remove(path)
    database_file.put_in_place(draft, path)
    for name in _SMALL_FILES:
        if database_file.size_of(unpacked / name):
            path.with_name(name).touch(0o600)
            shutil.copyfile(unpacked / name, path.with_name(name))
    return kept
