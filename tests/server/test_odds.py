"""Hints, reviews and who sets the solver going, with a stub for the solution."""

import pytest

from tesoro_protocol import dice, rules
from tests.support.rig import SEED, StubSolution

TWO = (2, "printed")


def finished(rig):
    ann, bob = rig.game("Ann", "Bob")
    rig.play(ann, bob, moves=2)
    bob.move("stop")
    rig.play(ann, bob)
    return ann, bob


def test_nobody_pays_for_odds_that_nobody_wants(rig):
    (ann,) = rig.table("Ann")
    ann.do("add_bot")
    ann.do("start")
    rig.play(ann)
    assert ann.do("review", solve=False).get("choices") is None
    assert rig.solver.wanted == set()


def test_hints_and_perfect_bots_ask_for_the_solution_before_the_start(rig):
    rig.table("Ann", hints=True, rules="harbour")
    assert rig.solver.wanted == {(2, "harbour")}
    rig.table("Ann", "Bob")[0].do("add_bot", level="perfect")
    assert rig.solver.wanted == {(2, "harbour"), (3, "printed")}


def test_after_a_restart_the_solution_is_wanted_only_when_someone_returns(rig):
    ann, _ = rig.game("Ann", "Bob", hints=True)
    rig.restart()
    assert rig.solver.wanted == set()
    rig.resume(ann)
    assert rig.solver.wanted == {TWO}


def test_a_game_with_hints_keeps_asking_for_a_solution_that_failed_to_come(rig):
    ann, _ = rig.game("Ann", "Bob", hints=True)
    rig.solver.wanted.clear()
    ann.move()
    assert rig.solver.wanted == {TWO}


def test_odds_are_nil_until_an_event_announces_them_to_the_tables_that_wait(rig):
    ann, _ = rig.game("Ann", "Bob", hints=True)
    others = [rig.game("A", "B")[0], rig.game(*"ABC", hints=True)[0], rig.table("A", "B", hints=True)[0]]
    assert ann.state["odds"] is None
    rig.solve(TWO)
    assert (ann.events[-1], ann.state["odds"]) == ({"kind": "odds"}, {"win": [0.5, 0.5]})
    assert not [other for other in others if {"kind": "odds"} in other.events]


def test_odds_follow_the_game_and_price_a_choice(rig):
    rig.solve(TWO)
    ann, bob = rig.game("Ann", "Bob", hints=True)
    rig.play(ann, bob, moves=3)
    advice = [{"code": "stop"}, {"code": "long_run"}]
    assert ann.state["odds"] == {"win": [0.4, 0.6], "roll": 0.0, "stop": 0.6, "advice": advice}
    bob.move("stop")
    assert ann.state["odds"] == {"win": [0.4, 0.6]}
    rig.play(ann, bob)
    assert ann.state["odds"] is None


@pytest.mark.parametrize("solved", [True, False])
def test_a_perfect_bot_follows_the_solution_once_there_is_one(rig, solved):
    if solved:
        rig.solve((2, "harbour"))
    (ann,) = rig.table("Ann", rules="harbour")
    ann.do("add_bot", level="perfect")
    ann.do("start", first=ann.id)
    rig.play(ann, moves=3)
    assert (ann.events[-1]["kind"] == "stop") == solved


def test_a_review_without_the_solution_asks_for_it_and_is_told_when_it_comes(rig):
    ann, _ = finished(rig)
    assert ann.do("review").get("choices") is None
    assert rig.solver.wanted == {TWO}
    rig.solve(TWO)
    assert ann.events[-1] == {"kind": "odds"}
    assert ann.do("review")["choices"]


def test_a_record_has_the_chances_at_every_position_and_the_worth_of_every_choice(rig):
    rig.solve(TWO)
    record = finished(rig)[0].do("review")
    opening = rules.new_game(2)
    games = [opening, *(game for game, _ in dice.replay(opening, SEED, record["moves"]))]
    assert record["chances"] == [pytest.approx(StubSolution().chances(game), abs=1e-6) for game in games]
    assert [choice["move"] for choice in record["choices"]] == [n for n, g in enumerate(games) if g.may_stop]
    stopped, rolled = record["choices"][:2]
    assert stopped == {
        "move": 2,
        "seat": 1,
        "roll": 0.0,
        "stop": 0.5,
        "after": [0.5, 0.5],
        "verdict": "well_chosen",
    }
    assert (rolled["seat"], rolled["after"]) == (0, [0.0, 1.0])


def test_a_quick_rematch_robs_nobody_of_the_review(rig):
    ann, bob = finished(rig)
    commit, record = ann.state["commit"], ann.do("review")
    rig.entropy.seed = None
    bob.do("start")
    assert ann.do("review", commit=commit) == record
    assert ann.refusal("review") == ann.refusal("review", commit=b"other") == "wrong_phase"


def test_a_review_never_gives_away_the_seed_of_a_running_game(rig):
    ann, _ = rig.game("Ann", "Bob")
    assert ann.refusal("review", commit=ann.state["commit"]) == "wrong_phase"


def test_a_record_keeps_the_rules_that_its_game_had(rig):
    ann, _ = finished(rig)
    ann.do("configure", rules="harbour")
    assert ann.do("review")["rules"] == "printed"


def test_a_record_says_what_to_make_of_each_choice_each_player_and_the_game(rig):
    rig.solve(TWO)
    record = finished(rig)[0].do("review")
    rolled = record["choices"][1]
    assert (rolled["verdict"], rolled["cost"]) == ("mistake", rolled["stop"] - rolled["roll"])
    for account in record["players"]:
        parts = account["own_choices"] + account["others_choices"] + account["luck"]
        assert account["start"] + parts == pytest.approx(account["end"])
        assert account["remarks"][1] == {"code": "stop_more"}
    assert record["moment"]["code"] in ("move", "fakes", "little_by_little")
