"""Finds the identities that a table refers to, and brings it up to date when they change."""

from collections.abc import Mapping

from msgspec.structs import replace

from tesoro_server.game.match import Match, with_roster
from tesoro_server.identity import Identity
from tesoro_server.table import seating
from tesoro_server.table.table import Table


def saved_identities(table: Table) -> list[Identity]:
    found = [seat.who for seat in table.seats] + [seat.taken_by for seat in table.seats if seat.taken_by]
    found += [member.who for member in table.series.members]
    return found + [entry.who for entry in table.match.roster.entries] if table.match else found


def identities(table: Table) -> list[Identity]:
    earlier = [entry.who for entry in table.previous.roster.entries] if table.previous else []
    return saved_identities(table) + [watcher.who for watcher in table.watchers] + earlier


def updated(table: Table, changed: Mapping[int, Identity]) -> Table:
    """`changed` has the new value of some identities, by id."""
    said_by: dict[str | None, str] = {}
    for person in table.seats + table.watchers:
        if who := changed.get(person.who.id):
            table = seating.with_name(table, person.id, who)
            said_by[person.name] = table.name_of(person.id)
    numbers = {seat.who.id: seat.number for seat in table.seats}

    def update(match: Match) -> Match:
        entries = (
            replace(e, who=changed[e.who.id], number=numbers.get(e.who.id, 1)) if e.who.id in changed else e
            for e in match.roster.entries
        )
        return with_roster(match, replace(match.roster, entries=tuple(entries)))

    members = tuple(replace(m, who=changed.get(m.who.id, m.who)) for m in table.series.members)
    return replace(
        table,
        seats=tuple(
            replace(s, taken_by=s.taken_by and changed.get(s.taken_by.id, s.taken_by)) for s in table.seats
        ),
        match=table.match and update(table.match),
        previous=table.previous and update(table.previous),
        series=replace(table.series, members=members),
        other_events=tuple(
            (step, replace(e, name=said_by.get(e.name, e.name))) for step, e in table.other_events
        ),
    )
