"""Who a player is on the page: their pirate, their evening, a shared device, a claim and a forgotten name."""

import pytest

from tesoro_client import wording as words
from tesoro_client.wording import page as page_words
from tests.support.classroom import DeskPeer


def looks(parts):
    return [part["look"] for part in parts]


def test_a_pirate_is_chosen_once_and_is_the_same_everywhere(pages, rig):
    (jan,) = rig.table("Jan")
    page = pages.open().tap("The purple pirate").give_name("Ola").open(f"?table={jan.code}").is_on("room")
    assert looks(page.screen["crew"]) == [0, 2, 1, 3]
    assert pages.at_home("Maja").screen["tables"][0]["looks"] == [0, 2]
    jan.do("start", first=jan.state["seats"][1]["id"])
    game = page.tap(words.ROLL()).screen
    assert looks([game["controls"], game["log"]["lines"][-1], *game["scene"]["pirates"]]) == [2, 2, 0, 2]
    desk = pages.desk().screen
    assert looks(desk["boats"][0]["seats"]) == [0, 2]
    assert desk["people"][-1]["pirate"] == 2
    assert looks(page.play(jan).screen["piles"]) == [0, 2]
    page.tap(words.MENU(), words.THE_RECORD(), "Games")
    assert looks(page.screen["games"][0]["players"]) == [0, 2]


def test_a_pirate_changes_in_the_waiting_room_unless_someone_had_it_first(pages, rig):
    (jan,) = rig.table("Jan")
    page = pages.sit(jan.code).tap(words.MENU(), words.CHANGE_NAME(), "The yellow pirate")
    assert looks(jan.state["seats"]) == [0, 3]
    page.tap("The red pirate").sees(words.PIRATE_TAKEN())


def test_a_second_player_at_a_device_is_told_that_a_pirate_is_taken_before_sitting_down(pages, rig):
    (jan,) = rig.table("Jan")
    page = pages.sit(jan.code).tap(words.ADD_GUEST())
    assert words.PIRATE_TAKEN() not in page.text()
    page.tap("The red pirate").sees(words.PIRATE_TAKEN())
    assert words.PIRATE_TAKEN() not in page.tap("The yellow pirate").text()


def test_a_shortened_name_ends_a_sentence_with_one_full_stop(pages, rig):
    page = pages.at_home()
    pages.desk().tap("Ola", page_words.RENAME()).type(page_words.NEW_NAME(), "Ola W.")
    assert [banner["text"] for banner in page.view["banners"]] == [words.YOUR_NAME_HERE(name="Ola W")]


def test_a_game_played_as_captain_goes_to_the_name_that_is_given_next(pages, rig):
    def standings():
        return {row["name"]: row["games"] for row in rig.connect("Jan").ask("standings")["rows"]}

    page = pages.open().tap(page_words.PLAY_AGAINST_BOTS()).play()
    assert standings() == {}
    page.tap(words.CHANGE_NAME()).give_name("Zosia")
    assert standings() == {"Zosia": 1}
    assert page.screen["piles"][0]["name"] == "Zosia"


@pytest.mark.parametrize("restarts", [False, True])
def test_a_tablet_that_sleeps_between_games_seats_all_its_players_again(pages, rig, restarts):
    page, jan = pages.shared_with_jan()
    jan.do("start")
    page.play(jan)
    before = jan.names, looks(jan.state["seats"]), jan.state["series"]
    page.sleep(70)
    assert jan.names == ["Jan"]
    if restarts:
        pages.restart_server()
        jan = rig.resume(jan)
    page.set_reachable(True)
    page.until(lambda: len(jan.names) == 3)
    assert (jan.names, looks(jan.state["seats"]), jan.state["series"]) == before
    assert page.button(words.REMATCH())["intent"]
    assert not page.view["banners"]


def test_the_others_see_who_is_awaited_and_rematch_stays_in_view(pages, rig):
    page, jan = pages.game_with_jan()
    page.play(jan)
    jan.drop()
    rig.clock.advance(70)
    assert page.sees(words.WAITING_FOR(name="Jan")).button(words.REMATCH())


def test_a_shared_device_leaves_with_no_error(pages):
    page, jan = pages.shared_with_jan()
    page.tap(words.MENU(), words.LEAVE(), words.YES_LEAVE()).is_on("home")
    assert (jan.names, page.view["banners"]) == (["Jan"], [])


@pytest.mark.parametrize(("leaver", "seat"), [("Ola", 2), ("Zosia", 1)])
def test_in_mid_game_a_shared_device_asks_who_leaves(pages, leaver, seat):
    page, jan = pages.shared_with_jan()
    jan.do("start", first=jan.state["seats"][seat]["id"])
    page.tap(words.MENU(), words.LEAVE(), page_words.ONLY_ONE_LEAVES(name=leaver), words.ROLL())
    page.reload().sees(words.YOUR_CHOICE())
    assert [bool(each["bot"]) for each in jan.state["seats"]] == [False, seat == 2, seat == 1]
    assert jan.away == []


def test_a_device_that_is_not_the_hosts_renames_and_removes_its_second_player(pages):
    page, jan = pages.shared_with_jan()
    page.tap(page_words.PAGE_OF(name="Zosia"), "The purple pirate").type(words.NAME(), "Maja")
    assert (jan.names, looks(jan.state["seats"])) == (["Jan", "Ola", "Maja"], [0, 1, 2])
    page.tap(page_words.PAGE_OF(name="Maja"), words.LEAVE())
    assert (jan.names, "Maja" in page.storage) == (["Jan", "Ola"], False)


def test_a_claim_has_one_number_on_both_screens_and_a_refusal_says_who_refused(pages, rig):
    host, jan = pages.game_with_jan()
    jan.drop()
    phone = pages.sit(jan.code, "Jan").tap(words.THATS_ME())
    number = phone.sockets[-1].state["watchers"][0]["number"]
    phone.sees(words.YOUR_NUMBER(number=number))
    host.sees(words.THEIR_NUMBER(number=number)).tap(words.REFUSE())
    phone.sees(words.HOST_SAID_NO())


def test_a_claim_among_bots_offers_a_new_game(pages):
    lost = pages.at_home().tap(page_words.PLAY_AGAINST_BOTS()).is_on("game")
    code = lost.view["code"]
    lost.close()
    page = pages.sit(code).tap(words.THATS_ME()).sees(words.NOBODY_CAN_ALLOW())
    page.tap(page_words.PLAY_AGAINST_BOTS(), words.ROLL())


def test_a_big_screen_is_called_one(pages):
    page, jan = pages.game_with_jan()
    pages.open(f"?screen&table={jan.code}").is_on("game").close()
    assert page.log[-1] == words.SCREEN_IS_WATCHING()


def test_a_bots_win_in_a_seat_that_was_left_is_told_as_that(pages):
    page, jan = pages.game_with_jan()
    for _ in range(3):
        page.tap(words.ROLL())
    jan.do("leave")
    page.play()
    told = words.LEFT_AND_BOT_WON(name="Jan")
    assert (page.screen["heading"], page.screen["piles"][0]["note"]) == (told, words.ROLE_LEFT())
    page.tap(words.MENU(), words.THE_RECORD(), "Games", words.REVIEW()).sees(told)


@pytest.mark.parametrize("moment", ["result", "offline", "rematch", "record"])
def test_a_forgotten_name_leaves_the_screen_and_the_log(pages, rig, moment):
    page, jan = pages.game_with_jan()
    jan.do("say", text="I am Jan")
    page.play(jan)
    if moment == "rematch":
        jan.do("start")
    elif moment == "record":
        page.tap(words.MENU(), words.THE_RECORD(), "Jan")
    elif moment == "offline":
        page.sleep(1)
    DeskPeer(rig).must("forget_name", name="Jan")
    page.set_reachable(True)
    page.until(lambda: "Jan" not in page.text()).tap(words.CHAT())
    assert "Jan" not in page.text()


@pytest.mark.parametrize("name", ["Ola", "Zosia"])
def test_a_forgotten_player_is_erased_from_the_device_and_asked_for_a_name(pages, rig, name):
    page, jan = pages.shared_with_jan()
    DeskPeer(rig).must("forget_name", name=name)
    assert name not in page.sees(words.NAME_FORGOTTEN()).storage
    page.reload().sees(words.NAME_FORGOTTEN()).type(page.dialog["question"]["label"], "Maja")
    assert ("Maja" in jan.names, name in jan.names, page.dialog) == (True, False, None)


def test_a_forgotten_name_leaves_a_replay_that_is_open(pages, rig):
    page, jan = pages.game_with_jan()
    rig.solve((2, "printed"))
    page.play(jan).tap(words.REVIEW(), words.SHOW_FIGURES()).until(lambda: page.screen["figures"]["rows"])
    DeskPeer(rig).must("forget_name", name="Jan")
    page.until(lambda: "Jan" not in page.text())


def test_whoever_stays_at_a_shared_device_keeps_their_pirate_for_the_next_table(pages):
    page, jan = pages.shared_with_jan()
    jan.do("start")
    page.tap(words.MENU(), words.LEAVE(), page_words.ONLY_ONE_LEAVES(name="Ola"))
    page.tap(words.MENU(), words.LEAVE(), words.YES_LEAVE()).is_on("home")
    assert page.button("The yellow pirate")["isChosen"]
    page.tap(page_words.PLAY_AGAINST_BOTS())
    card = page.is_on("game").screen["crew"][0]
    assert (card["name"], card["look"]) == ("Zosia", 3)
