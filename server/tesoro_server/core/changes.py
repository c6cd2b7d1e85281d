"""What the core asks of the world outside it, and the values that are saved for the desk."""

from collections.abc import Callable, Generator, Sequence
from typing import Any, NamedTuple

from msgspec import Struct

from tesoro_protocol.commands import Command, Review
from tesoro_protocol.desk_commands import HostCommand, ReadList, RecordEdit
from tesoro_protocol.errors import Close
from tesoro_protocol.messages import Message
from tesoro_protocol.puzzles import AskVoyage, Position, Solved, Trials, Votes
from tesoro_protocol.record_commands import RecordCommand
from tesoro_server.core.player import Player
from tesoro_server.core.settings import Settings
from tesoro_server.game.match import Match
from tesoro_server.game.odds import Variant
from tesoro_server.identity import Identity
from tesoro_server.table.table import Link, Table
from tesoro_server.tournament import standings
from tesoro_server.tournament.state import Game, Tournament


class ClassQuestion(Struct, frozen=True):
    """The desk's question to the class. The votes are the players' own until it is revealed."""

    id: str
    island: int
    position: Position
    answer: Solved
    votes: Votes | None = None
    trials: Trials | None = None


class Earned(NamedTuple):
    who: Identity
    island: int
    kind: str
    """A right `roll` or `stop`, or `captain` for choosing well in a game."""


DeskValue = Settings | Player | Tournament | Game | ClassQuestion


RecordQuestion = RecordCommand | Review | AskVoyage
EngineCommand = RecordQuestion | RecordEdit | HostCommand | ReadList
"""The commands that need the database, a thread or the server's computer, which the core cannot reach."""


class SavedDesk(Struct):
    settings: Settings = Settings()
    people: list[Player] = []
    tournament: Tournament | None = None
    question: ClassQuestion | None = None


class ShowDesk(Message, frozen=True):
    """Stands for the desk's view, which is made only after the batch, when the registry is whole."""


LongWork = Generator[None, float, None]
"""Work that yields after each millisecond or two, so that moves can be made. It is sent the new time."""


class FollowUp(NamedTuple):
    """The rest of some long work. It comes before anything else that `link` has sent."""

    link: Link | None
    ref: int | None
    step: Callable[[float], None]


class Fixture(NamedTuple):
    """Where in a tournament a game was played."""

    tournament: str
    round: int
    table: int


class Changes(Struct):
    """What must happen outside the core. Nothing in it may be announced until it is saved."""

    saves: dict[int, Table | None] = {}
    """Tables to save whole, by number; None for those to delete."""
    moves: dict[int, Table] = {}
    """Tables whose match has moved on since it was saved whole."""
    finished: list[tuple[Match, Fixture | None]] = []
    """Games that have ended and go into the record."""
    tournaments: list[standings.Finished] = []
    """Finished tournaments that go into the record."""
    earned: list[Earned] = []
    renamed: list[Identity] = []
    """Identities that have another name, and take their games along."""
    record_edits: list[Callable[[Any], object]] = []
    """More to do in the same commit. Each is given the database."""
    names_changed: bool = False
    for_the_engine: list[tuple[Link, EngineCommand]] = []
    desk: dict[str, DeskValue | None] = {}
    """What the desk has set, to save by key; None for what to delete."""
    sends: list[tuple[Sequence[Link], Message | Close]] = []
    touched: dict[str, Table | None] = {}
    """Every table whose timers may have changed, by code."""
    wanted: list[Variant] = []
    postponed: list[tuple[Link, Command, Variant]] = []
    """Commands to carry out again once that solution is ready."""
    log_lines: list[str] = []
    """Lines for the host's log."""
    follow_ups: list[FollowUp] = []
    moves_made: int = 0
    relisted: bool = False

    @property
    def affects_the_record(self) -> bool:
        """Whether there is more to save than tables and what the desk has set."""
        return bool(self.finished or self.tournaments or self.earned or self.renamed or self.record_edits)
