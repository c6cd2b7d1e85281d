"""The review of a finished game: in words, in figures and move by move."""

from collections.abc import Sequence
from typing import NamedTuple

from tesoro_client import wording as words
from tesoro_client.model import looks
from tesoro_client.model.history import FinishedGame
from tesoro_client.presenters import terms
from tesoro_client.presenters.game.playing import PlayerRow
from tesoro_client.presenters.remarks import say
from tesoro_protocol.messages import Account
from tesoro_protocol.remarks import about_move
from tesoro_protocol.review import Review
from tesoro_protocol.review_remarks import about_player, deciding_moment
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


class PlayerRemarks(NamedTuple):
    name: str
    luck: str
    choices: str


class GameReview(NamedTuple):
    game: FinishedGame
    steps: Sequence[Step] = ()
    """Empty if the server has not sent the moves."""
    figures: Sequence[Figures] = ()
    """By seat. Empty until the server has worked out the chances."""
    remarks: Sequence[PlayerRemarks] = ()
    """By seat. Empty while `figures` is."""
    moment: str = ""
    """What decided the game."""
    moment_step: int | None = None
    first_step: int = 0

    @property
    def looks(self) -> Sequence[int]:
        return looks.in_result(self.game.result)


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


def _about_player(review: Review, seat: int) -> PlayerRemarks:
    luck, *choices = (say(words.PLAYER_REMARKS, [each], review.names) for each in about_player(review, seat))
    return PlayerRemarks(review.names[seat], luck, " ".join(choices))


def _about_choice(review: Review, move: int) -> str:
    choice, mistake = review.choices.get(move), review.mistake(move)
    if choice is None:
        return ""
    worth = words.CHOICE_WAS_WORTH(roll=terms.percent(choice.roll), stop=terms.percent(choice.stop))
    return f"{worth} {words.VERDICTS[review.verdict(move)](cost=_points(-mistake.cost) if mistake else '')}"


def _sentence(review: Review, move: int) -> str:
    remarks = about_move(review.events[move], review.record.rules, review.positions[move + 1].is_over)
    return say(words.MOVE_REMARKS, remarks[:1], review.names)


def _steps(review: Review, pirates: Sequence[int]) -> list[Step]:
    steps, die = [], None
    for at, (position, event) in enumerate(zip(review.positions, [None, *review.events], strict=True)):
        die = event.die if event and event.die else die
        players = [
            PlayerRow(name, pirates[seat], chance=review.chances[at][seat] if review.chances else None)
            for seat, name in enumerate(review.names)
        ]
        sentence = _sentence(review, at - 1) if event else words.THE_START()
        is_mistake = review.mistake(at - 1) is not None
        steps.append(Step(position, event, die, players, sentence, _about_choice(review, at - 1), is_mistake))
    return steps


def game_review(game: FinishedGame, first_step: int = 0) -> GameReview:
    review = game.review
    if review is None:
        return GameReview(game)
    steps = _steps(review, looks.in_result(game.result))
    if not review.chances:
        return GameReview(game, steps)
    names, moment = review.names, deciding_moment(review)
    decided_by = "" if moment.move is None else f" {_sentence(review, moment.move)}"
    return GameReview(
        game,
        steps,
        figures=[_figures(name, review.account(seat)) for seat, name in enumerate(names)],
        remarks=[_about_player(review, seat) for seat in range(len(names))],
        moment=say(words.MOMENT_REMARKS, [moment], names) + decided_by,
        moment_step=None if moment.move is None else moment.move + 1,
        first_step=first_step,
    )
