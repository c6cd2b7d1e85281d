import random

import pytest

from tesoro_protocol import rules
from tesoro_protocol.rules import Game
from tesoro_server.game.bots import wants_to_stop


def choice(rule_set, pirates, gold, loot=(), turn=0):
    return Game(rule_set, turn, True, rules.COINS - sum(gold) - len(loot), loot, pirates, gold)


@pytest.mark.parametrize(
    ("game", "stops"),
    [
        (choice("printed", pirates=(0, 0), gold=(1, 9)), True),
        (choice("printed", pirates=(0, 3), gold=(5, 4)), True),
        (choice("printed", pirates=(0, 3), gold=(4, 4)), False),
        (choice("printed", pirates=(1, 0, 3), gold=(3, 5, 3), turn=1), False),
        (choice("printed", pirates=(2, 0), gold=(20, 1)), False),
        (choice("harbour", pirates=(0, 0), gold=(20, 1)), False),
        (choice("harbour", pirates=(1, 0), gold=(1, 9), loot=(2, 3)), True),
        (choice("harbour", pirates=(1, 0), gold=(1, 9), loot=(2, 3, 4)), False),
        (choice("harbour", pirates=(5, 1), gold=(2, 9), loot=(2,), turn=1), True),
        (choice("harbour", pirates=(5, 1), gold=(2, 9), loot=(2, 3), turn=1), False),
    ],
)
def test_normal_follows_its_rule_of_thumb_and_so_does_perfect_without_a_solution(game, stops):
    assert wants_to_stop("normal", game, None) is stops
    assert wants_to_stop("perfect", game, None) is stops


def test_perfect_settles_a_tie_the_way_the_solution_does():
    class Kingmaker:
        def choices(self, game):
            return (0.0, 0.7, 0.3), (0.0, 0.3, 0.7)

        def chances(self, game):
            return self.choices(game)[self.stops]

    game, solution = choice("harbour", pirates=(1, 0, 0), gold=(1, 14, 14)), Kingmaker()
    for solution.stops in (False, True):
        assert wants_to_stop("perfect", game, solution) is solution.stops


def mean_chance(strategies, rule_set, solution, games=400):
    """Seat 0's chance of winning a duel.

    Luck would hide a small edge, so this counts what each choice gives away, by the solution.
    """
    rng, edge = random.Random(5), 0.0
    for number in range(games):
        game = rules.new_game(2, number % 2, rule_set)
        while not game.is_over:
            stops = game.may_stop and strategies[game.turn](game)
            if game.may_stop:
                edge += solution.choices(game)[stops][0] - solution.chances(game)[0]
            game, _ = rules.stop(game) if stops else rules.roll(game, rng.choice(rules.FACES))
    return 0.5 + edge / games


@pytest.mark.parametrize("rule_set", rules.RULE_SETS)
def test_each_level_beats_the_one_below_and_a_child_beats_easy(rule_set, solved):
    solution = solved((2, rule_set))

    def bot(level):
        return lambda game: wants_to_stop(level, game, solution)

    def child(game):
        return game.gold[game.turn] > game.gold[1 - game.turn]

    assert 0.51 < mean_chance([bot("perfect"), bot("normal")], rule_set, solution) < 0.55
    assert mean_chance([bot("normal"), bot("easy")], rule_set, solution) > 0.7
    assert mean_chance([child, bot("easy")], rule_set, solution) > 0.55
