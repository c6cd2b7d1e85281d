"""The entries of a table's log. They are values, and are worded only when they are shown."""

from collections.abc import Iterator
from dataclasses import dataclass

from tesoro_protocol.rules import Event
from tesoro_protocol.state import Result, TableState

OPTIONS = ("rules", "hints", "private", "recorded", "clock", "grace")


@dataclass(frozen=True)
class MoveMade:
    event: Event
    names: tuple[str, ...]
    rules: str
    ended_game: bool = False


@dataclass(frozen=True)
class GameStarted:
    pass


@dataclass(frozen=True)
class GameWon:
    result: Result


@dataclass(frozen=True)
class ChatLine:
    name: str
    text: str
    seat: int | None


@dataclass(frozen=True)
class PersonChanged:
    change: str
    """A key of `wording.PEOPLE`."""
    name: str


@dataclass(frozen=True)
class Renamed:
    old: str
    new: str


@dataclass(frozen=True)
class PauseChanged:
    state: TableState


@dataclass(frozen=True)
class OptionChanged:
    option: str
    state: TableState


@dataclass(frozen=True)
class MovesMissed:
    count: int


@dataclass(frozen=True)
class BackInSeat:
    pass


LogEntry = (
    MoveMade
    | GameStarted
    | GameWon
    | ChatLine
    | PersonChanged
    | Renamed
    | PauseChanged
    | OptionChanged
    | MovesMissed
    | BackInSeat
)


def differences(old: TableState, new: TableState, removed: str | None = None) -> Iterator[LogEntry]:
    """Who came and went between two states of a table, and which options changed.

    `removed` is the id of someone who did not go of their own accord.
    """
    yield from _seat_changes(old, new, removed)
    watched, watching = {w.id for w in old.watchers}, {w.id for w in new.watchers}
    yield from (PersonChanged("watching", w.name) for w in new.watchers if w.id not in watched)
    for watcher in old.watchers:
        if watcher.id not in watching and new.seat_of(watcher.id) is None:
            yield PersonChanged("removed" if watcher.id == removed else "stopped_watching", watcher.name)
    for before, after in ((old.seats, new.seats), (old.watchers, new.watchers)):
        names = {person.id: person.name for person in before}
        yield from (Renamed(names[p.id], p.name) for p in after if names.get(p.id, p.name) != p.name)
    yield from (OptionChanged(name, new) for name in OPTIONS if getattr(old, name) != getattr(new, name))
    if new.is_playing and (old.paused, old.paused_by) != (new.paused, new.paused_by):
        yield PauseChanged(new)


def _seat_changes(old: TableState, new: TableState, removed: str | None) -> Iterator[PersonChanged]:
    was = {seat.id: seat for seat in old.seats}
    in_play = old.is_playing and new.is_playing
    watched = {watcher.id for watcher in old.watchers}
    for seat in new.seats:
        if seat.id not in was and (in_play or seat.id in watched):
            yield PersonChanged("left_to_bot" if seat.bot else "seat_taken_over", seat.name)
        elif seat.id not in was:
            yield PersonChanged("sat_down", seat.name)
        elif seat.away != was[seat.id].away:
            yield PersonChanged("away" if seat.away else "back", seat.name)
    taken_over = {seat.name for seat in new.seats if seat.id in watched}
    for seat in () if in_play else old.seats:
        if new.seat_of(seat.id) is None and seat.name not in taken_over:
            yield PersonChanged("removed" if seat.id == removed else "left", seat.name)
