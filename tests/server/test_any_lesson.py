"""Arrivals, departures, restarts and anyone's commands, in any order, around a tournament."""

import pytest

from tests.support import random_lesson


@pytest.mark.parametrize("seed", range(8))
def test_each_game_counts_once_and_nothing_is_stuck(seed):
    assert random_lesson.run(seed)["next_round done"]
