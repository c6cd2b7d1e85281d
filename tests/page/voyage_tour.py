"""The tour's walks through the voyage and the lesson."""

from playwright.async_api import expect

from tesoro_client import wording as words
from tesoro_client.wording import page as page_words
from tesoro_protocol.puzzles import RIGHT_FOR_STARS
from tests.page.game_server import DESK_KEY


async def voyage(server, devices, **options):
    tab = await (await devices.new(**options)).open()
    await tab.type(page_words.YOUR_NAME(), "Ola")
    await tab.tap(words.VOYAGE())
    await expect(tab.page.locator(".map .next")).to_be_visible()
    yield "map", tab
    await tab.tap(words.ISLAND_NAMES["ashore"]())
    await expect(tab.page.locator(".progress")).to_be_visible()
    yield "puzzle", tab
    # On this island, stopping is right at sea and rolling is right ashore.
    moves, at_sea = tab.page.locator(".move"), tab.page.locator(".at-sea .pointer")
    await moves.nth(1 - await at_sea.count()).click()
    await tab.sees(words.WRONG_ANSWER())
    yield "puzzle-wrong", tab
    rights = [0, 0]
    while min(rights) < RIGHT_FOR_STARS[0]:
        await tab.tap(words.NEXT_PUZZLE())
        await expect(tab.page.locator(".unanswered")).to_be_visible()
        right = await at_sea.count()
        await moves.nth(right).click()
        rights[right] += 1
    await tab.sees(words.NEW_STAR())
    yield "puzzle-star", tab
    await tab.tap(words.PLAY_THE_CAPTAIN())
    await tab.play()
    await expect(tab.button(words.TO_THE_MAP())).to_be_enabled()
    yield "captain", tab
    await tab.tap(words.TO_THE_MAP())
    await expect(tab.page.locator(".map .done").first).to_be_visible()
    yield "map-with-stars", tab


async def lesson(server, devices, **options):
    desk = await (await devices.new(**options)).open(f"#desk={DESK_KEY}")
    await desk.tap(page_words.TEACHERS_TOOLS(), page_words.ASK_THE_CLASS())
    yield "desk-islands", desk
    await desk.tap(words.ISLAND_NAMES["rich_rival"]())
    tab = await (await devices.new(**options)).open()
    await tab.type(page_words.YOUR_NAME(), "Ola")
    await tab.page.locator(".move").last.click()
    await tab.sees(words.YOUR_VOTE["stop"]())
    yield "vote", tab
    await desk.sees(page_words.VOTES_SO_FAR(count=1))
    yield "desk-question", desk
    screen = await (await devices.new(**options)).open("?screen")
    await screen.sees(words.ROLL_OR_STOP())
    yield "big-question", screen
    await desk.tap(page_words.REVEAL())
    await screen.sees(page_words.CLASS_VOTES())
    yield "big-reveal", screen
    yield "desk-reveal", desk
    yield "vote-revealed", tab
