import pytest

from tesoro_client import wording as words
from tesoro_client.presenters.remarks import say
from tesoro_protocol import rules
from tesoro_protocol.remarks import about_move, about_stopping, after_face
from tesoro_protocol.review import Review
from tesoro_protocol.rules import ASHORE, Event, Game
from tests.support.records import NAMES, played


def moves(rule_set):
    """Each move of some whole games, with the positions before and after it."""
    for number in range(30):
        record = played(lambda game: game.chest % 3 == 0, bytes([number]) * 32, 2 + number % 3, rule_set)
        review = Review(record)
        yield from zip(review.positions, review.events, review.positions[1:], strict=False)


def test_the_log_says_that_a_roll_ended_the_turn_just_when_it_did():
    codes = set()
    for rule_set in rules.RULE_SETS:
        for before, event, after in moves(rule_set):
            remarks = about_move(event, rule_set, after.is_over)
            passed = event.kind != "stop" and after.turn != before.turn and not after.is_over
            assert (remarks[-1].code == "turn_ends") == passed
            assert "?" not in say(words.MOVE_REMARKS, remarks, NAMES)
            codes |= {remark.code for remark in remarks}
    assert codes == set(words.MOVE_REMARKS)


def test_the_log_says_where_a_coin_came_from_and_who_really_moved():
    stock = about_move(Event("stock", 1, 3, auto=True), "printed")
    assert say(words.MOVE_REMARKS, stock, NAMES) == (
        "Jan (stand-in) rolls 3: the empty ship gets a coin from the chest. No gold won, so the turn ends."
    )


def test_an_event_that_does_not_fit_the_table_is_still_told():
    assert say(words.MOVE_REMARKS, about_move(Event("raid", 3, coins=1), "printed"), ["{Ola}"]) == (
        "? rolls ? and raids! ? loses 1 coin and goes ashore."
    )


@pytest.mark.parametrize("rule_set", rules.RULE_SETS)
def test_stopping_is_called_safe_only_where_it_leaves_the_pirate_ashore(rule_set):
    for game, _, _ in moves(rule_set):
        if game.may_stop:
            place, remark = rules.stop(game)[0].pirates[game.turn], about_stopping(game)
            assert ("safe" in say(words.STOP_REMARKS, [remark], NAMES)) == (place == ASHORE)
            assert ("stay" in remark.code) == (place == game.pirates[game.turn])
            assert remark.ship == (place or None)


def test_the_guide_knows_which_faces_end_the_turn_or_the_game():
    game = Game("printed", 0, False, 1, (2,), (1, 3, 4), (25, 3, 0))
    expected = ["turn_ends", "choice", "choice", "turn_ends", "turn_ends", "game_ends"]
    assert [after_face(game, face) for face in rules.FACES] == expected
