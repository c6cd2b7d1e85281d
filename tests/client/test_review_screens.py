"""The review: in words first, with the figures one step further."""

import re

import pytest
from msgspec.structs import replace

from tesoro_client.model.history import FinishedGame
from tesoro_client.plain import describe
from tesoro_client.presenters.game.review import game_review
from tesoro_protocol import dice, rules
from tesoro_protocol.messages import Choice
from tesoro_protocol.review import Review
from tesoro_protocol.state import Result
from tests.support.records import played
from tests.support.waiting import until
from tests.support.window import window

RECORD = played()
REPLAYED = Review(RECORD)
CHOICE = next(move for move, game in enumerate(REPLAYED.positions) if game.may_stop)
POINTS = re.compile(r"[+-]\d+\.\d")


def reviewed(roll=0.5, stop=0.5, auto=()):
    """A game with one choice, to roll, that the winner is sure of from move 10 on."""
    gold = REPLAYED.positions[-1].gold
    result = Result(RECORD.names, gold, *rules.score(gold, dice.fakes(RECORD.seed)), RECORD.seed)
    chances = ((0.5, 0.5),) * 10 + (REPLAYED.shares,) * (len(RECORD.moves) - 9)
    choices = (Choice(CHOICE, REPLAYED.positions[CHOICE].turn, roll, stop, (0.5, 0.5)),)
    game = FinishedGame(None, result, None)
    game.take(replace(RECORD, chances=chances, choices=choices, auto=auto))
    return game_review(game)


@pytest.mark.parametrize(
    ("review", "remark", "is_mistake"),
    [
        (reviewed(0.5, 0.4), "Well chosen.", False),
        (reviewed(0.5, 0.509), "Either was fine.", False),
        (reviewed(0.5, 0.6), "A mistake: -10.0 points.", True),
        (reviewed(0.5, 0.6, auto=(CHOICE,)), "The stand-in chose this.", False),
    ],
    ids=["better", "close", "worse", "stand-in"],
)
def test_only_a_players_own_clear_loss_is_called_a_mistake(review, remark, is_mistake):
    step = review.steps[CHOICE + 1]
    assert step.remark.endswith(remark) and step.is_mistake == is_mistake


def test_plain_mode_opens_with_words_and_names_the_deciding_move():
    review = reviewed()
    ola, jan, moment, prompt = describe.review_in_words(review)
    assert ola.startswith("Ola: ") and jan.startswith("Jan: ") and "figures" in prompt
    assert moment == f"Move 10 decided the game. {review.steps[10].sentence}"
    assert not POINTS.search(ola + jan)


@pytest.mark.slow
async def test_the_screen_opens_with_words_and_leads_to_the_move_and_the_figures():
    async with window(place="local", solo=True) as ola:
        await until(lambda: ola.state and ola.state.is_playing)
        await ola.play_to_the_end()
        ola.app.clear_notifications()
        await ola.click("[ Review ]")
        await until(lambda: ola.session.history.finished.is_solved, 90)
        review = game_review(ola.session.history.finished)
        await ola.sees(*(f"{name}: {luck}" for name, luck, _ in review.remarks))
        assert not POINTS.search(ola.text)
        await ola.click("[ See that move ]")
        await ola.sees(f"Move {review.moment_step} of")
        await ola.press("escape")
        await ola.click("[ Figures ]")
        await ola.sees("Costliest choice", review.figures[0].luck)
        await ola.press("escape")
        await ola.click("[ Result ]")
        await ola.sees("Dice verified")
