"""A tournament on the page: for an entrant, at the desk and on the big screen."""

import asyncio

import pytest
from playwright.async_api import expect

from tesoro_client import wording as words
from tesoro_client.wording import page as page_words
from tests.page.classroom import (
    at_home,
    class_of,
    enter,
    enter_on_page,
    is_marked,
    open_big_screen,
    open_desk,
    open_tournament,
    order,
    person,
)
from tests.page.game_server import game_with

pytestmark = pytest.mark.asyncio(loop_scope="module")


async def standings_after(desk, phase):
    await desk.until(lambda: desk.lobby["tournament"]["phase"] == phase)
    return desk.lobby["tournament"]["standings"]


async def test_a_scanned_code_leads_through_the_rounds_to_the_podium(server, devices):
    desk, code = await open_tournament(server)
    screen = await open_big_screen(devices)
    await screen.sees(code)
    tab = await (await devices.new()).open((await screen.scan()).removeprefix(screen.root))
    await tab.type(page_words.YOUR_NAME(), "Ola")
    (jan,) = await enter(server, code, ["Jan"])
    await expect(screen.page.locator(".gathering li")).to_have_count(2)

    for round_, phase in [(1, "between"), (2, "over")]:
        await order(desk, "next_round")
        await tab.sees(words.ROUND_OF(round=round_, rounds=2), ".banners")
        await expect(tab.button(words.PAUSE())).to_have_count(0)
        await jan.until(lambda: jan.is_playing)
        await asyncio.gather(tab.play(), jan.play())
        standings = await standings_after(desk, phase)
        (ola,) = [row for row in standings if row["name"] == "Ola"]
        await tab.sees(words.YOUR_PLACE(place=ola["place"], entrants=2))
        await tab.sees(words.WHAT_NEXT["round" if phase == "between" else "nothing"]())
        await expect(tab.button(words.REMATCH())).to_have_count(0)

    await expect(screen.page.locator(".podium bdi")).to_have_text([row["name"] for row in standings])
    await tab.tap(words.TOURNAMENT(), words.HOME_SCREEN())
    await tab.is_on("home")


async def test_a_round_comes_before_a_practice_game_and_the_tutorial(server, devices):
    desk, code = await open_tournament(server)
    ola, jan = [await enter_on_page(devices, code, name) for name in ("Ola", "Jan")]
    await ola.tap(page_words.PLAY_AGAINST_BOTS())
    await ola.is_on("game")
    await jan.tap(words.TUTORIAL(), words.MENU())
    await order(desk, "next_round")
    await ola.sees("Jan", ".crew")
    await jan.sees("Ola", ".crew")
    await expect(jan.page.locator("dialog")).to_have_count(0)


@pytest.mark.parametrize("by_link", [True, False])
async def test_a_tablet_that_slept_through_a_round_wakes_at_its_next_table(server, devices, by_link):
    desk, code = await open_tournament(server)
    tab = await enter_on_page(devices, code)
    (jan,) = await enter(server, code, ["Jan"])
    await order(desk, "next_round")
    await tab.is_on("game")
    address = f"{tab.root}?table={code}" if by_link else tab.page.url
    await tab.page.goto("about:blank")
    await order(desk, "finish_table")
    await standings_after(desk, "between")
    await order(desk, "next_round")
    await jan.until(lambda: len({snapshot["state"]["code"] for snapshot in jan.got("snapshot")}) == 2)
    await server.restart()
    await tab.page.goto(address)
    await tab.is_on("game")
    await tab.sees(jan.code, ".bar")
    await expect(tab.page.locator("dialog")).to_have_count(0)


async def test_leaving_forfeits_a_game_and_withdrawing_can_be_undone(server, devices):
    desk, code = await open_tournament(server)
    tab = await enter_on_page(devices, code)
    await enter(server, code, ["Jan"])
    await order(desk, "next_round")
    await tab.is_on("game")
    await tab.tap(words.MENU(), words.LEAVE())
    await tab.sees(words.LEAVING_FORFEITS())
    await tab.tap(words.YES_LEAVE())
    await tab.is_on("entry")
    await order(desk, "finish_table")
    await tab.sees(words.ROUND_RESULTS["forfeited"](round=1))
    await tab.tap(words.MENU(), words.WITHDRAW(), words.YES_WITHDRAW(), words.ENTER_TOURNAMENT())
    await tab.sees(words.WHAT_NEXT["round"]())


async def test_someone_at_a_table_is_offered_a_new_tournament(server, devices):
    tab = await devices.new()
    jan = await game_with(server, tab)
    await asyncio.gather(tab.play(), jan.play())
    desk, _ = await open_tournament(server)
    await tab.tap(words.ENTER_TOURNAMENT())
    await tab.sees(words.YOU_ARE_IN(name="Ola"))
    await order(desk, "end_tournament")
    await tab.is_on("home")


async def test_the_desk_runs_it_from_opening_to_clearing(server, devices):
    desk, screen = await open_desk(devices), await open_big_screen(devices)
    await desk.tap(page_words.NEW_TOURNAMENT())
    await desk.page.get_by_role("button", name="1", exact=True).click()
    await desk.tap(words.RULE_SETS["harbour"](), page_words.OPEN_TOURNAMENT())
    await expect(desk.button(words.START_NEEDS_TWO())).to_be_disabled()
    pupils = await enter(server, await desk.page.locator(".code").inner_text(), class_of(8))
    tab = await at_home(devices)
    await is_marked(desk, "Ola", "not_entered")
    await tab.tap(words.ENTER_TOURNAMENT())
    await is_marked(desk, "Ola", "entered")
    await person(desk, "Ola").click()
    await desk.tap(page_words.SIT_OUT())
    await tab.sees(words.WHAT_NEXT["sitting_out"]())

    await desk.tap(page_words.START_ROUND(round=1))
    await pupils[0].until(lambda: pupils[0].is_playing)
    assert pupils[0].state["rules"] == "harbour"
    await desk.page.locator(".boat", has_text=pupils[0].code).click()
    await desk.tap(page_words.FINISH_TABLE())
    await screen.sees(page_words.TABLES_FINISHED(done=1, count=2))
    await desk.tap(page_words.TOURNAMENT_OPTIONS(), page_words.ADD_ROUND())
    await desk.tap(page_words.FINISH_ROUND(), page_words.FINISH_ROUND())
    await desk.tap(page_words.TOURNAMENT_OPTIONS(), page_words.AFTER_TIME(time=words.SECONDS(count=60)))
    await expect(screen.page.get_by_role("timer")).to_be_visible()
    await expect(desk.page.locator(".leader")).to_have_count(9)

    await desk.tap(page_words.END_TOURNAMENT(), page_words.END_TOURNAMENT())
    await expect(screen.page.locator(".podium")).to_be_visible()
    await desk.tap(page_words.TOURNAMENT_OPTIONS(), page_words.CLEAR_TOURNAMENT())
    await screen.is_on("billboard")
    await tab.is_on("home")
