"""Advice at a choice, with a reason that a player can check on the board.

The solver's chances decide between rolling and stopping. The reason is then picked from the facts of
the position that speak for that side, so the two cannot disagree.
"""

from collections.abc import Callable

from tesoro_protocol import rules
from tesoro_protocol.remarks import Remark
from tesoro_protocol.rules import ASHORE, FACES, Game, rules_of

CLEAR_MARGIN = 0.01
"""A choice that is better by less than this is a close call, and the other one is no mistake."""


def advise(game: Game, roll: float, stop: float) -> list[Remark]:
    """The advice, then its reason. `roll` and `stop` are the chances of the player who has the choice."""
    if abs(roll - stop) < CLEAR_MARGIN:
        wins, costs = _wins_and_costs(game)
        return [Remark("either"), Remark("count", wins=wins, costs=costs)]
    if roll > stop:
        return [Remark("roll"), _reason_to_roll(game)]
    return [Remark("stop"), _reason_to_stop(game)]


def _reason_to_roll(game: Game) -> Remark:
    seat = game.turn
    ship, gold = game.pirates[seat], game.gold[seat]
    at_sea = [rival for rival, place in enumerate(game.pirates) if rival != seat and place != ASHORE]
    victim = max(at_sea, key=game.gold.__getitem__, default=None)
    if victim is not None and game.gold[victim] >= max(2, gold / 2):
        return Remark("raid", victim=victim, coins=game.gold[victim], faces=(game.pirates[victim],))
    wins, costs = _wins_and_costs(game)
    if wins > costs:
        return Remark("count", wins=wins, costs=costs)
    if gold < max(game.gold):
        return Remark("behind")
    if not rules_of(game.rules).stopping_sails_ashore:
        return Remark("way_ashore", faces=(ship,))
    return Remark("long_run")


def _reason_to_stop(game: Game) -> Remark:
    seat = game.turn
    ship, gold = game.pirates[seat], game.gold[seat]
    sails_ashore = rules_of(game.rules).stopping_sails_ashore
    if sails_ashore and ship != ASHORE:
        paying = _faces_where(game, lambda after: after.gold[seat] < gold)
        return Remark("stranded", faces=paying) if paying else Remark("bank", coins=gold)
    losing = _faces_where(game, lambda after: after.is_over and after.gold[seat] < max(after.gold))
    if losing:
        return Remark("ends_behind", faces=losing)
    if sails_ashore:
        stocking = _faces_where(game, lambda after: len(after.loot) > len(game.loot))
        return Remark("gift", faces=stocking) if stocking else Remark("long_run")
    leader = game.gold.index(max(game.gold))
    # A pirate ashore has to board a ship with gold on it, so those coins are how a leader gets raided.
    if gold < game.gold[leader] and game.pirates[leader] == ASHORE and game.loot:
        return Remark("bait", victim=leader)
    to_sea = _faces_where(game, lambda after: after.pirates[seat] != ASHORE)
    if ship == ASHORE and to_sea:
        return Remark("to_sea", coins=gold, faces=to_sea)
    return Remark("long_run")


def _faces_where(game: Game, holds: Callable[[Game], bool]) -> tuple[int, ...]:
    return tuple(face for face in FACES if holds(rules.roll(game, face)[0]))


def _wins_and_costs(game: Game) -> tuple[int, int]:
    """How many faces win gold, and how many cost a coin."""
    seat, gold = game.turn, game.gold[game.turn]
    wins = _faces_where(game, lambda after: after.gold[seat] > gold)
    costs = _faces_where(game, lambda after: after.gold[seat] < gold)
    return len(wins), len(costs)
