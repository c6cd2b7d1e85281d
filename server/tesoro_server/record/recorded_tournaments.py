"""The record's finished tournaments as rows of the database."""

import sqlite3
from collections.abc import Iterator

import msgspec

from tesoro_server.tournament.standings import PastTournament


def put(db: sqlite3.Connection, tournament: PastTournament, ended: float) -> None:
    """A tournament that the record has keeps the time when it first ended."""
    db.execute(
        "INSERT INTO tournaments VALUES (?, ?, ?) ON CONFLICT (id) DO UPDATE SET result = excluded.result",
        (tournament.id, int(ended), msgspec.json.encode(tournament).decode()),
    )


def read_all(db: sqlite3.Connection) -> Iterator[tuple[PastTournament, int]]:
    """Each tournament that can be read, oldest first, with the time when it ended."""
    for (number,) in db.execute("SELECT rowid FROM tournaments ORDER BY rowid").fetchall():
        ((result, ended),) = db.execute("SELECT result, ended FROM tournaments WHERE rowid = ?", (number,))
        try:
            yield msgspec.json.decode(result, type=PastTournament), ended
        except msgspec.DecodeError:
            continue
