"""The islands' ideas against the real solution, a child's voyage, and a class's lesson."""

import random
import sys
from collections import Counter

import msgpack
import pytest

from tesoro_protocol import rules
from tesoro_protocol.codec import decode_message
from tesoro_protocol.puzzles import ISLANDS
from tesoro_server.engine.solution_waits import LONGEST_WAIT
from tesoro_server.puzzles import ideas, simulation
from tests.support.classroom import DeskPeer

VARIANTS = sorted({(island.players, island.rules) for island in ISLANDS})


@pytest.fixture
def solve(rig, solved):
    """Call it again after a restart."""

    def solve():
        for variant in VARIANTS:
            rig.solve(variant, solved(variant))

    rig.entropy.seed = None
    solve()
    return solve


def game_of(position):
    return rules.Game(
        may_stop=True, **{k: tuple(v) if isinstance(v, list) else v for k, v in position.items()}
    )


def chances(rig, position):
    game = game_of(position)
    return [each[game.turn] for each in rig.solver.ready[len(game.gold), game.rules].choices(game)]


def best_in(rig, position):
    roll, stop = chances(rig, position)
    return "roll" if roll > stop else "stop"


def answer(rig, peer, island, times, choice=None):
    for _ in range(times):
        puzzle = peer.do("puzzle", island=island)
        peer.do("solve", id=puzzle["id"], choice=choice or best_in(rig, puzzle["position"]))


def stars(peer):
    return [island["stars"] for island in peer.do("voyage")["islands"]]


@pytest.mark.parametrize("number", range(len(ISLANDS)), ids=[island.name for island in ISLANDS])
def test_an_islands_idea_names_the_clearly_better_choice_nine_times_in_ten(solved, number):
    island, lot = ISLANDS[number], random.Random(number)
    solution, lots = solved((island.players, island.rules)), iter(lambda: lot.getrandbits(32), None)
    games = [game for _ in range(500) for game in simulation.choices_in_a_game(number, solution, lots)]
    for best, case in ideas.IDEAS[island.name].items():
        found = Counter()
        for game in (game for game in games if case.holds(ideas.facts_of(game))):
            roll, stop = (each[game.turn] for each in solution.choices(game))
            found["roll" if roll > stop else "stop"] += abs(roll - stop) > simulation.MARGIN
        assert found[best] >= max(25, 0.9 * found.total())


def is_true(reason, game):
    """Of the position, by the rules alone."""
    after = [rules.roll(game, face)[0] for face in rules.FACES]
    gold, at_sea, rivals_best = game.gold[0], game.pirates[0] != rules.ASHORE, max(game.gold[1:])
    wins, costs = sum(g.gold[0] > gold for g in after), sum(g.gold[0] < gold for g in after)
    named = [after[face - 1] for face in reason.get("faces", ()) if face]
    sails_ashore = at_sea and not rules.stop(game)[0].pirates[0]
    return {
        "safe_ashore": lambda: not at_sea and not costs,
        "bank": lambda: sails_ashore and reason["coins"] == gold,
        "count": lambda: (reason["wins"], reason["costs"]) == (wins, costs),
        "stranded": lambda: named and all(g.gold[0] == gold - 1 and g.pirates[0] for g in named),
        "raid": lambda: named[0].gold[0] == gold + reason["coins"] and not named[0].gold[reason["victim"]],
        "more_to_lose": lambda: (
            game.pirates[reason["victim"]] and game.gold[reason["victim"]] < gold == reason["coins"]
        ),
        "behind": lambda: gold < rivals_best,
        "ahead": lambda: gold >= rivals_best + 4,
        "way_ashore": lambda: at_sea and not sails_ashore and not named[0].pirates[0],
        "to_sea": lambda: not at_sea and all(g.pirates[0] for g in named),
        "last_chance": lambda: gold < rivals_best and game.chest <= 3,
        "hold_lead": lambda: gold > rivals_best and game.chest <= 3 and sails_ashore,
    }[reason["code"]]()


@pytest.mark.parametrize("island", range(len(ISLANDS)))
def test_puzzles_are_clear_new_and_of_both_kinds_and_their_reasons_are_true(rig, solve, island):
    ann, seen, bests = rig.connect(), set(), Counter()
    for _ in range(20):
        puzzle = ann.do("puzzle", island=island)
        assert set(puzzle) == {"t", "id", "position"}
        told = ann.do("solve", id=puzzle["id"], choice="roll")
        assert [told["roll"], told["stop"]] == pytest.approx(chances(rig, puzzle["position"]), abs=1e-6)
        assert told[told["best"]] >= min(told["roll"], told["stop"]) + 0.02
        assert is_true(told["reason"], game_of(puzzle["position"]))
        seen.add(game_of(puzzle["position"]))
        bests[told["best"]] += 1
    assert len(seen) == 20 and 9 <= bests["roll"] <= 11


def test_a_puzzle_waits_for_the_solver_and_keeps_its_turn(rig, solved):
    ann, bob = rig.connect("Ann"), rig.connect("Bob")
    ann.post("puzzle", island=0), ann.post("ping"), bob.post("puzzle", island=4)
    rig.clock.advance(1)
    assert rig.solver.wanted == {(2, "harbour"), (3, "harbour")} and len(ann.inbox) == 2
    rig.solve((2, "harbour"), solved((2, "harbour")))
    rig.clock.advance(LONGEST_WAIT)
    assert ([message["t"] for message in ann.inbox[2:]], bob.inbox[-1]["code"]) == (
        ["puzzle", "pong"],
        "not_solved",
    )


def test_one_button_and_second_answers_earn_nothing(rig, solve):
    ann = rig.connect()
    answer(rig, ann, 0, 12, "roll")
    for _ in range(12):
        puzzle = ann.do("puzzle", island=0)
        for choice in ("roll", "stop"):
            ann.do("solve", id=puzzle["id"], choice=choice)
    assert stars(ann)[0] == 0 and ann.refusal("solve", id="other", choice="roll") == "no_puzzle"


@pytest.mark.skipif(sys.platform == "win32", reason="Windows lets nobody delete an open file")
def test_stars_open_the_next_island_and_follow_the_person(rig, solve):
    ann = rig.connect("Captain", unnamed=True)
    answer(rig, ann, 0, 10)
    assert [island["open"] for island in ann.do("voyage")["islands"]][:3] == [True, True, False]
    assert stars(rig.connect("Captain", unnamed=True))[0] == 0
    ann.do("set_name", name="Ann")
    rig.store.path.unlink()
    rig.let_sync(1)
    rig.restart()
    solve()
    desk, other = DeskPeer(rig), rig.connect("ANN")
    answer(rig, other, 1, 10)
    assert stars(other)[:3] == other.do("profile", name="Ann")["stars"][:3] == [2, 2, 0]
    desk.must("rename", id=other.id, name="Tim")
    assert stars(other)[:2] == [0, 2]
    desk.must("merge_names", name="Ann", into="Tim")
    assert stars(other)[:2] == [2, 2]
    (rig.folder / "set-aside-1.db-wal").unlink()
    desk.must("forget_name", name="Tim")
    assert stars(other)[:2] == stars(rig.connect("Tim"))[:2] == [0, 0]


@pytest.mark.parametrize("chooses_well", [True, False])
def test_the_last_star_is_for_choosing_well_against_the_captain(rig, solve, chooses_well):
    ann = rig.connect()
    answer(rig, ann, 4, 10)
    assert len(ann.do("challenge", island=4)["state"]["seats"]) == 3
    rig.restart()
    solve()
    ann = rig.resume(ann)
    while ann.is_playing:
        position = {key: ann.state[key] for key in ("rules", "turn", "chest", "loot", "pirates", "gold")}
        if ann.is_on_turn:
            ann.move(
                "stop"
                if ann.state["may_stop"] and (best_in(rig, position) == "stop") == chooses_well
                else "roll"
            )
        else:
            rig.clock.advance(2)
    assert (ann.got("judged")[0]["chose_well"], stars(ann)[4]) == (chooses_well, 2 + chooses_well)


def test_a_class_votes_over_a_restart_and_sees_the_trials_meet_the_chances(rig, solve):
    desk, screen, pupils = DeskPeer(rig), rig.connect(screen=True), [rig.connect(name) for name in "ABCD"]
    desk.must("ask", island=0)
    (asked,) = screen.got("question")
    assert set(asked) == {"t", "id", "island", "position"} and pupils[0].got("question") == [asked]
    for pupil, choice in zip(pupils, ("roll", "roll", "roll", "stop"), strict=True):
        pupil.do("vote", id=asked["id"], choice=choice, ref=1)
    assert pupils[3].do("vote", id=asked["id"], choice="stop", ref=2)["repeated"]
    rig.restart()
    solve()
    desk, back = DeskPeer(rig), rig.connect("A", token=pupils[0].token)
    assert back.inbox[-1] == asked | {"yours": "roll"} and desk.view["voted"] == 4
    rig.connect("b").do("vote", id=asked["id"], choice="stop", ref=1)
    assert back.refusal("vote", id="other", choice="stop") == "no_puzzle"
    assert back.refusal("vote", id=asked["id"], choice="maybe") == "bad_message"
    assert desk.refusal("vote", id=asked["id"], choice="stop") == "not_seated"
    desk.must("reveal")
    shown = back.inbox[-1]
    assert (shown["votes"], shown["best"]) == ({"roll": 2, "stop": 2}, best_in(rig, asked["position"]))
    for choice in ("roll", "stop"):
        share = shown["trials"][choice] / shown["trials"]["games"]
        assert share == pytest.approx(shown[choice], abs=0.04)
        assert share == pytest.approx(shown["trials"][f"{choice}_line"][-1], abs=1e-4)
    assert decode_message(msgpack.packb(shown)).trials.games >= 1000
    assert back.refusal("vote", id=asked["id"], choice="stop") == desk.order("reveal") == "wrong_phase"
    rig.restart()
    assert rig.connect("A", token=back.token).inbox[-1] == shown
    desk = DeskPeer(rig)
    desk.must("end_question")
    assert desk.got("question")[-1] == {"t": "question"} and not rig.connect().got("question")


def test_a_vote_goes_with_a_place_to_a_new_device(rig, solve):
    desk, (ann,), tablet = DeskPeer(rig), rig.table("Ann"), rig.connect("Tablet")
    desk.must("ask", island=0)
    tablet.do("vote", id=tablet.inbox[-1]["id"], choice="stop", ref=1)
    ann.drop()
    desk.must("hand_over", id=ann.id, to=tablet.id)
    assert desk.view["voted"] == 1


def test_each_question_begins_with_no_votes(rig, solve):
    desk, ann = DeskPeer(rig), rig.connect()
    desk.must("ask", island=0)
    ann.do("vote", id=ann.inbox[-1]["id"], choice="stop", ref=1)
    desk.must("ask", island=1)
    assert desk.view["voted"] == 0 and "yours" not in ann.inbox[-1]


def test_a_child_with_stars_and_no_games_is_no_program(rig, solve):
    ann = rig.connect("Ann")
    answer(rig, ann, 0, 1)
    assert not ann.do("profile", name="Ann")["standing"]["program"]


@pytest.mark.parametrize("by", ["desk", "host"])
def test_a_nameless_childs_stars_go_with_their_seat_to_a_new_device(rig, solve, by):
    (bob,), captain = rig.table("Bob"), rig.connect("Captain", unnamed=True)
    answer(rig, captain, 0, 10)
    captain.do("join", code=bob.code), captain.drop()
    tablet = rig.watcher(bob, "Tablet")
    if by == "desk":
        DeskPeer(rig).must("hand_over", id=captain.id, to=tablet.id)
    else:
        tablet.do("claim", id=captain.id), bob.do("reseat", id=captain.id, to=tablet.id)
    tablet.do("leave")
    rig.restart()
    assert stars(rig.connect("Captain", unnamed=True, token=tablet.token))[0] == 2


def test_a_child_with_no_name_keeps_their_stars_over_a_pause_and_a_restart(rig, solve):
    captain = rig.connect("Captain", unnamed=True)
    answer(rig, captain, 0, 10)
    captain.drop()
    rig.clock.advance(120)
    assert stars(rig.connect("Captain", unnamed=True, token=captain.token))[0] == 2
    rig.restart()
    ann = rig.connect("Ann", token=captain.token)
    assert stars(ann)[0] == 2 and rig.store.load_desk().people == []
