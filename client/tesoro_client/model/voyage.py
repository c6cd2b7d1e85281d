"""The player's voyage and the class's question: what is open, and what the server has said of it."""

from dataclasses import dataclass

from tesoro_client.model.intents import Intent
from tesoro_protocol.commands import Command
from tesoro_protocol.messages import Message
from tesoro_protocol.puzzles import (
    ISLANDS,
    Answer,
    AskPuzzle,
    Judged,
    Progress,
    Puzzle,
    Question,
    Solve,
    Solved,
    Voyage,
)


@dataclass(frozen=True)
class OpenVoyage(Intent):
    island: int | None = None
    """The island whose next puzzle is wanted, or None for the map."""


class CloseVoyage(Intent):
    pass


@dataclass(frozen=True)
class ShowQuestion(Intent):
    shown: bool = True


@dataclass
class Lesson:
    question: Question
    vote: Answer | None
    is_shown: bool = True


@dataclass
class VoyageState:
    islands: tuple[Progress, ...] = ()
    island: int | None = None
    """The one that was last visited."""
    on_map: bool = True
    puzzle: Puzzle | None = None
    answer: tuple[Answer, Solved] | None = None
    """What the player chose, and what was best."""
    before: tuple[Progress, ...] = ()
    """The islands as they were before that answer."""
    chose_well: bool | None = None
    """In the last game against a captain."""

    def open(self, island: int | None) -> None:
        self.island = self.island if island is None else island
        self.on_map, self.puzzle, self.answer = island is None, None, None

    def take(self, request: Command | None, message: Message) -> None:
        match message, request:
            case Voyage(islands), _ if len(islands) >= len(ISLANDS):
                self.islands = islands[: len(ISLANDS)]
            case Puzzle() as puzzle, AskPuzzle(island) if island == self.island and not self.on_map:
                self.puzzle = self.puzzle or puzzle
            case Solved() as solved, Solve(id, choice) if (
                self.puzzle and self.puzzle.id == id and not self.answer
            ):
                self.answer, self.before = (choice, solved), self.islands
            case Judged(_, chose_well), _:
                self.chose_well = chose_well
