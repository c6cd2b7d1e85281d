"""The islands, and the wire for a child's voyage and a class's lesson. See docs/protocol-puzzles.md."""

from typing import Annotated, Final, Literal

from msgspec import Meta, Struct

from tesoro_protocol.commands import Command, Level
from tesoro_protocol.messages import Message
from tesoro_protocol.remarks import Remark
from tesoro_protocol.rules import MIN_PLAYERS, Coins, Game, SeatNumber
from tesoro_protocol.state import BY_SEAT, Chance, Count, Loot, Pirates


class Island(Struct, frozen=True):
    name: str
    """The key of its sentences and its picture."""
    players: int
    rules: str
    captain: Level


ISLANDS: Final = (
    Island("ashore", 2, "harbour", "easy"),
    Island("empty_ships", 2, "harbour", "easy"),
    Island("rich_rival", 2, "harbour", "normal"),
    Island("behind", 2, "harbour", "normal"),
    Island("third_pirate", 3, "harbour", "normal"),
    Island("no_harbour", 2, "printed", "perfect"),
    Island("last_coins", 2, "harbour", "perfect"),
)
RIGHT_FOR_STARS: Final = (2, 4)
"""The first two stars each take this many right rolls, and as many right stops."""

IslandNumber = Annotated[int, Meta(ge=0, lt=len(ISLANDS))]
Answer = Literal["roll", "stop"]


class Position(Struct, frozen=True, gc=False):
    """The player on turn is free to stop."""

    rules: str
    turn: SeatNumber
    chest: Coins
    loot: Loot
    pirates: Pirates
    gold: Annotated[tuple[Coins, ...], BY_SEAT]

    def __post_init__(self) -> None:
        if not (MIN_PLAYERS <= len(self.pirates) == len(self.gold) > self.turn and self.chest):
            raise ValueError("a position needs 2 to 4 pirates with a pile each, one on turn, and a chest")

    @property
    def game(self) -> Game:
        return Game(self.rules, self.turn, True, self.chest, self.loot, self.pirates, self.gold)


class AskVoyage(Command, frozen=True, tag="voyage"):
    pass


class AskPuzzle(Command, frozen=True, tag="puzzle"):
    island: IslandNumber


class Solve(Command, frozen=True, tag="solve"):
    id: str
    choice: Answer


class Challenge(Command, frozen=True, tag="challenge"):
    """Begins a game against an island's captain."""

    island: IslandNumber


class Vote(Command, frozen=True, tag="vote"):
    id: str
    choice: Answer


class Progress(Struct, frozen=True, gc=False):
    """How far one person has got on one island."""

    stars: Annotated[int, Meta(ge=0, le=3)]
    open: bool
    rolls: Count
    stops: Count
    """Right answers of each kind."""
    captain: bool
    """Whether they have chosen well in a game against its captain."""


class Voyage(Message, frozen=True, tag="voyage"):
    islands: tuple[Progress, ...]
    ref: int | None = None


class Puzzle(Message, frozen=True, tag="puzzle"):
    id: str
    position: Position
    ref: int | None = None


class Solved(Message, frozen=True, tag="solved"):
    best: Answer
    roll: Chance
    stop: Chance
    reason: Remark
    ref: int | None = None


class Judged(Message, frozen=True, tag="judged"):
    """After a game against a captain: whether the player chose well."""

    island: Count
    chose_well: bool


class Votes(Struct, frozen=True, gc=False):
    roll: Count
    stop: Count


class Trials(Struct, frozen=True, gc=False):
    games: Count
    """How many were played out after each choice."""
    roll: float
    stop: float
    """How many of them were won, with ties split."""
    roll_line: tuple[Chance, ...]
    stop_line: tuple[Chance, ...]
    """The share won so far, at equal steps up to `games`."""


class Question(Message, frozen=True, tag="question"):
    """With no `id`, there is none any more. The fields from `votes` on come with the reveal."""

    id: str | None = None
    island: Count | None = None
    position: Position | None = None
    yours: Answer | None = None
    votes: Votes | None = None
    best: Answer | None = None
    roll: Chance | None = None
    stop: Chance | None = None
    reason: Remark | None = None
    trials: Trials | None = None


PuzzleCommand = AskPuzzle | Solve | Challenge | Vote
PUZZLE_COMMANDS: Final[tuple[type[Command], ...]] = (AskVoyage, AskPuzzle, Solve, Challenge, Vote)
PUZZLE_MESSAGES: Final[tuple[type[Message], ...]] = (Voyage, Puzzle, Solved, Judged, Question)
