"""What people are shown of a table: its state, what changed in it, its listing, and its record."""

from typing import Any

from msgspec.structs import asdict

from tesoro_protocol import state as wire
from tesoro_protocol.dice import commitment
from tesoro_protocol.messages import LOG_LENGTH, Listing, Snapshot
from tesoro_protocol.rules import ASHORE, OPENING_CHEST, OPENING_LOOT, Event, Game
from tesoro_protocol.state import Seat, TableState
from tesoro_server.table import series
from tesoro_server.table.table import Table, Watcher
from tesoro_server.table.timers import stand_in_at

START = Event("start")
_COMPARED = tuple(field for field in TableState.__struct_fields__ if field != "timer")


def _timer(deadline: float | None, now: float) -> float | None:
    return None if deadline is None else round(max(0.0, deadline - now), 3)


def seats(table: Table) -> tuple[Seat, ...]:
    return tuple(Seat(s.id, s.name, s.bot, s.is_away, s.program, s.look) for s in table.seats)


def _unplayed(rules: str, players: int) -> Game:
    return Game(rules, 0, False, OPENING_CHEST, OPENING_LOOT, (ASHORE,) * players, (0,) * players)


def _watcher(watcher: Watcher) -> wire.Watcher:
    number = watcher.claim_number if watcher.claims else None
    return wire.Watcher(watcher.id, watcher.name, watcher.claims, number, watcher.is_screen)


def state(table: Table, now: float, bot_delay: float) -> TableState:
    match, options = table.match, table.options
    game = match.game if match else _unplayed(options.rules, len(table.seats))
    return TableState(
        **asdict(options),
        code=table.code,
        paused=table.is_paused,
        paused_by=None if table.paused_by is None else table.seats[table.paused_by].name,
        phase=table.phase,
        seats=seats(table),
        host=table.host,
        watchers=tuple(map(_watcher, table.watchers)),
        step=table.step,
        turn=game.turn,
        may_stop=game.may_stop,
        timer=_timer(stand_in_at(table, bot_delay), now),
        chest=game.chest,
        loot=game.loot,
        pirates=game.pirates,
        gold=game.gold,
        commit=commitment(match.seed) if match else None,
        result=match.result if match else None,
        series=series.shown(table),
        awaited=tuple(member.who.name for member in table.series.members if member.is_awaited),
        odds=table.odds,
        tournament=table.tournament,
        island=table.island,
    )


def changes(old: Table, new: Table, now: float, bot_delay: float) -> dict[str, Any]:
    """A delta's `set`. Comparing whole states means that no handler can forget a field."""
    before, after = state(old, now, bot_delay), state(new, now, bot_delay)
    changed = {
        field: value for field in _COMPARED if (value := getattr(after, field)) != getattr(before, field)
    }
    deadline = stand_in_at(new, bot_delay)
    if deadline != stand_in_at(old, bot_delay) or (deadline is not None and new.step != old.step):
        changed["timer"] = _timer(deadline, now)
    return changed


def changes_by_move(old: Table, new: Table, now: float, bot_delay: float) -> dict[str, Any]:
    """The same as `changes` for a move that ends no pause, without building two whole states.

    That saves over a third of the engine's time for a move; see bench/move_path.py.
    """
    assert old.match and new.match
    was, game = old.match.game, new.match.game
    changed: dict[str, Any] = {"step": new.step}
    if game.turn != was.turn:
        changed["turn"] = game.turn
    if game.may_stop != was.may_stop:
        changed["may_stop"] = game.may_stop
    if game.chest != was.chest:
        changed["chest"] = game.chest
    if game.loot != was.loot:
        changed["loot"] = game.loot
    if game.pirates != was.pirates:
        changed["pirates"] = game.pirates
    if game.gold != was.gold:
        changed["gold"] = game.gold
    if new.odds != old.odds:
        changed["odds"] = new.odds
    if result := new.match.result:
        changed |= {"phase": new.phase, "result": result, "series": series.shown(new)}
    if new.has_no_timers:
        return changed
    if new.is_paused != old.is_paused:
        changed["paused"] = new.is_paused
    deadline = stand_in_at(new, bot_delay)
    if deadline is not None or stand_in_at(old, bot_delay) is not None:
        changed["timer"] = _timer(deadline, now)
    return changed


def log(table: Table) -> tuple[Event, ...]:
    """Worked out when someone arrives, so that a move has no log to keep."""
    timeline = [(step, True, event) for step, event in table.other_events]
    if match := table.match:
        began = table.step - len(match.moves)
        timeline.append((began, False, START))
        timeline += [(step, False, event) for step, (_, event) in enumerate(match.history(), began + 1)]
    timeline.sort(key=lambda entry: entry[:2])
    return tuple(event for _, _, event in timeline[-LOG_LENGTH:])


def snapshot(table: Table, now: float, bot_delay: float) -> Snapshot:
    return Snapshot(table.seq, state(table, now, bot_delay), log(table))


def listing(table: Table) -> Listing:
    names = tuple(seat.name for seat in table.seats)
    unattended = table.unattended_since is not None
    looks = tuple(seat.look for seat in table.seats)
    looks = () if looks == tuple(range(len(looks))) else looks
    return Listing(
        table.code, table.options.rules, table.phase, names, len(table.watchers), unattended, looks
    )
