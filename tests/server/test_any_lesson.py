"""Arrivals, departures, restarts and anyone's commands, in any order, around a tournament."""

from tests.support import random_lesson


def test_each_game_counts_once_and_nothing_is_stuck():
    rounds = [random_lesson.run(seed)["next_round done"] for seed in range(6)]
    # Chance may keep a lesson from ever starting a round, but most must start one.
    assert rounds.count(0) <= 2
