"""The chance to win and its 95% interval, from games whose luck is known. docs/strategy.md has the method."""

import math
from array import array
from statistics import NormalDist, fmean
from typing import NamedTuple

import numpy as np

MIN_GAMES_TO_FIT = 100
"""Fewer games hold too few wins and costly mistakes for the fitted interval to be trusted."""

_Z = NormalDist().inv_cdf(0.975)
_SOLUTION_ERROR = 1e-6
"""The smallest interval reported, which a perfect strategy gets. It covers the stored chances' rounding."""


class Estimate(NamedTuple):
    win: float
    interval: float
    """Half the width of the 95% interval."""


class Sample:
    """The games so far. An estimate needs at least one."""

    def __init__(self) -> None:
        self.shares, self._chances, self._lucks = array("d"), array("d"), array("d")

    def __len__(self) -> int:
        return len(self.shares)

    def add(self, share: float, chance: float, luck: float) -> None:
        self.shares.append(share)
        self._chances.append(chance)
        self._lucks.append(luck)

    def estimate(self) -> Estimate:
        return self._without_luck() if len(self) >= MIN_GAMES_TO_FIT else self.counted()

    def counted(self) -> Estimate:
        """The share of games won, and the longer side of Wilson's interval, which suits a few games too."""
        games, won = len(self), fmean(self.shares)
        middle = (games * won + _Z**2 / 2) / (games + _Z**2)
        half = _Z * math.sqrt(games * won * (1 - won) + _Z**2 / 4) / (games + _Z**2)
        return Estimate(won, abs(middle - won) + half)

    def _without_luck(self) -> Estimate:
        """Fit a line to chance against luck, and read it at no luck."""
        chance, luck = np.array(self._chances), np.array(self._lucks)
        spread = luck - luck.mean()
        slope_weights = spread / (spread**2).sum()
        weights = 1 / len(self) - luck.mean() * slope_weights
        win, slope = (weights * chance).sum(), (slope_weights * chance).sum()
        # Lucky and unlucky games scatter differently, so each counts with its own miss, as it would
        # be had the line been fitted without that game (the standard error known as HC3).
        misses = (chance - win - slope * luck) / (1 - 1 / len(self) - spread * slope_weights)
        error = math.sqrt(((weights * misses) ** 2).sum())
        return Estimate(min(max(float(win), 0.0), 1.0), max(_Z * error, _SOLUTION_ERROR))
