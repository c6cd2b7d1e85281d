"""A walk through every screen of the page, which yields the name of each and the tab that shows it."""

import asyncio

from playwright.async_api import expect

from tesoro_client import wording as words
from tesoro_client.wording import page as page_words
from tesoro_protocol import tutorial
from tests.page.desk_tour import DESK_WALKS
from tests.page.game_server import an_evening
from tests.page.voyage_tour import lesson, voyage

LONG_NAMES = ["Aleksandra Wiśniewsk", "W" * 20, "Євгенія Щербаківська", "Bartłomiej Żółtowski"]


async def first_visit(server, devices, **options):
    tab = await (await devices.new(**options)).open()
    yield "first", tab
    await tab.tap(words.LANGUAGE())
    yield "languages", tab
    await tab.tap(page_words.CLOSE(), words.TUTORIAL())
    for code, step in tutorial.steps().items():
        if code == "chose_stop":
            continue
        await tab.sees(words.TUTORIAL_STEPS[code]())
        if code in ("welcome", "raid", "pay", "chose_roll", "fakes", "done"):
            yield f"tutorial-{code}", tab
        if step.actions:
            await tab.page.locator(".controls button[aria-disabled=false]").first.click()
    await tab.tap(words.HOME_SCREEN())
    await server.table("Jan", "Zosia")
    await server.table(*LONG_NAMES)
    await tab.type(page_words.YOUR_NAME(), "Ola")
    await tab.sees("Zosia")
    yield "home", tab
    await tab.tap(page_words.MORE_WAYS())
    yield "ways", tab
    await tab.tap(words.JOIN_BY_CODE())
    await tab.type(words.ASK_CODE(), "12")
    yield "code", tab
    screen = await (await devices.new(**options)).open("?screen")
    await screen.sees("Zosia")
    yield "big-server", screen


async def crowded_game(server, devices, **options):
    """Four players with the longest names, of whom the second drops out."""
    (host,) = await server.table(LONG_NAMES[0])
    tab = await (await devices.new(**options)).open(f"?table={host.code}")
    yield "invitation", tab
    await tab.type(page_words.YOUR_NAME(), LONG_NAMES[1])
    await tab.is_on("room")
    others = [await server.connect(name) for name in LONG_NAMES[2:]]
    for other in others:
        await other.ask("join", code=host.code)
    await tab.sees(LONG_NAMES[3])
    yield "room-full", tab
    screen = await (await devices.new(**options)).open(f"?screen&table={host.code}")
    await screen.is_on("room")
    yield "big-room", screen
    await host.post("start", first=host.state["seats"][1]["id"])
    await tab.is_on("game")
    yield "game-start", tab
    for step in (1, 2):
        await tab.tap(words.ROLL())
        await host.until(lambda step=step: host.state["step"] == step)
    await tab.shows_gold(host.state["gold"])
    yield "game-choice", tab
    yield "big-game", screen
    await tab.tap(words.ROLL())
    await others[0].ws.close()
    await tab.sees(words.WAIT_FOR(name=LONG_NAMES[2]))
    yield "game-away", tab
    watcher = await (await devices.new(**options)).open(f"?table={host.code}")
    await watcher.type(page_words.YOUR_NAME(), "Tata")
    await watcher.sees(words.THATS_ME())
    yield "game-watching", watcher
    await tab.tap(words.WAIT_FOR(name=LONG_NAMES[2]))
    await tab.sees(words.PAUSED_BY(name=LONG_NAMES[1]), ".banners")
    yield "game-paused", tab
    others[0] = await server.connect(token=others[0].token)
    await asyncio.gather(tab.play(), *(player.play() for player in [host, *others]))
    await expect(tab.button(words.REMATCH())).to_be_enabled()
    yield "result-of-four", tab
    yield "big-result", screen


async def coached_game(server, devices, **options):
    """Two players, with the chances on, and everything that can be opened at a table."""
    tab = await (await devices.new(**options)).open()
    await tab.type(page_words.YOUR_NAME(), "Ola")
    await tab.tap(page_words.PLAY_WITH_OTHERS())
    await tab.is_on("room")
    yield "room", tab
    await tab.tap(words.ADD_BOT())
    yield "bots", tab
    await tab.tap(words.BOTS["easy"](), page_words.TABLE_OPTIONS(), words.OPTIONS["hints"]())
    yield "options", tab
    await tab.tap(words.OPTIONS["rules"]())
    yield "rules", tab
    await tab.tap(words.RULE_SETS["harbour"](), words.OPTIONS["clock"]())
    yield "time", tab
    await tab.tap(page_words.CLOSE(), page_words.CLOSE(), words.START_WITH_YOUNGEST())
    yield "youngest", tab
    await tab.tap("Ola", words.ROLL())
    await tab.sees("%", ".controls")
    yield "game-coached", tab
    for name, button in [("menu", words.MENU()), ("help", words.HOW_TO_PLAY()), ("chat", words.CHAT())]:
        await tab.page.locator(".bar").get_by_role("button", name=button).click()
        if name == "chat":
            await tab.type(words.CHAT(), "Ahoj!")
            await tab.sees("Ahoj!", "dialog .log")
        yield name, tab
        await tab.tap(page_words.CLOSE())
    await tab.tap(words.MENU(), page_words.INVITE())
    yield "invite", tab
    await tab.tap(page_words.CLOSE(), words.LEAVE())
    yield "leave", tab
    await tab.tap(words.NO_STAY(), page_words.CLOSE(), words.STOP())
    await tab.play()
    await expect(tab.button(words.REMATCH())).to_be_enabled()
    yield "result", tab
    await tab.tap(words.REVIEW())
    await expect(tab.page.locator(".remarks li")).to_have_count(2)
    yield "review", tab
    await tab.tap(words.SHOW_FIGURES(), page_words.NEXT_MOVE(), page_words.NEXT_MOVE())
    yield "figures", tab
    await (await devices.beside(tab)).open()
    await tab.sees(page_words.PLAY_HERE())
    yield "play-here", tab


async def past_games(server, devices, **options):
    (host, *_), _results = await an_evening(server, LONG_NAMES, 3)
    await an_evening(server, ["Ola", LONG_NAMES[0]], 3)
    tab = await (await devices.new(**options)).open("?past")
    await tab.sees("%", ".scores")
    await tab.tap(words.OTHER_PERIOD())
    await tab.sees("%", ".scores")
    yield "standings", tab
    await tab.tap(words.RECORD_PAGES["dice"]())
    await tab.sees(words.CHANCE_PREDICTS())
    yield "dice", tab
    await tab.tap(words.RECORD_PAGES["games"]())
    await tab.sees("Ola", ".tables")
    yield "games", tab
    await tab.button(words.REVIEW()).last.click()
    await tab.is_on("result")
    yield "past-result", tab
    await tab.tap(words.REPLAY())
    await expect(tab.page.locator(".remarks li")).to_have_count(4)
    yield "past-game", tab
    await tab.tap(
        words.BACK(), words.BACK(), words.RECORD_PAGES["standings"](), page_words.PAGE_OF(name=LONG_NAMES[0])
    )
    await tab.sees(words.SKILL_OVER_TIME())
    yield "player", tab
    for name, query in [("big-standings", "?screen"), ("big-series", f"?screen&table={host.code}")]:
        screen = await (await devices.new(**options)).open(query)
        await screen.sees("Ola", ".best-today")
        yield name, screen


async def locked_server(server, devices, **options):
    await server.restart(password="rum")
    tab = await (await devices.new(**options)).open()
    await tab.type(page_words.YOUR_NAME(), "Ola")
    await tab.sees(words.NEEDS_PASSWORD())
    yield "password", tab


WALKS = [first_visit, crowded_game, coached_game, past_games, locked_server, voyage, lesson, *DESK_WALKS]
