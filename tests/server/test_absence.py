"""The protocol's "Absent players", on a fake clock. A bot's pace is 2 seconds here."""

import pytest

DAY = 24 * 3600


def steps_after(rig, peer, *waits):
    """The table's step after each of these waits."""
    steps = []
    for seconds in waits:
        rig.clock.advance(seconds)
        steps.append(peer.state["step"])
    return steps


def test_a_stand_in_moves_once_the_grace_is_over(rig):
    ann, bob = rig.game("Ann", "Bob")
    ann.drop()
    assert (bob.away, bob.state["timer"]) == (["Ann"], 60)
    assert steps_after(rig, bob, 59, 1) == [0, 1]
    assert bob.events[-1] == {"kind": "stock", "seat": 0, "die": 5, "auto": True}
    assert bob.state["timer"] is None


def test_the_grace_counts_from_leaving_and_is_given_once(rig):
    ann, bob = rig.game("Ann", "Bob")
    bob.drop()
    rig.clock.advance(45)
    assert ann.move()["set"]["timer"] == 15
    assert steps_after(rig, ann, 14, 1, 1, 1) == [1, 2, 2, 3]


def test_a_returning_player_takes_over_from_the_stand_in(rig):
    ann, bob = rig.game("Ann", "Bob")
    bob.drop()
    ann.move()
    rig.clock.advance(60)
    bob = rig.resume(bob)
    assert bob.is_on_turn and ann.state["timer"] is None
    assert steps_after(rig, ann, 600) == [2]
    assert "auto" not in bob.move()["ev"]


def test_a_stand_in_can_finish_a_game(rig):
    ann, bob = rig.game("Ann", "Bob", grace=1)
    bob.drop()
    rig.play(ann)
    assert ann.state["result"]
    assert set(ann.do("review")["moves"]) <= {"r", "s"}


def test_no_grace_waits_for_good_until_someone_sets_one(rig):
    ann, bob = rig.game("Ann", "Bob", grace=0)
    ann.drop()
    rig.clock.jump(30 * DAY)
    assert (bob.state["step"], bob.state["timer"]) == (0, None)
    bob.do("configure", grace=5)
    assert bob.state["step"] == 1


def test_the_clock_moves_for_a_player_who_is_there_and_starts_anew_with_each_move(rig):
    ann, bob = rig.game("Ann", "Bob", clock=10)
    assert steps_after(rig, bob, 9, 1) == [0, 1]
    assert bob.events[-1]["auto"]
    rig.clock.advance(9)
    assert bob.move()["set"]["timer"] == 10
    assert steps_after(rig, ann, 9, 1) == [2, 3]


def test_chat_watchers_and_reconnecting_buy_no_time(rig):
    ann, bob = rig.game("Ann", "Bob", clock=10)
    rig.clock.advance(4)
    assert "timer" not in ann.do("say", text="hm")["set"]
    assert rig.watcher(ann).state["timer"] == 6
    ann.drop()
    assert rig.resume(ann).state["timer"] == 6
    assert steps_after(rig, bob, 5, 1) == [0, 1]


@pytest.mark.parametrize(("clock", "grace"), [(10, 60), (60, 10), (10, 0)])
def test_for_someone_away_the_earlier_of_clock_and_grace_counts(rig, clock, grace):
    ann, bob = rig.game("Ann", "Bob", clock=clock, grace=grace)
    ann.drop()
    assert steps_after(rig, bob, 9, 1) == [0, 1]


def test_a_new_clock_gives_its_whole_time_and_none_clears_the_timer(rig):
    ann, bob = rig.game("Ann", "Bob")
    rig.clock.advance(100)
    assert bob.do("configure", clock=10)["set"]["timer"] == 10
    assert ann.do("configure", clock=0)["set"]["timer"] is None
    assert steps_after(rig, bob, 100) == [0]


def test_the_host_is_the_first_human_who_is_there_or_else_the_first(rig):
    ann, bob = rig.game("Ann", "Bob")
    wes = rig.watcher(ann)
    ann.drop()
    assert wes.state["host"] == bob.id
    bob.drop()
    assert wes.state["host"] == ann.id
    rig.resume(bob)
    assert wes.state["host"] == bob.id
    rig.resume(ann)
    assert wes.state["host"] == ann.id


def test_a_waiting_seat_is_freed_after_the_grace(rig):
    ann, bob, cy = rig.table("Ann", "Bob", "Cy")
    cy.drop()
    rig.clock.advance(10)
    bob.drop()
    rig.clock.advance(49)
    assert len(ann.names) == 3
    rig.clock.advance(1)
    assert ann.names == ["Ann", "Bob"]
    rig.clock.advance(10)
    assert ann.names == ["Ann"]
    assert rig.resume(bob).lobby["reason"] == "timed_out"


def test_with_no_grace_a_waiting_seat_is_kept(rig):
    ann, bob = rig.table("Ann", "Bob", grace=0)
    bob.drop()
    rig.clock.jump(DAY)
    assert ann.away == ["Bob"]


def test_after_a_game_the_grace_counts_from_its_end(rig):
    ann, bob = rig.game("Ann", "Bob")
    bob.drop()
    rig.play(ann)
    rig.clock.advance(59)
    assert ann.away == ["Bob"]
    rig.clock.advance(1)
    assert ann.names == ["Ann"]


def test_nothing_runs_at_an_unattended_table_however_many_watch(rig):
    ann, bob = rig.table("Ann", "Bob", clock=5)
    ann.do("add_bot")
    ann.do("start", first=ann.state["seats"][2]["id"])
    wes = rig.watcher(ann)
    ann.drop()
    bob.drop()
    assert steps_after(rig, wes, 3600) == [0]
    rig.resume(bob)
    assert steps_after(rig, wes, 1, 1) == [0, 1]


def test_timers_start_afresh_when_the_first_player_returns(rig):
    ann, bob = rig.game("Ann", "Bob")
    wes = rig.watcher(ann)
    ann.drop()
    rig.clock.advance(50)
    bob.drop()
    assert wes.state["timer"] is None
    rig.clock.advance(500)
    assert rig.resume(bob).state["timer"] == wes.state["timer"] == 60
    assert steps_after(rig, wes, 59, 1) == [0, 1]


@pytest.mark.parametrize(("kind", "lasts"), [("game", 7 * DAY), ("table", 30 * 60)])
def test_an_unattended_table_is_closed_in_the_end(rig, kind, lasts):
    ann, bob = getattr(rig, kind)("Ann", "Bob")
    wes = rig.watcher(ann)
    ann.drop()
    bob.drop()
    rig.clock.jump(lasts - 1)
    assert wes.names == ["Ann", "Bob"]
    rig.clock.advance(1)
    assert wes.lobby["reason"] == rig.resume(ann).lobby["reason"] == "closed"
    rig.restart()
    assert rig.metric("tesoro_tables") == 0


@pytest.mark.parametrize("clean", [True, False])
def test_time_unattended_adds_up_over_restarts_and_downtime_does_not_count(rig, clean):
    rig.table("Ann")[0].drop()
    rig.clock.advance(20 * 60)
    rig.restart(clean, now=100 * DAY)
    rig.clock.advance(9 * 60)
    assert rig.metric("tesoro_tables") == 1
    rig.clock.advance(60)
    assert rig.metric("tesoro_tables") == 0


def test_a_return_wipes_out_the_time_unattended_even_if_the_server_dies_at_once(rig):
    (ann,) = rig.table("Ann")
    ann.drop()
    rig.clock.advance(29 * 60)
    rig.resume(ann)
    rig.restart()
    rig.clock.advance(29 * 60)
    assert rig.resume(ann).state


def test_leaving_during_play_gives_the_seat_to_a_normal_bot(rig):
    ann, bob = rig.game("Ann", "Bob")
    ann.do("leave")
    seat = bob.state["seats"][0]
    assert (seat["name"], seat["bot"], seat["away"]) == ("Ann", "normal", False)
    assert seat["id"] != ann.id and bob.state["host"] == bob.id
    assert steps_after(rig, bob, 1, 1) == [0, 1]
    assert rig.resume(ann).lobby


def test_the_last_one_there_leaving_holds_the_game_for_those_away(rig):
    ann, bob = rig.game("Ann", "Bob")
    bob.drop()
    ann.do("leave")
    rig.clock.advance(3600)
    bob = rig.resume(bob)
    assert bob.state["step"] == 0
    bob.do("leave")
    assert rig.metric("tesoro_tables") == 0
