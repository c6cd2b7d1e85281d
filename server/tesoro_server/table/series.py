"""The evening's score at a table. It belongs to the people, so it outlasts their seats and devices."""

from msgspec.structs import replace

from tesoro_protocol import state as wire
from tesoro_server.lookalikes import are_alike
from tesoro_server.table.table import Member, Seat, Series, Table


def place_of(table: Table, seat: Seat) -> int | None:
    """Which member of the series sits in this seat, if any."""
    for place, member in enumerate(table.series.members):
        if member.who == seat.who and member.bot == seat.bot:
            return place
    for place, member in enumerate(table.series.members):
        if member.bot == seat.bot and are_alike(member.who.name, seat.name):
            return place
    return None


def shown(table: Table) -> wire.Series:
    members, places = table.series.members, [place_of(table, seat) for seat in table.seats]
    return wire.Series(table.series.games, tuple([0 if p is None else members[p].wins for p in places]))


def with_awaited(table: Table, seat: Seat, is_awaited: bool) -> Table:
    place, members = place_of(table, seat), table.series.members
    marked = tuple(replace(m, is_awaited=is_awaited) if n == place else m for n, m in enumerate(members))
    return replace(table, series=replace(table.series, members=marked))


def at_start(table: Table) -> Series:
    """The series goes on if exactly the same people begin this game. Otherwise a new one begins."""
    places = {place_of(table, seat) for seat in table.seats}
    goes_on = len(places) == len(table.seats) and places == set(range(len(table.series.members)))
    so_far = shown(table) if goes_on else wire.Series(0, (0,) * len(table.seats))
    seats = zip(table.seats, so_far.wins, strict=True)
    return Series(so_far.games, tuple(Member(seat.who, seat.bot, seat.look, wins) for seat, wins in seats))


def with_result(table: Table, result: wire.Result) -> Table:
    winners, members = set(result.winners) - set(result.left), enumerate(table.series.members)
    counted = tuple(replace(member, wins=member.wins + (seat in winners)) for seat, member in members)
    return replace(table, series=Series(table.series.games + 1, counted))
