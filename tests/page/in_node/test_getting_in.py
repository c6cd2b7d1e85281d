"""From a link or the home screen to a seat."""

import pytest

from tesoro_client import wording as words
from tesoro_client.wording import page as page_words
from tesoro_words import language


def test_playing_against_bots_is_one_tap(pages):
    pages.open().tap(page_words.PLAY_AGAINST_BOTS()).sees(words.GOAL()).tap(words.ROLL()).shows_gold(
        [1, 0, 0]
    )


@pytest.mark.parametrize("code", ["BCDF", "%00<b>", "x" * 5000], ids=["unused", "odd", "long"])
def test_a_link_to_no_table_says_so(pages, code):
    pages.open(f"?table={code}").give_name("Ola").sees(words.ERRORS["no_table"]()).is_on("home")


def test_a_shared_device_asks_who_it_is_and_a_name_changes_between_games(pages):
    page = pages.at_home("Ola").reload().sees("Still Ola?").tap(page_words.PLAY_WITH_OTHERS()).is_on("room")
    page.tap(words.MENU(), words.CHANGE_NAME()).give_name("Zosia")
    assert page.screen["crew"][0]["name"] == "Zosia"


def test_a_link_to_another_table_asks_before_a_game_is_given_up(pages, rig):
    page, jan = pages.game_with_jan()
    (zosia,) = rig.table("Zosia")
    page.open(f"?table={zosia.code}").sees(words.STILL_SEATED(code=jan.code)).tap(words.YES_LEAVE())
    assert zosia.names == ["Zosia", "Ola"]


@pytest.mark.parametrize("junk", ["{", '{"format": 1, "value": [null, {"name": 7}]}', '{"format": 99}'])
def test_storage_that_cannot_be_read_only_means_starting_afresh(pages, junk):
    page = pages.open(storage={f"tesoro:/:{item}": junk for item in ("settings", "seats", "password", "tab")})
    page.tap(page_words.PLAY_AGAINST_BOTS(), words.ROLL()).shows_gold([1, 0, 0])


@pytest.mark.parametrize("code", language.LANGUAGES)
def test_the_language_is_the_devices_until_another_is_chosen(pages, code):
    page = pages.open(locale=f"{code.upper()}-XX")
    language.use(code)
    other = next(other for other in language.LANGUAGES if other != code)
    page.tap(words.MENU(), words.LANGUAGE(), language.LANGUAGES[other])
    language.use(other)
    page.reload().sees(words.HOW_TO_PLAY())


def test_a_code_in_full_width_letters_joins(pages, rig):
    (jan,) = rig.table("Jan")
    page = pages.at_home().tap(page_words.MORE_WAYS(), words.JOIN_BY_CODE())
    page.type(words.ASK_CODE(), "".join(chr(ord(letter) + 0xFEE0) for letter in jan.code))
    assert jan.names == ["Jan", "Ola"]


def test_someone_who_comes_back_to_wait_alone_is_offered_the_other_table(pages, rig):
    page = pages.at_home().tap(page_words.PLAY_WITH_OTHERS()).is_on("room")
    page.sleep(1)
    jan = rig.connect("Jan")
    jan.do("join")
    page.set_reachable(True)
    page.sees(words.OTHERS_ARE_WAITING(names="Jan")).tap(words.JOIN_THEM())
    assert jan.names == ["Jan", "Ola"]


def test_a_link_to_a_full_table_lets_one_watch(pages, rig):
    jan, *_ = rig.table("Jan", "Zosia", "Maja", "Staś")
    pages.sit(jan.code).sees(page_words.WATCHING_INSTEAD())
    assert [watcher["name"] for watcher in jan.state["watchers"]] == ["Ola"]
