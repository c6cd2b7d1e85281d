import pytest
from msgspec.structs import astuple, replace

from tesoro_protocol.messages import Choice
from tesoro_protocol.remarks import Remark
from tesoro_protocol.review import Review
from tesoro_protocol.review_remarks import about_player, deciding_moment
from tests.support.records import played

RECORD = played(stops=lambda game: game.gold[game.turn] % 3 == 0)
PLAIN = Review(RECORD)
EVEN = (0.5, 0.5)
WINNER = PLAIN.shares.index(1)


def choice_of(seat, move):
    """The number of the first `move` that `seat` made where it had a choice."""
    return next(
        number
        for number, game in enumerate(PLAIN.positions)
        if game.may_stop and game.turn == seat and RECORD.moves[number] == move
    )


def even_but_for(*choices):
    return Review(replace(RECORD, chances=(EVEN,) * len(PLAIN.positions), choices=choices))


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
    assert astuple(account)[:5] == pytest.approx(
        (0.5, -0.13, 0.05, review.shares[0] - 0.42, review.shares[0])
    )
    assert astuple(account.costliest) == (stop, True, pytest.approx(0.1))
    assert astuple(review.mistake(roll)) == (roll, False, pytest.approx(0.03))


def test_the_better_choice_is_no_mistake():
    stop = choice_of(0, "s")
    assert even_but_for(Choice(stop, 0, 0.3, 0.5, (0.5, 0.5))).account(0).costliest is None


def test_chances_that_do_not_fit_the_moves_are_left_out():
    assert Review(replace(RECORD, chances=(EVEN,))).chances == ()
    assert even_but_for(Choice(0, 0, 0.5, 0.5, (1.0,))).chances == ()
    assert even_but_for(Choice(9999, 0, 0.5, 0.5, EVEN), Choice(1, 3, 0.5, 0.5, EVEN)).choices == {}


@pytest.mark.parametrize(
    "moves", [RECORD.moves[:-1], RECORD.moves + "r", "s", "x"], ids=["short", "long", "illegal", "junk"]
)
def test_a_record_that_is_not_a_whole_game_is_refused(moves):
    with pytest.raises(ValueError, match=r"ends before|is over|stopping|r or s"):
        Review(replace(RECORD, moves=moves))


def test_a_loss_of_under_a_point_is_no_mistake():
    stop = choice_of(0, "s")
    assert even_but_for(Choice(stop, 0, 0.5, 0.4901, EVEN)).mistake(stop) is None
    assert even_but_for(Choice(stop, 0, 0.5, 0.4899, EVEN)).mistake(stop)


def test_a_stand_ins_move_is_not_the_players():
    stop = choice_of(0, "s")
    review = Review(replace(even_but_for(Choice(stop, 0, 0.5, 0.4, (0.4, 0.6))).record, auto=(stop,)))
    account = review.account(0)
    assert (account.own_choices, account.others_choices, account.costliest) == (0, pytest.approx(-0.1), None)
    assert [move for move, event in enumerate(review.events) if event.auto] == [stop]
    assert about_player(review, 0)[1].code == "stand_in"


def test_a_small_slip_earns_no_tip_and_a_stand_in_who_helped_is_named():
    stop, roll = choice_of(0, "s"), choice_of(0, "r")
    other = next(
        at
        for at, game in enumerate(PLAIN.positions)
        if game.may_stop and game.turn == 0 and at not in (stop, roll)
    )
    choices = (
        Choice(stop, 0, 0.4, 0.5, EVEN),
        Choice(roll, 0, 0.48, 0.5, EVEN),
        Choice(other, 0, 0.4, 0.5, EVEN),
    )
    remarks = about_player(Review(replace(even_but_for(*choices).record, auto=(other,))), 0)
    assert [remark.code for remark in remarks[1:]] == ["only_slips", "stand_in_too"]


def going(*winners_chances):
    """A review in which the winner's chance takes these values, and then stays at the last."""
    chances = [*winners_chances, *[winners_chances[-1]] * (len(PLAIN.positions) - len(winners_chances))]
    rows = tuple((1 - chance, chance) if WINNER else (chance, 1 - chance) for chance in chances)
    return Review(replace(RECORD, chances=rows))


@pytest.mark.parametrize(
    ("chances", "winner", "loser"),
    [
        ((0.5, 0.9), "good_dice_fair_fakes", "bad_dice_fair_fakes"),
        ((0.5, 0.55), "fair_dice_good_fakes", "fair_dice_bad_fakes"),
        ((0.5, 0.2), "bad_dice_good_fakes", "good_dice_bad_fakes"),
    ],
)
def test_luck_with_the_dice_is_told_apart_from_luck_with_the_fakes(chances, winner, loser):
    review = going(*chances)
    assert [about_player(review, seat)[0].code for seat in (WINNER, 1 - WINNER)] == [winner, loser]


@pytest.mark.parametrize(
    ("made", "expected"),
    [
        ("", "no_choices"),
        ("rs", "all_good"),
        ("S", "roll_more"),
        ("Rs", "stop_more"),
        ("Srr", "roll_more"),
        ("rr", "like_rolling"),
        ("Sss", "mostly_good_roll_more"),
        ("Rrs", "mostly_good_stop_more"),
        ("RRrrr", "stop_more"),
    ],
)
def test_the_tip_follows_the_mistakes(made, expected):
    """A capital letter is a move that was the worse choice."""
    free = [at for at, game in enumerate(PLAIN.positions) if game.may_stop and game.turn == 0]
    choices = []
    for letter in made:
        move = next(at for at in free if RECORD.moves[at] == letter.lower())
        free.remove(move)
        choices.append(Choice(move, 0, *((0.5, 0.4) if letter in "rS" else (0.4, 0.5)), EVEN))
    assert about_player(even_but_for(*choices), 0)[1].code == expected


def test_the_deciding_moment_is_a_gain_that_was_kept():
    assert deciding_moment(going(0.5, 0.95, 0.4, 0.45, 0.8, 0.9)) == Remark("move", move=3)
    assert deciding_moment(going(0.5, 0.95, 0.3)) == Remark("fakes", WINNER)
    assert deciding_moment(going(0.5, 0.58, 0.66, 0.74)) == Remark("little_by_little", WINNER)


def test_a_shared_win_has_no_deciding_moment():
    reviews = (Review(played(seed=bytes([number]) * 32)) for number in range(256))
    tie = next(review for review in reviews if review.shares == (0.5, 0.5))
    even = Review(replace(tie.record, chances=(EVEN,) * len(tie.positions)))
    assert deciding_moment(even) == Remark("shared_win")
