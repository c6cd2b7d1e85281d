"""The estimate of `tesoro-bot measure`, against the exact values that docs/strategy.md gives."""

import re
import runpy
from itertools import count
from pathlib import Path

import pytest
from msgspec.structs import replace

from tesoro_client.bot.measure.estimate import MIN_GAMES_TO_FIT, Sample
from tesoro_client.bot.measure.measurement import Measurement
from tesoro_client.bot.measure.simulation import play_game
from tesoro_client.bot.measure.solved import solution_for, wants_to_stop
from tesoro_client.bot.options import MeasureOptions
from tesoro_protocol import dice, rules, skill
from tesoro_protocol.review import Review
from tesoro_server.game.odds import record_odds
from tests.support.records import SEED, played
from tests.support.skill import stakes_in

pytestmark = pytest.mark.slow

ROOT = Path(__file__).parents[3]
STRATEGIES = sorted(file.stem for file in (ROOT / "bench" / "strategies").glob("*.py"))
COLUMNS = [(players, rule_set) for rule_set in rules.RULE_SETS for players in (2, 3, 4)]


def exact(strategy, variant):
    manual = (ROOT / "docs" / "strategy.md").read_text(encoding="utf-8")
    row = re.search(rf"^\| \**{strategy.replace('_', ' ')}\** \|(.*)\|$", manual, re.I | re.M)[1]
    return float(row.split("|")[COLUMNS.index(variant)]) / 100


def stops_of(strategy):
    choose = runpy.run_path(str(ROOT / "bench" / "strategies" / f"{strategy}.py"))["choose"]
    return lambda game: choose(game) == "stop"


def measured(stops, variant, games, seed=1, against="perfect"):
    options = MeasureOptions(against, *variant, games, seed)
    measurement = Measurement(options, stops, solution_for(variant, print))
    measurement.run()
    return measurement


@pytest.mark.parametrize(
    ("strategy", "variant"),
    [
        *((strategy, (2, rule_set)) for strategy in STRATEGIES for rule_set in rules.RULE_SETS),
        ("stop_at_four", (3, "printed")),
        ("rule_of_thumb", (3, "harbour")),
    ],
    ids=str,
)
def test_the_estimate_agrees_with_the_exact_value(strategy, variant):
    win, interval = measured(stops_of(strategy), variant, 400).sample.estimate()
    # One and a half intervals are three standard errors.
    assert abs(win - exact(strategy, variant)) < 1.5 * interval < 0.03


def test_about_95_in_100_intervals_hold_the_exact_value_even_from_the_fewest_games():
    held = 0
    for seed in range(150):
        strategy, variant = STRATEGIES[seed % len(STRATEGIES)], (2, rules.RULE_SETS[seed // 75])
        win, interval = measured(stops_of(strategy), variant, MIN_GAMES_TO_FIT, seed).sample.estimate()
        held += abs(win - exact(strategy, variant)) <= interval
    assert 0.91 <= held / 150 <= 0.99


def test_by_default_it_plays_until_the_interval_is_a_fifth_of_a_point():
    sample = measured(stops_of("rule_of_thumb"), (2, "harbour"), None).sample
    assert 0.0015 < sample.estimate().interval <= 0.002
    assert (sample.counted().interval / sample.estimate().interval) ** 2 > 50


@pytest.mark.parametrize("players", [2, 3])
def test_perfect_play_has_an_even_share_full_skill_and_nothing_to_regret(players):
    solution = solution_for((players, "harbour"), print)
    measurement = measured(lambda game: wants_to_stop("perfect", game, solution), (players, "harbour"), 100)
    assert measurement.sample.estimate() == pytest.approx((1 / players, 0), abs=2e-6)
    assert measurement.stakes.skill == pytest.approx(1) and measurement.costliest(3) == []


@pytest.mark.parametrize(("strategy", "level"), [("rule_of_thumb", "normal"), ("always_stop", "easy")])
def test_a_bots_own_way_of_playing_draws_level_with_it(strategy, level):
    win, interval = measured(stops_of(strategy), (2, "printed"), 400, against=level).sample.estimate()
    assert abs(win - 0.5) < 1.5 * interval < 0.04


def test_the_luck_and_the_skill_are_those_of_the_review():
    solution, stops = solution_for((3, "harbour"), print), stops_of("rule_of_thumb")
    record = played(stops, players=3, rule_set="harbour")
    choices, chances = record_odds(Review(record).positions, record.moves, solution)
    review = Review(replace(record, choices=choices, chances=chances))
    faces = (dice.die(SEED, number) for number in count())
    outcome = play_game(review.positions[0], 1, stops, "normal", solution, faces, dice.fakes(SEED))

    account = review.account(1)
    by_lot, by_fakes = account.start - 1 / 3, outcome.share - outcome.chance
    assert outcome.share == account.end
    assert outcome.luck == pytest.approx(account.luck + by_lot - by_fakes, abs=1e-4)
    stakes = skill.total(skill.of_choice(*decision[1:]) for decision in outcome.decisions)
    assert stakes == pytest.approx(stakes_in(review, 1), abs=1e-4)


@pytest.mark.parametrize(("games", "interval"), [(1, 0.793), (10, 0.278)])
def test_winning_all_of_a_few_games_claims_little(games, interval):
    sample = Sample()
    for _ in range(games):
        sample.add(1, 1, 0.5)
    assert sample.estimate() == pytest.approx((1, interval), abs=0.001)
