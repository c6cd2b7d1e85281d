"""Each screen of the tour: axe-core finds nothing serious, and nothing is cut off or out of reach."""

import pytest
from playwright.async_api import expect

from tesoro_words import language
from tests.page.tour import WALKS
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


async def misfits(tab, *sizes):
    """The tab is at the first size already."""
    found = []
    for size in sizes:
        if size != sizes[0]:
            await tab.resize(SIZES[size])
        found += [f"{size}: {misfit}" for misfit in await tab.page.evaluate(ALL_MISFITS)]
    return found


async def change_device(tab, code, theme):
    """The page reads the device's languages again when its theme changes."""
    await tab.page.evaluate(SET_LANGUAGE, code)
    await tab.page.emulate_media(color_scheme=theme)
    await tab.page.evaluate(NEXT_FRAME)
    await expect(tab.page.locator(f"html.{theme}[lang={code}]")).to_be_attached()


@pytest.mark.parametrize("walk", WALKS)
async def test_every_screen_is_accessible_and_fits(server, devices, walk):
    """The walk is in Polish and dark. Each screen is also turned to English and light, and back."""
    axe = WEB / "node_modules" / "axe-core" / "axe.min.js"
    need(axe.exists(), "axe-core, from `npm ci`")
    language.use("pl")
    faults = []
    async for screen, tab in walk(server, devices, locale="pl", color_scheme="dark"):
        if not await tab.page.evaluate("'axe' in window"):
            await tab.page.evaluate(axe.read_text(encoding="utf-8"))
        if tab.page.viewport_size != SIZES["phone"]:
            await tab.resize(SIZES["phone"])
        found = await tab.page.evaluate(SERIOUS_FINDINGS, EVERY_RULE)
        found += await misfits(tab, "phone", "sideways", "tablet", "desktop")
        faults += [f"{screen}, Polish, {fault}" for fault in found]

        await change_device(tab, "en", "light")
        found = await misfits(tab, "desktop", "tablet", "sideways", "phone")
        found += await tab.page.evaluate(SERIOUS_FINDINGS, COLOUR_RULES)
        faults += [f"{screen}, English, {fault}" for fault in found]
        await change_device(tab, "pl", "dark")
    assert not faults, "\n".join(faults)


async def test_the_styles_need_no_newer_browser_than_is_stated():
    assert not [path.name for path in WEB.glob("src/**/*.css") if ":has(" in path.read_text(encoding="utf-8")]
