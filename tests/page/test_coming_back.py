"""Every way in which a player loses their link or their page, and gets their seat back."""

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


@pytest.mark.parametrize("address", ["the table's", "the server's"])
async def test_a_page_that_is_loaded_again_is_in_its_seat(server, devices, address):
    tab = await devices.new()
    jan = await game_with(server, tab)
    await rolls_from_her_seat(tab, jan)
    await (tab.page.reload() if address == "the table's" else tab.open())
    await tab.sees(words.YOUR_CHOICE())
    await rolls_from_her_seat(tab, jan)


async def test_a_restarted_server_is_rejoined(server, devices):
    tab = await devices.new()
    jan = await game_with(server, tab)
    await server.stop()
    await tab.sees(words.RECONNECTING_SEAT_KEPT())
    await server.start()
    await rolls_from_her_seat(tab, await server.connect(token=jan.token))


async def test_a_mute_link_is_noticed_and_taps_made_meanwhile_are_dropped(server, devices):
    async with Relay(server.port) as relay:
        tab = await devices.new(port=relay.port)
        jan = await game_with(server, tab)
        relay.refusing = True
        relay.freeze()
        await tab.sees(words.RECONNECTING_SEAT_KEPT())
        await tab.button(ROLL).click(force=True)
        await tab.page.keyboard.press("r")
        await tab.sees(words.NOT_SENT())
        relay.refusing = False
        await expect(tab.button(ROLL)).to_be_enabled()
        await tab.tap(words.PAUSE())
        await jan.until(lambda: jan.state["paused"])
        assert jan.state["step"] == 0
        await rolls_from_her_seat(tab, jan)


async def test_a_dead_socket_is_replaced_and_what_was_missed_is_told(server, devices):
    async with Relay(server.port) as relay:
        tab = await devices.new(port=relay.port)
        jan = await game_with(server, tab, first="Jan")
        relay.freeze()
        for step in (0, 1):
            await jan.post("roll", step=step)
        await tab.shows_gold([2, 1])
        await tab.sees(words.MISSED_MOVES(2))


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


async def test_going_back_from_another_page_returns_to_the_seat(server, devices):
    tab = await devices.new()
    jan = await game_with(server, tab)
    await tab.open("licences.txt")
    await jan.until(lambda: jan.away == ["Ola"])
    await tab.back()
    await jan.until(lambda: not jan.away)


async def test_the_older_of_two_tabs_offers_to_play_here(server, devices):
    first = await devices.new()
    jan = await game_with(server, first)
    second = await (await devices.beside(first)).open()
    await expect(first.button(page_words.PLAY_HERE())).to_be_visible()
    await rolls_from_her_seat(second, jan)
    await first.tap(page_words.PLAY_HERE())
    await expect(second.button(page_words.PLAY_HERE())).to_be_visible()
    await rolls_from_her_seat(first, jan)


async def test_a_big_screen_in_the_same_browser_takes_no_seat(server, devices):
    tab = await devices.new()
    jan = await game_with(server, tab)
    await tab.tap(words.MENU(), page_words.INVITE())
    link = await tab.page.get_by_role("link", name=page_words.BIG_SCREEN()).get_attribute("href")
    await tab.tap(page_words.CLOSE(), page_words.CLOSE())
    screen = await (await devices.beside(tab)).open(link)
    await screen.is_on("game")
    await server.restart()
    jan = await server.connect(token=jan.token)
    await rolls_from_her_seat(tab, jan)
    await screen.shows_gold(jan.state["gold"])


async def test_a_phone_that_lost_its_storage_says_thats_me_and_the_host_allows_it(server, devices):
    (jan,) = await server.table("Jan")
    host = await (await devices.new()).sit(jan.code, "Mama")
    await jan.until(lambda: len(jan.names) == 2)
    await jan.post("start", first=jan.id)
    await host.is_on("game")
    await jan.ws.close()
    phone = await (await devices.new()).sit(jan.code, "Jan")
    await phone.tap(words.THATS_ME())
    await phone.sees(words.CLAIM_WAITING())
    await host.tap(words.ALLOW())
    await phone.tap(ROLL)
    await host.shows_gold([1, 0])


async def test_a_shared_phone_that_lost_its_storage_finds_its_game_and_gets_both_seats_back(server, devices):
    jan, ola, zosia = await server.table("Jan", "Ola", "Zosia")
    await jan.post("start", first=zosia.id)
    for player in (ola, zosia):
        await player.until(lambda player=player: player.is_playing)
        await player.ws.close()
    await jan.until(lambda: len(jan.away) == 2)
    phone = await (await devices.new()).open()
    await phone.type(page_words.YOUR_NAME(), "Ola")
    await phone.tap(page_words.PLAY_WITH_OTHERS())
    taps = {ola: [f"{words.THATS_ME()}: Ola"], zosia: [words.MENU(), words.CLAIM_FOR_GUEST(name="Zosia")]}
    for player, names in taps.items():
        await phone.tap(*names)
        await jan.until(lambda: any(watcher.get("claims") for watcher in jan.state["watchers"]))
        await jan.ask("reseat", id=player.id, to=jan.state["watchers"][0]["id"])
        await expect(phone.button(words.THATS_ME())).to_have_count(0)
    await phone.tap(ROLL)
    await phone.shows_gold([0, 0, 1])


async def test_a_namesake_of_someone_in_a_game_gets_a_table_of_their_own(server, devices):
    ola, _ = await server.table("Ola", "Jan")
    await ola.ask("start")
    phone = await (await devices.new()).open()
    await phone.type(page_words.YOUR_NAME(), "Ola")
    await phone.tap(page_words.PLAY_WITH_OTHERS())
    await phone.is_on("room")
    await ola.until(lambda: not ola.state["watchers"])


async def test_between_games_thats_me_gives_the_old_seat_in_place_of_a_second(server, devices):
    jan, ola = await server.table("Jan", "Ola")
    await ola.ws.close()
    await jan.until(lambda: jan.away)
    phone = await (await devices.new()).sit(jan.code, "Ola")
    await phone.tap(words.THATS_ME())
    await jan.until(lambda: any(watcher.get("claims") for watcher in jan.state["watchers"]))
    await jan.post("reseat", id=ola.id, to=jan.state["watchers"][0]["id"])
    await expect(phone.button(words.START())).to_be_enabled()
    await jan.until(lambda: (jan.names, jan.away) == (["Jan", "Ola"], []))


async def test_everyone_at_one_device_comes_back(server, devices):
    (jan,) = await server.table("Jan")
    tab = await (await devices.new()).sit(jan.code)
    await tab.tap(words.ADD_GUEST())
    await tab.type(words.NAME(), "Zosia")
    await jan.until(lambda: len(jan.names) == 3)
    await jan.post("start", first=jan.state["seats"][2]["id"])
    await tab.is_on("game")
    await tab.page.reload()
    await tab.sees(words.NAMED_TURN(name="Zosia"))
    await expect(tab.page.locator(".controls.seat-2")).to_be_visible()
    await tab.tap(ROLL)
    await tab.shows_gold([0, 0, 1])


async def test_a_seat_outlasts_another_server_at_the_same_address(server, devices):
    tab = await devices.new()
    jan = await game_with(server, tab)
    await server.restart(data="other")
    await tab.is_on("home")
    await server.restart()
    await rolls_from_her_seat(tab, await server.connect(token=jan.token))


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
