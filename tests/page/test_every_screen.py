"""Each screen of the tour: axe-core finds nothing serious, and nothing is cut off or out of reach."""

import pytest

from tests.page.tour import WALKS
from tests.support.browser import SIZES, WEB, need, use_language

pytestmark = pytest.mark.asyncio(loop_scope="module")

SERIOUS_FINDINGS = """async (options) => (await axe.run(options)).violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 150)}`))"""
EVERY_RULE = {"resultTypes": ["violations"], "selectors": False, "preload": False}
COLOUR_RULES = {**EVERY_RULE, "runOnly": ["color-contrast", "link-in-text-block"]}
"""The other rules look at the markup, which is the same in each language and theme."""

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


@pytest.mark.parametrize(("code", "theme"), [("en", "light"), ("pl", "dark")])
@pytest.mark.parametrize("walk", WALKS)
async def test_every_screen_is_accessible_and_fits(server, devices, walk, code, theme):
    axe = WEB / "node_modules" / "axe-core" / "axe.min.js"
    need(axe.exists(), "axe-core, from `npm ci`")
    use_language(code)
    faults, rules = [], EVERY_RULE if theme == "light" else COLOUR_RULES
    async for screen, tab in walk(server, devices, locale=code, color_scheme=theme):
        if not await tab.page.evaluate("'axe' in window"):
            await tab.page.evaluate(axe.read_text(encoding="utf-8"))
        for size in ("sideways", "tablet", "desktop", "phone"):
            await tab.resize(SIZES[size])
            faults += [f"{screen}, {size}: {misfit}" for misfit in await tab.page.evaluate(MISFITS)]
        faults += [f"{screen}: {finding}" for finding in await tab.page.evaluate(SERIOUS_FINDINGS, rules)]
    assert not faults, "\n".join(faults)
