"""Games played out in memory: to find a puzzle, and to try out its two answers.

Each generator yields after a millisecond or two of work, so that moves can be made in between. `lots` are
random numbers.
"""

from collections.abc import Container, Generator, Iterator
from itertools import accumulate, count

from tesoro_protocol import rules
from tesoro_protocol.puzzles import ISLANDS, Answer, Position, Solved, Trials
from tesoro_protocol.rules import COINS, FAKES, Game
from tesoro_server.game.bots import wants_to_stop
from tesoro_server.game.odds import Solution
from tesoro_server.puzzles import ideas

MARGIN = 0.02
"""The least by which a puzzle's better choice is better."""
TRIALS = 2000
_POINTS_ON_A_LINE = 100
_GAMES_A_STEP = 5
_SLIP_ONE_IN = 5


def _roll(game: Game, lots: Iterator[int]) -> Game:
    return rules.roll(game, 1 + next(lots) % 6)[0]


def choices_in_a_game(island: int, solution: Solution, lots: Iterator[int]) -> Iterator[Game]:
    """The positions with a choice, in one game between good players who sometimes slip."""
    game = rules.new_game(ISLANDS[island].players, 0, ISLANDS[island].rules)
    while not game.is_over:
        if game.may_stop:
            yield game
        stops = game.may_stop and wants_to_stop("perfect", game, solution) != (next(lots) % _SLIP_ONE_IN == 0)
        game = rules.stop(game)[0] if stops else _roll(game, lots)


def find(
    island: int, best: Answer, solution: Solution, lots: Iterator[int], avoid: Container[Position] = ()
) -> Generator[None, float, tuple[Position, Solved]]:
    """A puzzle with that answer, in which seat 0 has the choice."""
    case = ideas.IDEAS[ISLANDS[island].name][best]
    for games in count(1):
        fitting = [
            game for game in choices_in_a_game(island, solution, lots) if case.holds(ideas.facts_of(game))
        ]
        for game in sorted(fitting, key=lambda _: next(lots)):
            pirates, gold = (each[game.turn :] + each[: game.turn] for each in (game.pirates, game.gold))
            position = Position(game.rules, 0, game.chest, game.loot, pirates, gold)
            roll, stop = (round(chances[0], 6) for chances in solution.choices(position.game))
            if (roll - stop if best == "roll" else stop - roll) > MARGIN and position not in avoid:
                return position, Solved(best, roll, stop, ideas.reason(case, position.game, roll, stop))
        if games % _GAMES_A_STEP == 0:
            yield
    raise AssertionError


def try_out(position: Position, solution: Solution, lots: Iterator[int]) -> Generator[None, float, Trials]:
    """After each choice, everyone plays perfectly to the end, and the coins are turned."""
    start, after_rolling, after_stopping = position.game, list[float](), list[float]()
    for games in range(1, TRIALS + 1):
        after_rolling.append(_share_won(_roll(start, lots), start.turn, solution, lots))
        after_stopping.append(_share_won(rules.stop(start)[0], start.turn, solution, lots))
        if games % _GAMES_A_STEP == 0:
            yield
    return Trials(
        TRIALS, sum(after_rolling), sum(after_stopping), _line(after_rolling), _line(after_stopping)
    )


def _share_won(game: Game, seat: int, solution: Solution, lots: Iterator[int]) -> float:
    while not game.is_over:
        game = (
            rules.stop(game)[0]
            if game.may_stop and wants_to_stop("perfect", game, solution)
            else _roll(game, lots)
        )
    _, winners = rules.score(game.gold, sorted(range(COINS), key=lambda _: next(lots))[:FAKES])
    return (seat in winners) / len(winners)


def _line(shares: list[float]) -> tuple[float, ...]:
    so_far = [round(won / games, 4) for games, won in enumerate(accumulate(shares), 1)]
    step = len(shares) // _POINTS_ON_A_LINE
    return tuple(so_far[step - 1 :: step])
