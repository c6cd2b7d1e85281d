"""Every way in which a player loses their link or their page, and gets their seat back."""

import pytest

from tesoro_client import wording as words
from tesoro_client.wording import page as page_words
from tests.support.rig import Rig


def rolls_from_her_seat(page, jan):
    step = jan.state["step"]
    page.tap(words.ROLL()).shows_gold(jan.state["gold"])
    assert (jan.state["step"], jan.names, jan.away) == (step + 1, ["Jan", "Ola"], [])


@pytest.mark.parametrize("address", ["the table's", "the server's"])
def test_a_page_that_is_loaded_again_is_in_its_seat(pages, address):
    page, jan = pages.game_with_jan()
    rolls_from_her_seat(page, jan)
    page.reload() if address == "the table's" else page.open()
    page.sees(words.YOUR_CHOICE())
    assert page.log[-1] == words.BACK_IN_SEAT()
    rolls_from_her_seat(page, jan)


def test_a_gap_in_seq_brings_a_snapshot_at_once(pages):
    page, jan = pages.game_with_jan(first="Jan")
    page.mute_sockets()
    jan.move()
    page.sockets[-1].is_mute = False
    jan.do("say", text="Arr")
    assert words.RECONNECTING_SEAT_KEPT() in page.text("banners")
    page.shows_gold([1, 0]).sees(words.MISSED_MOVES(1))
    assert page.log.count(words.SAYS(name="Jan", text="Arr")) == 1


def test_a_mute_link_is_noticed_and_taps_made_meanwhile_are_dropped(pages):
    page, jan = pages.game_with_jan()
    page.set_reachable(False)
    page.sees(words.RECONNECTING_SEAT_KEPT())
    assert not page.tap_now(words.ROLL())
    page.press("KeyR")
    page.sees(words.NOT_SENT())
    page.set_reachable(True)
    page.until(lambda: page.button(words.ROLL())["intent"])
    assert jan.state["step"] == 0
    rolls_from_her_seat(page, jan)


def test_a_dead_socket_is_replaced_and_only_what_was_missed_is_told(pages):
    page, jan = pages.game_with_jan(first="Jan")
    jan.do("say", text="Arr")
    told = page.log
    page.mute_sockets()
    jan.move()
    jan.move()
    page.shows_gold([2, 1])
    missed, *moves = page.log[len(told) :]
    assert (missed, [move[:11] for move in moves]) == (words.MISSED_MOVES(2), ["Jan rolls 4", "Jan rolls 6"])


def test_a_link_that_is_slow_to_open_gets_through_in_the_end(pages):
    page, jan = pages.game_with_jan()
    page.dial_seconds = 3
    page.reload()
    rolls_from_her_seat(page, jan)


def test_the_older_of_two_tabs_offers_to_play_here(pages):
    first, jan = pages.game_with_jan()
    second = pages.open(beside=first)
    first.sees(page_words.PLAY_HERE())
    rolls_from_her_seat(second, jan)
    first.tap(page_words.PLAY_HERE())
    second.sees(page_words.PLAY_HERE())
    rolls_from_her_seat(first, jan)


def test_a_tab_that_slept_while_another_took_over_does_not_take_the_seat_back(pages):
    first, jan = pages.game_with_jan()
    first.mute_sockets()
    second = pages.open(beside=first)
    first.sees(page_words.PLAY_HERE())
    rolls_from_her_seat(second, jan)


def test_a_big_screen_in_the_same_browser_takes_no_seat(pages, rig):
    page, jan = pages.game_with_jan()
    page.tap(words.MENU(), page_words.INVITE())
    screen = pages.open(page.dialog["invite"]["screen"], beside=page).is_on("game")
    page.back().back()
    pages.restart_server()
    jan = rig.resume(jan)
    rolls_from_her_seat(page, jan)
    screen.shows_gold(jan.state["gold"])


def test_a_phone_that_lost_its_storage_says_thats_me_and_the_host_allows_it(pages, rig):
    (jan,) = rig.table("Jan")
    host = pages.sit(jan.code, "Mama")
    jan.do("start", first=jan.id)
    jan.drop()
    phone = pages.sit(jan.code, "Jan").tap(words.THATS_ME()).sees(words.CLAIM_WAITING())
    host.tap(words.ALLOW())
    phone.tap(words.ROLL())
    host.shows_gold([1, 0])
    assert host.log[-2] == words.PEOPLE["seat_taken_over"](name="Jan")


def test_a_shared_phone_that_lost_its_storage_finds_its_game_and_gets_both_seats_back(pages, rig):
    jan, ola, zosia = rig.table("Jan", "Ola", "Zosia")
    jan.do("start", first=zosia.id)
    ola.drop()
    zosia.drop()
    phone = pages.at_home("Ola").tap(page_words.PLAY_WITH_OTHERS())
    taps = {ola: [f"{words.THATS_ME()}: Ola"], zosia: [words.MENU(), words.CLAIM_FOR_GUEST(name="Zosia")]}
    for player, names in taps.items():
        phone.tap(*names)
        (claimant,) = jan.state["watchers"]
        assert claimant["claims"] == player.id
        jan.do("reseat", id=player.id, to=claimant["id"])
        assert words.THATS_ME() not in phone.text()
    phone.tap(words.ROLL()).shows_gold([0, 0, 1])


def test_a_namesake_of_someone_in_a_game_gets_a_table_of_their_own(pages, rig):
    ola, _ = rig.game("Ola", "Jan")
    pages.at_home("Ola").tap(page_words.PLAY_WITH_OTHERS()).is_on("room")
    assert not ola.state["watchers"]


def test_between_games_thats_me_gives_the_old_seat_in_place_of_a_second(pages, rig):
    jan, ola = rig.table("Jan", "Ola")
    ola.drop()
    phone = pages.sit(jan.code, "Ola").tap(words.THATS_ME())
    jan.do("reseat", id=ola.id, to=jan.state["watchers"][0]["id"])
    assert phone.button(words.START())["intent"]
    assert (jan.names, jan.away) == (["Jan", "Ola"], [])


def test_everyone_at_one_device_comes_back(pages, rig):
    (jan,) = rig.table("Jan")
    page = pages.sit(jan.code).tap(words.ADD_GUEST())
    page.type(words.NAME(), "Zosia")
    jan.do("start", first=jan.state["seats"][2]["id"])
    page.reload().sees(words.NAMED_TURN(name="Zosia"))
    assert page.screen["controls"]["look"] == 2
    page.tap(words.ROLL()).shows_gold([0, 0, 1])


def test_a_seat_outlasts_another_server_at_the_same_address(pages, rig, tmp_path):
    page, jan = pages.game_with_jan()
    pages.restart_server()
    pages.rig = other = Rig(tmp_path / "other")
    other.entropy(100)  # Or it would hand out the same tokens.
    page.is_on("home")
    pages.restart_server()
    other.close()
    pages.rig = rig
    rolls_from_her_seat(page, rig.resume(jan))


def test_a_full_storage_with_an_older_tabs_id_does_not_stop_play(pages, rig):
    (jan,) = rig.table("Jan")
    page = pages.open()
    pages.order("setDevice", page.device, {"isFull": True})
    page.open(f"?table={jan.code}").give_name("Ola")
    jan.do("start", first=jan.state["seats"][1]["id"])
    page.sleep(1)
    page.sees(words.RECONNECTING_SEAT_KEPT()).set_reachable(True)
    rolls_from_her_seat(page, jan)


def test_a_reload_keeps_the_tutorials_step_and_a_verified_result(pages):
    page = pages.open().tap(words.TUTORIAL(), words.ROLL())
    text = page.screen["text"]
    page.reload().sees(text)
    page, jan = pages.game_with_jan()
    page.play(jan).reload().sees(words.DICE_VERIFIED())
