"""Choosing a class from a list at the desk."""

import pytest

from tesoro_client import wording as words
from tesoro_client.wording import page as page_words
from tests.support.classroom import DeskPeer

ROSTER = "No;Town;Child\n1;Ulm;Ida Lenz\n2;Kiel;Max Roth\n3;Jena;Udo Falk"


@pytest.fixture
def desk(pages):
    return pages.desk().tap(page_words.NAMES(), page_words.NAME_MODES["list"]())


def paste(desk, text):
    desk.post({"type": "readList", "source": {"text": text}})
    return desk.sees(page_words.IS_THIS_YOUR_CLASS())


def edit(desk, index, text):
    desk.post({"type": "editListName", "key": desk.dialog["preview"]["names"][index]["key"], "text": text})


def shows(desk, *names):
    return desk.until(lambda: tuple(name["text"] for name in desk.dialog["preview"]["names"]) == names)


def column(number):
    return page_words.COLUMN_NUMBER(number=number)


def row(number, text):
    return page_words.ROW_WITH(number=number, text=text)


def used(desk, rig):
    desk.tap(page_words.USE_LIST()).until(lambda: not desk.dialog)
    return DeskPeer(rig).view["class_list"]


def test_a_plain_list_takes_one_tap(desk, rig):
    paste(desk, "Ida\nMax").sees(page_words.LIST_IS_READY())
    assert desk.dialog["preview"]["pickers"] == []
    assert used(desk, rig) == ["Ida", "Max"]


def test_a_wrong_guess_is_mended_by_taps_and_an_edit_outlasts_them(desk, rig):
    paste(desk, ROSTER).sees(page_words.LIST_IN_DOUBT()).tap(column(2))
    shows(desk, "Ida Lenz", "Max Roth", "Udo Falk")
    edit(desk, 2, " Udo F. ")
    shows(desk.tap(row(3, "Max Roth")), "Ida Lenz", " Udo F. ")
    assert used(desk, rig) == ["Ida Lenz", "Udo F."]


def test_columns_are_joined_in_the_order_of_the_taps(desk):
    paste(desk, "Ida,Lenz\nMax,Roth").tap(column(1), column(2)).sees(page_words.NO_NAMES_CHOSEN())
    assert not desk.button(page_words.USE_LIST())["intent"]
    shows(desk.tap(column(2), column(1)), "Lenz Ida", "Roth Max")
    assert [each["place"] for each in desk.dialog["preview"]["columns"]] == [2, 1]


def test_taps_made_before_the_answer_all_count_and_the_list_waits_for_them(desk, rig):
    paste(desk, "Ida\nMax\nUdo")
    rig.background_seconds = 1
    desk.tap(row(1, "Ida"), row(2, "Max"))
    assert not desk.button(page_words.USE_LIST())["intent"]
    assert used(desk, rig) == ["Udo"]


def test_a_tap_whose_answer_is_lost_is_asked_again(desk, pages):
    paste(desk, "Ida\nMax").mute_sockets()
    desk.tap(row(1, "Ida"))
    pages.wait(10)
    shows(desk, "Max")


def test_a_list_that_can_be_read_two_ways_offers_both(desk):
    shows(
        paste(desk, "Ida, Max\nUdo, Eva").tap(page_words.LIST_LAYOUTS["cells"]()), "Ida", "Max", "Udo", "Eva"
    )
    shows(desk.tap(page_words.LIST_LAYOUTS["rows"]()), "Ida Max", "Udo Eva")
    assert desk.tap(words.BACK()).dialog["listForm"]["text"] == "Ida, Max\nUdo, Eva"


@pytest.mark.parametrize(
    ("text", "problem"), [("ida", page_words.NAME_TWICE()), ("x" * 21, page_words.NAME_TOO_LONG(count=20))]
)
def test_a_name_that_cannot_be_used_is_marked_and_an_emptied_one_is_left_out(desk, rig, text, problem):
    edit(paste(desk, "Ida\nMax"), 1, text)
    assert not desk.sees(problem).button(page_words.USE_LIST())["intent"]
    edit(desk, 1, "")
    assert used(desk, rig) == ["Ida"]


def test_names_that_the_server_finds_alike_can_still_be_mended(desk, rig):
    edit(paste(desk, "Ada\nMax"), 1, "\u0410da")
    desk.tap(page_words.USE_LIST()).sees(page_words.LIST_PROBLEMS["bad_name"]())
    edit(desk, 1, "Eva")
    assert used(desk, rig) == ["Ada", "Eva"]
