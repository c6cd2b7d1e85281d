"""At 80 by 24, in each language and a made-up one: nothing is cut off, and no English slips through."""

import re
import shutil

import pytest
from textual.widgets import Static

from client import update_catalogues as catalogues
from tesoro_client import wording as words
from tesoro_client.model.play_options import VOYAGE
from tesoro_protocol import tutorial
from tesoro_protocol.commands import CODE_LETTERS
from tesoro_protocol.puzzles import ISLANDS
from tesoro_words import language
from tests.client import test_looks, test_record_screens
from tests.client.test_tournament import open_tournament
from tests.support import long_words, past_games
from tests.support.waiting import until
from tests.support.window import window

pytestmark = pytest.mark.slow

WORD = re.compile(r"[^\W\d_]{2,}")
TABLE_CODE = re.compile(f"[{CODE_LETTERS}]{{4}}")
KEYS = "Esc Enter Tab Space Home End"
NAMES = (
    f"Tesoro Ola Jan Ewa Zosia =1+1 http client table {past_games.LONGEST} {' '.join(test_looks.LONG_NAMES)}"
)


@pytest.fixture(scope="module")
def seven_catalogues(tmp_path_factory):
    folder = shutil.copytree(language.CATALOGUES, tmp_path_factory.mktemp("words") / "catalogues")
    long_words.add_catalogue(folder)
    assert catalogues.update(folder) == []
    with long_words.installed(folder):
        yield


def everything_said(code):
    catalogue, said = language.catalogue(code), []
    for forms in catalogues.english():
        if isinstance(forms, str):
            said.append(catalogue.gettext(forms))
        else:
            said += [catalogue.ngettext(*forms, count) for count in (1, 2, 5)]
    return " ".join([*said, KEYS, NAMES, *language.LANGUAGES, *language.LANGUAGES.values()])


def cut_off(screen):
    """Text that needs more rows than it has, where the player cannot scroll to it."""
    for widget in screen.query(Static):
        scrolls = any(getattr(each, "allow_vertical_scroll", False) for each in widget.ancestors)
        if widget.size.width and not scrolls:
            needed = widget.get_content_height(widget.container_size, screen.size, widget.size.width)
            shown = screen.find_widget(widget).clip.intersection(widget.content_region).height
            if needed > shown:
                yield str(widget.content)


class Reader:
    """Reads each screen. A word that is not in the catalogue was cut short, or has bypassed it."""

    def __init__(self, code):
        self._said, self.faults = everything_said(code), []
        self._known = set(WORD.findall(re.sub(r"\{\w+\}", " ", self._said).casefold()))

    async def read(self, ola, name, *keys):
        """With keys, reads the dialog that they open, and closes it."""
        await ola.press(*keys)
        await ola.pilot.pause()
        screen = ola.app.screen
        area = screen.query_one(".box").region if keys or screen is not ola.app.main else screen.region
        text = "\n".join(strip.crop(area.x, area.right).text for strip in ola.strips[area.y : area.bottom])
        text = re.sub(r"(\w+) ?…", lambda cut: "" if cut[1] in NAMES else cut[0], text)
        found = [word for word in WORD.findall(text) if word.casefold() not in self._known]
        found = [word for word in found if not TABLE_CODE.fullmatch(word)] + list(cut_off(screen))
        found += [cut for cut in re.findall(r"\w+\W?…", text) if cut not in self._said]
        if found:
            self.faults.append(f"{name}: {found} in\n{text}")
        while keys and ola.app.screen is not ola.app.main:
            await ola.press("escape")


@pytest.fixture(params=[*language.LANGUAGES, long_words.CODE])
def reader(request, seven_catalogues, on_loopback_in_english):
    language.use(request.param)
    return Reader(request.param)


async def test_the_home_screen_and_the_tutorial(reader):
    async with window() as ola:
        await ola.sees(words.CREDIT())
        await reader.read(ola, "home")
        for keys in (["m"], ["l"], ["up", "enter"]):
            await reader.read(ola, "a dialog at home", *keys)
    async with window(tutorial=True) as ola:
        for code, step in tutorial.steps().items():
            if code != "chose_stop":
                await reader.read(ola, f"tutorial {code}")
                await ola.press("space" if step.actions.keys() - {"stop"} else "s")
    assert not reader.faults, "\n".join(reader.faults)


async def test_a_table(reader, idle_lan):
    async def look_at(name):
        await reader.read(ola, name)
        if name in ("lobby", "room", "game"):
            await reader.read(ola, f"{name}'s menu", "m")

    await idle_lan.start(seed=5)
    async with window(idle_lan.port, name=test_looks.LONG_NAMES[0]) as ola:
        await test_looks.tour(idle_lan, ola, look_at)
    assert not reader.faults, "\n".join(reader.faults)


async def test_past_games(reader):
    async with test_record_screens.in_the_record() as (ola, _):
        await test_record_screens.tour(ola, lambda name: reader.read(ola, name))
    assert not reader.faults, "\n".join(reader.faults)


async def test_the_voyage_a_lesson_and_a_tournament(reader, lan):
    async with window(place=VOYAGE) as ola:
        await until(lambda: ola.session and ola.session.voyage.islands)
        for island in ISLANDS:
            await reader.read(ola, f"the map at {island.name}")
            await ola.press("right")
        await ola.press(*["left"] * len(ISLANDS), "enter")
        await until(lambda: ola.session.voyage.puzzle)
        await reader.read(ola, "puzzle")
        await ola.press("r")
        await until(lambda: ola.session.voyage.answer)
        await reader.read(ola, "answer")
    desk, _jan = await open_tournament(lan, rounds=2)
    async with window(lan.port) as ola:
        await desk.post("ask", island=2)
        await ola.sees(words.ROLL_OR_STOP())
        await reader.read(ola, "question")
        await desk.post("reveal")
        await ola.sees("●●")
        await reader.read(ola, "trials")
        await desk.post("end_question")
        await ola.click(words.ENTER_TOURNAMENT())
        await ola.sees(words.YOU_ARE_IN(name="Ola"))
        await reader.read(ola, "entered")
        for phase in ("between", "over"):
            await desk.post("next_round")
            await until(lambda: ola.session.is_playing)
            await ola.play_to_the_end()
            await ola.sees(words.DICE_VERIFIED())
            await until(lambda phase=phase: ola.session.news.tournament.phase == phase)
            await reader.read(ola, "a round's result")
            await ola.press("enter")
            await reader.read(ola, f"a tournament that is {phase}")
    assert not reader.faults, "\n".join(reader.faults)
