"""A person has one name and one pirate, whichever device, seat or screen it is."""

import os
import sqlite3
from contextlib import closing

import pytest

from tesoro_protocol.record_messages import FORGOTTEN
from tesoro_server.storage import database_file
from tests.support import process
from tests.support.classroom import DeskPeer, errors, play_round
from tests.support.recording import finish, games_of, standings_of


@pytest.fixture
def desk(rig):
    rig.entropy.seed = None
    return DeskPeer(rig)


def counts(peer):
    return {name: row["games"] for name, row in standings_of(peer).items()}


def play(rig, *peers, games=1):
    for _ in range(games):
        peers[0].do("start")
        rig.play(*peers)


def enter(rig, desk, *names, rounds=1):
    desk.must("new_tournament", rounds=rounds, clock=0, grace=0)
    pupils = [rig.connect(name) for name in names]
    for pupil in pupils:
        pupil.do("join", code=desk.tournament["code"])
    return pupils


def play_rounds(desk, pupils, rounds=1):
    for _ in range(rounds):
        desk.must("next_round")
        play_round(pupils)


def files_with(rig, name):
    files = [file for file in rig.folder.rglob("*") if file.is_file() and file.suffix != ".db-shm"]
    return [file.name for file in files if name.lower().encode() in file.read_bytes().lower()]


def test_two_anns_in_a_tournament_stay_two_people_and_the_first_has_the_history(rig, desk):
    finish(rig, "Ann", "Zed")
    pupils = enter(rig, desk, "Ann", "Ann", *"BCDEFG", rounds=4)
    play_rounds(desk, pupils, 2)
    assert (counts(desk)["Ann"], counts(desk)["Ann 2"]) == (3, 2)
    desk.must("forget_name", name="Ann")
    play_rounds(desk, pupils, 2)
    assert counts(desk)["Ann 2"] == 4 and "Ann" not in counts(desk)


def test_the_second_ann_at_a_table_stays_a_person_of_her_own(rig, desk):
    _, second = finish(rig, "Ann", "Ann")
    second.do("leave")
    second = rig.connect("Ann", token=second.token)
    second.do("create"), second.do("add_bot")
    play(rig, second)
    assert counts(desk) == {"Ann": 1, "Ann 2": 2}


def test_a_rename_reaches_everything_at_once(rig, desk):
    desk.must("set_names", mode="list", names=["Ann", "Bobb", "Cy"])
    ann, bob = pupils = enter(rig, desk, "Ann", "Bobb", rounds=2)
    play_rounds(desk, pupils)
    desk.must("rename", id=bob.id, name="Bob")
    assert (
        "Bob" in ann.state["result"]["names"]
        and "Bob" in ann.do("review")["names"]
        and ann.got("names_changed")
    )
    assert "Bob" in games_of(ann)[0]["names"]
    assert (desk.view["class_list"], desk.view["untaken"]) == (["Ann", "Bob", "Cy"], ["Cy"])
    play_rounds(desk, pupils)
    assert counts(desk) == {"Ann": 2, "Bob": 2}
    assert {row["name"] for row in ann.do("tournaments")["tournaments"][0]["standings"]} == {"Ann", "Bob"}
    desk.must("forget_name", name="Bob")
    assert files_with(rig, "Bob") == []


def test_a_rename_takes_along_no_namesakes_game(rig, desk):
    for _ in range(3):
        finish(rig, "Ann", "Zed")
    tim, _ = finish(rig, "Ann", "Zed")
    rig.restart()
    DeskPeer(rig).must("rename", id=tim.id, name="Tim")
    assert counts(rig.connect()) == {"Ann": 3, "Tim": 1, "Zed": 4}


def test_a_name_is_stored_once(rig, desk):
    pupils = enter(rig, desk, "Wilhelmina", "Bob", rounds=2)
    play_rounds(desk, pupils, 2)
    assert "\n".join(rig.store.db.iterdump()).count("Wilhelmina") == 1


def test_the_name_of_someone_who_never_finished_a_game_goes_with_them(rig):
    rig.table("Wilhelmina")[0].do("leave")
    rig.restart()
    rig.clock.advance(31)
    assert "Wilhelmina" not in "\n".join(rig.store.db.iterdump())


def test_the_desk_cannot_give_two_people_one_name_except_by_merging(rig, desk):
    (annie, _), (ann, _) = finish(rig, "Annie", "Bob"), finish(rig, "Ann", "Cy")
    assert desk.ask("rename", id=annie.id, name="ann")["reason"] == "taken"
    desk.must("merge_names", name="Annie", into="Ann")
    assert annie.state["result"]["names"] == ["Ann", "Bob"] and annie.got("renamed")[-1]["name"] == "Ann"
    assert counts(ann)["Ann"] == 2


def test_handing_a_device_on_takes_no_games_along(rig, desk):
    ann, _ = finish(rig, "Ann", "Bob")
    ann.do("set_name", name="Cat")
    desk.must("rename", id=ann.id, name="Catherine")
    assert ann.state["result"]["names"] == ["Ann", "Bob"] and counts(ann) == {"Ann": 1, "Bob": 1}


@pytest.mark.parametrize("by", ["set_name", "hello"])
def test_nameless_players_are_not_one_person_and_a_first_name_takes_their_games(rig, desk, by):
    one, other = (rig.connect("Captain", unnamed=True) for _ in "12")
    for captain in (one, other):
        captain.do("create"), captain.do("add_bot")
        play(rig, captain)
    assert counts(one) == {}
    if by == "hello":
        rig.restart()
        one = rig.connect("Zosia", token=one.token)
    else:
        one.do("set_name", name="Zosia")
    assert one.state["result"]["names"][0] == "Zosia" and counts(one) == {"Zosia": 1}
    assert [game["names"][0] for game in games_of(one)] == ["Captain", "Zosia"]


def test_a_seat_given_to_another_pupil_before_a_game_is_hers(rig, desk):
    desk.must("set_names", mode="list", names=["Ann", "Bob", "Eve"])
    ann, bob = rig.table("Ann", "Bob")
    bob.drop()
    eve = rig.watcher(ann, "Eve")
    eve.do("claim", id=bob.id)
    ann.do("reseat", id=bob.id, to=eve.id)
    play(rig, ann, eve, games=3)
    assert counts(ann) == {"Ann": 3, "Eve": 3}
    assert [person["name"] for person in desk.view["people"]] == ["Ann", "Bob", "Eve"]


def test_a_seat_given_away_in_mid_game_is_its_takers_from_the_next(rig, desk):
    ann, bob = rig.game("Ann", "Bob")
    bob.drop()
    eve = rig.watcher(ann, "Eve")
    ann.do("reseat", id=bob.id, to=eve.id)
    rig.restart()
    ann, eve = rig.resume(ann), rig.resume(eve)
    rig.play(ann, eve)
    play(rig, ann, eve)
    assert [game["names"][1] for game in games_of(ann)] == ["Eve", "Bob"]


def test_an_added_round_has_one_name_in_the_tournament_and_the_record(rig, desk):
    ann, _ = pupils = enter(rig, desk, "Ann", "Bob")
    play_rounds(desk, pupils)
    ann.do("set_name", name="Cat")
    desk.must("add_round")
    play_rounds(desk, pupils)
    assert counts(ann) == {row["name"]: 2 for row in desk.tournament["standings"]} == {"Ann": 2, "Bob": 2}
    assert ann.got("renamed")[-1]["name"] == "Ann"


def test_a_removed_pupils_name_is_held_for_her(rig, desk):
    desk.must("set_names", mode="list", names=["Ola", "Jan"])
    ola = rig.connect("Ola")
    desk.must("remove", id=ola.id)
    assert errors(rig.connect("Ola")) == ["bad_name"]
    desk.must("let_back", id=ola.id)
    assert rig.connect("Ola", token=ola.token).id == ola.id


@pytest.mark.parametrize("how", [{"t": "set_names", "mode": "list"}, {"t": "new_tournament", "rounds": 1}])
def test_the_next_lesson_finds_the_names_of_all_who_are_away_free(rig, desk, how):
    desk.must("set_names", mode="list", names=["Ann", "Bob", "Cy", "Di"])
    ann, bob, _cy = pupils = enter(rig, desk, "Ann", "Bob", "Cy")
    play_rounds(desk, pupils)
    desk.must("rename", id=bob.id, name="Di")
    ann.drop(), bob.drop()
    desk.must(**how)
    assert desk.view["untaken"] == ["Ann", "Bob", "Di"]
    assert "name" not in rig.connect("Ann", token=bob.token).got("welcome")[0]


@pytest.mark.parametrize("is_away", [True, False])
def test_a_pupil_on_another_device_asks_for_their_name_and_the_desk_allows_it(rig, desk, is_away):
    desk.must("set_names", mode="list", names=["Ann", "Bob", "Cy"])
    ann, bob = enter(rig, desk, "Ann", "Bob")
    desk.must("next_round")
    if is_away:
        ann.drop()
    assert rig.connect("Ann").got("error")[0]["taken"] == ["Ann", "Bob"]
    desk.must("manage", locked=True)
    cheat, phone = rig.connect("Ann", claim=True), rig.connect("ann", claim=True)
    numbers = {request["id"]: request["number"] for request in desk.view["requests"]}
    assert (
        numbers == {peer.id: peer.inbox[1]["number"] for peer in (cheat, phone)}
        and len({*numbers.values()}) == 2
    )
    assert cheat.refusal("games") == cheat.refusal("watch", code=bob.code) == "not_allowed"
    assert errors(rig.connect("Ann", token=rig.connect("Ann", claim=True).token)) == ["locked"]
    desk.must("turn_away", id=cheat.id)
    desk.must("hand_over", id=ann.id, to=phone.id)
    assert (errors(cheat)[-1], cheat.closed) == ("not_allowed", 4001) and ann.closed
    play_round([phone, bob])
    rig.restart()
    assert counts(rig.resume(phone)) == {"Ann": 1, "Bob": 1}


def test_someone_removed_is_off_the_podium_and_marked(rig, desk):
    pupils, screen = enter(rig, desk, "Ann", "Bob", "Cy", rounds=2), rig.connect("", screen=True)
    play_rounds(desk, pupils)
    leader = desk.tournament["standings"][0]
    desk.must("remove", id=leader["id"])
    desk.must("end_tournament")
    last = desk.tournament["standings"][-1]
    assert (last["id"], last["place"], last["removed"]) == (leader["id"], 3, True)
    assert len(screen.got("tournament")[-1]["tournament"]["standings"]) == 2
    assert desk.do("tournaments")["tournaments"][0]["standings"][-1]["removed"]


def test_a_screen_has_no_name_of_its_own_and_gets_no_seat(rig):
    ann, bob = rig.game("Ann", "Bob")
    screen = rig.connect("Bob is stupid", screen=True)
    screen.do("watch", code=ann.code)
    bob.drop()
    assert ann.state["watchers"] == [{"id": screen.id, "name": "Screen", "screen": True}]
    assert ann.refusal("reseat", id=bob.id, to=screen.id) == "no_player"


def test_every_account_of_a_game_says_who_left(rig):
    ann, bob = rig.game("Ann", "Bob")
    bob.do("leave")
    rig.play(ann)
    assert ann.state["result"]["left"] == ann.do("review")["left"] == games_of(ann)[0]["left"] == [1]
    assert ann.state["series"]["wins"][1] == standings_of(ann)["Bob"]["wins"] == 0


def test_claimants_are_told_apart_by_a_number(rig):
    ann, bob = rig.game("Ann", "Bob")
    bob.drop()
    for _ in range(30):
        rig.watcher(ann, "Ola").do("claim", id=bob.id)
    assert len({watcher["number"] for watcher in ann.state["watchers"]}) == 30


def test_someone_back_at_a_table_alone_is_told_of_the_one_who_came_meanwhile(rig):
    ann, bob = rig.connect("Ann"), rig.connect("Bob")
    ann.do("join"), ann.drop(), bob.do("join")
    assert rig.resume(ann).got("other_table")[0]["table"]["code"] == bob.code


def looks(peer):
    return [seat["look"] for seat in peer.state["seats"]]


def test_whoever_had_a_pirate_first_keeps_it_everywhere(rig, desk):
    ann, bob, cy = rig.connect("Ann", look=2), rig.connect("Bob", look=2), rig.connect("Cy")
    ann.do("create"), bob.do("join"), cy.do("join")
    assert looks(ann) == [2, 0, 1]
    bob.do("set_look", look=2), cy.do("set_look", look=3)
    ann.do("start")
    assert (looks(ann), bob.refusal("set_look", look=1)) == ([2, 0, 3], "wrong_phase")
    assert [person["look"] for person in desk.view["people"]] == [2, 0, 3]
    rig.restart()
    rig.play(*(peers := [rig.resume(peer) for peer in (ann, bob, cy)]))
    assert peers[0].state["result"]["looks"] == games_of(peers[0])[0]["looks"] == [2, 0, 3]


@pytest.mark.parametrize(("seconds", "restarts"), [(70, False), (700, False), (70, True)])
def test_the_evening_outlives_a_phone_that_sleeps_between_games(rig, desk, seconds, restarts):
    ann, bob, cy = rig.table("Ann", "Bob", "Cy")
    ann.do("set_look", look=3)
    play(rig, ann, bob, cy, games=2)
    before = bob.names, looks(bob), bob.state["series"]
    ann.drop()
    rig.clock.advance(seconds)
    if restarts:
        rig.restart()
        bob, cy = rig.resume(bob), rig.resume(cy)
    assert (bob.names, bob.state["awaited"]) == (["Bob", "Cy"], ["Ann"])
    back = rig.connect("Ann", token=ann.token)
    assert restarts or back.lobby["reason"] == "timed_out"
    back.do("join", code=bob.code)
    assert (bob.names, looks(bob), bob.state["series"], bob.state["awaited"]) == (*before, [])
    play(rig, back, bob, cy)
    assert bob.state["series"]["games"] == 3


def test_a_forgotten_name_leaves_every_screen_and_no_hello_brings_it_back(rig, desk):
    anna, bob = finish(rig, "Anna Kowalska", "Bob")
    bob.do("say", text="Well done, Anna Kowalska")
    desk.must("forget_name", name="Anna Kowalska")
    assert anna.got("renamed")[-1]["name"] == FORGOTTEN and bob.inbox[-1] == {
        "t": "names_changed",
        "forgotten": True,
    }
    assert "Kowalska" not in repr([rig.watcher(bob).inbox, bob.state, bob.do("review"), desk.view])
    anna.do("leave")
    rig.restart()
    anna = rig.connect("Anna Kowalska", token=anna.token)
    anna.do("create")
    assert anna.inbox[0]["name"] == FORGOTTEN and files_with(rig, "Kowalska") == []
    anna.do("set_name", name="Ania")
    assert anna.names == ["Ania"] and "Ania" not in counts(anna)


def test_someone_forgotten_while_away_is_in_no_file_after_a_lock(rig, desk):
    anna, _ = rig.game("Anna Kowalska", "Bob")
    anna.drop()
    desk.must("forget_name", name="Anna Kowalska")
    desk.must("manage", locked=True)
    assert files_with(rig, "Kowalska") == []


def test_any_name_that_the_desk_shows_can_be_forgotten(rig, desk):
    desk.must("remove", id=rig.connect("Rudest").id)
    desk.must("set_names", mode="list", names=["Absentee", "Bob"])
    for name in ("Rudest", "Absentee"):
        desk.must("forget_name", name=name)
        assert name not in repr(desk.view) and files_with(rig, name) == []
        assert desk.order("forget_name", name=name) == "no_player"


def test_a_second_try_finishes_forgetting(rig, desk):
    finish(rig, "Wilhelmina", "Bob")
    with closing(sqlite3.connect(rig.store.path)) as reader:
        reader.execute("BEGIN").execute("SELECT * FROM games")
        assert desk.order("forget_name", name="Wilhelmina") == "not_written"
    rig.restart()
    desk = DeskPeer(rig)
    (rig.folder / "set-aside-1.db").write_bytes(b"Wilhelmina" * 100)
    assert desk.ask("forget_name", name="Wilhelmina")["files"] == ["set-aside-1.db"]
    (rig.folder / "set-aside-1.db").unlink()
    desk.must("forget_name", name="Wilhelmina")
    assert files_with(rig, "Wilhelmina") == []


def test_what_a_killed_download_left_is_removed_at_the_next_start(rig):
    (rig.folder / "tesoro-download-abc").mkdir()
    (rig.folder / "tesoro-download-abc" / "record.xlsx").write_text("Wilhelmina")
    rig.restart()
    assert files_with(rig, "Wilhelmina") == []


@pytest.mark.slow
def test_forgetting_by_the_flag_leaves_a_game_waiting_for_its_players(rig, tmp_path):
    finish(rig, "Zed", "Yan")
    ann, bob = rig.game("Ann", "Bob")
    rig.close()
    os.utime(rig.store.path, (rig.wall_time - 40_000,) * 2)
    assert process.run(tmp_path, "--forget", "Zed").returncode == 0
    rig.start()
    bob = rig.resume(bob)
    rig.clock.advance(600)
    assert (bob.state["step"], bob.away) == (0, ann.names[:1])


def test_a_rename_that_only_mends_the_spelling_shows_in_the_standings(rig, desk):
    ann, _ = finish(rig, "ann", "Bob")
    desk.must("rename", id=ann.id, name="Ann")
    assert counts(ann) == {"Ann": 1, "Bob": 1}


def test_merging_names_with_no_games_leaves_no_person_behind(rig, desk):
    rig.table("Annie")
    desk.must("merge_names", name="Annie", into="Ann")
    assert rig.store.db.execute("SELECT * FROM people").fetchall() == []


@pytest.mark.parametrize("watches_the_same", [True, False])
def test_a_watcher_who_is_handed_a_place_watches_no_more(rig, desk, watches_the_same):
    (ann, bob), (cy,) = rig.game("Ann", "Bob"), rig.table("Cy")
    ann.drop()
    tablet, told = rig.watcher(bob if watches_the_same else cy), len(bob.inbox)
    desk.must("hand_over", id=ann.id, to=tablet.id)
    assert tablet.is_on_turn and bob.state["watchers"] == cy.state["watchers"] == []
    assert len(bob.inbox) == told + 1


def test_a_player_who_opens_the_desk_keeps_their_name(rig):
    ann, bob = rig.game("Ann", "Bob")
    DeskPeer(rig, token=ann.token)
    assert bob.names == ["Ann", "Bob"]


def test_a_new_list_leaves_alone_someone_who_is_away_from_a_running_game(rig, desk):
    desk.must("set_names", mode="list", names=["Ann", "Bob"])
    ann, _ = rig.game("Ann", "Bob")
    ann.drop()
    desk.must("set_names", mode="list")
    assert desk.view["untaken"] == [] and rig.resume(ann).is_on_turn


def test_a_pupil_who_is_renamed_twice_has_one_line_on_the_list(rig, desk):
    desk.must("set_names", mode="list", names=["Bobb"])
    bob = rig.connect("Bobb", unnamed=True)
    for name in ("Bob", "Robert"):
        desk.must("rename", id=bob.id, name=name)
    assert desk.view["class_list"] == ["Robert"]


def test_a_name_from_the_list_is_never_a_stand_in(rig, desk):
    desk.must("set_names", mode="list", names=["Captain"])
    captain = rig.connect("Captain", unnamed=True)
    captain.do("create"), captain.do("add_bot")
    play(rig, captain)
    assert counts(captain) == {"Captain": 1}


def test_the_next_child_on_a_device_changes_nothing_of_the_last_ones_tournament(rig, desk):
    ann, _ = pupils = enter(rig, desk, "Ann", "Bob")
    ann.do("set_look", look=2)
    play_rounds(desk, pupils)
    ann.do("set_name", name="Cat"), ann.do("set_look", look=3)
    assert {(row["name"], row.get("look")) for row in desk.tournament["standings"]} == {
        ("Ann", 2),
        ("Bob", 1),
    }


def test_what_a_killed_restore_left_is_removed_at_the_next_start(rig):
    finish(rig, "Wilhelmina", "Bob")
    database_file.write_draft(rig.store.path, None, base=rig.store.db)
    rig.restart()
    DeskPeer(rig).must("forget_name", name="Wilhelmina")
    assert files_with(rig, "Wilhelmina") == []


def test_each_start_warns_of_a_name_that_is_only_half_forgotten(rig, desk, caplog):
    finish(rig, "Wilhelmina", "Bob")
    with closing(sqlite3.connect(rig.store.path)) as reader:
        reader.execute("BEGIN").execute("SELECT * FROM games")
        assert desk.order("forget_name", name="Wilhelmina") == "not_written"
    caplog.clear()
    rig.restart()
    assert "forget it again" in caplog.text
    DeskPeer(rig).must("forget_name", name="Wilhelmina")
    caplog.clear()
    rig.restart()
    assert caplog.text == ""


def test_nobody_is_merged_or_renamed_into_the_mark_of_a_forgotten_name(rig, desk):
    ann, _ = finish(rig, "Ann", "Bob")
    assert desk.order("merge_names", name="Ann", into=FORGOTTEN) == "bad_name"
    assert desk.order("rename", id=ann.id, name=FORGOTTEN) == "bad_name"
    assert counts(ann) == {"Ann": 1, "Bob": 1}
