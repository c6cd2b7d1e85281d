"""One game of a strategy against bots or another strategy, on the real rules, with its luck worked out."""

from collections.abc import Callable, Collection, Iterator
from typing import NamedTuple

from tesoro_client.bot.measure.solved import Solution, wants_to_stop
from tesoro_protocol import rules
from tesoro_protocol.rules import Game


class Decision(NamedTuple):
    """One of the strategy's choices, with its chance of winning after each answer."""

    game: Game
    roll: float
    stop: float
    stopped: bool


class Outcome(NamedTuple):
    share: float
    """The strategy's part of the win."""
    chance: float
    """Its chance when the chest was empty, before the coins were turned."""
    luck: float
    """What the lot for the first player and the dice added to that chance. On average it is 0."""
    decisions: list[Decision]


def play_game(
    game: Game,
    seat: int,
    stops: Callable[[Game], bool],
    rivals: str | Callable[[Game], bool],
    solution: Solution,
    dice: Iterator[int],
    fakes: Collection[int],
) -> Outcome:
    """Play from the opening `game`, with `stops` in `seat`. The `rivals` are a strategy or a bot's level."""
    # As in a review, luck is what is left once every player's choices are accounted for. That needs
    # the chances only at the choices, so it is several times quicker than making a `Review`.
    without_luck, decisions = 1 / len(game.gold), []
    while not game.is_over:
        stopped = False
        if game.may_stop:
            rolling, stopping = solution.choices(game)
            if game.turn == seat:
                stopped = stops(game)
                decisions.append(Decision(game, rolling[seat], stopping[seat], stopped))
            else:
                stopped = wants_to_stop(rivals, game, solution) if isinstance(rivals, str) else rivals(game)
            without_luck += (stopping if stopped else rolling)[seat] - solution.chances(game)[seat]
        game, _ = rules.stop(game) if stopped else rules.roll(game, next(dice))
    _, winners = rules.score(game.gold, fakes)
    chance = solution.chances(game)[seat]
    return Outcome((seat in winners) / len(winners), chance, chance - without_luck, decisions)
