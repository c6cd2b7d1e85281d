"""When a bot stops. A bot sees what is on the table and nothing else."""

from tesoro_protocol.rules import ASHORE, Game
from tesoro_server.core.odds import Solution


def wants_to_stop(level: str, game: Game, solution: Solution | None) -> bool:
    """Whether a bot of this level stops rather than rolls again. Needs `game.may_stop`."""
    if level == "easy":
        return game.rules == "printed"
    if level == "perfect" and solution is not None:
        return solution.chances(game) != solution.choices(game)[0]
    return game.rules == "harbour" and game.pirates[game.turn] != ASHORE and game.gold[game.turn] >= 3
