"""One child's voyage: the puzzles that they ask for, and what their answers earn."""

from msgspec.structs import replace

from tesoro_protocol.errors import Refusal
from tesoro_protocol.puzzles import ISLANDS, Answer, AskPuzzle, Puzzle, Solve
from tesoro_server.core import chance
from tesoro_server.core.changes import Earned, LongWork
from tesoro_server.core.player import AskedPuzzle, Player
from tesoro_server.core.registry import Registry
from tesoro_server.game.odds import Solutions, solution_for
from tesoro_server.puzzles import simulation

REMEMBERED = 50
"""A player's latest puzzles, up to this many, can still be answered and are not asked again."""
_MOST_OF_ONE_ANSWER_AHEAD = 2


def next_answer(so_far: list[Answer], lot: int) -> Answer:
    """By lot, unless one answer has been too common of late."""
    rolls_ahead = so_far.count("roll") - so_far.count("stop")
    if abs(rolls_ahead) >= _MOST_OF_ONE_ANSWER_AHEAD:
        return "stop" if rolls_ahead > 0 else "roll"
    return "stop" if lot % 2 else "roll"


class Voyages:
    def __init__(self, registry: Registry, entropy: chance.Entropy, solutions: Solutions) -> None:
        self._registry = registry
        self._entropy = entropy
        self._solutions = solutions

    def ask(self, player: Player, command: AskPuzzle, now: float) -> LongWork:
        island, lots = command.island, chance.lots(self._entropy)
        solution = solution_for(ISLANDS[island], self._solutions)
        best = next_answer([each.answer.best for each in player.puzzles if each.island == island], next(lots))
        position, answer = yield from simulation.find(
            island, best, solution, lots, {p.position for p in player.puzzles}
        )
        if still_here := self._registry.by_link.get(player.link):
            asked = AskedPuzzle(chance.new_id(self._entropy), island, position, answer)
            self._registry.put_player(
                replace(still_here, puzzles=(*still_here.puzzles, asked)[-REMEMBERED:]), now
            )
            self._registry.send(player.link, Puzzle(asked.id, position, command.ref))

    def solve(self, player: Player, command: Solve, now: float) -> None:
        asked = next((each for each in player.puzzles if each.id == command.id), None)
        if asked is None:
            raise Refusal("no_puzzle")
        if not asked.is_answered:
            puzzles = tuple(
                replace(each, is_answered=True) if each is asked else each for each in player.puzzles
            )
            is_right = command.choice == asked.answer.best
            self._registry.put_player(
                replace(player, puzzles=puzzles, has_stars=player.has_stars or is_right), now
            )
            if is_right:
                self._registry.changes.earned.append(Earned(player.who, asked.island, command.choice))
        self._registry.send(player.link, replace(asked.answer, ref=command.ref))
