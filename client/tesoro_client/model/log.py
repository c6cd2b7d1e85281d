"""The entries of a table's log. They are values, and are worded only when they are shown."""

from collections.abc import Iterator
from dataclasses import dataclass

from tesoro_protocol.rules import Event
from tesoro_protocol.state import Result, TableState

OPTIONS = ("rules", "hints", "private", "clock", "grace")


@dataclass(frozen=True)
class MoveMade:
    event: Event
    names: tuple[str, ...]
    rules: str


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
    MoveMade | GameStarted | GameWon | ChatLine | PersonChanged | OptionChanged | MovesMissed | BackInSeat
)


def differences(old: TableState, new: TableState) -> Iterator[LogEntry]:
    """Who came and went between two states of a table, and which options changed."""
    yield from _seat_changes(old, new)
    watched, watching = {w.id for w in old.watchers}, {w.id for w in new.watchers}
    yield from (PersonChanged("watching", w.name) for w in new.watchers if w.id not in watched)
    for watcher in old.watchers:
        if watcher.id not in watching and new.seat_of(watcher.id) is None:
            yield PersonChanged("stopped_watching", watcher.name)
    yield from (OptionChanged(name, new) for name in OPTIONS if getattr(old, name) != getattr(new, name))


def _seat_changes(old: TableState, new: TableState) -> Iterator[PersonChanged]:
    was = {seat.id: seat for seat in old.seats}
    in_play = old.is_playing and new.is_playing
    for seat in new.seats:
        if seat.id not in was and not in_play:
            yield PersonChanged("sat_down", seat.name)
        elif seat.id not in was:
            yield PersonChanged("left_to_bot" if seat.bot else "seat_taken_over", seat.name)
        elif seat.away != was[seat.id].away:
            yield PersonChanged("away" if seat.away else "back", seat.name)
    if not in_play:
        yield from (PersonChanged("left", seat.name) for seat in old.seats if new.seat_of(seat.id) is None)
