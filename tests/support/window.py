"""The real app, headless, driven as a player would drive it."""

import asyncio
from contextlib import asynccontextmanager
from unittest.mock import patch

from rich.cells import cell_len
from textual._compositor import visible_screen_stack
from textual.css.stylesheet import Stylesheet

from tesoro_client.model.intents import Move
from tesoro_client.model.play_options import PlayOptions
from tesoro_client.net.address import Address
from tesoro_client.presenters.log import log_lines
from tesoro_client.storage.settings import Settings
from tesoro_client.tui.app import TesoroApp
from tests.support.waiting import until


async def _until_nothing_is_ready(*_):
    """In place of Textual's wait after each key, which sleeps and then guesses from the CPU's time."""
    loop, quiet = asyncio.get_running_loop(), 0
    for _ in range(5000):
        await asyncio.sleep(0)
        quiet = 0 if loop._ready else quiet + 1
        if quiet == 3:
            return


def _paint_nothing(compositor, **_):
    """With no terminal, Textual would throw each frame away. The screen is painted when a test looks."""
    compositor._dirty_regions.clear()


_parse_rules, _parsed_rules = Stylesheet._parse_rules, {}


def _parse_rules_once(sheet, *source, **how):
    """For all windows. Textual keeps what it has parsed only for one app and one theme."""
    key = (*source, *how.items(), *sheet._variables.items())
    if key not in _parsed_rules:
        _parsed_rules[key] = _parse_rules(sheet, *source, **how)
    return _parsed_rules[key]


class Window:
    def __init__(self, options, **how):
        self.time = 100.0
        """The app's clock, for its repeat guard and its animations."""
        self.bells = 0
        self.app = TesoroApp(options, Settings(), now=lambda: self.time, **how)
        self.app.bell = self._ring
        self.pilot = None

    def _ring(self):
        self.bells += 1

    @property
    def session(self):
        """What the client knows of its session, if it is in one."""
        return self.app.in_session and self.app.in_session.session.state

    @property
    def log(self):
        return [line.text for line in log_lines(self.session.history.entries)]

    def do(self, intent):
        self.app.in_session.perform(intent)

    @property
    def state(self):
        return self.session and self.session.table

    @property
    def strips(self):
        with self.app._context():
            visible_screen_stack.set(self.app._background_screens)
            return self.app.screen._compositor.render_strips()

    @property
    def text(self):
        return "\n".join(strip.text for strip in self.strips)

    async def sees(self, *texts, gone=False):
        def is_so():
            shown = self.text
            return all((text in shown) != gone for text in texts)

        await self.pilot.pause()
        try:
            await until(is_so)
        except TimeoutError:
            raise AssertionError(f"{'still' if gone else 'never'} saw {texts} in\n{self.text}") from None

    async def press(self, *keys):
        """Each after a second's thought."""
        for key in keys:
            self.time += 1
            await self.pilot.press(key)

    async def resize(self, *sizes):
        """Returns the text at each size."""
        texts = []
        for size in sizes:
            await self.pilot.resize_terminal(*size)
            await self.pilot.pause()
            texts.append(self.text)
        return texts

    async def enter(self, text):
        await self.pilot.press(*text, "enter")

    async def click(self, text):
        await self.sees(text)
        await self.pilot.pause()
        y, line = [(y, line) for y, line in enumerate(self.text.split("\n")) if text in line][-1]
        self.time += 1
        await self.pilot.click(offset=(cell_len(line[: line.index(text)]), y))

    async def move(self, key="r"):
        """Wait for the turn, move, and wait for the result."""
        await until(lambda: self.session.can_move)
        step = self.state.step
        await self.press(key)
        await until(lambda: self.state.step > step)

    async def play_to_the_end(self):
        """Rolls without the keyboard, which is slow to drive."""
        async with asyncio.timeout(60):
            with self.app.batch_update():
                while self.state.is_playing:
                    if self.session.can_move:
                        self.do(Move())
                    await asyncio.sleep(0.001)


@asynccontextmanager
async def window(port=None, size=(80, 24), ascii=False, animation=False, **options):
    address = Address("127.0.0.1", port) if port else None
    options = PlayOptions(
        **{"address": address, "name": "Ola", "discovery": False, "bot_delay": 0, **options}
    )
    opened = Window(options, ascii=ascii, animation=animation)
    with (
        patch("textual.app.wait_for_idle", _until_nothing_is_ready),
        patch("textual.pilot.wait_for_idle", _until_nothing_is_ready),
        patch("textual._compositor.Compositor.render_update", _paint_nothing),
        patch.object(Stylesheet, "_parse_rules", _parse_rules_once),
    ):
        async with opened.app.run_test(size=size, notifications=True) as opened.pilot:
            try:
                yield opened
            finally:
                opened.app.stop_controller()
                await until(lambda: not list(opened.app.workers))
