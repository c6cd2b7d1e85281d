"""A player's pause, and the wait for those not yet back from a long break. A bot's pace is 2 seconds."""

import pytest

from tesoro_server.table.timers import LONG_BREAK

NIGHT = 12 * 3600


def pause_of(peer):
    return peer.state["paused"], peer.state["paused_by"]


def leave_for(rig, seconds, *peers):
    for peer in peers:
        peer.drop()
    rig.clock.jump(seconds)


def test_any_player_pauses_and_everyone_sees_who(rig):
    ann, bob = rig.game("Ann", "Bob", clock=10)
    wes = rig.watcher(ann)
    bob.do("configure", paused=True)
    assert wes.inbox[-1]["ev"] == {"kind": "configure", "name": "Bob"}
    assert wes.inbox[-1]["set"] == {"paused": True, "paused_by": "Bob", "timer": None}
    assert ann.do("configure", paused=True)["set"] == {}


@pytest.mark.parametrize(("mover", "wait"), [("clock", 10), ("stand-in", 60), ("bot", 2)])
def test_nothing_moves_during_a_pause_and_each_timer_then_starts_afresh(rig, mover, wait):
    ann, bob = rig.table("Ann", "Bob", clock=10 if mover == "clock" else 0)
    ann.do("add_bot")
    ann.do("start", first=ann.state["seats"][2 if mover == "bot" else 0]["id"])
    if mover == "stand-in":
        ann.drop()
    rig.clock.advance(wait - 1)
    bob.do("configure", paused=True)
    rig.clock.jump(NIGHT)
    bob.do("configure", paused=False)
    rig.clock.advance(wait - 1)
    assert (bob.state["step"], pause_of(bob)) == (0, (False, None))
    rig.clock.advance(1)
    assert bob.state["step"] == 1


def test_a_pause_lasts_over_a_restart_and_so_does_its_end_by_a_move(rig):
    ann, bob = rig.game("Ann", "Bob")
    bob.do("configure", paused=True)
    rig.restart()
    ann = rig.resume(ann)
    rig.clock.advance(100)
    assert pause_of(ann) == (True, "Bob")
    ann.move()
    assert (pause_of(ann), ann.state["timer"]) == ((False, None), 60)
    rig.restart()
    ann = rig.resume(ann)
    assert (pause_of(ann), ann.state["step"]) == ((False, None), 1)


def test_a_refused_or_unsaved_move_leaves_the_pause(rig):
    ann, bob = rig.game("Ann", "Bob")
    ann.do("configure", paused=True)
    assert bob.refusal("roll", step=0) == "not_your_turn"
    rig.store.full = True
    assert ann.refusal("roll", step=0) == "not_saved"
    assert pause_of(rig.resume(bob)) == (True, "Ann")


def test_a_game_can_be_played_to_its_end_from_pause_to_pause(rig):
    ann, bob = rig.game("Ann", "Bob")
    while ann.is_playing:
        ann.do("configure", paused=True)
        rig.play(ann, bob, moves=1)
        assert pause_of(bob) == (False, None)
    assert rig.resume(bob).state == ann.state


def test_the_first_one_back_in_the_morning_plays_their_turn_and_the_game_waits_for_the_next(rig):
    ann, bob = rig.game("Ann", "Bob", clock=30)
    leave_for(rig, NIGHT, ann, bob)
    ann = rig.resume(ann)
    assert pause_of(ann) == (False, None)
    ann.move()
    rig.clock.jump(3600)
    assert (pause_of(ann), ann.state["timer"], ann.state["step"]) == ((True, None), None, 1)
    rig.resume(bob)
    assert (pause_of(ann), ann.state["timer"]) == ((False, None), 30)


def test_once_back_from_a_break_a_player_gets_a_stand_in_as_usual(rig):
    ann, bob = rig.game("Ann", "Bob")
    leave_for(rig, NIGHT, ann, bob)
    bob = rig.resume(bob)
    rig.resume(ann).drop()
    assert (pause_of(bob), bob.state["timer"]) == ((False, None), 60)


@pytest.mark.parametrize("change", [{"paused": False}, {"grace": 30}, {"clock": 20}], ids=str)
def test_the_others_can_go_on_without_someone_who_never_comes(rig, change):
    ann, bob = rig.game("Ann", "Bob")
    leave_for(rig, NIGHT, ann, bob)
    bob = rig.resume(bob)
    rig.clock.advance(100)
    bob.do("configure", **change)
    rig.play(bob)
    assert bob.state["result"] and pause_of(bob) == (False, None)


@pytest.mark.parametrize(("seconds", "waits"), [(LONG_BREAK - 1, False), (LONG_BREAK, True)])
def test_only_a_long_break_makes_the_game_wait(rig, seconds, waits):
    ann, bob = rig.game("Ann", "Bob")
    leave_for(rig, seconds, ann, bob)
    assert rig.resume(bob).state["paused"] is waits


@pytest.mark.parametrize(("downtime", "waits"), [(60, False), (NIGHT, True), (-NIGHT, False)])
def test_a_night_with_the_server_off_is_a_break_too(rig, downtime, waits):
    _, bob = rig.game("Ann", "Bob")
    rig.wall_time += downtime
    rig.restart(clean=True)
    assert rig.resume(bob).state["paused"] is waits


@pytest.mark.parametrize(("sleep", "waits"), [(60, False), (NIGHT, True)])
def test_so_is_a_night_with_the_hosts_laptop_asleep_though_its_own_player_never_left(rig, sleep, waits):
    ann, bob = rig.game("Ann", "Bob")
    rig.wall_time += sleep
    rig.clock.advance(13)
    ann.drop()
    rig.clock.advance(120)
    assert (bob.state["paused"], bob.state["step"]) == (waits, 0 if waits else 1)


def test_the_host_switches_hints_during_play_and_that_is_saved(rig):
    ann, bob = rig.game("Ann", "Bob")
    assert ann.do("configure", hints=True)["set"] == {"hints": True}
    assert rig.solver.wanted == {(2, "printed")}
    rig.restart()
    ann, bob = rig.resume(ann), rig.resume(bob)
    rig.solve((2, "printed"))
    assert bob.state["odds"] == {"win": [0.5, 0.5]}
    assert ann.do("configure", hints=False)["set"] == {"hints": False, "odds": None}


def test_a_record_marks_the_moves_that_the_server_made_for_a_human_and_not_a_bots(rig):
    ann, bob = rig.table("Ann", "Bob", grace=1)
    ann.do("add_bot")
    ann.do("start", first=ann.id)
    bob.drop()
    rig.play(ann)
    moves = [event for event in ann.events if "seat" in event]
    rig.restart()
    by_stand_in = [index for index, event in enumerate(moves) if event["seat"] == 1]
    assert by_stand_in and rig.resume(ann).do("review")["auto"] == by_stand_in
