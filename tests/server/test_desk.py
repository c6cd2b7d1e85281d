"""What the desk sees, and what it does to people and tables."""

import sys

import pytest

from tesoro_protocol.desk_commands import DESK_COMMANDS, DeskCommand
from tesoro_protocol.text import tidy_name
from tesoro_server.core.naming import made_up_names
from tests.support.classroom import DeskPeer, errors, play_round

FIELDS = {"id": "a", "name": "A", "into": "B", "code": "BCDF", "mode": "free", "rounds": 1, "interval": 1}


@pytest.fixture
def desk(rig):
    rig.entropy.seed = None
    return DeskPeer(rig)


def turned_away(peer):
    return errors(peer)[-1], peer.closed


def test_only_the_desk_may_give_its_commands(rig):
    ann = rig.connect()
    for kind in DESK_COMMANDS:
        if issubclass(kind, DeskCommand):
            assert ann.refusal(kind.__struct_config__.tag, **FIELDS, address="x", island=0) == "not_desk"
    desk = DeskPeer(rig)
    assert rig.connect(token=desk.token).refusal("manage", locked=True) == "not_desk"


def test_the_desk_sees_everyone_and_who_holds_up_a_table(rig, desk):
    assert [message["t"] for message in desk.inbox] == ["welcome", "desk"]
    ann, bob = rig.game("Ann", "Bob", private=True)
    rig.watcher(ann)
    assert {name: person.get("watching") for name, person in desk.people.items()} == {
        "Ann": None,
        "Bob": None,
        "Wes": True,
    }
    assert "held_up_by" not in desk.view["tables"][0]
    rig.clock.advance(10)
    assert desk.view["tables"][0]["held_up_by"] == ann.id
    play_round([ann])
    bob.drop()
    assert desk.view["tables"][0]["held_up_by"] == bob.id and desk.people["Bob"]["away"]
    assert not desk.got("lobby")


def test_the_desk_hears_at_most_twice_a_second_and_only_of_changes(rig, desk):
    for number in range(50):
        rig.connect(f"Pupil {number}")
        desk.must("manage", chat=bool(number % 2))
        rig.clock.advance(0.1)
    assert 9 <= len(desk.got("desk")) <= 11 and len(desk.people) == 50
    rig.engine.computer.is_reached = True
    assert desk.view["hosting"]["reach"] == "reached"
    told = len(desk.inbox)
    rig.clock.advance(60)
    assert len(desk.inbox) == told


def test_no_host_or_limit_keeps_the_desk_from_watching(make_rig):
    rig = make_rig(max_watchers=1)
    desk, (ann, _) = DeskPeer(rig), rig.game("Ann", "Bob")
    rig.watcher(ann)
    assert rig.connect("Late").refusal("watch", code=ann.code) == "table_full"
    assert desk.do("watch", code=ann.code)["t"] == "snapshot"
    assert ann.refusal("kick", id=desk.id) == "not_host"
    assert desk.view["at"] == ann.code and desk.do("leave")["at"] is None


def test_the_removed_stay_out_over_a_restart_until_let_back(rig, desk):
    ann, bob = rig.game("Ann", "Bob")
    desk.must("remove", id=ann.id)
    assert turned_away(ann) == ("removed", 4001) and bob.state["seats"][0]["bot"] == "normal"
    rig.restart()
    desk = DeskPeer(rig)
    assert turned_away(rig.resume(ann)) == ("removed", 4001)
    assert desk.view["removed"] == [{"id": ann.id, "name": "Ann"}] and list(desk.people) == ["Bob"]
    desk.must("manage", locked=True)
    desk.must("let_back", id=ann.id)
    assert rig.resume(ann).id == ann.id
    assert desk.order("remove", id="nobody") == desk.order("remove", id=desk.id) == "no_player"


def test_a_lock_keeps_out_strangers_and_forgets_nobody(rig, desk):
    ann, bob = rig.connect("Ann"), rig.connect("Bob")
    bob.drop()
    desk.must("manage", locked=True)
    assert ann.inbox[-1] == {"t": "notice", "locked": True}
    assert (
        turned_away(rig.connect("Cy")) == turned_away(rig.connect("Cy", token="made up")) == ("locked", 4001)
    )
    rig.restart()
    rig.clock.advance(600)
    assert [rig.resume(ann).id, rig.resume(bob).id] == [ann.id, bob.id]
    assert turned_away(rig.connect("Cy")) == ("locked", 4001)
    DeskPeer(rig).must("manage", locked=False)
    assert rig.connect("Cy").lobby
    rig.restart()
    assert rig.metric("tesoro_players") == 0


def test_a_rename_reaches_the_seat_the_result_and_the_record_and_holds(rig, desk):
    ann, bob = rig.game("Rude", "Bob")
    assert desk.order("rename", id=ann.id, name="x" * 21) == "bad_name"
    desk.must("rename", id=ann.id, name="Ann")
    assert bob.names == ["Ann", "Bob"] and ann.got("renamed") == [{"t": "renamed", "name": "Ann"}]
    rig.restart()
    ann, bob = rig.connect("Rude", token=ann.token), rig.resume(bob)
    assert ann.got("welcome")[0]["name"] == "Ann"
    play_round([ann, bob])
    assert bob.state["result"]["names"] == bob.do("games")["games"][0]["names"] == ["Ann", "Bob"]
    assert ann.refusal("set_name", name="Rude") == "name_fixed"
    ann.do("leave")
    rig.restart()
    assert rig.connect("Rude", token=ann.token).do("create")["state"]["seats"][0]["name"] == "Ann"


def test_a_screens_token_lets_no_new_player_past_a_lock(rig, desk):
    screen, ann = rig.connect("", screen=True), rig.connect("Ann")
    desk.must("manage", locked=True)
    assert turned_away(rig.connect("Cy", token=screen.token)) == ("locked", 4001)
    assert turned_away(rig.connect("", token=ann.token, screen=True)) == ("locked", 4001)
    assert rig.connect("", token=screen.token, screen=True).id == screen.id


def test_a_rename_reaches_the_bot_that_plays_on_for_someone_who_was_removed(rig, desk):
    rude, bob = rig.game("Rude", "Bob")
    desk.must("remove", id=rude.id)
    rig.restart()
    bob = rig.resume(bob)
    DeskPeer(rig).must("rename", id=rude.id, name="Ann")
    assert bob.names == ["Ann", "Bob"]
    rig.play(bob)
    assert bob.state["result"]["names"] == bob.do("games")["games"][0]["names"] == ["Ann", "Bob"]


def test_the_second_of_two_namesakes_can_have_the_name_once_the_first_is_renamed(rig, desk):
    first, second = rig.game("Cy", "Cy")
    desk.must("rename", id=first.id, name="Max")
    desk.must("rename", id=second.id, name="Cy")
    play_round([first, second])
    assert first.do("games")["games"][0]["names"] == ["Max", "Cy"]


def test_a_pause_stops_every_move_and_timer_and_is_saved(rig, desk):
    ann, bob = rig.game("Ann", "Bob", clock=5)
    (cy,) = rig.table("Cy")
    desk.must("manage", paused=True)
    assert (ann.state["timer"], ann.state["paused"]) == (None, False)
    assert cy.refusal("roll", step=0) == "wrong_phase"
    cy.do("add_bot")
    cy.do("start", first=cy.state["seats"][1]["id"])
    assert ann.refusal("roll", step=0) == bob.refusal("roll", step=0) == "paused"
    ann.do("configure", paused=False)
    rig.restart()
    ann, cy = rig.resume(ann), rig.resume(cy)
    rig.clock.advance(600)
    assert ann.state["step"] == cy.state["step"] == 0 and ann.got("notice") == [
        {"t": "notice", "paused": True}
    ]
    DeskPeer(rig).must("manage", paused=False)
    assert ann.state["timer"] == 5
    rig.clock.advance(5)
    assert ann.state["step"] == 1 <= cy.state["step"]


def test_chat_is_switched_off_and_on(rig, desk):
    (ann,) = rig.table("Ann")
    desk.must("manage", chat=False)
    assert ann.refusal("say", text="Hi") == "no_chat" and rig.connect().got("welcome")[0]["chat"] is False
    desk.must("manage", chat=True)
    assert ann.refusal("say", text="Hi") is None


def test_a_place_is_handed_to_a_connected_device(rig, desk):
    ann, bob = desk.open(2)
    desk.must("next_round")
    tablet = rig.watcher(bob, "New tablet")
    assert desk.order("hand_over", id=ann.id, to=tablet.id) == "no_player"
    ann.drop()
    assert desk.order("hand_over", id=ann.id, to=bob.id) == "at_table"
    desk.must("hand_over", id=ann.id, to=tablet.id)
    rig.restart()
    tablet, bob = rig.resume(tablet), rig.resume(bob)
    assert rig.resume(ann).state is None and not bob.away
    play_round([tablet, bob])
    rows = {row["id"]: (row["name"], row["games"]) for row in DeskPeer(rig).tournament["standings"]}
    assert rows == {tablet.id: ("Pupil 0", 1), bob.id: ("Pupil 1", 1)}


def test_an_offered_place_goes_to_the_next_with_that_name_even_past_a_lock(rig, desk):
    ann, bob = rig.game("Ann", "Bob")
    ann.drop()
    desk.must("manage", locked=True)
    desk.must("hand_over", id=ann.id)
    assert rig.connect("").got("error")[0]["names"] == ["Ann"]
    phone = rig.connect("ann")
    assert phone.is_on_turn and not bob.away and turned_away(rig.connect("Ann")) == ("locked", 4001)
    rig.restart()
    assert rig.resume(phone).is_on_turn and turned_away(rig.resume(ann)) == ("locked", 4001)


def test_one_table_is_closed_or_all_the_abandoned(rig, desk):
    tables = [rig.table(f"Host {number}")[0] for number in range(60)]
    assert desk.order("close_table", code="AAAA") == "no_table"
    desk.must("close_table", code=tables[0].code.lower())
    assert tables[0].lobby["reason"] == "closed"
    for host in tables[2:]:
        host.drop()
    desk.must("close_abandoned")
    assert [table["code"] for table in desk.view["tables"]] == [tables[1].code]


def test_a_tournaments_tables_are_not_abandoned_until_it_is_over(rig, desk):
    pupils = desk.open(2, rounds=2)
    desk.must("next_round")
    code = pupils[0].code
    for person in (*pupils, *rig.table("Ann")):
        person.drop()
    for order, left in (("add_round", [code]), ("finish_table", [code]), ("end_tournament", [])):
        desk.must(order)
        desk.must("close_abandoned")
        assert [table["code"] for table in desk.view["tables"]] == left


@pytest.mark.parametrize("language", ["en", "pl"])
def test_made_up_names_are_all_different_and_stay(rig, desk, language):
    names = made_up_names(language)
    assert len(set(names)) == 900 and all(tidy_name(name) == name for name in names)
    (ann,), bob = rig.table("Ann"), rig.connect("Bob")
    desk.must("rename", id=bob.id, name="Robert")
    desk.must("set_names", mode="made_up", language=language)
    assert ann.names[0] in names and ann.refusal("set_name", name="Ann") == "name_fixed"
    given = [rig.connect(ann.names[0]).got("welcome")[0]["name"] for _ in range(50)]
    assert len({*given, ann.names[0]} & set(names)) == 51 and "Robert" in desk.people
    rig.restart()
    assert "name" not in rig.connect(given[0]).got("welcome")[0]
    assert rig.resume(ann).got("welcome")[0]["name"] == ann.names[0]


def test_each_name_on_a_class_list_is_taken_once(rig, desk):
    ann, stranger, (seated,) = rig.connect("ann"), rig.connect("Zorro"), rig.table("Guest")
    assert desk.order("set_names", mode="list") == "bad_list"
    assert desk.order("set_names", mode="list", names=["Ola", "OLA"]) == "bad_name"
    desk.must("set_names", mode="list", names=["Ann", "Bob", "Cy"])
    assert ann.got("renamed")[0]["name"] == "Ann" and seated.closed is None
    assert turned_away(stranger) == ("bad_name", 4001) and stranger.inbox[-1]["names"] == ["Bob", "Cy"]
    bob = rig.connect("BOB")
    rig.restart()
    desk = DeskPeer(rig)
    assert rig.connect("Bob").got("error")[0]["names"] == desk.view["untaken"] == ["Cy"]
    assert desk.order("rename", id=ann.id, name="Bob") == "bad_name"
    bob = rig.resume(bob)
    assert bob.refusal("set_name", name="Ann") == "bad_name" and bob.refusal("set_name", name="cy") is None
    desk.must("remove", id=bob.id)
    assert desk.view["untaken"] == ["Bob"]
    desk.must("set_names", mode="list")
    assert desk.view["untaken"] == ["Ann", "Bob", "Cy"]


def test_the_next_classes_names_leave_a_finished_tournament_alone(rig, desk):
    for pupil in desk.open(2, rounds=1):
        pupil.drop()
    desk.must("next_round")
    desk.must("end_tournament")
    desk.must("close_abandoned")
    before = desk.tournament["standings"]
    desk.must("set_names", mode="list", names=["Pupil 0"])
    assert desk.view["untaken"] == ["Pupil 0"]
    desk.must("set_names", mode="made_up")
    assert desk.tournament["standings"] == before


def test_what_cannot_be_saved_is_not_announced(rig, desk):
    ann, _ = rig.game("Ann", "Bob")
    before, told, rig.store.full = desk.view, len(ann.inbox), True
    assert desk.order("manage", locked=True, paused=True, chat=False) == "not_saved"
    assert desk.order("remove", id=ann.id) == desk.order("rename", id=ann.id, name="A") == "not_saved"
    assert desk.order("new_tournament", rounds=1) == desk.order("set_names", mode="made_up") == "not_saved"
    assert desk.view == before and len(ann.inbox) == told and ann.closed is None


@pytest.mark.skipif(sys.platform == "win32", reason="Windows lets nobody delete an open file")
def test_all_that_the_desk_set_outlives_a_deleted_database(rig, desk):
    ann, *_ = desk.open(5)
    desk.must("next_round")
    desk.must("remove", id=ann.id)
    desk.must("manage", locked=True)
    before = desk.view
    rig.store.path.unlink()
    rig.let_sync(1)
    rig.restart()
    after = DeskPeer(rig).view
    assert [after[key] for key in ("tournament", "removed", "locked")] == [
        before[key] for key in ("tournament", "removed", "locked")
    ]


@pytest.mark.parametrize(
    "rows",
    [
        "desk WHERE key = 'tournament'",
        "desk WHERE key = (SELECT min(key) FROM desk)",
        "desk WHERE key LIKE 'person%'",
        "tables WHERE number = 1",
    ],
)
def test_damage_to_any_row_is_reported_and_leaves_nothing_stuck(rig, desk, rows):
    pupils = desk.open(8)
    desk.must("next_round")
    rig.store.db.execute("UPDATE " + rows.replace(" WHERE", " SET checksum = 1 WHERE"))
    rig.restart()
    assert rig.store.found_loss
    desk, pupils = DeskPeer(rig), [rig.resume(pupil) for pupil in pupils]
    if desk.tournament is None:
        pupils += desk.open(2)
    else:
        desk.must("finish_table")
    desk.must("next_round")
    desk.must("end_tournament")
    before = desk.tournament
    rig.restart()
    assert DeskPeer(rig).tournament == before and not any(map(errors, pupils))


@pytest.mark.parametrize("how", ["leave", "close_table", "remove"])
def test_a_table_closes_under_a_desk_and_a_pupil_who_are_watching(rig, how):
    desk, (ann,) = DeskPeer(rig), rig.table("Ann")
    desk.do("watch", code=ann.code)
    wes = rig.watcher(ann)
    if how == "leave":
        ann.do("leave")
    else:
        desk.must(how, code=ann.code, id=ann.id)
    assert (desk.view["tables"], wes.inbox[-1]["reason"]) == ([], "closed")
