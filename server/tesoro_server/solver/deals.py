"""Every way to share some coins among the players, as arrays, and what each is worth at the end."""

from functools import cache
from itertools import product
from math import comb

import numpy as np
from numpy.typing import NDArray

from tesoro_protocol.rules import COINS, FAKES
from tesoro_server.solver.layout import deal_number

Values = NDArray[np.float64]
"""Chances of winning: a row for each player, the mover first, and a column for each deal."""
Numbers = NDArray[np.intp]


@cache  # Solving for three takes half as long again without these two.
def deals(players: int, coins: int) -> Numbers:
    """Everyone's gold: a row for each player and a column for each deal, in `deal_number` order."""
    rivals = np.indices((coins + 1,) * (players - 1), dtype=np.intp).reshape(players - 1, -1)
    rivals = rivals[:, rivals.sum(axis=0) <= coins]
    gold = np.vstack([coins - rivals.sum(axis=0), rivals])
    return gold.take(np.argsort(numbers(gold)), axis=1)


def numbers(gold: Numbers) -> Numbers:
    """The `deal_number` of each column."""
    rows: list[Numbers] = list(gold)
    return deal_number(rows)


@cache
def final_chances(players: int, coins: int) -> Values:
    """The chances before the backs are turned, when the players hold `coins` and ships hold the rest."""
    gold = deals(players, coins)
    ways_to_hold = np.array([[comb(pile, fakes) for pile in range(COINS + 1)] for fakes in range(FAKES + 1)])
    wins = np.zeros(gold.shape)
    for split in product(range(FAKES + 1), repeat=players):
        if sum(split) > FAKES:
            continue
        skulls = np.array(split)[:, None]
        ways = ways_to_hold[skulls, gold].prod(axis=0) * comb(COINS - coins, FAKES - sum(split))
        real = gold - skulls
        winners = real == real.max(axis=0)
        wins += winners * (ways / winners.sum(axis=0))
    return wins / comb(COINS, FAKES)
