"""When a bot stops. A bot sees what is on the table and nothing else.

docs/strategy.md says what each level gives away against perfect play.
"""

from tesoro_protocol.rules import ASHORE, SHIPS, Game, rules_of
from tesoro_server.game import match
from tesoro_server.game.odds import Solution


def wants_to_stop(level: str, game: Game, solution: Solution | None) -> bool:
    """Whether a bot of this level stops rather than rolls again. Needs `game.may_stop`.

    Without a solution, `perfect` plays as `normal`.
    """
    if level == "easy":
        # Close to the worst play: always stopping where that protects nothing, and never where it does.
        return not rules_of(game.rules).stopping_sails_ashore
    if level == "perfect" and solution is not None:
        return _solution_stops(game, solution)
    return _rule_of_thumb_stops(game)


def _solution_stops(game: Game, solution: Solution) -> bool:
    # The chances are rounded, so comparing the mover's two could settle a near tie differently
    # from the solution, and then everyone else's odds would be wrong. So use its own choice.
    rolling, _ = solution.choices(game)
    return solution.chances(game) != rolling


def _rule_of_thumb_stops(game: Game) -> bool:
    ashore = game.pirates[game.turn] == ASHORE
    afloat = [coins for coins, ship in zip(game.gold, game.pirates, strict=True) if ship != ASHORE]
    if rules_of(game.rules).stopping_sails_ashore:
        # At sea, every empty ship is a face that costs a coin and leaves the pirate open to raids.
        empty_ships = len(SHIPS) - len(game.loot) - len(afloat)
        return not ashore and empty_ships >= 2
    # Stopping at sea protects nothing, so the only thing to stop for is staying ashore.
    return ashore and game.gold[game.turn] > sum(afloat)


def played_out(begun: match.Match) -> match.Match:
    """The game once normal bots have made all its remaining moves."""
    while begun.result is None:
        stops = begun.game.may_stop and _rule_of_thumb_stops(begun.game)
        begun, _ = match.play(begun, "s" if stops else "r")
    return begun
