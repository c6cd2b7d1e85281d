"""From a scanned code to a seat, and what the browser keeps."""

import json
from pathlib import Path

import pytest
from playwright.async_api import expect

from tesoro_client import wording as words
from tesoro_client.wording import page as page_words
from tests.support.browser import ROLL, SIZES
from tests.support.relay import Relay

pytestmark = pytest.mark.asyncio(loop_scope="module")


async def test_the_big_screens_code_leads_to_a_seat_by_one_name(server, devices):
    (jan,) = await server.table("Jan", private=True)
    screen = await (await devices.new(viewport=SIZES["desktop"])).open(f"?screen&table={jan.code}")
    await screen.is_on("room")
    phone = await devices.new()
    await phone.page.goto(await screen.scan())
    assert not await phone.page.evaluate("isSecureContext")
    await phone.type("Your name", "Ola")
    await phone.is_on("room")
    await screen.sees("Ola", ".crew")
    assert await phone.scan() == f"{phone.root}?table={jan.code}"


async def test_the_servers_big_screen_shows_its_code_and_only_the_public_tables(server, devices):
    screen = await (await devices.new(viewport=SIZES["desktop"])).open("?screen")
    await screen.sees(page_words.NO_TABLES())
    assert await screen.scan() == screen.root
    await server.table("Zosia", private=True)
    await server.table("Jan")
    await expect(screen.page.locator(".tables .names")).to_have_text(["Jan"])


async def test_a_password_is_asked_for_once(server, devices):
    await server.restart(password="rum")
    tab = await (await devices.new()).open()
    await tab.type("Your name", "Ola")
    await tab.sees(words.NEEDS_PASSWORD())
    for count in (1, 2):
        await tab.type(words.PASSWORD(), "gin")
        await tab.sees(f"{words.ERRORS['bad_password']()} {page_words.WRONG_TRIES(count=count)}")
    await tab.tap(page_words.SHOW_TYPED())
    await expect(tab.page.locator("dialog input")).to_have_attribute("type", "text")
    await tab.type(words.PASSWORD(), "rum ")
    await tab.tap(page_words.PLAY_WITH_OTHERS())
    await tab.is_on("room")
    await tab.page.reload()
    await tab.is_on("room")
    await server.restart(password="grog")
    await tab.sees(words.NEEDS_PASSWORD())
    await expect(tab.page.get_by_role("alert")).to_have_count(1)
    await expect(tab.page.get_by_role("alert")).to_be_empty()


async def test_a_drag_that_ends_outside_a_dialog_leaves_it_open(devices):
    tab = await (await devices.new()).open()
    await tab.tap(page_words.MORE_WAYS(), words.JOIN_BY_CODE())
    await tab.page.locator("dialog input").fill("BC")
    await tab.page.locator("dialog input").hover()
    await tab.page.mouse.down()
    await tab.page.mouse.move(2, 2)
    await tab.page.mouse.up()
    await expect(tab.page.locator("dialog input")).to_have_value("BC")
    await tab.page.mouse.click(2, 2)
    await tab.sees(page_words.MORE_WAYS(), "dialog")


async def test_a_name_that_is_too_long_stays_in_its_box(devices):
    tab = await (await devices.new()).open()
    await tab.type("Your name", "x" * 21)
    await expect(tab.page.get_by_role("alert")).to_have_text(words.ERRORS["bad_name"]())
    await expect(tab.page.get_by_role("textbox")).to_have_value("x" * 21)


class SubPathProxy(Relay):
    """Passes on only what is asked for under /games/."""

    @staticmethod
    async def _pump(link, direction, reader, writer):
        if direction == "up":
            line = await reader.readline()
            writer.write(line.replace(b" /games/", b" /") if b" /games/" in line else b"\r\n\r\n")
        await Relay._pump(link, direction, reader, writer)


async def test_it_works_under_a_proxys_sub_path(server, devices):
    async with SubPathProxy(server.port) as proxy:
        (jan,) = await server.table("Jan")
        tab = await devices.new(port=proxy.port)
        tab.root += "games/"
        await tab.sit(jan.code)
        assert await tab.scan() == f"{tab.root}?table={jan.code}"


async def test_a_browser_without_scripts_is_told_so(devices):
    tab = await (await devices.new(java_script_enabled=False)).open()
    assert page_words.NEEDS_SCRIPTS() in await tab.page.locator("body").inner_text()


async def test_a_browser_that_is_too_old_is_told_so(devices):
    tab = await devices.new()
    await tab.page.add_init_script("delete window.HTMLDialogElement")
    await tab.open()
    await expect(tab.page.get_by_text(page_words.BROWSER_TOO_OLD())).to_be_visible()
    await expect(tab.page.get_by_role("button")).to_have_count(0)


async def store(tab, items):
    await tab.open("licences.txt")
    await tab.page.evaluate("(items) => Object.assign(localStorage, items)", items)


async def test_what_was_stored_in_format_1_opens_whole(server, devices):
    ola, zosia = await server.table("Ola", "Zosia")
    await ola.ask("start", first=zosia.id)
    await server.restart(password="rum")
    stored = Path(__file__).with_name("storage_format_1.json").read_text(encoding="utf-8")
    (welcome,) = ola.got("welcome")
    for mark, value in {
        "SERVER": welcome["server"],
        "OLA": ola.token,
        "ZOSIA": zosia.token,
        "CODE": ola.code,
    }.items():
        stored = stored.replace(f'"{mark}"', json.dumps(value))
    tab = await devices.new()
    await store(tab, {key: json.dumps(item) for key, item in json.loads(stored).items()})
    await tab.open()
    await expect(tab.page.locator("html.dark.moving[lang=pl]")).to_be_attached()
    await expect(tab.page.locator(".bar [aria-pressed=false]")).to_have_count(1)
    await tab.page.locator(".move[aria-disabled=false]").click()
    await tab.shows_gold([0, 1])


async def test_a_browser_that_forbids_storage_can_play(devices):
    tab = await devices.new()
    await tab.page.add_init_script("Object.defineProperty(window, 'localStorage', {get() { throw Error() }})")
    await (await tab.open()).tap("Play against bots", ROLL)
    await tab.shows_gold([1, 0, 0])
