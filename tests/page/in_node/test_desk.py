"""The desk's orders, and what they do on a pupil's page."""

from pathlib import Path

import pytest

from tesoro_client import wording as words
from tesoro_client.wording import page as page_words
from tests.support.classroom import DeskPeer


def test_a_pause_and_a_silence_reach_a_game(pages):
    desk, (page, jan) = pages.desk(), pages.game_with_jan()
    pages.wait(1)
    desk.tap(page_words.PAUSE_ALL())
    assert not page.sees(words.ALL_PAUSED()).tap_now(words.ROLL())
    desk.tap(words.CHAT())
    assert not page.sees(words.CHAT_OFF()).button(words.CHAT())
    desk.tap(words.GO_ON())
    page.tap(words.ROLL())
    assert jan.state["step"] == 1


def test_the_desk_watches_a_table_and_closes_it(pages):
    desk, (page, jan) = pages.desk(), pages.game_with_jan(private=True)
    desk.tap(jan.code, page_words.WATCH_TABLE(code=jan.code))
    jan.do("say", text="Arr")
    assert words.SAYS(name="Jan", text="Arr") in desk.log
    pages.restart_server()
    page.tap(words.ROLL())
    desk.shows_gold([0, 1])
    desk.tap(page_words.BACK_TO_DESK(), jan.code, page_words.CLOSE_TABLE(), page_words.CLOSE_TABLE())
    page.sees(words.LOBBY_REASONS["closed"]())
    desk.until(lambda: desk.screen["boats"] == [])


def test_abandoned_tables_are_closed_at_once(pages, rig):
    desk, (kept,) = pages.desk(), rig.table("Maja")
    for player in rig.game("Jan", "Zosia"):
        player.drop()
    desk.tap(page_words.CLOSE_ABANDONED(), page_words.CLOSE_ABANDONED())
    desk.until(lambda: [boat["code"] for boat in desk.screen["boats"]] == [kept.code])


def test_a_new_name_holds_against_the_pupil_and_a_reload(pages):
    desk, page = pages.desk(), pages.at_home("Rude")
    desk.tap("Rude", page_words.RENAME())
    assert desk.type(page_words.NEW_NAME(), "x" * 21) == words.ERRORS["bad_name"]()
    desk.type(page_words.NEW_NAME(), "Ola")
    page.sees(words.YOUR_NAME_HERE(name="Ola")).tap(words.CHANGE_NAME()).give_name("Ruder")
    page.sees(words.ERRORS["name_fixed"]()).sees(page_words.HELLO(name="Ola"))
    page.reload().sees(words.STILL_YOU(name="Ola"))


def test_the_removed_and_the_locked_out_come_in_by_themselves_once_they_may(pages):
    desk, (page, _) = pages.desk(), pages.game_with_jan()
    desk.tap("Ola", page_words.REMOVE(), page_words.REMOVE_AND_LOCK())
    page.sees(words.ERRORS["removed"]()).open().sees(words.ERRORS["removed"]())
    late = pages.open().sees(words.ERRORS["locked"]())

    desk.marks("Ola", "removed").tap("Ola", page_words.LET_BACK(), page_words.LOCK_DOOR()).marks(
        "Ola", "idle"
    )
    late.until(lambda: not late.dialog and not page.dialog).give_name("Maja")
    desk.marks("Maja", "idle")


def test_an_away_seat_moves_to_a_new_device(pages, rig):
    desk = pages.desk()
    jan, zosia = rig.table("Jan", "Zosia", grace=0)
    jan.do("start", first=zosia.id)
    zosia.drop()
    desk.marks("Zosia", "holding_up")
    page = pages.at_home("Spare")
    # The first Zosia is the call for the teacher, which opens her table.
    desk.tap(page_words.LOCK_DOOR(), "Zosia", "Zosia")
    desk.tap(page_words.HAND_OVER(), "Spare")
    page.tap(words.ROLL())
    assert (jan.state["step"], jan.names, jan.away) == (1, ["Jan", "Zosia"], [])


def test_a_made_up_name_needs_no_typing_and_outlasts_a_reload(pages, rig):
    desk, (jan,) = pages.desk(), rig.table("Jan")
    desk.tap(page_words.NAMES(), page_words.NAME_MODES["made_up"]()).until(lambda: jan.got("renamed"))
    page = pages.open(f"?table={jan.code}").is_on("room").sees(words.YOUR_NAME_HERE(name=jan.names[1]))
    assert page.reload().is_on("room").screen["crew"][1]["name"] == jan.names[1]
    desk.sees(page_words.PEOPLE_HERE(count=2))


def test_each_name_on_the_class_list_is_taken_once(pages, rig):
    desk, early = pages.desk(), pages.at_home("Pirate King")
    DeskPeer(rig).must("set_names", mode="list", names=["Łucja", "Staś", "Żaneta"])
    early.sees(page_words.NAME_NOT_FREE(name="Pirate King")).tap("Staś").sees(page_words.HELLO(name="Staś"))
    late = pages.open().sees(words.PICK_NAME())
    assert [action["label"] for action in late.dialog["searchable"]] == ["Łucja", "Żaneta"]
    rig.connect("Łucja")
    late.until(lambda: not late.button("Łucja")["intent"])

    early.tap(words.CHANGE_NAME(), "Żaneta")
    desk.marks("Żaneta", "idle")
    assert [name["label"] for name in desk.screen["missing"]] == ["Staś"]


@pytest.mark.parametrize("door", ["list", "lock"])
def test_a_pupil_on_another_device_asks_for_their_place_and_both_screens_show_the_number(pages, rig, door):
    def ask():
        if door == "list":
            page.tap(words.MY_NAME_IS_TAKEN(), "Ola")
        else:
            page.tap(words.I_WAS_PLAYING()).give_name("Ola")
        desk.sees(words.THEIR_NUMBER(number=page.sees(words.WAITING_FOR_DESK()).dialog["number"]))

    desk, (ola, jan) = pages.desk(), rig.game("Ola", "Jan")
    if door == "list":
        DeskPeer(rig).must("set_names", mode="list", names=["Ola", "Jan", "Staś"])
    else:
        desk.tap(page_words.LOCK_DOOR())
    page = pages.open()
    ask()
    desk.tap(words.REFUSE())
    page.sees(words.ERRORS["not_allowed"]()).tap(words.BACK())
    assert "Ola" not in page.storage
    desk.until(lambda: not desk.view["banners"])
    ask()
    desk.tap(words.ALLOW())
    page.tap(words.ROLL()).reload().is_on("game")
    assert (jan.state["step"], jan.away, ola.closed) == (1, [], 4000)


def test_a_taken_name_offers_the_merge_and_the_pupils_device_keeps_it(pages, rig):
    desk, page = pages.desk(), pages.at_home("Olka")
    ola, _ = rig.table("Ola", "Jan")
    ola.drop()
    desk.tap("Olka", page_words.RENAME()).type(page_words.NEW_NAME(), "Ola")
    desk.sees(page_words.NAME_TAKEN()).tap(page_words.YES_MERGE())
    page.sees(words.YOUR_NAME_HERE(name="Ola")).reload().sees(words.STILL_YOU(name="Ola"))


def test_a_name_that_is_only_listed_or_removed_is_renamed_or_forgotten(pages, rig):
    desk, bare = pages.desk(), DeskPeer(rig)
    bare.must("remove", id=rig.connect("Rude").id)
    bare.must("set_names", mode="list", names=["Bobb", "Staś"])
    desk.tap("Bobb", page_words.RENAME()).type(page_words.NEW_NAME(), "Bob")
    for name in ("Staś", "Rude"):
        desk.back().tap(name, page_words.FORGET_NAME(), page_words.YES_FORGET())
        desk.until(lambda name=name: name not in desk.text())
    assert bare.view["class_list"] == ["Bob"]


def test_the_desk_is_told_which_file_may_still_hold_a_forgotten_name(pages, rig, monkeypatch):
    desk = pages.desk()
    rig.connect("Rude")
    monkeypatch.setattr(rig.store, "erase_traces", lambda _name: [Path("set-aside-1.db")])
    desk.tap("Rude", page_words.FORGET_NAME(), page_words.YES_FORGET()).sees("set-aside-1.db")
    monkeypatch.setattr(rig.store, "erase_traces", lambda _name: [])
    desk.tap(words.TRY_AGAIN()).sees(page_words.GAMES_CHANGED(count=0))
