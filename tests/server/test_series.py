"""The score of an evening at one table, the option `recorded`, and programs' seats."""

from tests.support.rig import SEED


def play_again(rig, *peers):
    peers[0].do("start")
    rig.play(*peers)
    return peers[0].state["result"]["winners"]


def test_the_series_counts_games_and_wins_and_outlasts_a_restart(rig):
    rig.entropy.seed = None
    ann, bob = rig.table("Ann", "Bob")
    winners = [seat for _ in range(3) for seat in play_again(rig, ann, bob)]
    series = {"games": 3, "wins": [winners.count(0), winners.count(1)]}
    assert ann.inbox[-1]["set"]["series"] == series
    rig.restart()
    assert rig.resume(bob).state["series"] == series


def test_the_series_starts_again_only_when_other_people_begin_a_game(rig):
    ann, bob = rig.table("Ann", "Bob")
    play_again(rig, ann, bob)
    before = ann.state["series"]
    ann.do("add_bot")
    assert ann.state["series"] == {"games": 1, "wins": [*before["wins"], 0]}
    ann.do("kick", id=ann.state["seats"][2]["id"])
    bob.do("leave")
    bob = rig.connect("BOB")
    bob.do("join", code=ann.code)
    play_again(rig, ann, bob)
    assert ann.state["series"]["games"] == 2
    bob.do("set_name", name="Cy")
    ann.do("start")
    assert ann.state["series"] == {"games": 0, "wins": [0, 0]}


def test_only_the_host_changes_recorded_and_only_while_waiting(rig):
    ann, bob = rig.table("Ann", "Bob", recorded=False)
    assert bob.refusal("configure", recorded=True) == "not_host"
    assert ann.do("configure", recorded=True)["set"] == {"recorded": True}
    ann.do("start")
    assert ann.refusal("configure", recorded=False) == "wrong_phase"


def test_a_server_that_keeps_no_record_says_so_and_no_table_is_recorded(make_rig):
    rig = make_rig(record=False)
    (ann,) = rig.table("Ann", recorded=True)
    ann.do("configure", recorded=True)
    assert (ann.inbox[0]["record"], ann.state["recorded"]) == (False, False)


def test_a_program_is_marked_and_stays_so_after_a_restart(rig):
    (ann,) = rig.table("Ann")
    rig.connect("Robo", bot=True).do("join", code=ann.code)
    rig.restart()
    seats = rig.resume(ann).state["seats"]
    assert [(seat["bot"], seat["program"]) for seat in seats] == [(None, False), (None, True)]


def test_the_mark_of_a_program_follows_its_latest_hello(rig):
    ann, bob = rig.table("Ann", "Bob")
    rig.connect("Bob", token=bob.token, bot=True)
    assert ann.state["seats"][1]["program"]
    rig.restart()
    ann = rig.resume(ann)
    assert ann.state["seats"][1]["program"]
    rig.resume(bob)
    assert not ann.state["seats"][1]["program"]


def test_a_review_marks_the_moves_that_a_bot_made_after_a_player_left(rig):
    ann, bob = rig.game("Ann", "Bob")
    rig.play(ann, bob, moves=10)
    bob.do("leave")
    rig.play(ann)
    events = [message["ev"] for message in ann.inbox if "step" in message.get("set", ())]
    record = ann.do("review")
    assert record["seed"] == SEED
    assert record["auto"] == [move for move, event in enumerate(events) if move >= 10 and event["seat"] == 1]
