"""Who plays whom."""

import random
from collections import Counter
from itertools import combinations

import pytest

from tesoro_server.tournament import pairing


def planned(entrants, rounds, played=(), seed=0):
    lots = random.Random(seed)
    search = pairing.plan(entrants, played, rounds, iter(lambda: lots.getrandbits(32), None))
    try:
        while True:
            next(search)
    except StopIteration as found:
        return found.value


def meetings(rounds):
    return Counter(pair for groups in rounds for group in groups for pair in combinations(sorted(group), 2))


def test_tables_are_fours_with_as_few_threes_as_will_do():
    for entrants in range(2, 201):
        sizes = pairing.table_sizes(entrants)
        assert sum(sizes) == entrants and sizes.count(3) <= 3
        assert set(sizes) <= {3, 4} or (entrants, sizes) in ((2, [2]), (5, [3, 2]))


@pytest.mark.parametrize("entrants", [*range(20, 41), 101, 200])
def test_from_twenty_entrants_nobody_meets_twice_in_four_rounds(entrants):
    for seed in range(20 if entrants == 20 else 2):
        rounds = planned(range(entrants), 4, seed=seed)
        assert [sorted(n for group in groups for n in group) for groups in rounds] == [
            list(range(entrants))
        ] * 4
        assert max(meetings(rounds).values()) == 1


@pytest.mark.parametrize("now", [range(1, 24), range(25), range(4, 26)])
def test_a_new_plan_avoids_the_pairs_that_have_met(now):
    before = planned(range(24), 4)[:2]
    after = planned(
        now, pairing.rounds_to_plan(len(now), 2, 4), [group for groups in before for group in groups]
    )
    assert len(after) == 2 and max(meetings(before + after).values()) == 1


def test_in_a_small_group_the_repeats_are_spread():
    met = meetings(planned(range(8), 4))
    assert len(met) == 28 and max(met.values()) <= 3


@pytest.mark.parametrize("entrants", [5, 7, 13, 25, 26, 31])
def test_after_any_round_everyone_has_been_at_a_small_table_about_as_often(entrants):
    first = planned(range(entrants), 4)
    rounds = first + planned(range(entrants), 4, [group for groups in first for group in groups])
    times = Counter(dict.fromkeys(range(entrants), 0))
    for groups in rounds:
        times.update(entrant for group in groups if len(group) < len(groups[0]) for entrant in group)
        assert max(times.values()) - min(times.values()) <= 1
