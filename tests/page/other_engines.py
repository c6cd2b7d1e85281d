"""Play a game between WebKit and Firefox, by Selenium: python -m tests.page.other_engines ADDRESS FOLDER

ADDRESS is one of this machine's other than loopback, which would be a secure context. Screenshots go
into FOLDER. It needs `selenium`, `geckodriver`, and Debian's `webkit2gtk-driver`, `firefox-esr` and `xvfb`.
"""

import asyncio
import os
import sys
import tempfile
from pathlib import Path
from shutil import which

from selenium import webdriver
from selenium.webdriver.support.wait import WebDriverWait

from tesoro_client import wording as words
from tesoro_server.core.settings import Policy
from tesoro_server.server import Config, serve

TAP = "const found = document.querySelector(arguments[0]); found?.click(); return !!found"
ROLL = ".move:first-child[aria-disabled=false]"


def webkit():
    options = webdriver.WebKitGTKOptions()
    options.add_argument("--automation")
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    return webdriver.WebKitGTK(options=options, service=webdriver.WebKitGTKService(which("WebKitWebDriver")))


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = which("firefox-esr") or which("firefox")
    return webdriver.Firefox(options=options, service=webdriver.FirefoxService(which("geckodriver")))


def find(browser, selector):
    return WebDriverWait(browser, 30).until(lambda _: browser.find_element("css selector", selector))


def play(browsers, address, folder):
    def photograph(moment):
        for name, browser in browsers.items():
            browser.save_screenshot(folder / f"{name}-{moment}.png")

    for name, browser in browsers.items():
        browser.get(address)
        assert not browser.execute_script("return isSecureContext")
        find(browser, ".ask input").send_keys(name)
        browser.save_screenshot(folder / f"{name}-home.png")
        find(browser, ".tiles button").click()
        find(browser, ".on-room")
    for browser in browsers.values():
        find(browser, ".panel > .main[aria-disabled=false]")
    photograph("room")
    find(browser, ".panel > .main[aria-disabled=false]").click()

    taps = 0
    while not all(browser.find_elements("css selector", ".piles .winner") for browser in browsers.values()):
        for browser in browsers.values():
            if browser.execute_script(TAP, ROLL) and (taps := taps + 1) == 8:
                for reloaded in browsers.values():
                    reloaded.refresh()
                    find(reloaded, ".on-game")
                photograph("game")
    for name, browser in browsers.items():
        verdict = find(browser, ".verdict")
        WebDriverWait(browser, 30).until(lambda _, verdict=verdict: words.DICE_VERIFIED() in verdict.text)
        print(name, browser.capabilities["browserVersion"], find(browser, ".headline").text, verdict.text)
    photograph("result")


async def main(host, folder):
    os.environ.update(SE_OFFLINE="true", SE_AVOID_STATS="true")
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as data, webkit() as one, firefox() as other:
        one.set_window_size(450, 850)
        other.set_window_size(1100, 750)
        async with serve(
            Config(Path(data), Path(data) / "cache", host, 0, Policy(), announce=False)
        ) as server:
            address = f"http://{host}:{server.port}/"
            await asyncio.to_thread(play, {"WebKit": one, "Firefox": other}, address, folder)


if __name__ == "__main__":
    asyncio.run(main(sys.argv[1], Path(sys.argv[2])))
