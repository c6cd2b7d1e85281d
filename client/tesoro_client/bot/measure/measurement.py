"""Many games of one strategy, added up."""

import heapq
import random
from collections.abc import Callable, Iterator
from typing import NamedTuple

from tesoro_client.bot.measure.estimate import Sample
from tesoro_client.bot.measure.simulation import Decision, play_game
from tesoro_client.bot.measure.solved import Solution
from tesoro_client.bot.options import DEFAULT_INTERVAL, MOST_GAMES_BY_DEFAULT, MeasureOptions
from tesoro_protocol import rules, skill
from tesoro_protocol.rules import Game

_FEWEST_GAMES_BY_DEFAULT = 1000
_GAMES_BETWEEN_LOOKS = 500
_TIE = 1e-6
"""Choices this close differ only by the rounding of the stored chances."""


class Loss(NamedTuple):
    """A position in which the strategy made the worse choice, and how many times it did."""

    decision: Decision
    times: int

    @property
    def given_away(self) -> float:
        return self.times * abs(self.decision.roll - self.decision.stop)


class Measurement:
    def __init__(
        self,
        options: MeasureOptions,
        stops: Callable[[Game], bool],
        solution: Solution,
        rival_stops: Callable[[Game], bool] | None = None,
    ) -> None:
        """Without `rival_stops`, the rivals are bots of the level in `options`."""
        self.options = options
        self.sample = Sample()
        self.stakes = skill.Stakes()
        self.answers: set[bool] = set()
        """Has True if the strategy has ever stopped, and False if it has ever rolled."""
        self._stops = stops
        self._solution = solution
        self._rivals = rival_stops or options.against
        self._losses: dict[tuple[object, ...], Loss] = {}

    def run(self, after_game: Callable[[], None] = lambda: None) -> None:
        while not self._has_enough():
            self._play(len(self.sample))
            after_game()

    def costliest(self, count: int) -> list[Loss]:
        return heapq.nlargest(count, self._losses.values(), key=lambda loss: loss.given_away)

    def _has_enough(self) -> bool:
        games = len(self.sample)
        if self.options.games:
            return games == self.options.games
        if games < _FEWEST_GAMES_BY_DEFAULT or games % _GAMES_BETWEEN_LOOKS:
            return False
        return games >= MOST_GAMES_BY_DEFAULT or self.sample.estimate().interval <= DEFAULT_INTERVAL

    def _play(self, number: int) -> None:
        options = self.options
        # Each game has dice of its own, so two strategies measured with one seed get the same rolls.
        chance = random.Random(f"{options.seed} {number}")
        opening = rules.new_game(options.players, chance.randrange(options.players), options.rules)
        fakes = chance.sample(range(rules.COINS), rules.FAKES)
        # Every seat in turn, so that a strategy that takes itself for seat 0 does as it would at a table.
        seat = number % options.players
        outcome = play_game(opening, seat, self._stops, self._rivals, self._solution, _dice(chance), fakes)
        self.sample.add(outcome.share, outcome.chance, outcome.luck)
        stakes = [skill.of_choice(each.roll, each.stop, each.stopped) for each in outcome.decisions]
        self.stakes = skill.total([self.stakes, *stakes])
        for decision, stake in zip(outcome.decisions, stakes, strict=True):
            self.answers.add(decision.stopped)
            if stake.given_away > _TIE:
                position = _position_key(decision.game)
                first, times = self._losses.get(position, (decision, 0))
                self._losses[position] = Loss(first, times + 1)


def _dice(chance: random.Random) -> Iterator[int]:
    while True:
        yield from chance.choices(rules.FACES, k=32)


def _position_key(game: Game) -> tuple[object, ...]:
    """Equal for positions that differ only in the numbers of the ships and of the seats."""
    turn = game.turn
    at_sea = map(bool, game.pirates[turn:] + game.pirates[:turn])
    return game.chest, len(game.loot), *at_sea, *game.gold[turn:], *game.gold[:turn]
