"""Each screen of the tour: axe-core finds nothing serious, no English slips through, and all of it fits."""

import os
import re
import shutil
import subprocess
import sys

import pytest
from filelock import FileLock
from playwright.async_api import expect

from tesoro_server.http import page_files
from tesoro_words import language
from tests.page.tour import WALKS
from tests.support import long_words
from tests.support.browser import NEXT_FRAME, SIZES, WEB, need

pytestmark = pytest.mark.asyncio(loop_scope="module")

SERIOUS_FINDINGS = """async (options) => (await axe.run(options)).violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 150)}`))"""
EVERY_RULE = {"resultTypes": ["violations"], "selectors": False, "preload": False}
COLOUR_RULES = {**EVERY_RULE, "runOnly": ["color-contrast", "link-in-text-block"]}
"""The other rules look at the markup, which is the same in each language and theme."""
SET_LANGUAGE = (
    "(code) => void Object.defineProperty(navigator, 'languages', {value: [code], configurable: true})"
)

# The desk, a panel or a dialog may scroll up and down, except in play, where nothing may.
MISFITS = """() => [...document.querySelectorAll("main > :not(.unseen, .scene), .crew .name, .button")]
    .filter((part) => {
        const { left, top, right, bottom, width } = part.getBoundingClientRect();
        const scrolls = part.closest("dialog, .on-desk, main:not(.on-game, .on-result) .panel, .big .panel");
        const isTooWide = left < 0 || right > innerWidth + 1 || part.scrollWidth > part.clientWidth + 4;
        const isTooTall = top < 0 || bottom > innerHeight + 1 || part.scrollHeight > part.clientHeight + 6;
        return width > 0 && (isTooWide || (isTooTall && !scrolls));
    })
    .map((part) => `${part.className}: ${part.textContent.slice(0, 40)}`)"""
TOO_SMALL = """() => [...document.querySelectorAll("main :not(svg *, .scene *, .stage *, .boats *)")]
    .filter((part) => {
        const { width, height } = part.getBoundingClientRect();
        const hasText = [...part.childNodes].some((node) => node.data?.trim());
        if (width <= 1 || Math.min(innerWidth, innerHeight) >= 600) return false;
        return part.matches(".button, a, .person")
            ? Math.min(part.offsetWidth, part.offsetHeight) < 44
            : hasText && parseFloat(getComputedStyle(part).fontSize) < 12;
    })
    .map((part) => `too small: ${part.className}: ${part.textContent.slice(0, 40)}`)"""
ALL_MISFITS = f"[{MISFITS}, {TOO_SMALL}].flatMap((find) => find())"

ALL_TEXT = """() => [...document.querySelectorAll("main *:not([lang], [lang] [lang] *, textarea, kbd)")]
    .flatMap((part) => [
        ...[...part.childNodes].map((node) => node.data),
        ...["aria-label", "alt", "placeholder", "title"].map((name) => part.getAttribute(name)),
    ])
    .join(" ")"""
TABLE_CODE = "[BCDFGHJKLMNPQRSTVWXZ]{4}$"
TYPED = set()


async def misfits(tab, *sizes):
    found = []
    for size in sizes:
        if tab.page.viewport_size != SIZES[size]:
            await tab.resize(SIZES[size])
        found += [f"{size}: {misfit}" for misfit in await tab.page.evaluate(ALL_MISFITS)]
    return found


async def change_device(tab, code, theme):
    """The page reads the device's languages again when its theme changes."""
    await tab.page.evaluate(SET_LANGUAGE, code)
    await tab.page.emulate_media(color_scheme=theme)
    await tab.page.evaluate(NEXT_FRAME)
    await expect(tab.page.locator(f"html.{theme}[lang={code}]")).to_be_attached()


@pytest.fixture(scope="session")
def seven_languages(cache_home):
    """A copy of the project, given one more catalogue and nothing else, and then built."""
    need((WEB / "node_modules").exists(), "the page's packages, from `npm ci`")
    copy = cache_home.with_name("seven-languages")
    with FileLock(copy.with_suffix(".lock")):
        if not copy.exists():
            for part in ("protocol", "client"):
                shutil.copytree(
                    WEB.parents[1] / part, copy / part, ignore=shutil.ignore_patterns("node_modules")
                )
            shutil.copytree(WEB / "node_modules", copy / "client/web/node_modules", symlinks=True)
            long_words.add_catalogue(copy / "protocol/tesoro_words/catalogues")
            paths = os.pathsep.join(str(copy / part) for part in ("protocol", "client"))
            command = [sys.executable, copy / "client/web/build.py"]
            subprocess.run(command, env=os.environ | {"PYTHONPATH": paths}, check=True)
    return copy


@pytest.fixture(autouse=True)
def in_long_words(seven_languages, in_english, monkeypatch):
    monkeypatch.setattr(page_files, "FOLDER", seven_languages / "server/tesoro_server/http/page")
    with long_words.installed(seven_languages / "protocol/tesoro_words/catalogues"):
        language.use(long_words.CODE)
        yield


async def english(tab):
    found = set(re.findall(r"\b[A-Za-z]{2,}\b", await tab.page.evaluate(ALL_TEXT)))
    return [f"bypasses the catalogues: {word}" for word in found - TYPED if not re.match(TABLE_CODE, word)]


@pytest.mark.parametrize("walk", WALKS)
async def test_every_screen_is_accessible_translated_and_fits(server, devices, walk):
    """The walk is in the made-up language, dark. Each screen is also turned to every real language."""
    axe = (WEB / "node_modules" / "axe-core" / "axe.min.js").read_text(encoding="utf-8")
    real = [code for code in language.LANGUAGES if code != long_words.CODE]
    faults = []
    async for screen, tab in walk(server, devices, locale=long_words.CODE, color_scheme="dark"):
        if not await tab.page.evaluate("'axe' in window"):
            await tab.page.evaluate(axe)
        found = await misfits(tab, "sideways", "tablet", "desktop", "phone")
        found += await english(tab) + await tab.page.evaluate(SERIOUS_FINDINGS, EVERY_RULE)
        for code in real:
            await change_device(tab, code, "light")
            sizes = ["small", "projector"][:: -1 if real.index(code) % 2 else 1]  # Resizing is slow.
            found += [f"{code}, {misfit}" for misfit in await misfits(tab, *sizes)]
        found += await tab.page.evaluate(SERIOUS_FINDINGS, COLOUR_RULES)
        faults += [f"{screen}: {fault}" for fault in found]
        await change_device(tab, long_words.CODE, "dark")
    assert not faults, "\n".join(faults)


async def test_the_styles_need_no_newer_browser_than_is_stated():
    assert not [path.name for path in WEB.glob("src/**/*.css") if ":has(" in path.read_text(encoding="utf-8")]
