"""What the desk has set, as rows of the database: its settings, the people it concerns, and the tournament.

As in `saved_format`, these types repeat the core's on purpose.
"""

import logging
import sqlite3
from collections import defaultdict
from collections.abc import Iterable
from typing import Annotated, Literal, TypeVar

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import asdict, replace

from tesoro_protocol.record_messages import FORGOTTEN
from tesoro_protocol.rules import RuleSet
from tesoro_server.core.player import Player
from tesoro_server.core.registry import DeskValue, SavedDesk
from tesoro_server.core.settings import Settings
from tesoro_server.lookalikes import are_alike
from tesoro_server.storage.saved_format import Statement, set_last_save
from tesoro_server.storage.schema import checksum
from tesoro_server.tournament.state import Game, Tournament

log = logging.getLogger("tesoro")

T = TypeVar("T")
SELECT_ROWS = (
    "SELECT CAST(key AS BLOB), CAST(value AS BLOB), CAST(checksum AS INTEGER) FROM desk ORDER BY rowid"
)


class _Settings(Struct):
    chat: bool | None
    locked: bool
    paused: bool
    name_mode: Literal["free", "made_up", "list"]
    language: str
    class_list: tuple[str, ...]


class _Person(Struct, omit_defaults=True):
    id: str
    token_hash: bytes
    name: str
    program: bool = False
    role: Literal["player", "desk", "screen"] = "player"
    named: bool = False
    listed: bool = False
    removed: bool = False
    admitted: bool = False
    offered: bool = False


class _Entrant(Struct, omit_defaults=True):
    number: int
    id: str
    name: str
    out: Literal["sitting_out", "withdrawn"] | None = None
    program: bool = False


class _Tournament(Struct):
    id: str
    code: str
    rounds: int
    rules: RuleSet
    clock: int
    grace: int
    interval: int
    entrants: tuple[_Entrant, ...]
    plan: tuple[tuple[tuple[int, ...], ...], ...]


class _Outcome(Struct):
    winners: tuple[int, ...]
    gold: tuple[int, ...]
    seed: bytes
    moves: str


class _Game(Struct):
    round: int
    code: str
    entrants: Annotated[tuple[int, ...], Meta(min_length=2, max_length=4)]
    first: int
    forfeited: tuple[int, ...]
    outcome: _Outcome | None
    stakes: tuple[tuple[int, float, float], ...] | None


_SAVED_AS = {Settings: _Settings, Player: _Person, Tournament: _Tournament, Game: _Game}


def put(values: Iterable[tuple[str, DeskValue | None]], save: int) -> list[Statement]:
    """The statements that write these values by their keys, and delete each None."""
    statements: list[Statement] = []
    for key, value in values:
        if value is None:
            statements.append(("DELETE FROM desk WHERE key = ?", (key,)))
        else:
            saved = msgspec.json.encode(msgspec.convert(value, _SAVED_AS[type(value)], from_attributes=True))
            row = key, saved.decode(), checksum(0, key.encode() + saved)
            statements.append(("REPLACE INTO desk (key, value, checksum) VALUES (?, ?, ?)", row))
    return [*statements, set_last_save(save)]


def _read(value: bytes, saved_as: type[Struct], kind: type[T]) -> T:
    return msgspec.convert(msgspec.json.decode(value, type=saved_as), kind, from_attributes=True)


def load(rows: Iterable[tuple[bytes | None, bytes | None, int | None]]) -> tuple[SavedDesk, bool]:
    """What the rows hold, and whether any was unreadable. Those are logged and left out."""
    saved, games, found_loss = SavedDesk(), defaultdict[str, list[Game]](list), False
    for key, value, expected in rows:
        try:
            if key is None or value is None or checksum(0, key + value) != expected:
                raise ValueError("it fails its checksum")
            match key.decode().split():
                case ["settings"]:
                    saved.settings = _read(value, _Settings, Settings)
                case ["person", _]:
                    saved.people.append(Player(**asdict(msgspec.json.decode(value, type=_Person))))
                case ["tournament"]:
                    saved.tournament = _read(value, _Tournament, Tournament)
                case ["game", tournament_id, _, _]:
                    games[tournament_id].append(_read(value, _Game, Game))
        except (ValueError, RecursionError) as error:
            found_loss = True
            log.error("the desk's saved %r is unreadable, and is left out: %r", key and key[:40], str(error))
    if tournament := saved.tournament:
        numbers = {entrant.number for entrant in tournament.entrants}
        own = (game for game in games[tournament.id] if numbers.issuperset(game.entrants))
        saved.tournament = replace(
            tournament, games=tuple(sorted(own, key=lambda game: (game.round, game.entrants)))
        )
    return saved, found_loss


def delete_rows_with(db: sqlite3.Connection, name: str) -> None:
    """Delete each row that holds the name, and each that is too damaged to tell."""
    for key, value, expected in db.execute(SELECT_ROWS).fetchall():
        is_sound = key is not None and value is not None and checksum(0, key + value) == expected
        fields = msgspec.json.decode(value) if is_sound else {}
        people = [fields, *fields.get("entrants", ())]
        names = [
            each["name"]
            for each in people
            if isinstance(each, dict) and each.get("name", FORGOTTEN) != FORGOTTEN
        ]
        if not is_sound or any(are_alike(other, name) for other in (*names, *fields.get("class_list", ()))):
            db.execute("DELETE FROM desk WHERE CAST(key AS BLOB) IS ?", (key,))
