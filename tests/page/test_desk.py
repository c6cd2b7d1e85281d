"""The desk, where it needs a browser: its key, its text boxes and its files. See in_node/ for its orders."""

import openpyxl
import pytest
from playwright.async_api import expect

from tesoro_client import wording as words
from tesoro_client.wording import page as page_words
from tests.page.classroom import bare_desk, enter, open_big_screen, open_desk, open_tournament, order
from tests.page.game_server import DESK_KEY, an_evening

pytestmark = pytest.mark.asyncio(loop_scope="module")

BROKEN_WORDS = r"""(names) => names.flatMap(({ firstChild: text }) => [...text.data.matchAll(/\S+/g)]
    .filter(({ index, 0: word }) => {
        const range = new Range();
        range.setStart(text, index);
        range.setEnd(text, index + word.length);
        return range.getClientRects().length > 1;
    })
    .map(String))"""


async def test_the_key_leaves_the_address_and_stays_with_its_tab(devices):
    desk = await open_desk(devices)
    assert desk.page.url == f"{desk.root}#desk"
    assert DESK_KEY not in await desk.page.content()
    await desk.page.reload()
    await desk.is_on("desk")

    other = await (await devices.beside(desk)).open("#desk")
    await other.sees(page_words.NEEDS_KEY())
    await other.type(page_words.DESK_KEY(), "guess")
    await other.sees(words.ERRORS["bad_key"]())
    await other.type(page_words.DESK_KEY(), f"{desk.root}#desk={DESK_KEY}")
    await other.is_on("desk")


async def test_the_desks_link_works_pasted_over_the_page_and_a_player_never_loads_it(devices):
    tab = await devices.new()
    asked = []
    tab.page.on("request", lambda request: asked.append(request.url))
    await tab.open()
    await tab.is_on("home")
    assert not [url for url in asked if "desk" in url]
    await tab.open(f"#desk={DESK_KEY}")
    await tab.is_on("desk")


async def test_the_desks_big_screen_passes_the_password_and_the_lock(server, devices):
    await server.restart(password="rum")
    desk = await open_desk(devices)
    await desk.tap(page_words.LOCK_DOOR())
    await expect(desk.button(page_words.LOCK_DOOR())).to_be_checked()
    await desk.tap(page_words.NEW_TOURNAMENT(), page_words.OPEN_TOURNAMENT())
    async with desk.page.expect_popup() as opened:
        await desk.tap(page_words.BIG_SCREEN())
    screen = await opened.value
    await expect(screen.locator(".stage")).to_contain_text(page_words.NOBODY_ENTERED())
    assert screen.url == f"{desk.root}?screen"
    await desk.sees(page_words.PEOPLE_HERE(count=0))


async def test_a_long_list_can_be_searched_without_accents(server, devices):
    names = [f"Pupil {number}" for number in range(60)]
    await order(await bare_desk(server), "set_names", mode="list", names=[*names, "Łucja Żak"])
    tab = await (await devices.new()).open()
    await tab.page.get_by_role("searchbox").fill("lucja z")
    await expect(tab.page.locator(".searchable button")).to_have_text(["Łucja Żak"])


async def test_names_are_merged_and_forgotten_and_the_workbook_shows_it(server, devices, tmp_path):
    desk = await open_desk(devices)
    await an_evening(server, ["Ola", "Jan"], 1)
    await an_evening(server, ["Olka", "Rude"], 1)
    await desk.tap(page_words.RESULTS(), page_words.RECORD_NAMES(), "Olka", page_words.MERGE(), "Ola")
    await desk.tap(page_words.YES_MERGE())
    await desk.sees(page_words.GAMES_CHANGED(count=1))
    await desk.tap("Rude", page_words.FORGET_NAME(), page_words.YES_FORGET())
    await expect(desk.page.locator(".searchable button")).to_have_text(["Jan", "Ola"])

    async with desk.page.expect_download() as downloading:
        await desk.tap(page_words.CLOSE(), page_words.DOWNLOAD_WORKBOOK())
    download = await downloading.value
    await download.save_as(tmp_path / download.suggested_filename)
    sheets = openpyxl.load_workbook(tmp_path / download.suggested_filename)
    cells = {cell for sheet in sheets for row in sheet.values for cell in row}
    assert cells & {"Ola", "Jan", "Olka", "Rude"} == {"Ola", "Jan"}


async def test_long_names_stay_whole_on_a_small_projector(server, devices):
    desk, code = await open_tournament(server, rounds=1)
    await enter(server, code, ["Konstantynopolitanka", "Małgorzata Brzęczysz", "Wolfeschlegelstein"])
    screen = await open_big_screen(devices)
    await screen.resize({"width": 1024, "height": 768})
    for stage, orders in [(".gathering", []), (".podium", ["next_round", "finish_table"])]:
        for command in orders:
            await order(desk, command)
        await screen.sees("Wolfe", stage)
        await screen.page.evaluate("document.fonts.ready")
        assert await screen.page.locator("main bdi").evaluate_all(BROKEN_WORDS) == []
