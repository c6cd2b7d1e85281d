"""The copies of a database that the server keeps after damage."""

import shutil
import sqlite3
from contextlib import closing
from itertools import count
from pathlib import Path

import msgspec

from tesoro_server.record import people
from tesoro_server.storage import saved_desk, saved_format, schema
from tesoro_server.storage.database_file import connect, size_of, wal_of
from tesoro_server.storage.record_source import readable_tables


def make(path: Path) -> Path:
    """Copy a closed database and its log to a free name."""
    names = (path.with_name(f"set-aside-{number}.db") for number in count(1))
    target = next(name for name in names if not (name.exists() or wal_of(name).exists()))
    copies = {path: target, wal_of(path): wal_of(target)}
    try:
        for file, copy in copies.items():
            if size_of(file):
                copy.touch(0o600)
                shutil.copyfile(file, copy)
    except OSError:
        for copy in copies.values():
            copy.unlink(missing_ok=True)
        raise
    return target


def delete_unreadable_with(db: sqlite3.Connection, name: str) -> None:
    """A table that cannot be read cannot be changed either, so one that holds the name is deleted."""
    readable, quoted = {table.number for table in readable_tables(db)}, msgspec.json.encode(name)
    for row in map(saved_format.Row._make, db.execute(saved_format.SELECT_ROWS).fetchall()):
        if row.number not in readable and quoted in (row.setup or b""):
            db.execute("DELETE FROM tables WHERE number = ?", (row.number,))
    saved_desk.delete_rows_with(db, name)


def forget(folder: Path, name: str) -> list[Path]:
    """Take a name out of every copy in the folder. Returns those that are too damaged for that."""
    stuck = []
    for path in sorted({file.with_suffix(".db") for file in folder.glob("set-aside-*.db*")}):
        try:
            if not size_of(path):
                raise sqlite3.DatabaseError("there is only a log")
            with closing(connect(path)) as db:
                _forget_in(db, name)
        except (OSError, sqlite3.Error, UnicodeDecodeError):
            stuck.append(path if path.exists() else wal_of(path))
    return stuck


def _forget_in(db: sqlite3.Connection, name: str) -> None:
    if not schema.is_tesoros(db) or schema.version_of(db) > len(schema.MIGRATIONS):
        raise sqlite3.DatabaseError("it is not a database of this Tesoro")
    schema.upgrade(db)
    db.execute("BEGIN")
    people.forget(db, name)
    delete_unreadable_with(db, name)
    db.execute("COMMIT")
    db.execute("VACUUM")
