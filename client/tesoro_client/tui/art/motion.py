"""A move as it is shown, instant by instant: the die tumbles, then pirates sail, then coins fly."""

from dataclasses import dataclass
from typing import Literal

from msgspec.structs import replace

from tesoro_protocol.rules import Event, Game

Place = tuple[Literal["chest", "ship", "pile"], int]

TUMBLE = 0.35
SAIL = 0.4
FLIGHT = 0.35
RAID_STREAM = 0.55
"""A raid's coins leave one after another, over this long."""


@dataclass(frozen=True)
class AnimationFrame:
    """All that the board shows at one instant. Progress runs from 0 to 1."""

    game: Game
    die: int | None = None
    tumbling: float | None = None
    sailing: tuple[tuple[int, int, float], ...] = ()
    """The seat, the ship that it is bound for or 0 for the shore, and its progress."""
    flying: tuple[tuple[Place, Place, float], ...] = ()
    raid: float | None = None


def _flights(before: Game, event: Event, after: Game) -> list[tuple[Place, Place]]:
    ship: Place = ("ship", event.die or 0)
    pile: Place = ("pile", event.seat or 0)
    chest: Place = ("chest", 0)
    match event.kind:
        case "share":
            return [
                (chest, ("pile", seat)) for seat, gold in enumerate(after.gold) if gold > before.gold[seat]
            ]
        case "raid":
            victim = event.victim or 0
            return [(("pile", victim), pile)] * before.gold[victim]
    return {"plunder": [(ship, pile)], "stock": [(chest, ship)], "pay": [(pile, ship)]}.get(event.kind, [])


def _with_coin(game: Game, place: Place, change: int) -> Game:
    kind, number = place
    if kind == "chest":
        return replace(game, chest=game.chest + change)
    if kind == "pile":
        return replace(
            game, gold=tuple(gold + change * (seat == number) for seat, gold in enumerate(game.gold))
        )
    return replace(
        game, loot=(*game.loot, number) if change > 0 else tuple(n for n in game.loot if n != number)
    )


class Playback:
    def __init__(self, before: Game, event: Event, after: Game, die: int | None) -> None:
        self._before, self._event, self._after, self._die = before, event, after, die
        self._flights = _flights(before, event, after)
        self._sailors = [seat for seat, ship in enumerate(after.pirates) if ship != before.pirates[seat]]
        self._is_raid = event.kind == "raid"
        self._stream = RAID_STREAM if self._is_raid and self._flights else 0.0
        self._landed = 0.0 if event.kind == "stop" else TUMBLE
        self._arrived = self._landed + SAIL * bool(self._sailors)
        self.duration = self._arrived + FLIGHT * bool(self._flights or self._is_raid) + self._stream

    def frame(self, seconds: float) -> AnimationFrame:
        game = self._before
        if seconds < self._landed:
            # Steps of five show every other face once, and then the one that was rolled.
            to_go = int((1 - seconds / TUMBLE) * 5) + 1
            return AnimationFrame(game, 1 + ((self._die or 1) - 1 + 5 * to_go) % 6, tumbling=seconds / TUMBLE)
        raid = (seconds - self._landed) / (self.duration - self._landed) if self._is_raid else None
        if seconds < self._arrived:
            progress = (seconds - self._landed) / SAIL
            sailing = tuple((seat, self._after.pirates[seat], progress) for seat in self._sailors)
            return AnimationFrame(game, self._die, sailing=sailing, raid=raid)
        game, flying = replace(game, pirates=self._after.pirates), []
        for number, (source, target) in enumerate(self._flights):
            progress = (seconds - self._arrived - self._stream * number / len(self._flights)) / FLIGHT
            if progress >= 0:
                game = _with_coin(game, source, -1)
            if progress >= 1:
                game = _with_coin(game, target, +1)
            elif progress >= 0:
                flying.append((source, target, progress))
        return AnimationFrame(game, self._die, flying=tuple(flying), raid=raid)
