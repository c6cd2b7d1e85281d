"""Real Chromium, by Playwright, used as a player would: by the names of buttons and by what the page says."""

import asyncio
import io
import os
import re
import shutil
from contextlib import asynccontextmanager
from pathlib import Path

import pytest
import zxingcpp
from PIL import Image
from playwright.async_api import async_playwright, expect

from tesoro_client.wording import page as page_words

WEB = Path(__file__).parents[2] / "client" / "web"
HOST = "phone.test"
"""Unlike 127.0.0.1, this is no secure context, so the page lacks there what it lacks on a LAN."""
PHONE = {"width": 360, "height": 640}
SIZES = {
    "small": {"width": 320, "height": 568},
    "phone": PHONE,
    "sideways": {"width": 640, "height": 360},
    "tablet": {"width": 768, "height": 1024},
    "projector": {"width": 1024, "height": 768},
    "desktop": {"width": 1280, "height": 720},
    "television": {"width": 1920, "height": 1080},
}
PATIENCE = 30_000
ROLL, STOP = re.compile("^Roll"), re.compile("^Stop")

HURRY = """{
    const wait = setTimeout, shown = ["noticeRead", "tournamentOverdue", "askLeaders"];
    window.setTimeout = (ring, ms, input) =>
        wait(ring, input?.timeout && !shown.includes(input.timeout) ? ms / 20 : ms, input);
}"""
"""Shortens the model's pauses, such as the one after a move. The tests in Node check how long they are."""
NO_ART = "SVGElement.prototype.insertBefore = (child) => child"
"""Leaves each drawing empty, at its own size. Most of the page's elements are inside them."""
NEXT_FRAME = "new Promise((done) => requestAnimationFrame(() => setTimeout(done)))"
PLAY = """() => new Promise((done) => {
    const move = () => {
        if (document.querySelector(".piles .winner")) return done();
        document.querySelector(".move:first-child[aria-disabled=false]")?.click();
        setTimeout(move, 10);
    };
    move();
})"""

expect.set_options(timeout=PATIENCE)


def need(found, what):
    """Skip the test if something is not installed, except under .ci/run, which installs it all."""
    if not found:
        give_up = pytest.fail if os.environ.get("TESORO_TEST_EVERYTHING") else pytest.skip
        give_up(f"the page's tests need {what}: see docs/architecture.md")
    return found


def find_chromium():
    """The headless shell comes first, as it opens a page in half the time."""
    names = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"]
    names.insert(0, os.environ.get("TESORO_CHROMIUM", ""))
    return next(filter(None, map(shutil.which, names)), None)


@asynccontextmanager
async def chromium():
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(
            executable_path=find_chromium(),
            args=[
                "--disable-gpu",
                "--in-process-gpu",
                "--font-render-hinting=none",
                f"--host-resolver-rules=MAP {HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
            ],
            ignore_default_args=["--disable-back-forward-cache"],
        )
        try:
            yield browser
        finally:
            await browser.close()


class Tab:
    def __init__(self, page, port):
        self.page = page
        self.root = f"http://{HOST}:{port}/"
        self.faults = []
        """Uncaught exceptions, and what the Content-Security-Policy blocked."""
        page.set_default_timeout(PATIENCE)
        page.on("pageerror", lambda error: self.faults.append(error.stack))
        page.on("console", lambda line: "Content Security" in line.text and self.faults.append(line.text))

    async def open(self, query=""):
        await self.page.goto(self.root + query)
        return self

    async def resize(self, size):
        """The board is laid out in the frame after it learns its size."""
        await self.page.set_viewport_size(size)
        await self.page.evaluate(NEXT_FRAME)

    async def back(self):
        """The browser's Back, which need not load anything."""
        await self.page.evaluate("setTimeout(() => history.back())")

    def button(self, name):
        """In the dialog, if one is open, as nothing behind it can be reached."""
        reachable = self.page.locator("dialog[open], main:not(:has(dialog[open]))")
        return reachable.get_by_role("button", name=name).or_(reachable.get_by_role("switch", name=name))

    async def tap(self, *names):
        for name in names:
            await self.button(name).click()

    async def type(self, label, text):
        box = self.page.get_by_role("textbox", name=label).or_(self.page.locator("[type=password]")).last
        await box.fill(text)
        await box.press("Enter")

    async def sees(self, text, within="main"):
        await expect(self.page.locator(within)).to_contain_text(text)

    async def is_on(self, screen):
        await expect(self.page.locator(f"main.on-{screen}")).to_be_visible()

    async def scan(self):
        """What a camera reads in the QR code on this screen."""
        await self.page.locator(".invite img").evaluate("(image) => image.decode()")
        (code,) = zxingcpp.read_barcodes(Image.open(io.BytesIO(await self.page.screenshot())))
        return code.text

    async def sit(self, code, name="Ola"):
        await self.open(f"?table={code}")
        await self.type(page_words.YOUR_NAME(), name)
        await expect(self.page.locator(".crew")).to_be_visible()
        return self

    async def shows_gold(self, gold):
        await expect(self.page.locator(".purse")).to_have_text([str(coins) for coins in gold])

    async def play(self):
        """Roll at every chance, until the result is told."""
        await asyncio.wait_for(self.page.evaluate(PLAY), 2 * PATIENCE / 1000)


class Devices:
    """Opens tabs, each in a browser profile of its own. `scripts` run before the page's own."""

    def __init__(self, browser, port, scripts=()):
        self._browser, self._port, self._scripts = browser, port, scripts
        self._tabs = []

    async def new(self, port=None, scripts=None, **options):
        """Without motion unless asked, since that is quicker."""
        options = {"viewport": PHONE, "locale": "en-GB", "reduced_motion": "reduce", **options}
        context = await self._browser.new_context(**options)
        for script in self._scripts if scripts is None else scripts:
            await context.add_init_script(script)
        self._tabs.append(Tab(await context.new_page(), port or self._port))
        return self._tabs[-1]

    async def beside(self, tab):
        """Another tab in the same browser."""
        self._tabs.append(Tab(await tab.page.context.new_page(), self._port))
        return self._tabs[-1]

    async def close(self):
        for tab in self._tabs:
            await tab.page.context.close()
        assert [fault for tab in self._tabs for fault in tab.faults] == []
