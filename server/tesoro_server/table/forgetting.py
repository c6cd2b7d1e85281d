"""Takes a person's name out of all that a table holds."""

from msgspec.structs import replace

from tesoro_protocol.record_messages import FORGOTTEN
from tesoro_server.game.match import Match
from tesoro_server.lookalikes import are_alike
from tesoro_server.table import seating
from tesoro_server.table.table import Table


def _match_without(match: Match | None, name: str) -> Match | None:
    if match is None:
        return None
    names, roster = list(match.names), match.roster
    for seat, entry in enumerate(roster.entries):
        if entry.has_standing and (are_alike(entry.name, name) or are_alike(names[seat], name)):
            names[seat], roster = FORGOTTEN, roster.changed(seat, name=FORGOTTEN, kind="forgotten")
    result = match.result and replace(match.result, names=tuple(names))
    return replace(match, names=tuple(names), roster=roster, result=result)


def without_name(table: Table, name: str) -> Table:
    """Whoever sits there under that name keeps the seat. The table is equal if it never had the name."""
    dropped = [name]
    for number, seat in enumerate(table.seats):
        # A bot that took over a seat bears its player's name.
        is_person = seat.bot is None or seat.name not in seating.BOT_NAMES
        if is_person and (are_alike(seat.name, name) or are_alike(seat.own_name or seat.name, name)):
            dropped.append(seat.name)
            table = seating.with_seat_named(table, number, FORGOTTEN)

    def is_dropped(other: str | None) -> bool:
        return other is not None and any(are_alike(other, each) for each in dropped)

    return replace(
        table,
        match=_match_without(table.match, name),
        previous=_match_without(table.previous, name),
        paused_by=FORGOTTEN if is_dropped(table.paused_by) else table.paused_by,
        other_events=tuple(timed for timed in table.other_events if not is_dropped(timed[1].name)),
    )
