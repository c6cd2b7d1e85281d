"""Setting a table up: options, seats, bots, watchers, chat, kicking and reseating."""

import pytest


def test_a_new_table_shows_the_defaults_and_the_opening_board(rig):
    (ann,) = rig.table("Ann")
    assert ann.state == {
        "code": ann.code,
        "rules": "printed",
        "private": False,
        "hints": False,
        "clock": 0,
        "grace": 60,
        "paused": False,
        "paused_by": None,
        "phase": "waiting",
        "host": ann.id,
        "watchers": [],
        "step": 0,
        "turn": 0,
        "may_stop": False,
        "chest": 28,
        "loot": [2, 4],
        "pirates": [0],
        "gold": [0],
        "timer": None,
        "commit": None,
        "result": None,
        "odds": None,
        "recorded": True,
        "series": {"games": 0, "wins": [0]},
        "tournament": None,
        "seats": [{"id": ann.id, "name": "Ann", "bot": None, "away": False, "program": False, "look": 0}],
        "awaited": [],
        "island": None,
    }


def test_configure_changes_only_the_options_given(rig):
    ann, bob = rig.table("Ann", "Bob", hints=True, clock=30)
    delta = ann.do("configure", rules="harbour", clock=None)
    assert (delta["ev"], delta["set"]) == ({"kind": "configure", "name": "Ann"}, {"rules": "harbour"})
    assert bob.inbox[-1] == delta


def test_any_seated_player_sets_clock_and_grace_at_any_time(rig):
    _, bob = rig.game("Ann", "Bob")
    assert bob.do("configure", clock=10, grace=0)["set"] == {"clock": 10, "grace": 0, "timer": 10}


def test_a_taken_name_gets_a_number_for_seats_and_watchers_alike(rig):
    ann, *_ = rig.table("Ann", "ANN", "x" * 20, "x" * 20)
    rig.watcher(ann, "ann")
    assert ann.names == ["Ann", "ANN 2", "x" * 20, "x" * 18 + " 2"]
    assert ann.state["watchers"][0]["name"] == "ann 3"


def test_a_name_changed_between_games_is_saved_and_leaves_the_last_result_alone(rig):
    ann, bob = rig.game("Ann", "Bob")
    rig.play(ann, bob)
    ann.do("set_name", name=" ANN ")
    bob.do("set_name", name="ann")
    rig.restart()
    ann = rig.resume(ann)
    assert (ann.names, ann.state["result"]["names"]) == (["ANN", "ann 2"], ["Ann", "Bob"])


def test_a_name_changed_in_the_lobby_or_while_watching_is_the_one_to_sit_down_with(rig):
    ann, _ = rig.game("Ann", "Bob")
    wes, idler = rig.watcher(ann), rig.connect("Idler")
    wes.do("set_name", name="Bob")
    assert ann.state["watchers"][0]["name"] == "Bob 2"
    assert idler.do("set_name", name="Ola")["t"] == wes.do("leave")["t"] == "lobby"
    for peer in (idler, wes):
        peer.do("join")
    assert wes.names == ["Ola", "Bob"]


def test_bots_have_levels_and_names_of_their_own(rig):
    (coco,) = rig.table("Coco")
    for level in (None, "easy", "perfect"):
        coco.do("add_bot", level=level)
    assert [seat["bot"] for seat in coco.state["seats"]] == [None, "normal", "easy", "perfect"]
    assert len(set(coco.names)) == 4


def test_a_freed_seat_moves_the_later_ones_down_and_hosting_on(rig):
    ann, bob, _ = rig.table("Ann", "Bob", "Cy")
    answer = ann.do("leave")
    assert (answer["t"], answer.get("reason")) == ("lobby", None)
    assert (bob.names, bob.state["host"]) == (["Bob", "Cy"], bob.id)


def test_a_table_closes_with_its_last_human_whatever_bots_and_watchers_remain(rig):
    (ann,) = rig.table("Ann")
    ann.do("add_bot")
    wes = rig.watcher(ann)
    ann.do("leave")
    assert wes.lobby == {"t": "lobby", "tables": [], "reason": "closed"}
    assert rig.metric("tesoro_tables") == 0


def test_a_watcher_follows_the_game_and_may_leave(rig):
    ann, _ = rig.game("Ann", "Bob")
    wes = rig.watcher(ann)
    assert ann.state["watchers"] == [{"id": wes.id, "name": "Wes"}]
    assert ann.move() == wes.inbox[-1]
    wes.do("leave")
    assert ann.state["watchers"] == []


def test_a_table_takes_only_so_many_watchers(make_rig):
    rig = make_rig(max_watchers=1)
    (ann,) = rig.table("Ann")
    rig.watcher(ann)
    assert rig.connect().refusal("watch", code=ann.code) == "table_full"


def test_chat_reaches_the_table_under_the_name_used_there(rig):
    (ann,), (other,) = rig.table("Ann"), rig.table("Other")
    rig.watcher(ann, "Ann").do("say", text=" [b]ahoy ")
    assert ann.events[-1] == {"kind": "say", "name": "Ann 2", "text": "[b]ahoy"}
    assert other.events == []


def test_chat_can_be_turned_off(make_rig):
    (ann,) = make_rig(chat=False).table("Ann")
    assert ann.inbox[0]["chat"] is False
    assert ann.refusal("say", text="hi") == "no_chat"


def test_the_host_kicks_players_and_bots_while_waiting(rig):
    ann, bob = rig.table("Ann", "Bob")
    ann.do("add_bot")
    for seat in ann.state["seats"][1:]:
        ann.do("kick", id=seat["id"])
    assert (ann.names, bob.lobby["reason"]) == (["Ann"], "kicked")


def test_the_host_kicks_a_watcher_during_play(rig):
    ann, _ = rig.game("Ann", "Bob")
    wes = rig.watcher(ann)
    ann.do("kick", id=wes.id)
    assert (ann.state["watchers"], wes.lobby["reason"]) == ([], "kicked")


@pytest.mark.parametrize("name", ["Bob", "Coco", "Wes"])
def test_a_removal_is_logged_and_told_as_one_and_leaving_is_not(rig, caplog, name):
    caplog.set_level("INFO", "tesoro")
    ann, _, cy = rig.table("Ann", "Bob", "Cy")
    ann.do("add_bot")
    rig.watcher(ann)
    target = next(p["id"] for p in ann.state["seats"] + ann.state["watchers"] if p["name"] == name)
    ann.do("kick", id=target)
    assert cy.events[-1] == {"kind": "seats", "name": name, "removed": target}
    assert caplog.messages[-1] == f"table 1: '{name}' was removed by 'Ann'"
    cy.do("leave")
    assert ann.events[-1] == {"kind": "seats"}


def test_someone_kicked_while_away_is_told_once_on_return(rig):
    ann, bob = rig.table("Ann", "Bob")
    bob.drop()
    ann.do("kick", id=bob.id)
    assert rig.resume(bob).lobby["reason"] == "kicked"
    assert "reason" not in rig.resume(bob).lobby


@pytest.mark.parametrize("restart", [False, True])
def test_reseat_gives_an_away_seat_to_a_watcher_for_good(rig, restart):
    ann, bob = rig.game("Ann", "Bob")
    ann.drop()
    phone = rig.watcher(bob, "Phone")
    bob.do("reseat", id=ann.id, to=phone.id)
    if restart:
        rig.restart()
        phone = rig.resume(phone)
    assert phone.state["seats"][0] == {
        "id": phone.id,
        "name": "Ann",
        "bot": None,
        "away": False,
        "program": False,
        "look": 0,
    }
    assert phone.state["watchers"] == []
    assert phone.move()["ev"]["seat"] == 0
    assert rig.resume(ann).lobby


def test_a_running_game_cannot_be_started_again(rig):
    ann, _ = rig.game("Ann", "Bob")
    assert ann.refusal("start") == "wrong_phase"
