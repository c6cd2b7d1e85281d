"""The entries of a table's log. They are values, and are worded only when they are shown."""

from collections.abc import Iterator
from dataclasses import dataclass

from msgspec.structs import replace

from tesoro_protocol import seat_changes
from tesoro_protocol.options import OPTIONS
from tesoro_protocol.record_messages import FORGOTTEN
from tesoro_protocol.rules import Event
from tesoro_protocol.state import Result, TableState


@dataclass(frozen=True)
class MoveMade:
    event: Event
    names: tuple[str, ...]
    looks: tuple[int, ...]
    rules: str
    ended_game: bool = False


@dataclass(frozen=True)
class GameStarted:
    pass


@dataclass(frozen=True)
class GameWon:
    result: Result
    missed: bool = False
    """Whether it ended while the link was down, and another has begun since."""


@dataclass(frozen=True)
class CaptainJudged:
    chose_well: bool


@dataclass(frozen=True)
class ScreenCame:
    pass


@dataclass(frozen=True)
class ChatLine:
    name: str
    text: str
    look: int | None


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
    | CaptainJudged
    | ScreenCame
    | PersonChanged
    | Renamed
    | PauseChanged
    | OptionChanged
    | MovesMissed
    | BackInSeat
)


def _renames(old: TableState, new: TableState) -> Iterator[Renamed]:
    for before, after in ((old.seats, new.seats), (old.watchers, new.watchers)):
        names = {person.id: person.name for person in before}
        yield from (Renamed(names[p.id], p.name) for p in after if names.get(p.id, p.name) != p.name)


def has_forgotten(old: TableState, new: TableState) -> bool:
    """Whether a name that one state of a table has is erased in the next."""
    before, after = (state.result.names.count(FORGOTTEN) if state.result else 0 for state in (old, new))
    return after > before or any(each.new == FORGOTTEN for each in _renames(old, new))


def _without_screens(table: TableState) -> TableState:
    return replace(table, watchers=tuple(each for each in table.watchers if not each.screen))


def differences(old: TableState, new: TableState, removed: str | None = None) -> Iterator[LogEntry]:
    """Who came and went between two states of a table, and which options changed.

    `removed` is the id of someone who did not go of their own accord.
    """
    people = seat_changes.between(_without_screens(old), _without_screens(new), removed)
    yield from (PersonChanged(*change) for change in people)
    if any(each.screen and each not in old.watchers for each in new.watchers):
        yield ScreenCame()
    yield from (each for each in _renames(old, new) if FORGOTTEN not in (each.old, each.new))
    yield from (OptionChanged(name, new) for name in OPTIONS if getattr(old, name) != getattr(new, name))
    if new.is_playing and (old.paused, old.paused_by) != (new.paused, new.paused_by):
        yield PauseChanged(new)
