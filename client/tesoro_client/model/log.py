"""The entries of a table's log. They are values, and are worded only when they are shown."""

from collections.abc import Iterator
from dataclasses import dataclass

from tesoro_protocol import seat_changes
from tesoro_protocol.options import OPTIONS
from tesoro_protocol.rules import Event
from tesoro_protocol.state import Result, TableState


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
    yield from (PersonChanged(*change) for change in seat_changes.between(old, new, removed))
    for before, after in ((old.seats, new.seats), (old.watchers, new.watchers)):
        names = {person.id: person.name for person in before}
        yield from (Renamed(names[p.id], p.name) for p in after if names.get(p.id, p.name) != p.name)
    yield from (OptionChanged(name, new) for name in OPTIONS if getattr(old, name) != getattr(new, name))
    if new.is_playing and (old.paused, old.paused_by) != (new.paused, new.paused_by):
        yield PauseChanged(new)
