"""Who sits where, and how a table is set up. Each function returns the new table or raises Refusal."""

from typing import TypeVar

from msgspec.structs import replace

from tesoro_protocol.commands import Configure
from tesoro_protocol.errors import Refusal
from tesoro_protocol.options import OPTIONS, given
from tesoro_protocol.record_messages import FORGOTTEN
from tesoro_protocol.rules import MAX_PLAYERS, MIN_PLAYERS
from tesoro_server.game import match
from tesoro_server.game.roster import Entry, Roster, kept_apart
from tesoro_server.lookalikes import are_alike, free_name, name_keys
from tesoro_server.table import timers
from tesoro_server.table.table import Link, Seat, Table, Watcher

BOT_NAMES = ("Coco", "Bongo", "Rumba", "Kiki")

Person = TypeVar("Person", Seat, Watcher)


def require_seat(table: Table, player_id: str) -> int:
    seat = table.seat_of(player_id)
    if seat is None:
        raise Refusal("not_seated")
    return seat


def require_host(table: Table, player_id: str) -> None:
    require_seat(table, player_id)
    require_ordinary(table)
    if table.host != player_id:
        raise Refusal("not_host")


def require_ordinary(table: Table, code: str = "not_host") -> None:
    if table.tournament:
        raise Refusal(code, "This is a tournament's table. Only the desk sets it up and starts its games.")


def require_waiting(table: Table) -> None:
    if table.running:
        raise Refusal("wrong_phase")


def _names_taken(table: Table) -> set[str]:
    return {key for person in table.seats + table.watchers for key in name_keys(person.name)}


def _named(table: Table, person: Person, name: str) -> Person:
    shown = free_name(name, (other.name for other in table.seats + table.watchers))
    return replace(person, name=shown, own_name=None if shown == name else name)


def _with_new_series(table: Table) -> Table:
    return replace(table, series_games=0, seats=tuple(replace(seat, wins=0) for seat in table.seats))


def with_result_counted(table: Table, winners: tuple[int, ...]) -> Table:
    seats = tuple(replace(s, wins=s.wins + 1) if n in winners else s for n, s in enumerate(table.seats))
    return replace(table, series_games=table.series_games + 1, seats=seats)


def _with_roster(table: Table, roster: Roster) -> Table:
    assert table.match
    return replace(table, match=replace(table.match, roster=roster))


def unrecorded(table: Table) -> Table:
    """The table as a server that keeps no record has it."""
    if table.running:
        table = _with_roster(table, replace(table.running.roster, recorded=False))
    return replace(table, options=replace(table.options, recorded=False))


def _with_seat(table: Table, number: int, seat: Seat) -> Table:
    return replace(table, seats=(*table.seats[:number], seat, *table.seats[number + 1 :]))


def sit(table: Table, seat: Seat) -> Table:
    require_ordinary(table, "wrong_phase")
    require_waiting(table)
    if len(table.seats) >= MAX_PLAYERS:
        raise Refusal("table_full")
    return _with_new_series(replace(table, seats=(*table.seats, _named(table, seat, seat.name))))


def add_bot(table: Table, bot_id: str, level: str) -> Table:
    taken = _names_taken(table)
    name = next((name for name in BOT_NAMES if taken.isdisjoint(name_keys(name))), BOT_NAMES[0])
    return sit(table, Seat(bot_id, name, level))


def watch(table: Table, watcher: Watcher, most: int | None) -> Table:
    if most is not None and len(table.watchers) >= most:
        raise Refusal("table_full", f"That table already has {most} watchers, which is this server's limit.")
    return replace(table, watchers=(*table.watchers, _named(table, watcher, watcher.name)))


def without(table: Table, player_id: str) -> Table:
    """The table without this watcher or, while waiting, this seat."""
    seats = tuple(seat for seat in table.seats if seat.id != player_id)
    after = replace(table, seats=seats, watchers=tuple(w for w in table.watchers if w.id != player_id))
    return after if len(seats) == len(table.seats) else _with_new_series(after)


def rename(table: Table, player_id: str, name: str) -> Table:
    others, number = without(table, player_id), table.seat_of(player_id)
    if number is None:
        watchers = tuple(_named(others, w, name) if w.id == player_id else w for w in table.watchers)
        return replace(table, watchers=watchers)
    was, table = table.seats[number].name, with_seat_named(table, number, name)
    if running := table.running:
        names = tuple(seat.name for seat in table.seats)
        # A number that told two namesakes apart may no longer be needed.
        own_names = [
            replace(entry, name=seat.own_name or seat.name) if entry.has_standing else entry
            for entry, seat in zip(running.roster.entries, table.seats, strict=True)
        ]
        entries = kept_apart(own_names, names)
        table = replace(
            table, match=replace(running, names=names, roster=replace(running.roster, entries=entries))
        )
    return replace(table, paused_by=table.seats[number].name) if table.paused_by == was else table


def with_seat_named(table: Table, number: int, name: str) -> Table:
    seat = table.seats[number]
    return _with_seat(table, number, _named(without(table, seat.id), seat, name))


def hand_to_bot(table: Table, number: int, bot_id: str, now: float) -> Table:
    if running := table.running:
        table = _with_roster(table, running.roster.changed(number, left_at=len(running.moves)))
    old = table.seats[number]
    bot = Seat(bot_id, old.name, "normal", own_name=old.own_name, left_by=old.id)
    return _with_new_series(_taken_over(table, number, bot, now))


def claim(table: Table, watcher_id: str, away_id: str | None) -> Table:
    """Note which seat a watcher asks for, if any. Only the host's `reseat` gives it to them."""
    if table.watcher(watcher_id) is None:
        raise Refusal("at_table", "You already have a seat. Only a watcher can claim one.")
    if away_id is not None and away_id not in table.away_ids:
        raise Refusal("no_player", "`id` must be a player who is away.")
    watchers = tuple(replace(w, claims=away_id) if w.id == watcher_id else w for w in table.watchers)
    return replace(table, watchers=watchers)


def without_stale_claims(table: Table) -> Table:
    """A claim ends when its seat is no longer away, so that it cannot be granted in a later absence."""
    if not table.watchers:
        return table
    valid = {None, *table.away_ids}
    watchers = tuple(w if w.claims in valid else replace(w, claims=None) for w in table.watchers)
    return replace(table, watchers=watchers)


def reseat(table: Table, away_id: str, watcher_id: str, now: float) -> Table:
    number, watcher = table.seat_of(away_id), table.watcher(watcher_id)
    if not table.running and (watcher is None or watcher.claims != away_id):
        raise Refusal("wrong_phase")
    if number is None or not table.seats[number].is_away or watcher is None:
        raise Refusal("no_player", "`id` must be a player who is away, and `to` a watcher.")
    old, running = table.seats[number], table.running
    is_same_person = are_alike(watcher.own_name or watcher.name, old.own_name or old.name)
    if running and not is_same_person and running.roster.entries[number].replaced_at is None:
        table = _with_roster(table, running.roster.changed(number, replaced_at=len(running.moves)))
    return pass_seat(table, away_id, watcher, now)


def pass_seat(table: Table, away_id: str, to: Seat | Watcher, now: float) -> Table:
    """The seat keeps its name and its wins."""
    number = require_seat(table, away_id)
    seat = replace(table.seats[number], id=to.id, token_hash=to.token_hash, link=to.link, program=to.program)
    return _taken_over(without(table, to.id) if table.watcher(to.id) else table, number, seat, now)


def _taken_over(table: Table, number: int, seat: Seat, now: float) -> Table:
    if table.running and table.running.game.turn == number:
        table = replace(table, since=now)
    return _with_seat(table, number, seat)


def relink(table: Table, player_id: str, link: Link | None, now: float) -> Table:
    """The table once this player is on another connection, or on none."""
    number = table.seat_of(player_id)
    if number is not None:
        return _with_seat(table, number, replace(table.seats[number], link=link, away_since=now))
    if link is None:
        return without(table, player_id)
    watchers = tuple(replace(w, link=link) if w.id == player_id else w for w in table.watchers)
    return replace(table, watchers=watchers)


def marked_as_program(table: Table, player_id: str, program: bool) -> Table:
    number = table.seat_of(player_id)
    if number is None or table.seats[number].program == program:
        return table
    return _with_seat(table, number, replace(table.seats[number], program=program))


def configure(table: Table, player_id: str, command: Configure, now: float) -> Table:
    require_seat(table, player_id)
    require_ordinary(table)
    changes = given(command)
    if any(OPTIONS[name].host_only for name in changes):
        require_host(table, player_id)
    if any(OPTIONS[name].between_games for name in changes):
        require_waiting(table)
    if command.paused and not table.running:
        raise Refusal("wrong_phase")
    options = replace(table.options, **changes)
    if table.running and options.hints:
        table = _with_roster(table, replace(table.running.roster, hinted=True))
    if table.running and options.clock != table.options.clock:
        # A new clock gives its whole time, rather than running out on someone who was thinking.
        table = replace(table, since=now)
    if command.paused:
        table = replace(table, paused_by=table.paused_by or table.name_of(player_id))
    elif command.paused is False and table.paused_by is not None:
        table = unpause(table, now)
    # A client that does not know `paused` ends the wait for absent players by setting a time limit.
    if command.paused is False or "clock" in changes or "grace" in changes:
        since = now if table.is_paused else table.since
        table = replace(table, absent_since_break=frozenset(), since=since)
    return replace(table, options=options)


def unpause(table: Table, now: float) -> Table:
    return replace(timers.restarted(table, now), paused_by=None)


def _entry(seat: Seat) -> Entry:
    if (seat.own_name or seat.name) == FORGOTTEN:
        return Entry(FORGOTTEN, "forgotten")
    return Entry(seat.own_name or seat.name, "bot" if seat.bot else "program" if seat.program else "human")


def start(table: Table, first_id: str | None, seed: bytes, lot: int, now: float) -> Table:
    require_waiting(table)
    if len(table.seats) < MIN_PLAYERS:
        raise Refusal("too_few")
    first = lot % len(table.seats) if first_id is None else table.seat_of(first_id)
    if first is None:
        raise Refusal("no_player")
    names, options = tuple(seat.name for seat in table.seats), table.options
    roster = Roster(
        kept_apart([_entry(seat) for seat in table.seats], names), options.recorded, options.hints
    )
    begun = match.begin(seed, names, roster, first, options.rules)
    return replace(table, match=begun, previous=table.match, since=now, absent_since_break=frozenset())
