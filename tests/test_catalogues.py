"""Every catalogue is whole and compiled, and a faulty one is refused."""

import re
import shutil

import pytest
from babel.messages.pofile import write_po

from client import update_catalogues as catalogues
from tesoro_protocol.text import tidy_name
from tesoro_server.core.naming import made_up_names
from tesoro_server.lookalikes import name_keys
from tesoro_words import language, server

WHOLE = ["de", "es", "fr", "pl", "uk"]
"""A newer catalogue may have gaps."""


def test_the_catalogues_are_sound_and_compiled_from_todays_wording(tmp_path):
    copy = shutil.copytree(language.CATALOGUES, tmp_path / "catalogues")
    assert catalogues.update(copy) == []
    stale = [
        file.name
        for file in copy.iterdir()
        if file.read_bytes() != (language.CATALOGUES / file.name).read_bytes()
    ]
    assert stale == [], "run client/update_catalogues.py"


@pytest.mark.parametrize("code", WHOLE)
def test_every_sentence_is_translated(code):
    assert [
        message.id for message in catalogues.missing(catalogues.read(language.CATALOGUES / f"{code}.po"))
    ] == []


@pytest.mark.parametrize("code", language.LANGUAGES)
def test_made_up_names_are_valid_and_enough_for_a_tournament(code):
    names = made_up_names(code)
    assert all(tidy_name(name) == name for name in names)
    assert len({min(name_keys(name)) for name in names}) == len(names) >= 400


@pytest.mark.parametrize("code", language.LANGUAGES)
def test_a_workbook_can_have_the_sheets_titles(code):
    titles = {title.in_language(code) for title in server.SHEETS.values()}
    assert len(titles) == len(server.SHEETS) and all(re.fullmatch(r"[\w ]{1,25}", title) for title in titles)


def italian(folder, translations, plural_forms=None):
    catalogues.begin(folder, "it")
    catalogue = catalogues.read(folder / "it.po")
    for forms, text in translations.items():
        catalogue.add(forms, text)
    with (folder / "it.po").open("wb") as file:
        write_po(file, catalogue)
    if plural_forms:
        (folder / "it.po").write_bytes((folder / "it.po").read_bytes().replace(b"n == 1 ?", plural_forms))
    return catalogues.update(folder)


COINS = ("{count} coin", "{count} coins")


@pytest.mark.parametrize(
    "translations",
    [
        {"{name} wins!": "{nome} vince!"},
        {"{name} wins!": "Vince!"},
        {"{name} wins!": "{name vince!"},
        {"{name} wins!": "{name:d} vince!"},
        {COINS: ("{count} moneta", "", "")},
        {COINS: ("una moneta", "{count} monete", "{count} monete")},
    ],
)
def test_a_catalogue_with_wrong_fields_or_forms_is_refused(tmp_path, translations):
    assert len(italian(tmp_path, translations)) == 1 and not (tmp_path / "it.mo").exists()


def test_so_is_one_whose_header_has_other_plural_forms_than_its_language(tmp_path):
    assert "plural forms" in italian(tmp_path, {}, b"n == 2 ?")[0]


def test_a_new_catalogue_is_a_new_language_with_english_for_what_it_lacks(tmp_path, monkeypatch):
    assert italian(tmp_path, {"Dice": "Dadi"}) == []
    monkeypatch.setattr(language, "CATALOGUES", tmp_path)
    monkeypatch.setitem(language.LANGUAGES, "it", "Italiano")
    assert [server.SHEETS[key].in_language("it") for key in ("dice", "games")] == ["Dadi", "Games"]
    assert server.SHEETS["dice"].in_language("tlh") == "Dice"


def test_no_polish_sentence_guesses_a_gender():
    gendered = re.compile(r"\w(łeś|łaś|łem|łam)\b|\{(name|victim)\} (\w+ )?\w+[^ó]ła?\b")
    polish = [
        text
        for each in catalogues.read(language.CATALOGUES / "pl.po")
        for text in catalogues.texts(each.string)
    ]
    assert [text for text in polish if gendered.search(text)] == []
