"""Who sits where, and how a table is set up. Each function returns the new table or raises Refusal."""

from msgspec.structs import replace

from tesoro_protocol.commands import Configure
from tesoro_protocol.errors import Refusal
from tesoro_protocol.options import OPTIONS, given
from tesoro_protocol.rules import MAX_PLAYERS, MIN_PLAYERS
from tesoro_server.game import match
from tesoro_server.game.roster import Entry, Kind, Roster
from tesoro_server.identity import Identity, free_number
from tesoro_server.table import series, timers
from tesoro_server.table.table import Link, Seat, Table, Watcher

BOT_NAMES = ("Coco", "Bongo", "Rumba", "Kiki")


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


def _number_for(table: Table, name: str, person_id: str = "") -> int:
    return free_number(name, (other.name for other in table.seats + table.watchers if other.id != person_id))


def _free_look(table: Table, *wishes: int | None) -> int:
    """The first free one of `wishes`, or else any. An awaited player's pirate is given out last."""
    kept = {member.look for member in table.series.members if member.is_awaited}
    free = [look for look in (*wishes, *range(MAX_PLAYERS)) if look is not None]
    return min(
        (look for look in free if all(seat.look != look for seat in table.seats)), key=kept.__contains__
    )


def _with_roster(table: Table, roster: Roster) -> Table:
    assert table.match
    return replace(table, match=replace(table.match, roster=roster))


def unrecorded(table: Table) -> Table:
    """The table as a server that keeps no record has it."""
    if table.running:
        table = _with_roster(table, replace(table.running.roster, recorded=False))
    return replace(table, options=replace(table.options, recorded=False))


def _with_seat(table: Table, number: int, seat: Seat) -> Table:
    if seat.link is not None and table.running and number in table.running.roster.left:
        table = _with_roster(table, table.running.roster.changed(number, left_at=None))  # They came late.
    return replace(table, seats=(*table.seats[:number], seat, *table.seats[number + 1 :]))


def sit(table: Table, seat: Seat, look: int | None = None) -> Table:
    """A member of the series gets their old place and pirate. Anyone else sits last."""
    if len(table.seats) >= MAX_PLAYERS:
        raise Refusal("table_full")
    seat = replace(seat, number=_number_for(table, seat.who.name))
    table, place, at = series.with_awaited(table, seat, False), series.place_of(table, seat), len(table.seats)
    if place is not None:
        later = (n for n, other in enumerate(table.seats) if (series.place_of(table, other) or 0) > place)
        at = next(later, at)
    seat = replace(
        seat, look=_free_look(table, None if place is None else table.series.members[place].look, look)
    )
    return replace(table, seats=(*table.seats[:at], seat, *table.seats[at:]))


def join(table: Table, seat: Seat, look: int | None = None) -> Table:
    require_ordinary(table, "wrong_phase")
    require_waiting(table)
    return sit(table, seat, look)


def add_bot(table: Table, bot_id: str, level: str) -> Table:
    name = min(BOT_NAMES, key=lambda name: _number_for(table, name))
    return join(table, Seat(bot_id, Identity(0, name), level))


def watch(table: Table, watcher: Watcher, most: int | None) -> Table:
    if most is not None and len(table.watchers) >= most:
        raise Refusal("table_full", f"That table already has {most} watchers, which is this server's limit.")
    return replace(
        table, watchers=(*table.watchers, replace(watcher, number=_number_for(table, watcher.who.name)))
    )


def without(table: Table, player_id: str) -> Table:
    """The table without this watcher or, while waiting, this seat."""
    seats = tuple(seat for seat in table.seats if seat.id != player_id)
    return replace(table, seats=seats, watchers=tuple(w for w in table.watchers if w.id != player_id))


def with_name(table: Table, player_id: str, who: Identity) -> Table:
    """Only the seat or the watcher changes, and no game."""
    number = _number_for(table, who.name, player_id)
    return replace(
        table,
        seats=tuple(replace(s, who=who, number=number) if s.id == player_id else s for s in table.seats),
        watchers=tuple(
            replace(w, who=who, number=number) if w.id == player_id else w for w in table.watchers
        ),
    )


def played_by(table: Table, player_id: str, who: Identity) -> Table:
    """The table once this player has another identity. A game that they began now counts for that one."""
    number, running = table.seat_of(player_id), table.running
    if number is not None and running and table.seats[number].taken_by:
        return _with_seat(table, number, replace(table.seats[number], taken_by=who))
    table = with_name(table, player_id, who)
    if number is None:
        return table
    table = _with_seat(table, number, replace(table.seats[number], taken_by=None))
    if running:
        return _with_roster(table, running.roster.changed(number, who=who, number=table.seats[number].number))
    return table


def with_look(table: Table, number: int, look: int) -> Table:
    seat = table.seats[number]
    return _with_seat(table, number, replace(seat, look=_free_look(without(table, seat.id), look, seat.look)))


def hand_to_bot(table: Table, number: int, bot_id: str, now: float) -> Table:
    if (running := table.running) and number not in running.roster.left:
        table = _with_roster(table, running.roster.changed(number, left_at=len(running.moves)))
    old = table.seats[number]
    return _taken_over(table, number, Seat(bot_id, old.who, "normal", number=old.number, look=old.look), now)


def claim(table: Table, watcher_id: str, away_id: str | None, number: int) -> Table:
    """Note which seat a watcher asks for, if any. Only the host's `reseat` gives it to them."""
    if table.watcher(watcher_id) is None:
        raise Refusal("at_table", "You already have a seat. Only a watcher can claim one.")
    if away_id is not None and away_id not in table.away_ids:
        raise Refusal("no_player", "`id` must be a player who is away.")
    claiming = (
        replace(w, claims=away_id, claim_number=number) if w.id == watcher_id else w for w in table.watchers
    )
    return replace(table, watchers=tuple(claiming))


def without_stale_claims(table: Table) -> Table:
    """A claim ends when its seat is no longer away, so that it cannot be granted in a later absence."""
    if not table.watchers:
        return table
    valid = {None, *table.away_ids}
    watchers = tuple(w if w.claims in valid else replace(w, claims=None) for w in table.watchers)
    return replace(table, watchers=watchers)


def require_reseat(table: Table, away_id: str, watcher_id: str) -> Watcher:
    watcher = table.watcher(watcher_id)
    if not table.running and (watcher is None or watcher.claims != away_id):
        raise Refusal("wrong_phase")
    if away_id not in table.away_ids or watcher is None or watcher.is_screen:
        raise Refusal("no_player", "`id` must be a player who is away, and `to` a watcher.")
    return watcher


def pass_seat(table: Table, away_id: str, to: Seat, now: float) -> Table:
    """A running game still counts for whoever began it, and the seat keeps their name until it ends."""
    table, number = without(table, to.id) if table.watcher(to.id) else table, require_seat(table, away_id)
    old, running = table.seats[number], table.running
    taken_by = None if to.who == old.who else to.who
    table = _taken_over(
        table, number, replace(to, who=old.who, number=old.number, look=old.look, taken_by=taken_by), now
    )
    if not running:
        return played_by(table, to.id, taken_by) if taken_by else table
    if taken_by and running.roster.entries[number].replaced_at is None:
        return _with_roster(table, running.roster.changed(number, replaced_at=len(running.moves)))
    return table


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
    if command.paused and table.paused_by is None:
        table = replace(table, paused_by=table.seat_of(player_id))
    elif command.paused is False and table.paused_by is not None:
        table = unpause(table, now)
    # A client that does not know `paused` ends the wait for absent players by setting a time limit.
    if command.paused is False or "clock" in changes or "grace" in changes:
        since = now if table.is_paused else table.since
        table = replace(table, absent_since_break=frozenset(), since=since)
    return replace(table, options=options)


def unpause(table: Table, now: float) -> Table:
    return replace(timers.restarted(table, now), paused_by=None)


def _entry(table: Table, seat: Seat) -> Entry:
    kind: Kind = "bot" if seat.bot else "program" if seat.program else "human"
    return Entry(seat.who, kind, seat.look, seat.number, 0 if table.tournament and seat.is_away else None)


def require_start(table: Table, first_id: str | None) -> None:
    require_waiting(table)
    if len(table.seats) < MIN_PLAYERS:
        raise Refusal("too_few")
    if first_id is not None and table.seat_of(first_id) is None:
        raise Refusal("no_player")


def start(table: Table, first_id: str | None, seed: bytes, lot: int, now: float) -> Table:
    first = lot % len(table.seats) if first_id is None else require_seat(table, first_id)
    options = table.options
    roster = Roster(tuple(_entry(table, seat) for seat in table.seats), options.recorded, options.hints)
    begun = match.begin(seed, roster, first, options.rules)
    table = replace(table, match=begun, previous=table.match, series=series.at_start(table))
    return replace(table, since=now, absent_since_break=frozenset())
