"""The review of a finished game: each move, and luck against choice."""

from collections.abc import Sequence
from typing import NamedTuple

from tesoro_client import wording as words
from tesoro_client.model.finished_game import FinishedGame
from tesoro_client.presenters import terms
from tesoro_client.presenters.game import PlayerRow
from tesoro_client.presenters.log import move_sentence
from tesoro_protocol.review import Account, Review
from tesoro_protocol.rules import Event, Game


class Step(NamedTuple):
    """A position, and the move that led to it."""

    position: Game
    event: Event | None
    die: int | None
    players: Sequence[PlayerRow]
    sentence: str
    remark: str = ""
    """What the two options were worth, if the move was a choice."""
    is_mistake: bool = False


class Figures(NamedTuple):
    name: str
    start: str
    end: str
    luck: str
    own: str
    others: str
    costliest: str
    costliest_step: int | None


class GameReview(NamedTuple):
    game: FinishedGame
    steps: Sequence[Step] = ()
    """Empty if the server has not sent the moves."""
    figures: Sequence[Figures] = ()
    """By seat. Empty until the server has worked out the chances."""


def _points(change: float) -> str:
    return terms.decimal(100 * change, "+")


def _figures(name: str, account: Account) -> Figures:
    costliest, step = words.NO_MISTAKES(), None
    if mistake := account.costliest:
        step, sentence = mistake.move + 1, words.COSTLY_STOP if mistake.stopped else words.COSTLY_ROLL
        costliest = sentence(move=step, cost=_points(-mistake.cost))
    start, end = terms.percent(account.start), terms.percent(account.end)
    luck, own, others = map(_points, (account.luck, account.own_choices, account.others_choices))
    return Figures(name, start, end, luck, own, others, costliest, step)


def _remark(review: Review, move: int) -> str:
    choice, mistake = review.choices.get(move), review.mistake(move)
    if choice is None:
        return ""
    worth = words.CHOICE_WAS_WORTH(roll=terms.percent(choice.roll), stop=terms.percent(choice.stop))
    return f"{worth} {words.A_MISTAKE(cost=_points(-mistake.cost)) if mistake else words.WELL_CHOSEN()}"


def _steps(review: Review) -> list[Step]:
    steps, die = [], None
    for at, (position, event) in enumerate(zip(review.positions, [None, *review.events], strict=True)):
        die = event.die if event and event.die else die
        players = [
            PlayerRow(name, chance=review.chances[at][seat] if review.chances else None)
            for seat, name in enumerate(review.names)
        ]
        sentence = move_sentence(event, review.names, review.record.rules) if event else words.THE_START()
        is_mistake = review.mistake(at - 1) is not None
        steps.append(Step(position, event, die, players, sentence, _remark(review, at - 1), is_mistake))
    return steps


def game_review(game: FinishedGame) -> GameReview:
    review = game.review
    if review is None:
        return GameReview(game)
    names = review.names if review.chances else ()
    return GameReview(
        game, _steps(review), [_figures(n, review.account(seat)) for seat, n in enumerate(names)]
    )
