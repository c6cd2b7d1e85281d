"""Reads the record in a data folder without changing it, whether or not a server is using the folder."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from functools import partial
from pathlib import Path

from tesoro_server.problems import StartupError
from tesoro_server.record import people, recorded_games
from tesoro_server.record.recorded_games import RecordedGame
from tesoro_server.storage import database_file, saved_format, schema
from tesoro_server.storage.database_file import FILE_NAME, last_written, size_of, wal_of
from tesoro_server.table.table import Table


def missing_games(db: sqlite3.Connection, tables: list[Table], ended: float) -> list[RecordedGame]:
    """The finished games at these tables that the record lacks, as it does those saved in format 1."""
    matches = [t.match for t in tables if t.match and t.match.result and t.match.roster.recorded]
    games = [recorded_games.of_match(played, ended) for played in matches]
    return [game for game in games if recorded_games.number_of(db, game.row.commitment) is None]


def readable_tables(db: sqlite3.Connection) -> list[Table]:
    tables, find = [], partial(people.find_or_lost, db)
    for row in db.execute(saved_format.SELECT_ROWS).fetchall():
        with suppress(ValueError):
            tables.append(saved_format.table_from(saved_format.Row._make(row), 0, find))
    return tables


def no_saved_games(folder: Path) -> StartupError:
    return StartupError(f"{folder} holds no saved games.", "Give --data the folder that the server uses.")


@contextmanager
def open_record(folder: Path) -> Iterator[sqlite3.Connection]:
    """Raises StartupError, OSError or sqlite3.Error."""
    path, without_wal = folder / FILE_NAME, False
    try:
        found = database_file.inspect(path)
    except sqlite3.OperationalError:
        # SQLite cannot make its index of the log in a folder that is full or read-only.
        if size_of(wal_of(path)):
            raise
        without_wal = True
        found = database_file.inspect(path, without_wal=True)
    if found is None:
        raise no_saved_games(folder)
    with closing(database_file.connect_to_read(path, without_wal)) as db:
        if schema.version_of(db) == len(schema.MIGRATIONS):
            yield db
            return
        with closing(sqlite3.connect(":memory:", isolation_level=None)) as upgraded:
            db.backup(upgraded)
            schema.upgrade(upgraded)
            recorded_games.add_all(
                upgraded, missing_games(upgraded, readable_tables(upgraded), last_written(path) or 0)
            )
            yield upgraded
