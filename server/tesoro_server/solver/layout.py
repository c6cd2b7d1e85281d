"""How positions are numbered. The solver and the lookups share this, so it needs no NumPy.

Ships are interchangeable, and so are coins. Seen from the player on turn (the mover, who is listed
first), a position is the chest, a `Board` and everyone's gold.
"""

from collections.abc import Sequence
from math import comb
from typing import Any, NamedTuple, TypeVar

from tesoro_protocol.rules import COINS, OPENING_CHEST, SHIPS

CHESTS = range(OPENING_CHEST + 1)

Coins = TypeVar("Coins", bound=Any)
"""A number of coins, or an array of such numbers."""


class Board(NamedTuple):
    loot: int
    """How many ships hold a coin."""
    at_sea: int
    """One bit for each pirate on a ship. Bit 0 is the mover."""


def boards(players: int, chest: int) -> list[Board]:
    """Every board that can go with this chest, in the order of the cache file."""
    return [
        Board(loot, at_sea)
        for loot in range(min(len(SHIPS), COINS - chest) + 1)
        for at_sea in range(1 << players)
        if loot + at_sea.bit_count() <= len(SHIPS)
    ]


def deal_count(players: int, coins: int) -> int:
    """In how many ways the players can hold `coins` between them. Each way is a deal."""
    return comb(coins + players - 1, players - 1)


def deal_number(gold: Sequence[Coins]) -> Coins:
    """The place of `gold` among the deals of as many coins, by the combinatorial number system.

    The mover's own gold plays no part, because the total implies it. So the deals of any total
    begin with the deals of every smaller total, and a coin won from a ship or paid to one leaves
    the number as it was.
    """
    behind = number = gold[-1]
    if len(gold) > 2:
        behind = behind + gold[-2]
        number = number + behind * (behind + 1) // 2
    if len(gold) > 3:
        behind = behind + gold[-3]
        number = number + behind * (behind + 1) * (behind + 2) // 6
    return number


def offsets(players: int) -> tuple[dict[tuple[int, int, int], int], int]:
    """The number of the first position for each (chest, loot, at_sea), and how many there are in all."""
    first, count = {}, 0
    for chest in CHESTS:
        for loot, at_sea in boards(players, chest):
            first[chest, loot, at_sea] = count
            count += deal_count(players, COINS - chest - loot)
    return first, count
