"""What the tables ask of the solved game, and the odds that players are shown."""

from collections.abc import Mapping, Sequence
from itertools import product
from typing import Protocol

from tesoro_protocol import coach
from tesoro_protocol.messages import Choice
from tesoro_protocol.puzzles import Island
from tesoro_protocol.rules import MAX_PLAYERS, MIN_PLAYERS, RULE_SETS, Game
from tesoro_protocol.state import Odds

Chances = tuple[float, ...]
Variant = tuple[int, str]
"""A number of players and a rule set. Each has a solution of its own."""
VARIANTS: tuple[Variant, ...] = tuple(product(range(MIN_PLAYERS, MAX_PLAYERS + 1), RULE_SETS))


class Solution(Protocol):
    def chances(self, game: Game) -> Chances:
        """Each seat's chance of winning. In a finished game, that is before the coins are turned."""

    def choices(self, game: Game) -> tuple[Chances, Chances]:
        """Each seat's chance if the player on turn rolls, and if they stop. Needs `game.may_stop`."""


Solutions = Mapping[Variant, Solution]
"""The solutions that are ready."""


class Solver(Protocol):
    @property
    def ready(self) -> Solutions: ...

    def want(self, variant: Variant) -> None: ...


class NotSolved(Exception):
    def __init__(self, variant: Variant) -> None:
        self.variant = variant


def solution_for(island: Island, solutions: Solutions) -> Solution:
    """Raises NotSolved, and the engine then tries the command again once the solution is ready."""
    if solution := solutions.get((island.players, island.rules)):
        return solution
    raise NotSolved((island.players, island.rules))


def variant_of(game: Game) -> Variant:
    return len(game.gold), game.rules


def _rounded(chances: Chances) -> Chances:
    return tuple(round(chance, 6) for chance in chances)


def live_odds(game: Game, solution: Solution) -> Odds:
    win = _rounded(solution.chances(game))
    if not game.may_stop:
        return Odds(win)
    roll, stop = map(_rounded, solution.choices(game))
    mine = roll[game.turn], stop[game.turn]
    return Odds(win, *mine, tuple(coach.advise(game, *mine)))


def choice_at(move: int, game: Game, stopped: bool, solution: Solution) -> Choice:
    roll, stop = map(_rounded, solution.choices(game))
    return Choice(move, game.turn, roll[game.turn], stop[game.turn], stop if stopped else roll)


def record_odds(
    positions: Sequence[Game], moves: str, solution: Solution
) -> tuple[tuple[Choice, ...], tuple[Chances, ...]]:
    """A record's `choices` and `chances`. `positions` has the opening and one more for each move."""
    made = enumerate(zip(positions, moves, strict=False))
    choices = tuple(choice_at(n, game, move == "s", solution) for n, (game, move) in made if game.may_stop)
    return choices, tuple(_rounded(solution.chances(game)) for game in positions)
