"""A tournament, as its desk, its entrants and a big screen see it."""

from collections import Counter
from itertools import combinations

import pytest

from tesoro_server.record import queries
from tests.support.classroom import DeskPeer, errors, news, play_round
from tests.support.rig import StubSolution


@pytest.fixture
def desk(rig):
    rig.entropy.seed = None
    return DeskPeer(rig)


def tables_of(pupils):
    return {pupil.code: pupil.state for pupil in pupils if pupil.state}


def scores(tournament):
    return {row["id"]: (row["games"], row["points"], row["gold"]) for row in tournament["standings"]}


def test_a_class_plays_four_rounds_and_nobody_meets_twice(rig, desk):
    pupils, met, firsts = desk.open(21, rounds=4), Counter(), Counter()
    expected = {pupil.id: (0, 0, 0) for pupil in pupils}
    assert (desk.tournament["phase"], desk.tournament["round"]) == ("open", 0)
    for number in range(1, 5):
        desk.must("next_round")
        tables = tables_of(pupils).values()
        assert sorted(len(state["seats"]) for state in tables) == [3, 3, 3, 4, 4, 4]
        assert {(state["phase"], state["timer"], state["private"]) for state in tables} == {
            ("playing", 35, True)
        }
        firsts.update(state["seats"][state["turn"]]["id"] for state in tables)
        assert (desk.tournament["phase"], desk.tournament["round"]) == ("playing", number)
        assert desk.order("next_round") == "wrong_phase"
        play_round(pupils)
        for state in tables_of(pupils).values():
            ids, result = [seat["id"] for seat in state["seats"]], state["result"]
            met.update(combinations(sorted(ids), 2))
            for seat, each in enumerate(ids):
                games, points, gold = expected[each]
                points += len(ids) / len(result["winners"]) * (seat in result["winners"])
                expected[each] = games + 1, points, gold + result["gold"][seat] - result["skulls"][seat]
        assert desk.tournament["phase"] == ("between" if number < 4 else "over")
    assert max(met.values()) == 1 and max(firsts.values()) <= 2
    final = scores(desk.tournament)
    assert final == {
        each: (games, pytest.approx(points), gold) for each, (games, points, gold) in expected.items()
    }
    assert list(final.values()) == sorted(final.values(), reverse=True)
    assert desk.order("next_round") == "wrong_phase"


def test_someone_who_misses_two_moves_in_a_row_gets_a_short_clock_until_they_move(rig, desk):
    idle, keen = desk.open(2)
    desk.must("next_round")
    timers = []
    while len(timers) < 4:
        play_round([keen])
        timers.append(idle.state["timer"])
        rig.clock.advance(timers[-1])
    assert timers[0] >= 20 and timers[1:] == [20, 5, 5]
    for timer in (5, 20):
        play_round([keen])
        assert idle.state["timer"] == timer
        idle.move()


def test_entrants_who_chose_no_pirate_are_the_same_one_at_the_table_and_in_the_standings(rig, desk):
    pupil, *_ = desk.open(4)
    desk.must("next_round")
    seated = {seat["id"]: seat["look"] for seat in pupil.state["seats"]}
    assert {row["id"]: row.get("look") for row in desk.tournament["standings"]} == seated


def test_made_up_names_leave_those_who_are_competing_alone(rig, desk):
    desk.open(2)
    desk.must("next_round")
    rig.connect("Late")
    desk.must("set_names", mode="made_up")
    assert [row["name"] for row in desk.tournament["standings"]] == ["Pupil 0", "Pupil 1"]
    assert "Late" not in desk.people


def test_a_new_tournament_clears_away_the_last_lesson_and_frees_its_names(rig, desk):
    desk.must("set_names", mode="list", names=["Pupil 0", "Pupil 1"])
    pupils = desk.open(2, rounds=1)
    desk.must("next_round")
    play_round(pupils)
    for pupil in pupils:
        pupil.drop()
    assert desk.view["untaken"] == []
    desk.must("new_tournament", rounds=1)
    assert (desk.view["untaken"], desk.view["tables"], desk.people) == (["Pupil 0", "Pupil 1"], [], {})
    assert rig.connect("Pupil 0", token=pupils[0].token).id == pupils[0].id and desk.view["untaken"] == [
        "Pupil 1"
    ]


def test_a_program_is_marked_in_the_standings(rig, desk):
    desk.open(1)
    rig.connect("Robo", bot=True).do("join", code=desk.tournament["code"])
    rig.restart()
    assert [row.get("program") for row in DeskPeer(rig).tournament["standings"]] == [None, True]


def test_entering_and_what_is_refused_out_of_turn(rig, desk):
    for command in ("next_round", "add_round", "end_tournament", "finish_table", "clear_tournament"):
        assert desk.order(command) == "wrong_phase"
    (ann,) = desk.open(1)
    code = desk.tournament["code"]
    assert ann.got("notice")[-1]["tournament"] == code
    assert ann.refusal("join", code=code.lower()) == "entered"
    assert desk.order("next_round") == "too_few"
    assert desk.order("new_tournament", rounds=3) == "wrong_phase"
    twin = rig.connect("pupil 0")
    twin.do("join", code=code)
    assert twin.got("tournament")[-1]["you"]["standing"]["name"] == "pupil 0 2"
    twin.do("set_name", name="Bob")
    assert [row["name"] for row in desk.tournament["standings"]] == ["Pupil 0", "Bob"]
    assert twin.do("withdraw") == {"t": "tournament"}
    assert twin.refusal("withdraw") == "wrong_phase"
    desk.must("end_tournament")
    assert desk.tournament is None and news(rig, ann) == {"t": "tournament"}


def test_two_hundred_may_enter_and_no_more(rig, desk):
    pupils = desk.open(200)
    assert rig.connect("Late").refusal("join", code=desk.tournament["code"]) == "table_full"
    desk.must("next_round")
    assert len(tables_of(pupils)) == 50
    desk.must("finish_table")
    assert sum(row["points"] for row in desk.tournament["standings"]) == pytest.approx(200)
    assert {news(rig, pupil)["you"]["next"] for pupil in (pupils[0], pupils[-1])} == {"round"}


def test_only_the_desk_runs_a_rounds_table(rig, desk):
    pupils = desk.open(3)
    desk.must("next_round")
    host = next(pupil for pupil in pupils if pupil.id == pupil.state["host"])
    other = next(pupil for pupil in pupils if pupil is not host)
    for _ in ("playing", "waiting"):
        assert host.refusal("configure", paused=True) == other.refusal("configure", clock=0) == "not_host"
        assert host.refusal("kick", id=other.id) == host.refusal("add_bot") == "not_host"
        assert host.refusal("start") == rig.connect("Wes").refusal("join", code=host.code) == "wrong_phase"
        play_round(pupils)
    assert host.refusal("set_name", name="Me") == "name_fixed"


def test_leaving_forfeits_the_game_and_not_the_entry(rig, desk):
    ann, bob, _ = pupils = desk.open(3)
    desk.must("next_round")
    ann.do("leave")
    assert news(rig, ann)["you"]["next"] == "others"
    desk.must("finish_table", code=bob.code)
    assert news(rig, ann)["you"]["results"] == [{"round": 1, "points": 0, "gold": 0, "forfeited": True}]
    desk.must("next_round")
    assert ann.is_playing
    for pupil in pupils:
        pupil.do("leave")
    assert desk.tournament["phase"] == "over" and scores(desk.tournament)[ann.id] == (2, 0, 0)


def test_another_game_counts_as_left_when_a_round_begins(rig, desk):
    ann, bob = desk.open(2)
    ann.do("create")
    friend = rig.connect("Friend")
    friend.do("join", code=ann.code)
    ann.do("start")
    bob.do("watch", code=ann.code)
    lobbies = len(ann.got("lobby") + bob.got("lobby"))
    desk.must("next_round")
    assert ann.code == bob.code != friend.code and len(ann.got("lobby") + bob.got("lobby")) == lobbies
    assert friend.state["seats"][0]["bot"] == "normal" and friend.state["watchers"] == []


def test_nobody_can_stall_a_round_and_a_sleeper_is_still_seated(rig, desk):
    ann, bob = desk.open(2)
    desk.must("next_round")
    ann.drop()
    bob.drop()
    rig.clock.advance(600)
    assert desk.tournament["phase"] == "between"
    rig.clock.jump(24 * 3600)
    rig.clock.advance(120)
    desk.must("next_round")
    back = rig.resume(ann)
    assert back.id == ann.id and back.is_playing and "Pupil 0" in back.names


def test_sitting_out_latecomers_an_added_round_and_an_early_end(rig, desk):
    ann, bob, _ = desk.open(3, rounds=1)
    code = desk.tournament["code"]
    desk.must("next_round")
    late = rig.connect("Late")
    assert late.do("join", code=code)["t"] == "lobby"
    desk.must("sit_out", id=ann.id)
    desk.must("finish_table")
    assert rig.connect("Later").refusal("join", code=code) == "wrong_phase"
    for _ in range(9):
        desk.must("add_round")
    assert desk.order("add_round") == "wrong_phase"
    desk.must("next_round")
    assert ann.state is None and news(rig, ann)["you"]["next"] == "sitting_out"
    assert sorted(late.names) == ["Late", "Pupil 1", "Pupil 2"]
    desk.must("end_tournament")
    assert (desk.tournament["phase"], desk.tournament["round"]) == ("over", 2) and late.state["result"]
    desk.must("clear_tournament")
    assert bob.state["tournament"] is None and bob.refusal("start") is None


def test_rounds_follow_by_themselves_unless_all_is_paused(rig, desk):
    pupils = desk.open(4, rounds=3, interval=30)
    rig.clock.advance(60)
    assert desk.tournament["round"] == 0
    desk.must("next_round")
    play_round(pupils)
    assert 29 <= desk.tournament["next_in"] <= 30
    told = len(pupils[0].got("tournament"))
    rig.clock.advance(28)
    assert len(pupils[0].got("tournament")) == told and not pupils[0].is_playing
    rig.clock.advance(2)
    assert pupils[0].is_playing
    play_round(pupils)
    desk.must("manage", paused=True)
    rig.clock.advance(100)
    desk.must("manage", paused=False)
    assert desk.tournament["round"] == 2
    rig.clock.advance(30)
    assert desk.tournament["round"] == 3


def test_the_first_entrant_back_does_not_set_off_a_round_at_once(rig, desk):
    ann, bob = desk.open(2, interval=30)
    desk.must("next_round")
    desk.must("finish_table")
    ann.drop()
    bob.drop()
    rig.clock.advance(100)
    assert rig.resume(ann).got("tournament")[0]["tournament"]["next_in"] == 30


def test_commands_sent_together_wait_for_the_pairing(rig, desk):
    desk.open(9)
    for ref, command in enumerate(["next_round", "next_round", "finish_table", "next_round"]):
        desk.post(command, ref=ref)
    rig.clock.settle()
    assert [(m["ref"], m.get("code")) for m in desk.inbox[-4:]] == [
        (0, None),
        (1, "wrong_phase"),
        (2, None),
        (3, None),
    ]


def test_a_screen_sees_the_top_few_and_then_the_prize_for_the_best_choices(rig, desk):
    screen = rig.connect("", screen=True)
    pupils = desk.open(8, rounds=1)
    assert len(news(rig, screen)["tournament"]["standings"]) == 8 and len(desk.people) == 8
    assert screen.refusal("join", code=desk.tournament["code"]) == "not_seated"
    desk.must("next_round")
    shown = news(rig, screen)["tournament"]
    assert len(shown["standings"]) == 5 and [table["chest"] for table in shown["tables"]] == [28, 28]
    careful = {pupil.id for pupil in pupils[:4]}
    while movers := [pupil for pupil in pupils if pupil.is_on_turn]:
        movers[0].move("stop" if movers[0].id in careful and movers[0].state["may_stop"] else "roll")
    assert news(rig, screen)["tournament"]["pending"] and (4, "printed") in rig.solver.wanted
    rig.solve((4, "printed"), StubSolution())
    rig.clock.advance(1)
    best = news(rig, screen)["tournament"]["best_choices"]
    assert {row["id"] for row in best} <= careful and {row["skill"] for row in best} == {1}
    (recorded,) = screen.do("tournaments")["tournaments"]
    prized = {(row["name"], row["skill"]) for row in recorded["standings"] if row.get("best_choices")}
    assert prized == {(row["name"], 1) for row in best}


class RollingIsBest(StubSolution):
    def choices(self, game):
        return super().choices(game)[::-1]


def test_never_stopping_wins_no_prize_and_no_praise_even_where_it_is_perfect(rig, desk):
    rig.solve((2, "printed"), RollingIsBest())
    pupils = desk.open(2, rounds=1)
    desk.must("next_round")
    play_round(pupils)
    rig.clock.advance(1)
    assert not desk.tournament.get("pending") and not desk.tournament.get("best_choices")
    assert {player["remarks"][1]["code"] for player in pupils[0].do("review")["players"]} == {"like_rolling"}


def test_a_game_gives_nothing_to_someone_who_was_never_there(rig, desk):
    never, late, _ = desk.open(3, rounds=1)
    never.drop(), late.drop()
    desk.must("next_round")
    rig.resume(late).drop()
    rig.restart()
    desk = DeskPeer(rig)
    desk.must("finish_table")
    (game,) = desk.do("games")["games"]
    assert [game["names"][seat] for seat in game["left"]] == ["Pupil 0"]
    assert scores(desk.tournament)[never.id] == (1, 0, 0) != scores(desk.tournament)[late.id]


def test_finished_tournaments_come_newest_first_and_in_parts(rig, desk, monkeypatch):
    monkeypatch.setattr(queries, "_PLACINGS_AN_ANSWER", 5)
    for entrants in (2, 3, 4):
        desk.open(entrants, rounds=1)
        desk.must("next_round")
        desk.must("finish_table")
    first = desk.do("tournaments")
    rest = desk.do("tournaments", before=first["tournaments"][-1]["number"])
    assert [[len(each["standings"]) for each in part["tournaments"]] for part in (first, rest)] == [
        [4, 3],
        [2],
    ]
    assert (first.get("more"), rest.get("more")) == (True, None)


def test_after_a_restart_the_round_waits_for_the_first_entrant(rig, desk):
    pupils = desk.open(8)
    desk.must("next_round")
    play_round([pupil for pupil in pupils if pupil.code == pupils[0].code])
    before = desk.tournament
    rig.restart()
    desk = DeskPeer(rig)
    rig.clock.advance(300)
    assert desk.tournament == before
    assert rig.resume(pupils[0]).state["result"]
    rig.clock.advance(600)
    assert [games for games, _, _ in scores(desk.tournament).values()] == [1] * 8


def test_after_a_long_break_in_mid_round_all_waits_for_the_desk(rig, desk):
    ann, _ = desk.open(2)
    desk.must("next_round")
    rig.wall_time += 3600
    rig.restart()
    ann = rig.resume(ann)
    rig.clock.advance(100)
    assert ann.state["step"] == 0 and ann.got("notice")[-1]["paused"]
    DeskPeer(rig).must("manage", paused=False)
    rig.clock.advance(100)
    assert ann.state["step"] > 0


def test_with_a_full_disk_no_round_begins_and_no_game_ends(rig, desk):
    pupils = desk.open(9)
    for command in ("next_round", "finish_table"):
        before, rig.store.full = desk.tournament, True
        assert desk.order(command) == "not_saved" and desk.tournament == before
        rig.store.full = False
        desk.must(command)
    assert not any(map(errors, pupils))
