"""The solution, held against the real rules engine through the real cache file."""

import random
from itertools import combinations, product
from statistics import fmean

import pytest
from msgspec.structs import replace

from tesoro_protocol import rules
from tesoro_protocol.rules import Game
from tesoro_server.game.bots import wants_to_stop
from tesoro_server.solver import equilibrium, layout
from tesoro_server.solver.build import build
from tesoro_server.solver.deals import deals, final_chances
from tesoro_server.solver.lookup import load
from tests.support.variants import EVERY_VARIANT

ROUNDING = 2e-7
FIRST_PLAYER = {
    (2, "printed"): 0.49998,
    (3, "printed"): 0.33364,
    (4, "printed"): 0.25090,
    (2, "harbour"): 0.50817,
    (3, "harbour"): 0.35051,
    (4, "harbour"): 0.26585,
}


def any_position(rng, players, rule_set):
    """A legal position, however unlikely, with the ships and the seat on turn shuffled."""
    ships = rng.sample(rules.SHIPS, len(rules.SHIPS))
    pirates = tuple(rng.choice((rules.ASHORE, ships.pop())) for _ in range(players))
    free = [ship for ship in rules.SHIPS if ship not in pirates]
    loot = tuple(sorted(rng.sample(free, rng.randint(0, len(free)))))
    chest = rng.randint(1, min(rules.OPENING_CHEST, rules.COINS - len(loot)))
    held = rules.COINS - chest - len(loot)
    cuts = [0, *sorted(rng.randint(0, held) for _ in range(players - 1)), held]
    gold = tuple(cuts[seat + 1] - cuts[seat] for seat in range(players))
    return Game(rule_set, rng.randrange(players), rng.random() < 0.5, chest, loot, pirates, gold)


def sample(players, rule_set):
    """Positions from all over the table, and every position of a few whole games."""
    rng = random.Random(f"{players} {rule_set}")
    yield from (any_position(rng, players, rule_set) for _ in range(1500))
    for first in range(players):
        game = rules.new_game(players, first, rule_set)
        while not game.is_over:
            yield game
            stopping = game.may_stop and rng.random() < 0.5
            game, _ = rules.stop(game) if stopping else rules.roll(game, rng.choice(rules.FACES))


@pytest.mark.parametrize("variant", EVERY_VARIANT)
def test_the_solution_is_an_equilibrium_of_the_game_as_the_engine_plays_it(variant, solved):
    players, rule_set = variant
    solution = solved(variant)

    for first in range(players):
        opening = solution.chances(rules.new_game(players, first, rule_set))
        assert opening[first] == pytest.approx(FIRST_PLAYER[variant], abs=5e-6)

    choices_made = set()
    for game in sample(players, rule_set):
        outcomes = [solution.chances(rules.roll(game, die)[0]) for die in rules.FACES]
        rolling = pytest.approx([fmean(seat) for seat in zip(*outcomes, strict=True)], abs=ROUNDING)
        chances = solution.chances(game)
        assert sum(chances) == pytest.approx(1, abs=ROUNDING)
        assert solution.chances(replace(game, may_stop=False)) == rolling, game
        if game.may_stop:
            roll, stop = solution.choices(game)
            assert roll == rolling, game
            assert stop == solution.chances(rules.stop(game)[0]), game
            assert chances[game.turn] >= max(roll[game.turn], stop[game.turn]) - ROUNDING, game
            stops = wants_to_stop("perfect", game, solution)
            assert chances == (stop if stops else roll), game
            choices_made.add(stops)
    assert choices_made == {True, False}


def test_a_finished_game_is_worth_its_share_of_every_way_the_fakes_can_fall():
    gold = (8, 7, 6, 7)
    wins, falls = [0.0] * len(gold), 0
    # Scoring all 593,775 falls takes seconds, so count them by pile and score one of each kind.
    pile_of = [seat for seat, coins in enumerate((*gold, 2)) for _ in range(coins)]
    kinds = {}
    for piles in combinations(pile_of, rules.FAKES):
        kinds[piles] = kinds.get(piles, 0) + 1
    for piles, count in kinds.items():
        fakes = [pile_of.index(pile) + piles[:place].count(pile) for place, pile in enumerate(piles)]
        _, winners = rules.score(gold, fakes)
        falls += count
        for seat in winners:
            wins[seat] += count / len(winners)

    chances = final_chances(len(gold), sum(gold))[:, layout.deal_number(gold)]
    assert list(chances) == pytest.approx([won / falls for won in wins], abs=1e-12)


@pytest.mark.slow
def test_a_finished_game_looks_the_same_whoever_is_on_turn(solved):
    solution = solved((3, "printed"))
    for turn in range(3):
        game = Game("printed", turn, False, 0, (1, 5), (0, 3, 0), (14, 0, 14))
        assert solution.chances(game) == pytest.approx((0.5, 0, 0.5))


@pytest.mark.parametrize("players", [2, 3, 4])
def test_deals_are_numbered_without_gaps_or_clashes(players):
    coins = 7
    every = [gold for gold in product(range(coins + 1), repeat=players) if sum(gold) == coins]
    assert sorted(map(layout.deal_number, every)) == list(range(layout.deal_count(players, coins)))
    assert [tuple(gold) for gold in deals(players, coins).T] == sorted(every, key=layout.deal_number)


def test_values_that_have_not_settled_are_never_saved(tmp_path, monkeypatch):
    monkeypatch.setattr(equilibrium, "MAX_SWEEPS", 3)
    with pytest.raises(ArithmeticError, match="do not settle"):
        build(tmp_path, (2, "printed"))
    assert load(tmp_path, (2, "printed")) is None
