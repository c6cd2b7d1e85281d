"""A table as rows of the database: the statements that write it, and how it is read back.

These types repeat some of the core's on purpose: the core may change freely, and these may not.
"""

from collections.abc import Callable, Iterable, Sequence
from operator import attrgetter
from typing import Annotated, Any, NamedTuple, TypeVar

import msgspec
from msgspec import Meta, Struct

from tesoro_protocol.commands import Level, WithOptions
from tesoro_protocol.options import Options, given
from tesoro_protocol.puzzles import IslandNumber
from tesoro_protocol.rules import Look, SeatNumber
from tesoro_server.game import match
from tesoro_server.game.roster import Entry, Kind, Roster
from tesoro_server.identity import Identity
from tesoro_server.record import people
from tesoro_server.storage.schema import checksum
from tesoro_server.table import renaming, series
from tesoro_server.table.table import Member, Seat, Series, Table

T = TypeVar("T")
Statement = tuple[str, Sequence[object]]
Digest = Annotated[bytes, Meta(min_length=32, max_length=32)]
Count = Annotated[int, Meta(ge=0, le=2**53)]
Who = int | str
"""An identity's id, or the name of one of the server's bots."""
Find = Callable[[int], Identity]


class _Seat(Struct, omit_defaults=True):
    id: str
    who: Who
    bot: Level | None = None
    token_hash: bytes = b""
    number: Count = 1
    program: bool = False
    look: Look = 0
    taken_by: Who | None = None


class _Entry(Struct, omit_defaults=True):
    who: Who
    kind: Kind = "human"
    look: Look = 0
    number: Count = 1
    left_at: Count | None = None
    replaced_at: Count | None = None


class _Roster(Struct):
    entries: tuple[_Entry, ...]
    recorded: bool
    hinted: bool


class _Match(Struct):
    seed: Digest
    first: int
    rules: str
    roster: _Roster
    was_running: bool = False
    """If so, the series saved with it does not count it: the last move saves only the moves."""


class _Member(Struct, omit_defaults=True):
    who: Who
    bot: Level | None = None
    look: Look = 0
    wins: Count = 0
    is_awaited: bool = False


class _Series(Struct):
    games: Count
    members: Annotated[tuple[_Member, ...], Meta(max_length=4)]


class _Setup(Struct):
    """The table's options lie beside these fields. One that is missing has its default."""

    code: Annotated[str, Meta(pattern="^[A-Z]{4}$")]
    seats: Annotated[tuple[_Seat, ...], Meta(max_length=4)]
    step: Annotated[int, Meta(ge=0, le=2**62)]
    """The table's step before the first move of `match`."""
    match: _Match | None
    series: _Series
    paused_by: SeatNumber | None = None
    island: IslandNumber | None = None


def as_saved(value: Struct, kind: type[Struct]) -> Any:
    """The fields of `value` that `kind` has, with each identity as a reference."""
    fields = attrgetter(*kind.__struct_fields__)(value)
    return kind(*[field.id or field.name if type(field) is Identity else field for field in fields])


def as_loaded(saved: Struct, kind: Callable[..., T], find: Find) -> T:
    fields = msgspec.structs.asdict(saved)
    for name in ("who", "taken_by"):
        if (who := fields.get(name)) is not None:
            fields[name] = find(who) if isinstance(who, int) else Identity(0, who)
    return kind(**fields)


def put_identities(identities: Iterable[Identity]) -> list[Statement]:
    by_id = {who.id: who for who in identities if who.id}
    return [people.put(*by_id.values())] if by_id else []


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
        *put_identities(renaming.saved_identities(table)),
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


def delete_table(number: int) -> list[Statement]:
    return [(f"DELETE FROM {name} WHERE number = ?", (number,)) for name in ("tables", "moves", "pauses")]


def _setup_of(table: Table) -> str:
    """All that is saved of a table but its moves, as JSON."""
    played, members = table.match, tuple(as_saved(member, _Member) for member in table.series.members)
    setup = _Setup(
        table.code,
        tuple(as_saved(seat, _Seat) for seat in table.seats),
        table.step - (len(played.moves) if played else 0),
        _saved_match(played) if played else None,
        _Series(table.series.games, members),
        table.paused_by,
        table.island,
    )
    return msgspec.json.encode(msgspec.structs.asdict(setup) | msgspec.structs.asdict(table.options)).decode()


def _saved_match(played: match.Match) -> _Match:
    entries = tuple(as_saved(entry, _Entry) for entry in played.roster.entries)
    roster = _Roster(entries, played.roster.recorded, played.roster.hinted)
    return _Match(played.seed, played.first, played.game.rules, roster, played.result is None)


def table_from(row: Row, now: float, find: Find) -> Table:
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
    if begun := saved.match:
        entries = tuple(as_loaded(entry, Entry, find) for entry in begun.roster.entries)
        roster = Roster(entries, begun.roster.recorded, begun.roster.hinted)
        played = match.replayed(match.begin(begun.seed, roster, begun.first, begun.rules), made)
    seats = tuple(as_loaded(seat, Seat, find) for seat in saved.seats)
    so_far = Series(
        saved.series.games, tuple(as_loaded(member, Member, find) for member in saved.series.members)
    )
    step = saved.step + len(made)
    table = Table(number, saved.code, options, seats, step, played, saved.paused_by, so_far, saved.island)
    if not table.humans or (table.running and len(table.running.names) != len(seats)):
        raise ValueError("its seats do not fit its game")
    if begun and begun.was_running and played and played.result:
        table = series.with_result(table, played.result)
    return msgspec.structs.replace(table, unattended_since=unattended_since)
