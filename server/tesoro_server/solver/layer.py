"""The rules as equations between the values of all positions with the same chest."""

from collections.abc import Callable, Mapping

import numpy as np

from tesoro_protocol.rules import COINS, FACES, SHIPS, rules_of
from tesoro_server.game.odds import Variant
from tesoro_server.solver.deals import Numbers, Values, deals, final_chances, numbers
from tesoro_server.solver.layout import Board, boards

MOVER = 1
"""The mover's bit in `Board.at_sea`."""

Decide = Callable[[Board, Values, Values], Values]
"""Given a board and the values of rolling and of stopping, the value of having the choice."""


class Layer:
    """The values for one chest size. They start as a guess, which each `sweep` improves.

    Each board has three arrays, all seen from the mover: `rolling` when the mover rolls, `choosing`
    when the mover has won gold and may stop, and `passing` when the turn goes to the next player.
    """

    def __init__(self, variant: Variant, chest: int, smaller: Mapping[int, "Layer"]) -> None:
        """`smaller` has the finished layers that one roll can reach, by chest."""
        self.players, self.rules = variant
        self.chest = chest
        self.boards = boards(self.players, chest)
        self.rolling: dict[Board, Values] = {}
        self.choosing: dict[Board, Values] = {}
        self.passing: dict[Board, Values] = {}
        if not chest:
            for board in self.boards:
                final = final_chances(self.players, COINS - board.loot)
                self.rolling[board] = self.choosing[board] = self.passing[board] = final
            return

        for board in self.boards:
            guess = np.full(self.gold(board).shape, 1 / self.players)
            self.rolling[board] = self.choosing[board] = self.passing[board] = guess
        self._from_chest = {board: self._chest_faces(board, smaller) for board in self.boards}
        # Where each deal leads depends only on how many coins there are to deal.
        gold_by_loot = {board.loot: self.gold(board) for board in self.boards}
        self._turned = {loot: numbers(np.roll(gold, -1, axis=0)) for loot, gold in gold_by_loot.items()}
        self._raids = {
            (loot, victim): _raid(gold, victim)
            for loot, gold in gold_by_loot.items()
            for victim in range(1, self.players)
        }

    def gold(self, board: Board) -> Numbers:
        return deals(self.players, COINS - self.chest - board.loot)

    def stopping(self, board: Board) -> Values:
        if rules_of(self.rules).stopping_sails_ashore:
            board = Board(board.loot, board.at_sea & ~MOVER)
        return self.passing[board]

    def sweep(self, decide: Decide) -> float:
        """Recompute every value from the newest of the others, and return the largest change."""
        change = 0.0
        for board in self.boards:
            rolling = self._roll(board)
            change = max(change, float(np.abs(rolling - self.rolling[board]).max()))
            self.rolling[board] = rolling
            self._pass_to(board)
            self.choosing[board] = decide(board, rolling, self.stopping(board))
        return change

    def _empty_ships(self, board: Board) -> int:
        return len(SHIPS) - board.loot - board.at_sea.bit_count()

    def _chest_faces(self, board: Board, smaller: Mapping[int, "Layer"]) -> Values:
        """The sum over the faces that take from the chest, which no sweep changes."""
        dealt = min(self.players, self.chest)
        shared = self.gold(board).copy()
        shared[:dealt] += 1
        total = smaller[self.chest - dealt].choosing[board].take(numbers(shared), axis=1)
        if not board.at_sea & MOVER and (empty := self._empty_ships(board)):
            total += empty * smaller[self.chest - 1].passing[Board(board.loot + 1, board.at_sea)]
        return total

    def _roll(self, board: Board) -> Values:
        """The mean over the six faces. Slices stand in for lookups where `deal_number` allows."""
        loot, at_sea = board
        total = self._from_chest[board].copy()
        count = total.shape[1]
        if loot:  # plunder
            total += loot * self.choosing[Board(loot - 1, at_sea | MOVER)][:, :count]
        for victim in range(1, self.players):
            if at_sea >> victim & 1:  # raid
                after = Board(loot, (at_sea | MOVER) & ~(1 << victim))
                robbed, penniless = self._raids[loot, victim]
                raid = self.choosing[after].take(robbed, axis=1)
                raid[:, penniless] = self.passing[after].take(penniless, axis=1)
                total += raid
        if at_sea & MOVER:
            total += self.passing[Board(loot, at_sea & ~MOVER)]  # ashore
            if empty := self._empty_ships(board):
                # The deals in which the mover has nothing to pay with come last.
                solvent = 0
                if (paid := self.passing.get(Board(loot + 1, at_sea))) is not None:
                    solvent = paid.shape[1]
                    total[:, :solvent] += empty * paid  # pay
                total[:, solvent:] += empty * self.passing[board][:, solvent:]  # idle
        total *= 1 / len(FACES)
        return total

    def _pass_to(self, board: Board) -> None:
        """Show the value of rolling on `board` to the previous player, whose turn has just ended."""
        last = self.players - 1
        at_sea = (board.at_sea << 1 | board.at_sea >> last) & ((1 << self.players) - 1)
        turned = self.rolling[board].take(self._turned[board.loot], axis=1)
        self.passing[Board(board.loot, at_sea)] = np.concatenate([turned[last:], turned[:last]])


def _raid(gold: Numbers, victim: int) -> tuple[Numbers, Numbers]:
    """The deal that each deal becomes in a raid, and the deals in which the raid wins nothing."""
    robbed = gold.copy()
    robbed[0] += robbed[victim]
    robbed[victim] = 0
    return numbers(robbed), np.flatnonzero(gold[victim] == 0)
