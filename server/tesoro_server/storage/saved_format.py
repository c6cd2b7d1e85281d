"""The saved format: its SQL schema, the way from each version to the next, and a table as a row.

These types repeat some of the core's on purpose: the core may change freely, and these may not.
"""

from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from tesoro_protocol import dice, rules
from tesoro_server.core import match
from tesoro_server.core.table import Options, Seat, Table

APPLICATION_ID = 0x5445534F  # "TESO"

MIGRATIONS: tuple[tuple[str, ...], ...] = (
    (
        "CREATE TABLE server (id TEXT NOT NULL, probe BLOB)",
        "INSERT INTO server (id) VALUES (lower(hex(randomblob(16))))",
        "CREATE TABLE tables (number INTEGER PRIMARY KEY, setup TEXT NOT NULL)",
        # Apart from `tables`, so that a move rewrites a few bytes of one small page.
        "CREATE TABLE moves (number INTEGER PRIMARY KEY, moves TEXT NOT NULL)",
        "CREATE TABLE pauses (number INTEGER PRIMARY KEY, seconds REAL NOT NULL)",
    ),
)
"""Entry `n` takes a database from version `n` to `n + 1`. Append; never edit a released entry."""

Digest = Annotated[bytes, Meta(min_length=32, max_length=32)]


class _Seat(Struct, omit_defaults=True):
    id: str
    name: str
    bot: Literal["easy", "normal", "perfect"] | None = None
    token_hash: bytes = b""


class _Match(Struct):
    seed: Digest
    names: tuple[str, ...]
    first: int
    rules: str


class _Setup(Struct):
    code: Annotated[str, Meta(pattern="^[A-Z]{4}$")]
    rules: Literal["printed", "harbour"]
    private: bool
    hints: bool
    clock: Annotated[int, Meta(ge=0, le=600)]
    grace: Annotated[int, Meta(ge=0, le=3600)]
    seats: Annotated[tuple[_Seat, ...], Meta(max_length=4)]
    step: Annotated[int, Meta(ge=0, le=2**62)]
    """The table's step before the first move of `match`."""
    match: _Match | None
    paused_by: str | None = None


def setup_of(table: Table) -> str:
    """All that is saved of a table but its moves, as JSON."""
    played = table.match
    fields = {
        "code": table.code,
        **msgspec.structs.asdict(table.options),
        "seats": [_Seat(seat.id, seat.name, seat.bot, seat.token_hash) for seat in table.seats],  # type: ignore[arg-type]
        "step": table.step - (len(played.moves) if played else 0),
        "match": played and _Match(played.seed, played.names, played.first, played.game.rules),
        "paused_by": table.paused_by,
    }
    return msgspec.json.encode(fields).decode()


def moves_of(table: Table) -> str:
    """Padded with spaces, since SQLite rewrites a row of the same size in place, which is cheaper."""
    moves = table.match.moves if table.match else ""
    return moves.ljust(len(moves) | 31)


def table_from(number: int, setup: bytes | None, moves: bytes | None, unattended_since: float) -> Table:
    """The table in a row, with its game played again from the seed. Raises ValueError if unreadable."""
    if setup is None or moves is None:
        raise ValueError("a part of it is missing")
    try:
        saved = msgspec.json.decode(setup, type=_Setup)
    except (msgspec.DecodeError, RecursionError) as error:
        raise ValueError(str(error)) from None
    made, played = moves.decode("ascii").rstrip(" "), None
    if saved.match:
        seed, names, first = saved.match.seed, saved.match.names, saved.match.first
        game = rules.new_game(len(names), first, saved.match.rules)
        for after, _ in dice.replay(game, seed, made.lower()):
            game = after
        played = match.at_position(seed, names, first, made, game)
    options = Options(saved.rules, saved.private, saved.hints, saved.clock, saved.grace)
    seats = tuple(Seat(seat.id, seat.name, seat.bot, seat.token_hash) for seat in saved.seats)
    step = saved.step + len(made)
    table = Table(
        number, saved.code, options, seats, step, played, saved.paused_by, unattended_since=unattended_since
    )
    if not table.humans or (table.running and len(table.running.names) != len(seats)):
        raise ValueError("its seats do not fit its game")
    return table
