"""The upgrade to format 4: wherever a name was written out, it refers to an identity.

It works on the rows as they were released, with none of today's types. A damaged row is left as it is.
"""

import base64
import hashlib
import json
import sqlite3
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from tesoro_server.lookalikes import name_keys

_BOT_NAMES = ("Coco", "Bongo", "Rumba", "Kiki")
_UNREADABLE = (ValueError, LookupError, TypeError, AttributeError, RecursionError)

Json = dict[str, Any]


def replace_names_with_identities(db: sqlite3.Connection) -> None:
    _Upgrade(db).run()


class _Upgrade:
    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db
        self._ids: dict[tuple[object, str], int] = {}
        self._tournament: Json = {}

    def run(self) -> None:
        db = self._db
        db.create_function("identity_of", 2, lambda person, name: self._id(person, str(name)))
        db.execute(
            "UPDATE plays SET look = seat, who = iif(kind = 'bot', NULL, identity_of(person, name)), "
            "name = iif(kind = 'bot', name, ''), kind = replace(kind, 'forgotten', 'human')"
        )
        for (person, name), identity in list(self._ids.items()):
            self._add(identity, name, person, in_record=True)
        db.execute(
            "UPDATE people SET program = NOT EXISTS "
            "(SELECT 1 FROM plays WHERE person = id AND kind = 'human')"
        )
        self._each(
            "SELECT number, setup FROM tables WHERE checksum = checksum(number, CAST(setup AS BLOB))",
            self._table,
        )
        sound = "checksum = checksum(0, CAST(key || value AS BLOB))"
        self._each(
            f"SELECT key, value FROM desk WHERE {sound} ORDER BY key = 'tournament' DESC", self._desk_row
        )
        self._each("SELECT id, result FROM tournaments", self._past_tournament)

    def _each(self, query: str, upgrade: Callable[[Any, Json], None]) -> None:
        self._db.text_factory = lambda text: text.decode(errors="replace")
        rows = self._db.execute(query).fetchall()
        self._db.text_factory = str
        for key, text in rows:
            with suppress(*_UNREADABLE):
                upgrade(key, json.loads(text))

    def _id(self, owner: object, name: str) -> int:
        """`owner` is a person of the record, or a player's id."""
        if (owner, name) not in self._ids:
            self._ids[owner, name] = self._db.execute("SELECT random()").fetchone()[0]
        return self._ids[owner, name]

    def _add(self, identity: int, name: str, person: object = None, in_record: bool = False) -> int:
        self._db.execute(
            "REPLACE INTO identities "
            "VALUES (?1, ?2, nullif(?3, (SELECT name FROM people WHERE id = ?2)), 0, ?4)",
            (identity, person, name, in_record),
        )
        return identity

    def _of_player(self, player_id: str, name: str) -> int:
        is_new = (player_id, name) not in self._ids
        return self._add(self._id(player_id, name), name) if is_new else self._id(player_id, name)

    def _link_play(self, seed: str, seat: int, player_id: str, name: str) -> None:
        """If the record has this game under this name, it is this player's, so a rename takes it along."""
        commit, identity = hashlib.sha256(base64.b64decode(seed)).digest(), self._of_player(player_id, name)
        query = (
            "SELECT game, person, who FROM plays JOIN games ON id = game WHERE commitment = ? AND seat = ?"
        )
        for game, person, who in self._db.execute(query, (commit, seat)).fetchall():
            if who == self._ids.get((person, name)):
                self._add(identity, name, person, in_record=True)
                self._db.execute(
                    "UPDATE plays SET who = ? WHERE game = ? AND seat = ?", (identity, game, seat)
                )

    def _table(self, number: int, setup: Json) -> None:
        seats, played = setup["seats"], setup["match"]
        by_name = {seat["name"]: seat for seat in seats}
        names = played.pop("names") if played else []
        if played and not played.get("roster"):
            played["roster"] = {
                "entries": _entries_of_format_1(names, by_name),
                "recorded": True,
                "hinted": setup["hints"],
            }
        entries = played["roster"]["entries"] if played else []
        for look, (shown, entry) in enumerate(zip(names, entries, strict=True)):
            name, seat = entry.pop("name"), by_name.get(shown, {})
            owner = seat.get("left_by") or seat.get("id") or f"table {number}"
            entry |= {"look": look, "number": _number(shown, name), "kind": entry.get("kind", "human")}
            entry["who"] = name if entry["kind"] == "bot" else self._of_player(owner, name)
            if entry["kind"] != "bot":
                entry["kind"], seat["own_name"] = entry["kind"].replace("forgotten", "human"), name
                self._link_play(played["seed"], look, owner, name)
        members = []
        for look, seat in enumerate(seats):
            shown, owner = seat.pop("name"), seat.pop("left_by", None) or seat["id"]
            name = seat.pop("own_name", None) or shown
            is_bots_name = seat.get("bot") and owner == seat["id"] and name in _BOT_NAMES
            seat |= {"who": name if is_bots_name else self._of_player(owner, name), "look": look}
            seat["number"] = _number(shown, name)
            members.append(
                {"who": seat["who"], "bot": seat.get("bot"), "look": look, "wins": seat.pop("wins", 0)}
            )
        games = setup.pop("series_games", 0)
        setup["series"] = {"games": games, "members": members if games or played else []}
        if setup.get("paused_by") is not None:
            setup["paused_by"] = (
                list(by_name).index(setup["paused_by"]) if setup["paused_by"] in by_name else 0
            )
        self._db.execute(
            "UPDATE tables SET setup = ?2, checksum = checksum(?1, CAST(?2 AS BLOB)) WHERE number = ?1",
            (number, json.dumps(setup)),
        )

    def _desk_row(self, key: str, value: Json) -> None:
        if key.startswith("person"):
            value["who"] = self._of_player(value["id"], value.pop("name"))
        elif key == "tournament":
            self._tournament = json.loads(json.dumps(value))
            for entrant in value["entrants"]:
                entrant["who"] = self._of_player(entrant["id"], entrant.pop("name"))
        elif key.startswith("game") and value["outcome"]:
            value["stakes"] = (
                None if value["outcome"]["seed"] else value["stakes"]
            )  # For the prize's new rule.
            entrants = {entrant["number"]: entrant for entrant in self._tournament["entrants"]}
            for seat, entrant in enumerate(map(entrants.__getitem__, value["entrants"])):
                self._link_play(value["outcome"]["seed"], seat, entrant["id"], entrant["name"])
        self._db.execute(
            "UPDATE desk SET value = ?2, checksum = checksum(0, CAST(?1 || ?2 AS BLOB)) WHERE key = ?1",
            (key, json.dumps(value)),
        )

    def _past_tournament(self, key: str, result: Json) -> None:
        rows = [(self._of_person_named(row["name"]), row | {"name": ""}) for row in result["rows"]]
        self._db.execute(
            "UPDATE tournaments SET result = ? WHERE id = ?", (json.dumps(result | {"rows": rows}), key)
        )

    def _of_person_named(self, name: str) -> int:
        db, keys, person = self._db, list(name_keys(name)), None
        if name != "?":
            query = f"SELECT min(person) FROM name_keys WHERE key IN ({', '.join('?' * len(keys))})"
            person = db.execute(query, keys).fetchone()[0]
            if person is None:  # They entered, and finished no recorded game under this name.
                person = db.execute("INSERT INTO people (name) VALUES (?)", (name,)).lastrowid
                db.executemany("INSERT INTO name_keys VALUES (?, ?)", [(each, person) for each in keys])
        return self._add(self._id(person, name), name, person, in_record=True)


def _number(shown: str, name: str) -> int:
    number = shown.rpartition(" ")[2]
    return int(number) if shown != name and number.isdecimal() else 1


def _entries_of_format_1(names: list[str], seats: dict[str, Json]) -> list[Json]:
    """It tells only who sits there now. A bot with a person's name took over at some unknown move."""
    is_bot = {name: seat.get("bot") is not None for name, seat in seats.items()}
    return [
        {"name": name, "kind": "bot"}
        if name in _BOT_NAMES and is_bot.get(name, True)
        else {"name": name, "left_at": 0 if is_bot.get(name) else None}
        for name in names
    ]
