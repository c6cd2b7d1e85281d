"""The desk's orders, and what they do on a pupil's page."""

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


@pytest.mark.parametrize("is_here", [True, False])
def test_an_away_seat_moves_to_a_new_device(pages, rig, is_here):
    desk = pages.desk()
    jan, zosia = rig.table("Jan", "Zosia", grace=0)
    jan.do("start", first=zosia.id)
    zosia.drop()
    desk.marks("Zosia", "holding_up")
    page = pages.at_home("Spare") if is_here else None
    # The first Zosia is the call for the teacher, which opens her table.
    desk.tap(page_words.LOCK_DOOR(), "Zosia", "Zosia")
    desk.tap(page_words.HAND_OVER(), "Spare" if is_here else page_words.TO_NEXT_ARRIVAL(name="Zosia"))
    if not is_here:
        desk.marks("Zosia", "offered")
        page = pages.open().tap("Zosia")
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
    assert desk.screen["missing"] == ["Staś"]
