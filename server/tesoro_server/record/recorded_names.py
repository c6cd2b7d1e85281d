"""Changes to the names in the record. Call each inside a transaction."""

import sqlite3

from msgspec.structs import replace

from tesoro_protocol.record_messages import FORGOTTEN
from tesoro_server.lookalikes import are_alike
from tesoro_server.record import recorded_tournaments
from tesoro_server.record.recorded_games import BLOCK, HAS_WON, add_person, people_named

_TALLY = f"""
    INSERT INTO tallies
    SELECT person, game / {BLOCK}, rules, count(*), sum({HAS_WON}),
        sum(choices), sum(at_stake), sum(given_away)
    FROM plays JOIN games ON id = game WHERE person = ? GROUP BY game / {BLOCK}, rules
"""


def has(db: sqlite3.Connection, name: str) -> bool:
    placed = (row.name for tournament, _ in recorded_tournaments.read_all(db) for row in tournament.rows)
    return bool(people_named(db, name)) or any(are_alike(other, name) for other in placed)


def forget(db: sqlite3.Connection, name: str) -> int | None:
    """Returns in how many games the name was, or None if it was nowhere in the record."""
    people, games = people_named(db, name), 0
    for person in people:
        games += db.execute(
            "UPDATE plays SET person = NULL, name = ?, kind = 'forgotten' WHERE person = ?",
            (FORGOTTEN, person),
        ).rowcount
        _recount(db, person)
    return games if _rename_entrant(db, name, FORGOTTEN) or people else None


def merge(db: sqlite3.Connection, name: str, into: str) -> int | None:
    """Returns how many games went over to `into`, or None if `name` is nowhere in the record.

    A game in which both played stays as it is. If the two are one name, it is spelled anew.
    """
    people, games = people_named(db, name), 0
    if people:
        target = next(iter(people_named(db, into)), None) or add_person(db, into)
        db.execute("UPDATE people SET name = ? WHERE id = ?", (into, target))
        for person in people:
            games += db.execute(
                "UPDATE plays SET person = :target, name = :into WHERE person = :person "
                "AND (:person = :target OR game NOT IN (SELECT game FROM plays WHERE person = :target))",
                {"target": target, "into": into, "person": person},
            ).rowcount
        for person in {*people, target}:
            _recount(db, person)
    return games if _rename_entrant(db, name, into) or people else None


def _recount(db: sqlite3.Connection, person: int) -> None:
    db.execute("DELETE FROM tallies WHERE person = ?", (person,))
    if not db.execute(_TALLY, (person,)).rowcount:
        db.execute("DELETE FROM name_keys WHERE person = ?", (person,))
        db.execute("DELETE FROM people WHERE id = ?", (person,))


def _rename_entrant(db: sqlite3.Connection, name: str, new_name: str) -> bool:
    was_there = False
    for tournament, ended in recorded_tournaments.read_all(db):
        if any(are_alike(row.name, name) for row in tournament.rows):
            rows = (
                replace(row, name=new_name) if are_alike(row.name, name) else row for row in tournament.rows
            )
            recorded_tournaments.put(db, replace(tournament, rows=tuple(rows)), ended)
            was_there = True
    return was_there
