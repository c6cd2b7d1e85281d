"""Finding a game's position in a cache file."""

import mmap
from pathlib import Path

from tesoro_protocol import rules
from tesoro_protocol.rules import Game
from tesoro_server.game.odds import Chances, Variant
from tesoro_server.solver import cache
from tesoro_server.solver.layout import deal_number, offsets


class MappedSolution:
    """The `Solution` of one variant. It answers for that variant's games only."""

    def __init__(self, variant: Variant, mapped: mmap.mmap) -> None:
        players, _ = variant
        self._mapped = mapped
        self._record = cache.record_format(players)
        self._start = len(cache.header(variant))
        self._first, _ = offsets(players)

    def chances(self, game: Game) -> Chances:
        rolling, stops = self._look_up(game)
        return self._stopping(game) if stops and game.may_stop else rolling

    def choices(self, game: Game) -> tuple[Chances, Chances]:
        return self._look_up(game)[0], self._stopping(game)

    def _stopping(self, game: Game) -> Chances:
        return self._look_up(rules.stop(game)[0])[0]

    def _look_up(self, game: Game) -> tuple[Chances, bool]:
        """Each seat's chance if the player on turn rolls, and whether they had better stop."""
        turn = game.turn
        at_sea = 0
        for place, ship in enumerate(game.pirates[turn:] + game.pirates[:turn]):
            if ship:
                at_sea |= 1 << place
        number = self._first[game.chest, len(game.loot), at_sea]
        number += deal_number(game.gold[turn:] + game.gold[:turn])
        record = self._record.unpack_from(self._mapped, self._start + number * self._record.size)
        seat_zero = len(game.gold) - turn
        return record[seat_zero:-1] + record[:seat_zero], record[-1]


def load(folder: Path, variant: Variant) -> MappedSolution | None:
    """The cached solution, if there is a sound one. Reads the whole file, so keep it off the loop."""
    mapped = cache.read(folder, variant)
    return None if mapped is None else MappedSolution(variant, mapped)
