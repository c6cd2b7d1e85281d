"""Measure the browser page: its size, how soon it answers a tap, and a class loading it over slow Wi-Fi.

Chromium, as a phone with its CPU slowed, opens the page on an origin that is not secure and plays
against a bot. The size is all that HTTP brought before the first roll, in the language that takes the most.
The browser times each tap twice, until a frame is on the screen: from the touch to the button giving way,
which is the first response, and from the finger's lifting to the die rolling. It draws without a GPU.
bench/slow_link.py then fetches the same files many times at once.

Needs Chromium on PATH, or Playwright's own. It fails if a figure is over its limit.
"""

import re
import shutil
from collections import Counter
from contextlib import asynccontextmanager
from urllib.parse import urlsplit

import harness
import slow_link
from harness import Failed, progress, quantile
from playwright.async_api import Error, async_playwright
from server_process import HOST, Server

from tesoro_client import wording as words
from tesoro_client.wording.page import PLAY_AGAINST_BOTS
from tesoro_words.language import LANGUAGES

MAX_BYTES = 90_000
MAX_TAP_MS = 100
FINGER_DOWN_MS = 60
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
BROWSERS = ("chromium", "chromium-browser", "chromium-headless-shell")

# The browser's Event Timing leaves out what takes under 16 ms, and rounds the rest to 8.
TIME_NEXT_TAP = """() => {
    const times = {pointerdown: 16, click: 16};
    const observer = new PerformanceObserver((list) => {
        for (const {name, duration} of list.getEntries()) times[name] = Math.max(times[name], duration);
    });
    observer.observe({type: "event", durationThreshold: 16});
    const expect = (name, isShown) => addEventListener(name, (event) => {
        if (!isShown(event.target)) times[name] = Infinity;
    }, {once: true});
    expect("pointerdown", (target) => target.closest("button").getAnimations().length);
    expect("click", () => document.querySelector(".die.rolling"));
    window.tapTimes = () => (observer.disconnect(), [times.pointerdown, times.click]);
}"""


@asynccontextmanager
async def chromium():
    async with async_playwright() as playwright:
        try:
            browser = await playwright.chromium.launch(
                executable_path=next(filter(None, map(shutil.which, BROWSERS)), None),
                args=["--disable-gpu", f"--host-resolver-rules=MAP phone.test {HOST}, MAP * ~NOTFOUND"],
            )
        except Error:
            raise Failed("Chromium did not start; install it, or run `playwright install chromium`") from None
        try:
            yield browser
        finally:
            await browser.close()


def button(page, name):
    return page.get_by_role("button", name=re.compile(f"^({name})"), disabled=False).first


async def load(page, port, code):
    """Start a game. Returns the bytes that each path took, and those of all the headers."""
    requests = []
    page.on("request", lambda request: requests.append(request))
    await page.goto(f"http://phone.test:{port}/")
    await button(page, PLAY_AGAINST_BOTS.in_language(code)).tap()
    await button(page, words.ROLL.in_language(code)).wait_for()
    await page.evaluate("document.fonts.ready")
    sizes, headers = Counter(), 0
    for request in list(requests):
        if request.url.startswith("http:"):
            size, path = await request.sizes(), urlsplit(request.url)._replace(scheme="", netloc="").geturl()
            sizes[path] += size["responseBodySize"]
            headers += size["responseHeadersSize"]
    return sizes, headers


async def time_taps(page, taps, slowdown):
    session = await page.context.new_cdp_session(page)
    await session.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
    millis = []
    while len(millis) < taps:
        await button(page, "Roll|Rematch").wait_for(timeout=120_000)
        if await button(page, "Rematch").is_visible():
            await button(page, "Rematch").tap()
            continue
        box = await button(page, "Roll").bounding_box()
        await page.evaluate(TIME_NEXT_TAP)
        await page.wait_for_timeout(300)  # As a player would. Playwright's own searching is then over too.
        finger = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
        await session.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [finger]})
        await page.wait_for_timeout(FINGER_DOWN_MS)
        await session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        await page.wait_for_timeout(1000)
        millis.append(await page.evaluate("tapTimes()"))
    return millis


async def main(args):
    async with Server("--bot-delay", "0.5") as server, chromium() as browser:
        loads = {}
        for code in LANGUAGES:
            progress(f"loading the page in {code}")
            async with await browser.new_page(**PHONE, locale=code) as page:
                loads[code] = await load(page, server.port, code)
        page = await browser.new_page(**PHONE, locale="en")
        await load(page, server.port, "en")
        progress(f"tapping Roll {args.taps} times")
        pressed, rolling = zip(*await time_taps(page, args.taps, args.slowdown), strict=True)
    totals = {code: sizes.total() for code, (sizes, _) in loads.items()}
    heaviest = max(totals, key=totals.get)
    (sizes, headers), total = loads[heaviest], totals[heaviest]
    print(harness.machine(None), end="\n\n")
    harness.print_table(["Language", "Bytes"], [[code, f"{size:,}"] for code, size in totals.items()])
    parts = (*sizes.items(), ("In all", total), ("With headers", total + headers))
    rows = [[path, f"{size:,}"] for path, size in parts]
    harness.print_table([f"Before the first roll, in the heaviest: {heaviest}", "Bytes"], rows)
    rows = [
        [name, f"{quantile(millis, 0.5):.0f}", f"{max(millis):.0f}"]
        for name, millis in (("The button gives way", pressed), ("The die rolls", rolling))
    ]
    heading = f"{args.taps} taps, with the CPU slowed {args.slowdown:g} times"
    harness.print_table([heading, "Median (ms)", "Slowest (ms)"], rows)
    arrived = await slow_link.run(list(sizes), args.pages)
    return arrived and total + headers <= MAX_BYTES and max(pressed) <= MAX_TAP_MS


if __name__ == "__main__":
    parser = harness.parser(__doc__)
    parser.option("--taps", 30, "taps to time")
    parser.option("--slowdown", 4.0, "how many times slower the CPU is made")
    parser.option("--pages", 30, "pages that load together")
    harness.run(main(parser.parse_args()))
