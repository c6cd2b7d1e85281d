"""What the page fetches, and when."""

import gzip
import json
import re

import pytest

from tesoro_client import wording as words
from tesoro_client.wording import page as page_words
from tesoro_server.http.page_files import FOLDER
from tesoro_words import language

MOST_TO_THE_FIRST_ROLL = 90_000
"""Of the files alone. bench/page.py counts their headers too."""


def fonts_for(text):
    """The files that a browser fetches to draw this."""
    css = (FOLDER / "page.css").read_text(encoding="utf-8")
    for name, ranges in re.findall(r"src:url\((.*?)\);unicode-range:(.*?)}", css):
        ends = [[int(end, 16) for end in each[2:].split("-")] for each in ranges.split(",")]
        if any(span[0] <= ord(letter) <= span[-1] for letter in set(text) for span in ends):
            yield name


@pytest.mark.parametrize("code", language.LANGUAGES)
def test_the_first_roll_takes_at_most_90_kb(code):
    html = (FOLDER / "index.html").read_text(encoding="utf-8")
    catalogue = f"words/{code}.page.json"
    sentences = json.loads((FOLDER / catalogue).read_bytes())
    letters = re.sub("[{}]", "", "".join(each for each in sentences if isinstance(each, str)))
    files = ["index.html", *re.findall(r'(?:src|href)="([\w.]+)', html), catalogue, *fonts_for(letters)]
    sizes = {name: len(gzip.compress((FOLDER / name).read_bytes())) for name in files}
    assert not (FOLDER / "page.js").read_bytes().startswith(b"import")
    assert sum(sizes.values()) <= MOST_TO_THE_FIRST_ROLL, sizes


def test_names_in_other_alphabets_have_their_letters():
    assert all(any(fonts_for(letter)) for letter in "ЇҐєЫёßñÇœŁőȘễ_@")


def test_the_globe_lists_each_language_in_its_own_name(pages):
    page = pages.open().tap(words.LANGUAGE())
    assert [action["label"] for action in page.dialog["actions"]] == list(language.LANGUAGES.values())
    page.tap("Polski").sees(page_words.PLAY_WITH_OTHERS.in_language("pl"))
    page.reload().sees(page_words.PLAY_WITH_OTHERS.in_language("pl"))


def test_a_saved_language_that_this_version_lacks_gives_way_to_the_devices(pages):
    saved = {"tesoro:/:settings": json.dumps({"format": 1, "value": {"language": "xx"}})}
    pages.open(storage=saved, locale="pl-PL").sees(page_words.PLAY_WITH_OTHERS.in_language("pl"))


def test_a_part_and_a_language_come_once_the_link_is_back(pages):
    page = pages.at_home()
    page.set_reachable(False)
    page.tap(words.LANGUAGE(), "Polski", words.TUTORIAL()).sees(page_words.LOADING())
    pages.wait(3)
    page.set_reachable(True)
    page.is_on("tutorial").sees(words.TUTORIAL_STEPS["welcome"].in_language("pl"))


def test_the_rules_against_bots_are_one_tap_and_are_remembered(pages):
    page = pages.at_home()
    assert page.button("Printed rules")["isChosen"]
    page.tap("Harbour rules").reload().tap(page_words.PLAY_AGAINST_BOTS()).is_on("game")
    page.tap(words.MENU(), page_words.TABLE_OPTIONS())
    assert page.button(words.OPTIONS["rules"]())["value"] == words.RULE_SETS_SHORT["harbour"]()
