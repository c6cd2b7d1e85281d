"""What each person has earned on the voyage. It is kept by identity, so it goes wherever their games do."""

import sqlite3

from tesoro_protocol.puzzles import ISLANDS, RIGHT_FOR_STARS, Progress
from tesoro_server.core.changes import Earned
from tesoro_server.record import people


def add(db: sqlite3.Connection, earned: Earned, times: int = 1) -> None:
    people.enrol(db, earned.who, is_program=True)  # Only a game can show that they are human.
    db.execute(
        "INSERT INTO stars VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE SET times = times + excluded.times",
        (earned.who.id, ISLANDS[earned.island].name, earned.kind, times),
    )


def copy(source: sqlite3.Connection, target: sqlite3.Connection) -> None:
    numbers = {island.name: number for number, island in enumerate(ISLANDS)}
    for identity, island, kind, times in source.execute("SELECT * FROM stars").fetchall():
        if island in numbers and (who := people.find(source, identity)):
            add(target, Earned(who, numbers[island], kind), times)


def progress(db: sqlite3.Connection, person: int | None, identity: int = 0) -> tuple[Progress, ...]:
    """A person's, or that of an identity that has none."""
    query = """
        SELECT island, kind, sum(times) FROM stars
        WHERE who IN (SELECT id FROM identities WHERE person = ? UNION SELECT ?) GROUP BY island, kind
    """
    earned = {(island, kind): times for island, kind, times in db.execute(query, (person, identity))}
    rows: list[Progress] = []
    for island in ISLANDS:
        rolls, stops, captain = (earned.get((island.name, kind), 0) for kind in ("roll", "stop", "captain"))
        # Both answers are needed, so that tapping one button gets nowhere.
        stars = sum(min(rolls, stops) >= needed for needed in RIGHT_FOR_STARS)
        stars += bool(stars and captain)
        rows.append(Progress(stars, bool(stars or not rows or rows[-1].stars), rolls, stops, bool(captain)))
    return tuple(rows)
