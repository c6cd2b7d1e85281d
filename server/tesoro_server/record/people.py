"""Who is who, as rows of the database. See `tesoro_server.identity`. Make each change inside a transaction.

An identity has its own name until it is in the record. Then it points to a person, and keeps a name only if
it was spelled in another way. `tallies` holds each person's sums for each block of games, so that standings
need not read every game.
"""

import sqlite3
from collections.abc import Collection

from tesoro_protocol.record_messages import FORGOTTEN
from tesoro_server.identity import Identity
from tesoro_server.lookalikes import are_alike, name_keys

BLOCK = 4096
"""Game `id` is in block `id // BLOCK`. The saved tallies depend on this number."""
HAS_WON = "(is_winner AND left_at IS NULL)"
NAME_OF = """(
    SELECT CAST(coalesce(identities.name, people.name) AS TEXT)
    FROM identities LEFT JOIN people ON people.id = identities.person WHERE identities.id = {}
)"""
ADD_TO_TALLY = """ON CONFLICT (person, block, rules) DO UPDATE SET
    games = games + excluded.games, wins = wins + excluded.wins, choices = choices + excluded.choices,
    at_stake = at_stake + excluded.at_stake, given_away = given_away + excluded.given_away
"""
_TALLY_PLAYS = f"""
    INSERT INTO tallies
    SELECT person, game / {BLOCK}, rules, :sign * count(*), :sign * sum({HAS_WON}),
        :sign * sum(choices), :sign * sum(at_stake), :sign * sum(given_away)
    FROM plays CROSS JOIN games ON id = game WHERE who = :who AND person IS NOT NULL
    GROUP BY game / {BLOCK}, rules {ADD_TO_TALLY}
"""
_ENROLLED = """
    SELECT person, program FROM identities LEFT JOIN people ON people.id = person
    WHERE identities.id = ? AND in_record
"""
_BESIDE_TARGET = """EXISTS (
    SELECT 1 FROM plays AS other WHERE other.game = plays.game AND other.seat != plays.seat
    AND +other.person = :target
)"""


def put(*identities: Identity) -> tuple[str, list[int | str]]:
    """The statement that adds those that the database lacks."""
    rows = ", ".join(["(?, ?, ?)"] * len(identities))
    values = [value for who in identities for value in (who.id, who.name, who.unnamed)]
    return f"INSERT OR IGNORE INTO identities (id, name, unnamed) VALUES {rows}", values


def find(db: sqlite3.Connection, identity: int) -> Identity | None:
    query = f"SELECT {NAME_OF.format('?1')}, unnamed FROM identities WHERE id = ?1"
    found = db.execute(query, (identity,)).fetchall()
    return Identity(identity, found[0][0], bool(found[0][1])) if found and found[0][0] else None


def lost(identity: int) -> Identity:
    """Takes the place of an identity whose row is damaged, until its player's next `hello` names it."""
    return Identity(identity, FORGOTTEN, unnamed=True)


def find_or_lost(db: sqlite3.Connection, identity: int) -> Identity:
    return find(db, identity) or lost(identity)


def outside_record(db: sqlite3.Connection) -> list[int]:
    """The identities that can go once no table, entry or player refers to them."""
    return [row[0] for row in db.execute("SELECT id FROM identities WHERE person IS NULL AND in_record = 0")]


def named(db: sqlite3.Connection, name: str) -> list[int]:
    """The people whose name looks like this one, oldest first. There is seldom more than one."""
    keys = list(name_keys(name))
    query = (
        f"SELECT DISTINCT person FROM name_keys WHERE key IN ({', '.join('?' * len(keys))}) ORDER BY person"
    )
    return [person for (person,) in db.execute(query, keys)]


def has(db: sqlite3.Connection, name: str) -> bool:
    return bool(_identities_named(db, name))


def enrol(
    db: sqlite3.Connection, who: Identity, is_program: bool, others: Collection[int | None] = ()
) -> int | None:
    """Note that the record refers to `who`. Returns its person if it has one, who is none of `others`."""
    person: int | None
    if found := db.execute(_ENROLLED, (who.id,)).fetchall():
        person, was_program = found[0]
    else:
        db.execute(*put(who))
        person, was_program = _person_for(db, who.name, others) if who.is_person else None, True
        _set_person(db, who, person)
        db.execute("UPDATE identities SET in_record = 1 WHERE id = ?", (who.id,))
    if was_program and not is_program:
        db.execute("UPDATE people SET program = 0 WHERE id = ? AND program", (person,))
    return None if person in others else person


def rename(db: sqlite3.Connection, who: Identity) -> None:
    """Give an identity, with its games, to the person of its new name."""
    db.execute(*put(who))
    ((person, in_record),) = db.execute("SELECT person, in_record FROM identities WHERE id = ?", (who.id,))
    target = _person_for(db, who.name) if in_record and who.is_person else None
    _move_to_person(db, who, target)
    if (
        target == person
        and db.execute("SELECT count(*) FROM identities WHERE person = ?", (person,)).fetchone()[0] == 1
    ):
        _respell(db, target, who.name)


def merge(db: sqlite3.Connection, name: str, into: str, staying: Collection[int] = ()) -> int:
    """Returns how many games went over to `into`.

    A game in which both played stays as it is, and so does the name of each identity in `staying`. If the two
    are one name, it is spelled anew.
    """
    target, games = _person_for(db, into), 0
    for identity, in_record in _identities_named(db, name):
        if identity not in staying:
            games += _move_to_person(db, Identity(identity, into), target if in_record else None)
        else:
            moving = _split_off(db, identity, f"NOT {_BESIDE_TARGET}", target)
            games += _move_to_person(db, Identity(moving, into), target) if moving else 0
    _respell(db, target, into)
    _drop_if_unused(db, target)
    return games


def forget(db: sqlite3.Connection, name: str) -> int:
    """Returns in how many games the name was."""
    found = [identity for identity, _ in _identities_named(db, name)]
    db.executemany("DELETE FROM stars WHERE who = ?", [(identity,) for identity in found])
    return sum(_move_to_person(db, Identity(identity, FORGOTTEN), None) for identity in found)


def _identities_named(db: sqlite3.Connection, name: str) -> list[tuple[int, int]]:
    """Each one's id, and whether it is in the record."""
    query = "SELECT id, in_record FROM identities WHERE person IS ? AND (name IS ?2 OR ?2 IS NULL)"
    own = db.execute("SELECT DISTINCT name FROM identities WHERE person IS NULL AND name != ?", (FORGOTTEN,))
    wanted: list[tuple[int | None, str | None]] = [
        (None, other) for (other,) in own if are_alike(other, name)
    ]
    wanted += [(person, None) for person in named(db, name)]
    return [row for each in wanted for row in db.execute(query, each)]


def _person_for(db: sqlite3.Connection, name: str, others: Collection[int | None] = ()) -> int:
    person = next((person for person in named(db, name) if person not in others), None)
    if person is None:
        person = db.execute("INSERT INTO people (name, program) VALUES (?, 1)", (name,)).lastrowid or 0
        db.executemany(
            "INSERT OR IGNORE INTO name_keys VALUES (?, ?)", [(key, person) for key in name_keys(name)]
        )
    return person


def _set_person(db: sqlite3.Connection, who: Identity, person: int | None) -> None:
    db.execute(
        "UPDATE identities SET person = :person, unnamed = :unnamed, "
        "name = nullif(:name, (SELECT name FROM people WHERE id = :person)) WHERE id = :id",
        {"person": person, "unnamed": who.unnamed, "name": who.name, "id": who.id},
    )


def _respell(db: sqlite3.Connection, person: int | None, name: str) -> None:
    db.execute("UPDATE people SET name = ? WHERE id = ?", (name, person))
    db.execute("UPDATE identities SET name = NULL WHERE person = ? AND name IS NOT NULL", (person,))


def _split_off(db: sqlite3.Connection, identity: int, condition: str, target: int | None) -> int | None:
    """Move some of an identity's games to a copy of it. Returns the copy's id, if there were any."""
    asked = {"who": identity, "target": target, "copy": db.execute("SELECT random()").fetchone()[0]}
    if not db.execute(f"UPDATE plays SET who = :copy WHERE who = :who AND {condition}", asked).rowcount:
        return None
    db.execute(
        "INSERT INTO identities SELECT :copy, person, name, unnamed, 1 FROM identities WHERE id = :who", asked
    )
    return int(asked["copy"])


def _move_to_person(db: sqlite3.Connection, who: Identity, target: int | None) -> int:
    """Make an identity the person `target`'s, or nobody's. Returns how many games went along."""
    ((old,),) = db.execute("SELECT person FROM identities WHERE id = ?", (who.id,))
    _split_off(db, who.id, _BESIDE_TARGET, target)  # Nobody plays against themselves.
    db.execute(_TALLY_PLAYS, {"who": who.id, "sign": -1})
    games = db.execute("UPDATE plays SET person = ? WHERE who = ?", (target, who.id)).rowcount
    db.execute(_TALLY_PLAYS, {"who": who.id, "sign": 1})
    db.execute("DELETE FROM tallies WHERE person = ? AND games = 0", (old,))
    db.execute(
        "UPDATE people SET program = 0 WHERE id = ? "
        "AND EXISTS (SELECT 1 FROM plays WHERE who = ? AND kind = 'human')",
        (target, who.id),
    )
    _set_person(db, who, target)
    _drop_if_unused(db, old)
    return games


def _drop_if_unused(db: sqlite3.Connection, person: int | None) -> None:
    if person and not db.execute("SELECT 1 FROM identities WHERE person = ? LIMIT 1", (person,)).fetchall():
        db.execute("DELETE FROM name_keys WHERE person = ?", (person,))
        db.execute("DELETE FROM people WHERE id = ?", (person,))
