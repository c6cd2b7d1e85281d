"""Make the README's pictures, of real games in the terminal and on the page: python -m docs.screenshot"""

import asyncio
import random
import re
import tempfile
from html import unescape
from pathlib import Path
from unittest.mock import patch

import resvg_py

from tesoro_client import wording as words
from tesoro_client.model.intents import Move, Send
from tesoro_client.model.play_options import PlayOptions
from tesoro_client.net.address import Address
from tesoro_client.presenters.intents import ShowTable
from tesoro_client.storage.settings import Settings
from tesoro_client.tui.app import TesoroApp
from tesoro_client.wording import page as page_words
from tesoro_protocol.commands import AddBot, Create, Start
from tesoro_server.core.settings import Policy
from tesoro_server.server import Config, serve
from tests.support.browser import Devices, chromium

SIZE = (112, 34)
PHONE = {"width": 375, "height": 720}
CELL_WIDTH, CELL_HEIGHT = 12.2, 24.4
_BLOCKS = "▁▂▃▄▅▆▇█"
_TEXT = re.compile(r'<text class="([^"]+)" x="([\d.]+)" y="([\d.]+)"[^>]*>([^<]*)</text>')


def _blocks_as_rectangles(match):
    """Terminals fill a cell exactly with a block character, but a font leaves seams."""
    style, x, y, text = match[1], float(match[2]), float(match[3]), unescape(match[4])
    if len(set(text)) != 1 or text[0] not in _BLOCKS:
        return match[0]
    gap = CELL_HEIGHT * (7 - _BLOCKS.index(text[0])) / 8
    top, height = y - 18.5 + gap, CELL_HEIGHT + 0.25 - gap
    size = f'width="{CELL_WIDTH * len(text)}" height="{height}"'
    return f'<rect class="{style}" x="{x}" y="{top}" {size} shape-rendering="crispEdges"/>'


async def until(condition):
    async with asyncio.timeout(60):
        while not condition():
            await asyncio.sleep(0.01)


def is_worth_a_picture(state):
    at_sea = sum(map(bool, state.pirates))
    return state.may_stop and at_sea == 3 and min(state.gold) >= 2 and state.chest >= 8 and state.loot


def seeded_server(folder):
    config = Config(folder / "data", folder / "cache", "127.0.0.1", 0, Policy(bot_delay=0), max_rate=0)
    return serve(config, entropy=random.Random(3).randbytes)


async def photograph_page(folder):
    async with seeded_server(folder) as server, chromium() as browser:
        tab = await (await Devices(browser, server.port).new(viewport=PHONE, device_scale_factor=2)).open()
        await tab.type(page_words.YOUR_NAME(), "Zosia")
        await tab.tap(page_words.PLAY_AGAINST_BOTS())
        while True:
            await tab.page.locator(".move:first-child[aria-disabled=false]").wait_for()
            gold = [int(coins) for coins in await tab.page.locator(".purse").all_text_contents()]
            if min(gold) >= 1 and sum(gold) >= 9 and await tab.button(words.STOP()).is_enabled():
                return await tab.page.screenshot()
            await tab.tap(words.ROLL())


async def photograph_terminal(folder):
    async with seeded_server(folder) as server:
        options = PlayOptions(Address("127.0.0.1", server.port), name="Ola", discovery=False)
        app = TesoroApp(options, Settings(), animation=False)
        async with app.run_test(size=SIZE) as pilot:
            await until(lambda: app.in_session and app.in_session.session.state.online)
            do, state = app.in_session.perform, app.in_session.session.state
            for command in (Create(hints=True), AddBot("easy"), AddBot("normal"), AddBot("perfect"), Start()):
                do(Send(command))
            await until(lambda: state.table and state.table.odds and state.can_move)
            while not (state.can_move and is_worth_a_picture(state.table)):
                do(Move() if state.is_playing else Send(Start()))
                await until(lambda: not state.is_waiting and (state.can_move or state.table.result))
            do(ShowTable())
            await pilot.pause(0.5)
            return app.export_screenshot(title="tesoro-client")


def main():
    with (
        tempfile.TemporaryDirectory() as folder,
        patch("platformdirs.user_config_path", return_value=Path(folder)),
        patch("platformdirs.user_state_path", return_value=Path(folder)),
    ):
        svg = asyncio.run(photograph_terminal(Path(folder, "terminal")))
        Path(__file__).with_name("phone.png").write_bytes(asyncio.run(photograph_page(Path(folder, "page"))))
    svg = _TEXT.sub(_blocks_as_rectangles, svg.replace("Fira Code", "DejaVu Sans Mono"))
    svg = svg.replace("font-family: arial", "font-family: DejaVu Sans")
    Path(__file__).with_name("screenshot.png").write_bytes(bytes(resvg_py.svg_to_bytes(svg_string=svg)))


if __name__ == "__main__":
    main()
