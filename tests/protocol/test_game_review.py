import pytest
from msgspec.structs import replace

from tesoro_protocol.messages import Choice
from tesoro_protocol.review import Mistake, Review
from tests.support.records import played

RECORD = played(stops=lambda game: game.gold[game.turn] % 3 == 0)
PLAIN = Review(RECORD)


def choice_of(seat, move):
    """The number of the first `move` that `seat` made where it had a choice."""
    return next(
        number
        for number, game in enumerate(PLAIN.positions)
        if game.may_stop and game.turn == seat and RECORD.moves[number] == move
    )


def even_but_for(*choices):
    return Review(replace(RECORD, chances=((0.5, 0.5),) * len(PLAIN.positions), choices=choices))


def test_a_record_is_replayed_to_its_end():
    assert len(PLAIN.positions) == len(PLAIN.events) + 1 == len(RECORD.moves) + 1
    assert PLAIN.positions[-1].is_over
    assert sum(PLAIN.shares) == 1


def test_choices_are_charged_to_whoever_made_them_and_the_rest_is_luck():
    stop, roll, rivals = choice_of(0, "s"), choice_of(0, "r"), choice_of(1, "r")
    review = even_but_for(
        Choice(stop, 0, 0.5, 0.4, (0.4, 0.6)),
        Choice(roll, 0, 0.47, 0.5, (0.47, 0.53)),
        Choice(rivals, 1, 0.45, 0.5, (0.55, 0.45)),
    )
    account = review.account(0)
    assert account[:5] == pytest.approx((0.5, -0.13, 0.05, review.shares[0] - 0.42, review.shares[0]))
    assert account.costliest == Mistake(stop, True, pytest.approx(0.1))
    assert review.mistake(roll) == Mistake(roll, False, pytest.approx(0.03))


def test_the_better_choice_is_no_mistake():
    stop = choice_of(0, "s")
    assert even_but_for(Choice(stop, 0, 0.3, 0.5, (0.5, 0.5))).account(0).costliest is None


def test_chances_that_do_not_fit_the_moves_are_left_out():
    assert Review(replace(RECORD, chances=((0.5, 0.5),))).chances == ()
    assert even_but_for(Choice(0, 0, 0.5, 0.5, (1.0,))).chances == ()
    assert even_but_for(Choice(9999, 0, 0.5, 0.5), Choice(1, 3, 0.5, 0.5)).choices == {}


@pytest.mark.parametrize(
    "moves", [RECORD.moves[:-1], RECORD.moves + "r", "s", "x"], ids=["short", "long", "illegal", "junk"]
)
def test_a_record_that_is_not_a_whole_game_is_refused(moves):
    with pytest.raises(ValueError, match=r"ends before|is over|stopping|r or s"):
        Review(replace(RECORD, moves=moves))
