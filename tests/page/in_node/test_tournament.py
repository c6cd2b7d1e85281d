"""A tournament on the page: for an entrant, at the desk and on the big screen."""

from urllib.parse import unquote

import pytest

from tesoro_client import wording as words
from tesoro_client.wording import page as page_words
from tests.page.in_node.pages import ROOT
from tests.support.classroom import DeskPeer


def open_tournament(rig):
    """Returns a desk with no page, and the tournament's code."""
    desk = DeskPeer(rig)
    desk.must("new_tournament", rounds=2, clock=0, grace=0)
    return desk, desk.tournament["code"]


def enter(rig, code, name):
    pupil = rig.connect(name)
    pupil.do("join", code=code)
    return pupil


def enter_on_page(pages, code, name="Ola"):
    return pages.sit(code, name).sees(words.YOU_ARE_IN(name=name))


def names_at_table(page):
    return {card["name"] for card in page.screen.get("crew", [])}


def test_the_big_screens_code_leads_through_the_rounds_to_the_podium(pages, rig):
    desk, code = open_tournament(rig)
    screen = pages.open("?screen").sees(code)
    page = pages.open(unquote(screen.screen["invite"]["qr"]).removeprefix(f"qr.svg?url={ROOT}"))
    page.give_name("Ola")
    jan = enter(rig, code, "Jan")
    screen.until(lambda: len(screen.screen["stage"]["entrants"]) == 2)

    for round_, next_ in [(1, "round"), (2, "nothing")]:
        desk.must("next_round")
        page.sees(words.ROUND_OF(round=round_, rounds=2), "banners")
        assert not page.button(words.PAUSE())
        page.play(jan)
        standings = desk.tournament["standings"]
        (ola,) = [row for row in standings if row["name"] == "Ola"]
        page.sees(words.YOUR_PLACE(place=ola["place"], entrants=2)).sees(words.WHAT_NEXT[next_]())
        assert not page.button(words.REMATCH())

    podium = [leader["name"] for step in screen.screen["stage"]["steps"] for leader in step]
    assert podium == [row["name"] for row in standings]
    page.tap(words.TOURNAMENT(), words.HOME_SCREEN()).is_on("home")


def test_a_round_comes_before_a_practice_game_and_the_tutorial(pages, rig):
    desk, code = open_tournament(rig)
    ola = enter_on_page(pages, code).tap(page_words.PLAY_AGAINST_BOTS()).is_on("game")
    jan = enter_on_page(pages, code, "Jan").tap(words.TUTORIAL(), words.MENU())
    desk.must("next_round")
    ola.until(lambda: names_at_table(ola) == names_at_table(jan) == {"Ola", "Jan"})
    assert not jan.dialog
    desk.must("finish_table")
    jan.tap(words.TOURNAMENT()).is_on("entry")
    desk.must("end_tournament")
    jan.tap(words.HOME_SCREEN()).is_on("home")


@pytest.mark.parametrize("by_link", [True, False])
def test_a_tablet_that_slept_through_a_round_wakes_at_its_next_table(pages, rig, by_link):
    desk, code = open_tournament(rig)
    page, jan = enter_on_page(pages, code), enter(rig, code, "Jan")
    desk.must("next_round")
    first_table = page.is_on("game").view["code"]
    query = f"?table={code}" if by_link else page.query
    page.close()
    desk.must("finish_table")
    assert desk.tournament["phase"] == "between"
    desk.must("next_round")
    assert desk.tournament["phase"] == "playing"
    pages.restart_server()
    page.open(query).is_on("game")
    assert page.view["code"] == jan.code != first_table
    assert not page.dialog


def test_a_tournament_that_was_called_off_while_the_link_was_down_leaves_the_screen(pages, rig):
    desk, code = open_tournament(rig)
    page = enter_on_page(pages, code)
    page.set_reachable(False)
    desk.must("end_tournament")
    page.sees(words.RECONNECTING()).set_reachable(True)
    page.is_on("home")


def test_leaving_forfeits_a_game_and_withdrawing_can_be_undone(pages, rig):
    desk, code = open_tournament(rig)
    page = enter_on_page(pages, code)
    enter(rig, code, "Jan")
    desk.must("next_round")
    page.is_on("game").tap(words.MENU(), words.LEAVE()).sees(words.LEAVING_FORFEITS())
    page.tap(words.YES_LEAVE()).is_on("entry")
    desk.must("finish_table")
    page.sees(words.ROUND_RESULTS["forfeited"](round=1))
    page.tap(words.MENU(), words.WITHDRAW(), words.YES_WITHDRAW(), words.ENTER_TOURNAMENT())
    page.sees(words.WHAT_NEXT["round"]())


def test_someone_at_a_table_is_offered_a_new_tournament(pages, rig):
    page, jan = pages.game_with_jan()
    page.play(jan)
    desk, _ = open_tournament(rig)
    page.tap(words.ENTER_TOURNAMENT()).sees(words.YOU_ARE_IN(name="Ola"))
    desk.must("end_tournament")
    page.is_on("home")


def test_the_desk_runs_it_from_opening_to_clearing(pages, rig):
    desk, screen = pages.desk(), pages.open("?screen")
    desk.tap(page_words.NEW_TOURNAMENT(), "1", "Harbour rules", page_words.OPEN_TOURNAMENT())
    assert not desk.sees(words.START_NEEDS_TWO()).tap_now(words.START_NEEDS_TWO())
    pupil, *_ = [enter(rig, desk.screen["panel"]["invite"]["code"], f"Pupil {n}") for n in range(8)]
    page = pages.at_home()
    desk.marks("Ola", "not_entered")
    page.tap(words.ENTER_TOURNAMENT())
    desk.marks("Ola", "entered").tap("Ola", page_words.SIT_OUT())
    page.sees(words.WHAT_NEXT["sitting_out"]())

    desk.tap(page_words.START_ROUND(round=1)).until(lambda: pupil.is_playing)
    assert pupil.state["rules"] == "harbour"
    desk.tap(pupil.code, page_words.FINISH_TABLE())
    screen.sees(page_words.TABLES_FINISHED(done=1, count=2))
    desk.tap(page_words.TOURNAMENT_OPTIONS(), page_words.ADD_ROUND())
    desk.tap(page_words.FINISH_ROUND(), page_words.FINISH_ROUND())
    desk.tap(page_words.TOURNAMENT_OPTIONS(), page_words.AFTER_TIME(time=words.SECONDS(count=60)))
    screen.until(lambda: screen.screen["nextAt"])
    assert len(desk.screen["panel"]["standings"]) == 9

    desk.tap(page_words.END_TOURNAMENT(), page_words.END_TOURNAMENT())
    screen.until(lambda: screen.screen["stage"]["kind"] == "podium")
    desk.tap(page_words.TOURNAMENT_OPTIONS(), page_words.CLEAR_TOURNAMENT())
    screen.is_on("billboard")
    page.is_on("home")


def test_the_prize_for_choices_is_a_percentage_as_the_language_writes_it(pages, rig):
    desk, code = open_tournament(rig)
    rig.solve((2, "printed"))
    page, jan = enter_on_page(pages, code), enter(rig, code, "Jan")
    for _ in range(2):
        desk.must("next_round")
        page.is_on("game").play(jan, until=lambda: page.button(words.STOP())["isOffered"])
        page.tap(words.STOP()).play(jan)
    page.tap(words.TOURNAMENT()).post({"type": "set", "settings": {"language": "de"}})
    page.sees("\N{NO-BREAK SPACE}%")
