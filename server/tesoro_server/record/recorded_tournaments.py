"""The record's finished tournaments as rows of the database."""

import sqlite3
from collections.abc import Iterator
from typing import NamedTuple

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from tesoro_protocol.record_messages import Placing
from tesoro_server.record import people
from tesoro_server.tournament.standings import Finished


class _Saved(Struct):
    rules: str
    rounds: int
    rows: tuple[tuple[int, Placing], ...]
    """Each entrant's identity, and their placing with no name in it."""


class Recorded(NamedTuple):
    number: int
    ended: int
    tournament: Finished


def put(db: sqlite3.Connection, tournament: Finished, ended: float) -> None:
    """A tournament that the record has keeps the time when it first ended."""
    for who, row in tournament.rows:
        people.enrol(db, who, row.program)
    rows = tuple((who.id, replace(row, name="")) for who, row in tournament.rows)
    db.execute(
        "INSERT INTO tournaments VALUES (?, ?, ?) ON CONFLICT (id) DO UPDATE SET result = excluded.result",
        (
            tournament.id,
            int(ended),
            msgspec.json.encode(_Saved(tournament.rules, tournament.rounds, rows)).decode(),
        ),
    )


def numbers(db: sqlite3.Connection) -> dict[str, int]:
    """By id, counting from 1 for the oldest."""
    return dict(db.execute("SELECT id, rowid FROM tournaments ORDER BY rowid"))


def read(db: sqlite3.Connection, number: int) -> Recorded | None:
    ((key, ended, result),) = db.execute(
        "SELECT id, ended, result FROM tournaments WHERE rowid = ?", (number,)
    )
    try:
        saved = msgspec.json.decode(result, type=_Saved)
    except msgspec.DecodeError:
        return None
    found = [(people.find_or_lost(db, identity), row) for identity, row in saved.rows]
    rows = tuple((who, replace(row, name=who.name)) for who, row in found)
    return Recorded(number, ended, Finished(key, saved.rules, saved.rounds, rows))


def read_all(db: sqlite3.Connection) -> Iterator[Recorded]:
    """Each tournament that can be read, oldest first."""
    return filter(None, (read(db, number) for number in numbers(db).values()))
