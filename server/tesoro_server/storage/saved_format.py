"""A table as rows of the database: the statements that write it, and how it is read back.

These types repeat some of the core's on purpose: the core may change freely, and these may not.
"""

from collections.abc import Sequence
from typing import Annotated, Literal, NamedTuple

import msgspec
from msgspec import Meta, Struct

from tesoro_protocol.commands import Level, WithOptions
from tesoro_protocol.options import Options, given
from tesoro_server.game import match
from tesoro_server.game.roster import Entry, Roster
from tesoro_server.storage.schema import checksum
from tesoro_server.table.seating import BOT_NAMES, with_result_counted
from tesoro_server.table.table import Seat, Table

Statement = tuple[str, Sequence[object]]
Digest = Annotated[bytes, Meta(min_length=32, max_length=32)]
Count = Annotated[int, Meta(ge=0, le=2**53)]


class _Seat(Struct, omit_defaults=True):
    id: str
    name: str
    bot: Level | None = None
    token_hash: bytes = b""
    own_name: str | None = None
    program: bool = False
    wins: Count = 0
    left_by: str | None = None


class _Entry(Struct, omit_defaults=True):
    name: str
    kind: Literal["human", "program", "bot", "forgotten"] = "human"
    left_at: Count | None = None
    replaced_at: Count | None = None


class _Roster(Struct):
    entries: tuple[_Entry, ...]
    recorded: bool
    hinted: bool


class _Match(Struct):
    seed: Digest
    names: tuple[str, ...]
    first: int
    rules: str
    roster: _Roster | None = None
    """Format 1 had none."""
    was_running: bool = False
    """If so, the series saved with it does not count it: the last move saves only the moves."""


class _Setup(Struct):
    """The table's options lie beside these fields. One that is missing has its default."""

    code: Annotated[str, Meta(pattern="^[A-Z]{4}$")]
    seats: Annotated[tuple[_Seat, ...], Meta(max_length=4)]
    step: Annotated[int, Meta(ge=0, le=2**62)]
    """The table's step before the first move of `match`."""
    match: _Match | None
    paused_by: str | None = None
    series_games: Count = 0


class Row(NamedTuple):
    """What SELECT_ROWS gives for a table."""

    number: int
    setup: bytes | None
    setup_checksum: int | None
    moves: bytes | None
    moves_checksum: int | None
    unattended_seconds: int
    unattended_checksum: int | None


SELECT_ROWS = """
    SELECT number, CAST(setup AS BLOB), CAST(tables.checksum AS INTEGER),
        CAST(moves AS BLOB), CAST(moves.checksum AS INTEGER),
        ifnull(CAST(seconds AS INTEGER), 0), CAST(pauses.checksum AS INTEGER)
    FROM tables LEFT JOIN moves USING (number) LEFT JOIN pauses USING (number) ORDER BY number
"""


def set_server_id(server_id: str) -> Statement:
    return "UPDATE server SET id = ?, checksum = ?", (server_id, checksum(0, server_id.encode()))


def set_last_save(save: int) -> Statement:
    return "UPDATE server SET last_save = ?", (save,)


def put_table(table: Table, save: int) -> list[Statement]:
    setup, number = _setup_of(table), table.number
    return [
        (
            "REPLACE INTO tables (setup, checksum, number) VALUES (?, ?, ?)",
            (setup, checksum(number, setup.encode()), number),
        ),
        (
            "REPLACE INTO moves (moves, checksum, last_save, number) VALUES (?, ?, ?, ?)",
            put_moves(table, save)[1],
        ),
    ]


def put_moves(table: Table, save: int) -> Statement:
    """For a table of which nothing else has changed since `put_table`."""
    moves, number = table.match.moves if table.match else "", table.number
    return (
        "UPDATE moves SET moves = ?, checksum = ?, last_save = ? WHERE number = ?",
        (moves, checksum(number, moves.encode()), save, number),
    )


def put_unattended(number: int, seconds: float) -> Statement:
    whole = int(seconds)
    return (
        "REPLACE INTO pauses (seconds, checksum, number) VALUES (?, ?, ?)",
        (whole, checksum(number, b"%d" % whole), number),
    )


def delete_table(number: int, save: int) -> list[Statement]:
    deletions = [
        (f"DELETE FROM {name} WHERE number = ?", (number,)) for name in ("tables", "moves", "pauses")
    ]
    return [*deletions, set_last_save(save)]


def _setup_of(table: Table) -> str:
    """All that is saved of a table but its moves, as JSON."""
    played = table.match
    fields = {
        "code": table.code,
        **msgspec.structs.asdict(table.options),
        "seats": [msgspec.convert(seat, _Seat, from_attributes=True) for seat in table.seats],
        "step": table.step - (len(played.moves) if played else 0),
        "match": played and _saved_match(played),
        "paused_by": table.paused_by,
        "series_games": table.series_games,
    }
    return msgspec.json.encode(fields).decode()


def _saved_match(played: match.Match) -> _Match:
    roster = msgspec.convert(played.roster, _Roster, from_attributes=True)
    return _Match(played.seed, played.names, played.first, played.game.rules, roster, played.result is None)


def _roster_of(saved: _Setup, played: _Match, options: Options) -> Roster:
    if played.roster is not None:
        return msgspec.convert(played.roster, Roster, from_attributes=True)
    # Format 1 tells only who sits there now. A bot with a person's name took over at some unknown move.
    is_bot = {seat.name: seat.bot is not None for seat in saved.seats}
    entries = [
        Entry(name, "bot")
        if name in BOT_NAMES and is_bot.get(name, True)
        else Entry(name, left_at=0 if is_bot.get(name) else None)
        for name in played.names
    ]
    return Roster(tuple(entries), hinted=options.hints)


def table_from(row: Row, now: float) -> Table:
    """The table in a row, with its game played again from the seed. Raises ValueError if unreadable."""
    number, setup, moves = row.number, row.setup, row.moves
    if setup is None or moves is None:
        raise ValueError("a part of it is missing")
    if (checksum(number, setup), checksum(number, moves)) != (row.setup_checksum, row.moves_checksum):
        raise ValueError("it fails its checksum")
    # A damaged time counts as none, which can only keep the table for longer.
    is_sound = checksum(number, b"%d" % row.unattended_seconds) == row.unattended_checksum
    unattended_since = now - row.unattended_seconds if is_sound else now
    try:
        saved = msgspec.json.decode(setup, type=_Setup)
        options = Options(**given(msgspec.json.decode(setup, type=WithOptions)))
    except (msgspec.DecodeError, RecursionError) as error:
        raise ValueError(str(error)) from None
    made, played = moves.decode("ascii").rstrip(" "), None  # Format 1 padded them with spaces.
    if saved.match:
        begun, roster = saved.match, _roster_of(saved, saved.match, options)
        if len(roster.entries) != len(begun.names):
            raise ValueError("its players do not fit its game")
        played = match.replayed(match.begin(begun.seed, begun.names, roster, begun.first, begun.rules), made)
    seats = tuple(Seat(**msgspec.structs.asdict(seat)) for seat in saved.seats)
    step = saved.step + len(made)
    table = Table(
        number,
        saved.code,
        options,
        seats,
        step,
        played,
        saved.paused_by,
        saved.series_games,
        unattended_since=unattended_since,
    )
    if not table.humans or (table.running and len(table.running.names) != len(seats)):
        raise ValueError("its seats do not fit its game")
    if saved.match and saved.match.was_running and played and played.result:
        return with_result_counted(table, played.result.winners)
    return table
