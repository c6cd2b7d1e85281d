"""Each screen of the tour: axe-core finds nothing serious, no English slips through, and all of it fits."""

import os
import re
import shutil
import subprocess
import sys

import pytest
from filelock import FileLock
from playwright.async_api import expect

from tesoro_protocol.commands import CODE_LETTERS
from tesoro_server.http import page_files
from tesoro_words import language
from tests.page.classroom import class_of
from tests.page.desk_tour import CLASS_LIST, REGISTER
from tests.page.tour import LONG_NAMES, WALKS
from tests.support import long_words
from tests.support.browser import NEXT_FRAME, SIZES, WEB, need

pytestmark = pytest.mark.asyncio(loop_scope="module")

SERIOUS_FINDINGS = """async (options) => (await axe.run(options)).violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 150)}`))"""
EVERY_RULE = {"resultTypes": ["violations"], "selectors": False, "preload": False}
COLOUR_RULES = {**EVERY_RULE, "runOnly": ["color-contrast", "link-in-text-block"]}
"""The other rules look at the markup, which is the same in each language and theme."""
SET_LANGUAGE = """async (code) => {
    if (document.documentElement.lang === code) return;
    Object.defineProperty(navigator, "languages", { value: [code], configurable: true });
    dispatchEvent(new Event("languagechange"));
    for (let tries = 0; document.documentElement.lang !== code; tries++) {
        if (tries > 3000) throw Error(`The page did not turn to ${code}.`);
        await new Promise((done) => setTimeout(done, 10));
    }
    document.body.offsetWidth;  // Laying the letters out fetches their fonts.
    await document.fonts.ready;
}"""

# The desk, a panel or a dialog may scroll up and down, except in play, where nothing may.
MISFITS = """() => [...document.querySelectorAll("main > :not(.unseen, .scene), .crew .name, .button")]
    .filter((part) => {
        const { left, top, right, bottom, width } = part.getBoundingClientRect();
        const scrolls = part.closest("dialog, .on-desk, main:not(.on-game, .on-result) .panel, .big .panel");
        const isTooWide = left < 0 || right > innerWidth + 1 || part.scrollWidth > part.clientWidth + 4;
        const isTooTall = top < 0 || bottom > innerHeight + 1 || part.scrollHeight > part.clientHeight + 6;
        return width > 0 && (isTooWide || (isTooTall && !scrolls));
    })
    .map((part) => {
        const excess = [part.scrollWidth - part.clientWidth, part.scrollHeight - part.clientHeight];
        return `${part.className} overflows by ${excess.join("×")}: ${part.textContent.slice(0, 40)}`;
    })"""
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
# Text must lie within each box that is painted or clips, up to the first that scrolls. Only what a person
# typed may be cut short or broken. A font's box is much taller than its letters, so only the middle counts.
SPOILT_TEXT = r"""() => {
    const found = [], range = new Range();
    const front = document.querySelector("dialog") ?? document.querySelector("main");
    const walker = document.createTreeWalker(front, NodeFilter.SHOW_TEXT);
    for (let text; (text = walker.nextNode()); ) {
        const parent = text.parentElement;
        if (!text.data.trim() || parent.closest("svg, .scene, .unseen, textarea, .list-grid td")) continue;
        if (parent.closest(".words")?.clientWidth === 1) continue;  // Left for screen readers.
        range.selectNode(text);
        const lines = range.getClientRects().length, ink = range.getBoundingClientRect();
        if (!lines || !parent.checkVisibility({ visibilityProperty: true })) continue;
        const slack = 0.6 * parseFloat(getComputedStyle(parent).fontSize);
        const isName = parent.closest("bdi");
        let spill = null;
        for (let box = parent; !spill && !box.matches("main"); box = box.parentElement) {
            const style = getComputedStyle(box), clips = style.overflowX === "hidden";
            if (style.overflowY === "auto" || (clips && isName)) break;
            const isPainted = style.backgroundColor !== "rgba(0, 0, 0, 0)";
            if (["inline", "contents"].includes(style.display) || !box.clientWidth) continue;
            const { left, top, right, bottom } = box.getBoundingClientRect();
            const isTooWide = ink.left < left - 2 || ink.right > right + 2;
            const isTooTall = ink.top + slack < top || ink.bottom - slack > bottom;
            if (isTooWide || (isTooTall && (clips || isPainted))) spill = box;
            if (style.position === "absolute") break;
        }
        if (spill) found.push(`spills from ${spill.className || spill.localName}: ${text.data.slice(0, 40)}`);
        if (lines === 1 || isName || parent.closest(".address")) continue;
        for (const { index, 0: word } of text.data.matchAll(/\p{L}{2,}|\d{2,}/gu)) {
            range.setStart(text, index);
            range.setEnd(text, index + word.length);
            if (range.getClientRects().length > 1 && !word.includes("WW")) found.push(`broken word: ${word}`);
        }
    }
    return found;
}"""
# What is meant to lie over something else, such as a banner or a crown, is left out.
OVERLAPS = """() => [...document.querySelectorAll("main, main :not(svg, svg *, .scene, .scene *, .map)")]
    .flatMap((parent) => {
        const boxes = [...parent.children]
            .filter((part) => {
                const { display, position } = getComputedStyle(part);
                const isInFlow = display !== "inline" && ["static", "relative"].includes(position);
                return isInFlow && !part.matches("svg, .scene, .over, .new-star");
            })
            .map((part) => [part.className || part.localName, part.getBoundingClientRect()]);
        return boxes.flatMap(([name, one], index) => boxes.slice(0, index)
            .filter(([, other]) => Math.min(
                Math.min(one.right, other.right) - Math.max(one.left, other.left),
                Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top),
            ) > 8)
            .map(([other]) => `${name} overlaps ${other}`));
    })"""
ADD_CHECKS = f"""() => {{
    const checks = [{MISFITS}, {TOO_SMALL}, {SPOILT_TEXT}, {OVERLAPS}], turnTo = {SET_LANGUAGE};
    window.misfitsIn = async (codes) => {{
        await {NEXT_FRAME};
        const found = [];
        for (const code of codes) {{
            await turnTo(code);
            found.push(...checks.flatMap((find) => find()).map((misfit) => [code, misfit]));
        }}
        return found;
    }};
}}"""

ALL_TEXT = """() => [...document.querySelectorAll("main *:not([lang], [lang] [lang] *, textarea, kbd)")]
    .flatMap((part) => [
        ...[...part.childNodes].map((node) => node.data),
        ...["aria-label", "alt", "placeholder", "title"].map((name) => part.getAttribute(name)),
    ])
    .join(" ")"""
TABLE_CODE = f"[{CODE_LETTERS}]{{4}}$"
NAMES = [*LONG_NAMES, *class_of(27), "Ola Tata Maximilian Alexander Ahoj!", CLASS_LIST, REGISTER]
OWN_NAMES = "Tesoro Coco VPN http://phone.test windows-1250 iso-8859-2"
LATIN_WORD = re.compile(r"\b[A-Za-z]{2,}\b")
TYPED = {*LATIN_WORD.findall(" ".join([*NAMES, OWN_NAMES])), "Miejscowo"}
"""What the walks type, with the start of a word that is misread, and names that are the same everywhere."""


async def misfits(tab, codes, *sizes):
    found = []
    for size in sizes:
        await tab.page.set_viewport_size(SIZES[size])
        in_each = await tab.page.evaluate("(codes) => misfitsIn(codes)", codes)
        found += [f"{code}, {size}: {misfit}" for code, misfit in in_each]
    return found


async def change_theme(tab, theme):
    await tab.page.emulate_media(color_scheme=theme)
    await expect(tab.page.locator(f"html.{theme}")).to_be_attached()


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
    found = set(LATIN_WORD.findall(await tab.page.evaluate(ALL_TEXT)))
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
            await tab.page.evaluate(ADD_CHECKS)
        await tab.page.mouse.move(0, 0)  # Some things swell under the pointer.
        found = await misfits(tab, [long_words.CODE], "sideways", "tablet", "desktop", "phone")
        found += await english(tab) + await tab.page.evaluate(SERIOUS_FINDINGS, EVERY_RULE)
        await change_theme(tab, "light")
        found += await misfits(tab, real, "projector", "small")
        found += await tab.page.evaluate(SERIOUS_FINDINGS, COLOUR_RULES)
        faults += [f"{screen}: {fault}" for fault in found]
        await change_theme(tab, "dark")
        await tab.page.evaluate(SET_LANGUAGE, long_words.CODE)
    assert not faults, "\n".join(faults)


async def test_the_styles_need_no_newer_browser_than_is_stated():
    assert not [path.name for path in WEB.glob("src/**/*.css") if ":has(" in path.read_text(encoding="utf-8")]
