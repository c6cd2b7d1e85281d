"""The idea that each island teaches: where it says roll, where it says stop, and why.

Each was found in the solution, and the tests hold it against that.
"""

from collections.abc import Callable
from typing import NamedTuple

from tesoro_protocol import coach
from tesoro_protocol.remarks import Remark
from tesoro_protocol.rules import ASHORE, SHIPS, Game


class Facts(NamedTuple):
    """A position, as the player on turn sees it."""

    at_sea: bool
    gold: int
    lead: int
    """Over the richest rival."""
    empty_ships: int
    rivals_at_sea: tuple[int, ...]
    """Their gold."""
    chest: int


def facts_of(game: Game) -> Facts:
    seat, gold = game.turn, game.gold[game.turn]
    rivals = [other for other in range(len(game.gold)) if other != seat]
    at_sea = tuple(game.gold[rival] for rival in rivals if game.pirates[rival] != ASHORE)
    empty = len(SHIPS) - len(game.loot) - sum(ship != ASHORE for ship in game.pirates)
    lead = gold - max(game.gold[rival] for rival in rivals)
    return Facts(game.pirates[seat] != ASHORE, gold, lead, empty, at_sea, game.chest)


class Case(NamedTuple):
    holds: Callable[[Facts], bool]
    reason: str | None = None
    """The code of a remark that is true wherever the case holds. None for whatever the coach says."""


def _alone_at_sea(f: Facts) -> bool:
    return f.at_sea and not f.rivals_at_sea


def _rival_has_more(f: Facts) -> int:
    return max(f.rivals_at_sea) - f.gold


IDEAS: dict[str, dict[str, Case]] = {
    "ashore": {
        "roll": Case(lambda f: not f.at_sea and f.empty_ships < len(SHIPS), "safe_ashore"),
        "stop": Case(
            lambda f: _alone_at_sea(f) and f.empty_ships >= 3 and f.gold >= 3 and f.lead >= -2, "bank"
        ),
    },
    "empty_ships": {
        "roll": Case(lambda f: _alone_at_sea(f) and f.empty_ships <= 1 and abs(f.lead) <= 2),
        "stop": Case(lambda f: _alone_at_sea(f) and f.empty_ships >= 2 and abs(f.lead) <= 2),
    },
    "rich_rival": {
        "roll": Case(lambda f: f.at_sea and bool(f.rivals_at_sea) and _rival_has_more(f) >= 2),
        "stop": Case(
            lambda f: f.at_sea and bool(f.rivals_at_sea) and f.empty_ships >= 2 and _rival_has_more(f) <= -2,
            "more_to_lose",
        ),
    },
    "behind": {
        "roll": Case(lambda f: _alone_at_sea(f) and f.empty_ships in (1, 2) and f.lead <= -4, "behind"),
        "stop": Case(lambda f: _alone_at_sea(f) and f.empty_ships in (1, 2) and f.lead >= 4, "ahead"),
    },
    "third_pirate": {
        "roll": Case(lambda f: f.at_sea and bool(f.rivals_at_sea) and f.empty_ships <= 1 and f.lead <= 1),
        "stop": Case(lambda f: _alone_at_sea(f) and f.empty_ships >= 2 and f.lead >= -2),
    },
    "no_harbour": {
        "roll": Case(lambda f: f.at_sea and f.lead >= 4, "way_ashore"),
        "stop": Case(lambda f: not f.at_sea and f.lead >= 4 and f.gold > sum(f.rivals_at_sea) + 4),
    },
    "last_coins": {
        "roll": Case(
            lambda f: f.at_sea and f.chest <= 3 and f.lead <= -1 and f.empty_ships <= 2, "last_chance"
        ),
        "stop": Case(lambda f: f.at_sea and f.chest <= 3 and f.lead >= 2 and f.empty_ships >= 1, "hold_lead"),
    },
}


def reason(case: Case, game: Game, roll: float, stop: float) -> Remark:
    if case.reason is None:
        return coach.advise(game, roll, stop)[1]
    seat = game.turn
    rival = next((other for other, ship in enumerate(game.pirates) if other != seat and ship != ASHORE), None)
    return Remark(case.reason, victim=rival, coins=game.gold[seat], faces=(game.pirates[seat],))
