"""A child's voyage and a class's lesson, on the page."""

import pytest

from tesoro_client import wording as words
from tesoro_client.wording import page as page_words
from tesoro_protocol.puzzles import ISLANDS
from tests.support.classroom import DeskPeer

FIRST, SECOND = (words.ISLAND_NAMES[island.name]() for island in ISLANDS[:2])


@pytest.fixture(autouse=True)
def solve(rig, solved):
    """Call it again after a restart."""

    def solve():
        rig.solve((2, "harbour"), solved((2, "harbour")))

    rig.entropy.seed = None
    solve()
    return solve


def on_the_first_island(pages):
    page = pages.at_home().tap(words.VOYAGE(), FIRST)
    return page.until(lambda: page.screen.get("progress"))


def answer(page, rightly=True):
    """On the first island, stopping is right at sea and rolling is right ashore."""
    page.until(lambda: page.screen.get("choices") and not page.screen["next"])
    is_at_sea = any(pirate["ship"] for pirate in page.screen["scene"]["pirates"] if pirate["isOnTurn"])
    return page.tap(words.STOP() if is_at_sea == rightly else words.ROLL()).until(lambda: page.screen["next"])


def earn_a_star(page):
    while not answer(page).screen["hasNewStar"]:
        page.tap(words.NEXT_PUZZLE())
    return page


def test_a_wrong_answer_is_explained_and_costs_nothing(pages):
    page = on_the_first_island(pages)
    before = page.screen["progress"]
    assert "%" not in page.text()
    screen = answer(page, rightly=False).screen
    assert (screen["heading"], screen["progress"]) == (words.WRONG_ANSWER(), before)
    worse, best = sorted(screen["choices"], key=lambda choice: choice["chance"]["share"])
    assert worse["isChosen"] and best["chance"]["isBest"]
    assert screen["text"].startswith(words.ADVICE[best["answer"]]())


def test_a_star_opens_the_next_island_and_shows_on_the_players_page(pages):
    page = on_the_first_island(pages).back()
    page.tap(SECOND).sees(words.ISLAND_CLOSED()).tap(FIRST)
    earn_a_star(page).tap(words.NEXT_ISLAND_OPEN())
    assert [(each["stars"], each["isNext"]) for each in page.screen["islands"][:2]] == [(1, False), (0, True)]
    page.tap(SECOND).reload().sees(words.ISLAND_IDEAS[ISLANDS[1].name]())
    page.post({"type": "past", "page": {"kind": "player", "name": "Ola"}, "orName": ""})
    page.sees(page_words.VOYAGE_STARS(count=1))


def test_only_the_first_star_says_that_an_island_has_opened(pages):
    page = earn_a_star(on_the_first_island(pages)).tap(words.NEXT_PUZZLE())
    assert not earn_a_star(page).button(words.NEXT_ISLAND_OPEN())


def test_the_captains_game_outlasts_a_reload_and_leads_back_to_the_map(pages):
    page = earn_a_star(on_the_first_island(pages)).tap(words.PLAY_THE_CAPTAIN()).is_on("game")
    page.reload().is_on("game").play()
    page.until(lambda: page.screen["notes"] in (words.CHOSE_WELL(), words.CHOOSE_BETTER()))
    assert (page.screen["notes"] == words.CHOSE_WELL()) == page.sockets[-1].got("judged")[-1]["chose_well"]
    page.tap(words.TO_THE_MAP()).until(lambda: page.screen.get("islands"))
    assert page.query == "?voyage"
    page.back().is_on("home")


def test_a_puzzle_that_a_restart_has_lost_gives_way_to_another(pages, solve):
    page = on_the_first_island(pages)
    pages.restart_server()
    solve()
    page.until(lambda: not page.view["banners"]).tap(words.ROLL())
    assert answer(page).view["banners"] == []


def test_the_class_votes_and_the_big_screen_draws_the_trials(pages):
    pupil, desk, screen = pages.at_home("Zosia"), pages.desk(), pages.open("?screen")
    player, _ = pages.game_with_jan()
    desk.tap(page_words.ASK_THE_CLASS(), SECOND).sees(page_words.VOTES_SO_FAR(count=0))
    pupil.tap(words.ROLL()).sees(words.YOUR_VOTE["roll"]())
    pupil.tap(words.STOP()).reload().sees(words.YOUR_VOTE["stop"]())
    desk.sees(page_words.VOTES_SO_FAR(count=1))
    assert "%" not in screen.is_on("lesson").text()
    assert player.screen["kind"] == "game"

    desk.tap(page_words.REVEAL())
    pupil.sees(words.VOTES(roll=0, stop=1))
    assert [vote["count"] for vote in screen.screen["votes"]] == [0, 1]
    for line in screen.screen["trials"]["lines"]:
        assert all(0 <= height <= 1 for height in [*line["heights"], line["exact"]])
    desk.tap(page_words.END_QUESTION()).is_on("desk")
    pupil.is_on("home")
    screen.is_on("billboard")


def test_a_question_can_be_put_away_and_taken_up_again(pages, rig):
    page = on_the_first_island(pages)
    DeskPeer(rig).post("ask", island=1)
    page.is_on("lesson").back().is_on("voyage").tap(words.CLASS_QUESTION()).is_on("lesson")


def test_an_answer_that_was_lost_with_the_link_can_be_given_again(pages):
    page = on_the_first_island(pages)
    page.mute_sockets()
    page.tap(words.ROLL()).until(lambda: not any(choice["isChosen"] for choice in page.screen["choices"]))
    answer(page)
