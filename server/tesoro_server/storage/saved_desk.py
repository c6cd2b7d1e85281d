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
from msgspec.structs import replace

from tesoro_protocol.puzzles import Answer, IslandNumber, Position, Solved, Trials, Votes
from tesoro_protocol.rules import Look, RuleSet
from tesoro_server.core.changes import ClassQuestion, DeskValue, SavedDesk
from tesoro_server.core.player import Player
from tesoro_server.core.settings import Settings
from tesoro_server.lookalikes import are_alike
from tesoro_server.storage.saved_format import (
    Find,
    Statement,
    as_loaded,
    as_saved,
    put_identities,
)
from tesoro_server.storage.schema import checksum
from tesoro_server.tournament.state import Entrant, Game, Tournament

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
    who: int
    look: Look | None = None
    program: bool = False
    role: Literal["player", "desk", "screen"] = "player"
    named: bool = False
    listed: bool = False
    removed: bool = False
    admitted: bool = False
    offered: bool = False
    forgotten: bool = False
    vote: Answer | None = None
    has_stars: bool = False


class _Entrant(Struct, omit_defaults=True):
    number: int
    id: str
    who: int
    out: Literal["sitting_out", "withdrawn"] | None = None
    program: bool = False
    look: Look | None = None
    removed: bool = False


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
    gains: tuple[float, ...] = ()
    looks: tuple[Look, ...] = ()


class _Question(Struct):
    id: str
    island: IslandNumber
    position: Position
    answer: Solved
    votes: Votes | None
    trials: Trials | None


_SAVED_AS: dict[type, type[Struct]] = {
    Settings: _Settings,
    Player: _Person,
    Tournament: _Tournament,
    Game: _Game,
    ClassQuestion: _Question,
}


def put(values: Iterable[tuple[str, DeskValue | None]]) -> list[Statement]:
    """The statements that write these values by their keys, and delete each None."""
    statements: list[Statement] = []
    for key, value in values:
        if value is None:
            statements.append(("DELETE FROM desk WHERE key = ?", (key,)))
        else:
            fields = as_saved(value, _SAVED_AS[type(value)])
            if isinstance(value, Tournament):
                fields.entrants = [as_saved(entrant, _Entrant) for entrant in value.entrants]
                statements += put_identities(entrant.who for entrant in value.entrants)
            elif isinstance(value, Player):
                statements += put_identities([value.who])
            saved = msgspec.json.encode(fields)
            row = key, saved.decode(), checksum(0, key.encode() + saved)
            statements.append(("REPLACE INTO desk (key, value, checksum) VALUES (?, ?, ?)", row))
    return statements


def _read(value: bytes, saved_as: type[Struct], kind: type[T]) -> T:
    return msgspec.convert(msgspec.json.decode(value, type=saved_as), kind, from_attributes=True)


def load(rows: Iterable[tuple[bytes | None, bytes | None, int | None]], find: Find) -> tuple[SavedDesk, bool]:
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
                    saved.people.append(as_loaded(msgspec.json.decode(value, type=_Person), Player, find))
                case ["question"]:
                    saved.question = _read(value, _Question, ClassQuestion)
                case ["tournament"]:
                    head = msgspec.json.decode(value, type=_Tournament)
                    entrants = tuple(as_loaded(entrant, Entrant, find) for entrant in head.entrants)
                    saved.tournament = replace(as_loaded(head, Tournament, find), entrants=entrants)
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
    """Delete a class list that holds the name, and each row that is too damaged to tell."""
    for key, value, expected in db.execute(SELECT_ROWS).fetchall():
        is_sound = key is not None and value is not None and checksum(0, key + value) == expected
        listed = msgspec.json.decode(value).get("class_list", ()) if is_sound else ()
        if not is_sound or any(are_alike(other, name) for other in listed):
            db.execute("DELETE FROM desk WHERE CAST(key AS BLOB) IS ?", (key,))
