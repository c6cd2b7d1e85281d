"""Sentences about who comes and goes at a table, and about its options."""

from collections.abc import Iterator

from tesoro_client.i18n import _, ngettext
from tesoro_client.words import terms
from tesoro_protocol.messages import Listing
from tesoro_protocol.rules import MAX_PLAYERS
from tesoro_protocol.state import TableState


def comings_and_goings(old: TableState, new: TableState) -> Iterator[str]:
    was, now = {seat.id: seat for seat in old.seats}, {seat.id: seat for seat in new.seats}
    in_play = old.is_playing and new.is_playing
    for seat in new.seats:
        if seat.id not in was and not in_play:
            text = _("{name} sits down.")
        elif seat.id not in was:
            text = (
                _("{name} leaves, and a bot plays on.")
                if seat.bot
                else _("A watcher takes over this seat: {name}.")
            )
        elif seat.away != was[seat.id].away:
            text = _("{name} is away.") if seat.away else _("{name} is back.")
        else:
            continue
        yield text.format(name=seat.name)
    if not in_play:
        yield from (
            _("{name} leaves the table.").format(name=seat.name) for seat in old.seats if seat.id not in now
        )
    watched, watching = {w.id for w in old.watchers}, {w.id for w in new.watchers}
    yield from (_("{name} is watching.").format(name=w.name) for w in new.watchers if w.id not in watched)
    gone = [w for w in old.watchers if w.id not in watching and w.id not in now]
    yield from (_("{name} stops watching.").format(name=w.name) for w in gone)


def roles(state: TableState, number: int, mine: bool) -> list[str]:
    """The words that go after the name of whoever has this seat."""
    seat = state.seats[number]
    return list(filter(None, [terms.role(seat, mine), _("host") if seat.id == state.host else ""]))


def listing(table: Listing) -> str:
    free = MAX_PLAYERS - len(table.names)
    status = (
        ngettext("{count} seat free", "{count} seats free", free).format(count=free) if free else _("full")
    )
    status = _("playing") if table.phase == "playing" else status
    return f"{status} · {terms.rule_set(table.rules)} · {', '.join(table.names)}"


def options(state: TableState) -> dict[str, tuple[str, str]]:
    """The label and the value of each table option."""
    return {
        "rules": (_("Rules"), terms.rule_set_alone(state.rules)),
        "hints": (_("Show chances"), terms.switch(state.hints)),
        "private": (_("Private table"), terms.switch(state.private)),
        "clock": (_("Time per move"), terms.time_limit(state.clock)),
        "grace": (_("Wait for absent"), terms.time_limit(state.grace)),
    }


def option_changes(old: TableState, new: TableState) -> Iterator[str]:
    before = options(old)
    yield from (
        f"{label}: {value}." for key, (label, value) in options(new).items() if before[key][1] != value
    )
