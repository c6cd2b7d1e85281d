"""Skill: the share of what was at stake in a player's choices that the player kept."""

from collections.abc import Iterable
from typing import NamedTuple


class Stakes(NamedTuple):
    """Sums over any number of choices, in chances of winning. `Stakes()` is none at all."""

    choices: int = 0
    at_stake: float = 0.0
    """The sum of |roll - stop|."""
    given_away: float = 0.0
    """The sum of best - chosen."""

    @property
    def skill(self) -> float | None:
        """From 0 for the worse choice every time to 1 for the better. None if nothing was at stake."""
        return 1 - self.given_away / self.at_stake if self.at_stake else None


def of_choice(roll: float, stop: float, stopped: bool) -> Stakes:
    """One choice, from the chooser's chance after rolling and after stopping."""
    return Stakes(1, abs(roll - stop), max(roll, stop) - (stop if stopped else roll))


def total(parts: Iterable[Stakes]) -> Stakes:
    choices, at_stake, given_away = 0, 0.0, 0.0
    for part in parts:
        choices += part.choices
        at_stake += part.at_stake
        given_away += part.given_away
    return Stakes(choices, at_stake, given_away)
