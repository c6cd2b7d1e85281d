import pytest
from msgspec.structs import replace

from tesoro_protocol import skill
from tesoro_protocol.messages import Choice
from tesoro_protocol.review import Review
from tests.support.records import played
from tests.support.skill import stakes_in


def test_skill_is_the_share_of_the_stake_kept():
    right, wrong = skill.of_choice(0.6, 0.3, stopped=False), skill.of_choice(0.5, 0.4, stopped=True)
    assert (right.skill, wrong.skill) == (1, 0)
    both = skill.total([right, wrong])
    assert (*both, both.skill) == pytest.approx((2, 0.4, 0.1, 0.75))


def test_with_nothing_at_stake_there_is_no_skill():
    assert skill.total([]).skill is None
    assert skill.of_choice(0.5, 0.5, stopped=True).skill is None


def test_only_a_players_own_choices_count():
    record = played()
    positions = Review(record).positions
    choices = [
        Choice(n, game.turn, 0.4, 0.5, (0.5, 0.5)) for n, game in enumerate(positions) if game.may_stop
    ]
    mine = [choice.move for choice in choices if choice.seat == 0]
    record = replace(record, choices=choices, chances=[(0.5, 0.5)] * len(positions), auto=(mine[0],))
    count = len(mine) - 1
    assert 0 < count < len(choices) - 1
    assert stakes_in(Review(record), 0) == pytest.approx((count, count / 10, count / 10))
