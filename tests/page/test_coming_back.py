"""Getting a seat back, where that depends on a real browser and real sockets. See in_node/ for the rest."""

import asyncio
import shutil

import pytest
from playwright.async_api import expect

from tesoro_client import wording as words
from tesoro_client.wording import page as page_words
from tesoro_server.http import page_files
from tests.page.game_server import game_with
from tests.support.browser import ROLL
from tests.support.relay import Relay

pytestmark = pytest.mark.asyncio(loop_scope="module")


async def rolls_from_her_seat(tab, jan):
    step = jan.state["step"]
    await tab.tap(ROLL)
    await jan.until(lambda: jan.state["step"] == step + 1)
    await tab.shows_gold(jan.state["gold"])
    assert (jan.names, jan.away) == (["Jan", "Ola"], [])


async def test_the_older_of_two_tabs_offers_to_play_here_and_a_reload_keeps_the_seat(server, devices):
    first = await devices.new()
    jan = await game_with(server, first)
    second = await (await devices.beside(first)).open()
    await first.tap(page_words.PLAY_HERE())
    await expect(second.button(page_words.PLAY_HERE())).to_be_visible()
    await second.page.close()
    await first.page.reload()
    await rolls_from_her_seat(first, jan)


async def test_a_restarted_server_is_rejoined(server, devices):
    tab = await devices.new()
    jan = await game_with(server, tab)
    await server.stop()
    await tab.sees(words.RECONNECTING_SEAT_KEPT())
    await server.start()
    await rolls_from_her_seat(tab, await server.connect(token=jan.token))


async def test_a_locked_screen_wakes_in_its_seat(server, devices):
    async with Relay(server.port) as relay:
        tab = await devices.new(port=relay.port)
        jan = await game_with(server, tab)
        scripts = await tab.page.context.new_cdp_session(tab.page)
        await scripts.send("Debugger.enable")
        await scripts.send("Debugger.pause")
        relay.cut(client=False)
        await jan.until(lambda: jan.away == ["Ola"])
        await scripts.send("Debugger.disable")
        await jan.until(lambda: not jan.away)
        await rolls_from_her_seat(tab, jan)


async def test_a_phone_that_sleeps_between_two_games_keeps_its_place_its_pirate_and_the_score(
    server, devices
):
    async with Relay(server.port) as relay:
        tab = await (await devices.new(port=relay.port)).open()
        await tab.tap(words.PIRATES["3"]())
        jan = await game_with(server, tab, grace=1)
        await asyncio.gather(tab.play(), jan.play())
        series = jan.state["series"]
        scripts = await tab.page.context.new_cdp_session(tab.page)
        await scripts.send("Debugger.enable")
        await scripts.send("Debugger.pause")
        relay.cut(client=False)
        await jan.until(lambda: jan.state["awaited"] == ["Ola"])
        await scripts.send("Debugger.disable")
        await jan.until(lambda: jan.names == ["Jan", "Ola"])
        await tab.tap(words.REMATCH())
        await jan.until(lambda: jan.is_playing)
        assert (jan.state["series"], jan.state["seats"][1]["look"]) == (series, 3)
        await expect(tab.page.locator(".crew li.seat-3")).to_contain_text("Ola")


async def test_going_back_from_another_page_returns_to_the_seat(server, devices):
    tab = await devices.new()
    jan = await game_with(server, tab)
    await tab.open("licences.txt")
    await jan.until(lambda: jan.away == ["Ola"])
    await tab.back()
    await jan.until(lambda: not jan.away)


async def test_a_page_left_open_picks_up_an_upgrade_and_keeps_its_seat(
    server, devices, tmp_path, monkeypatch
):
    tab = await devices.new()
    jan = await game_with(server, tab)
    newer = shutil.copytree(page_files.FOLDER, tmp_path / "newer")
    version = (newer / "version.txt").read_bytes().strip()
    for path in (newer / "version.txt", newer / "index.html"):
        path.write_bytes(path.read_bytes().replace(version, b"newer"))
    monkeypatch.setattr(page_files, "FOLDER", newer)
    await server.restart()
    await expect(tab.page.locator("html")).to_have_attribute("data-version", "newer")
    await rolls_from_her_seat(tab, await server.connect(token=jan.token))
