"""The menus, the commands and the log follow from the rows of options, rule sets and languages."""

import re
from pathlib import Path

import pytest
from msgspec.structs import replace

from tesoro_client import wording as words
from tesoro_client.model.play_options import PlayOptions
from tesoro_client.plain import commands
from tesoro_client.presenters.main_menu import SWITCHES, main_menu
from tesoro_client.presenters.menus import Choice
from tesoro_client.presenters.status import Leaving
from tesoro_client.presenters.table.menu import TableMenu
from tesoro_protocol.commands import Configure
from tesoro_protocol.options import OPTIONS, given
from tesoro_protocol.rules import RULE_SETS
from tesoro_words import language
from tesoro_words.language import LANGUAGES
from tests.support.impostor import WELCOME, snapshot
from tests.support.modelled import Modelled

RECENT = WELCOME | {"server": "id"}


def menu(ola):
    return {item.id: item.intent for item in TableMenu(ola.state, ola.state.table).options() if item.intent}


def test_every_row_has_its_sentences():
    assert list(words.OPTIONS) == list(words.OPTION_COMMANDS) == list(OPTIONS)
    for sentences in (words.RULE_SETS, words.RULE_SETS_SHORT, words.ABOUT_RULE_SETS, words.STOPPING):
        assert tuple(sentences) == RULE_SETS


def test_no_code_asks_for_a_rule_set_by_its_name():
    sources = Path(__file__).parents[2].glob("*/tesoro_*/**/*.py")
    compares = re.compile("|".join(f'(==|!=| in) .?"{name}"' for name in RULE_SETS))
    assert [path.name for path in sources if compares.search(path.read_text(encoding="utf-8"))] == []


@pytest.mark.parametrize("name", OPTIONS)
def test_every_option_is_set_from_the_menu_and_its_change_is_logged(name):
    ola = Modelled(RECENT, snapshot(phase="waiting"))
    intent, now = menu(ola)[name], getattr(ola.state.table, name)
    if isinstance(intent, Choice):
        intent = next(item.intent for item in intent.items if item.id != str(now))
    ola.delta("configure", **given(intent.command))
    assert getattr(ola.state.table, name) != now and ola.log[-1].startswith(f"{words.OPTIONS[name]()}: ")


@pytest.mark.parametrize(
    ("welcome", "table", "offered", "withheld"),
    [
        (RECENT, {}, {"hints", "clock", "grace"}, {"rules", "private", "recorded"}),
        (RECENT, {"phase": "waiting", "host": "other"}, {"clock", "grace"}, {"rules", "hints", "private"}),
        (WELCOME, {}, {"clock", "grace"}, {"rules", "hints"}),
    ],
    ids=["in play", "not the host", "the first release"],
)
def test_the_menu_offers_only_what_the_server_would_allow(welcome, table, offered, withheld):
    assert menu(Modelled(welcome, snapshot(**table))).keys() & (offered | withheld) == offered


@pytest.mark.parametrize(
    ("code", "line", "change"),
    [
        ("en", "rules Harbor", {"rules": "harbour"}),
        ("en", "private yes", {"private": True}),
        ("en", "grace 90 s", {"grace": 90}),
        ("pl", "zasady portowe", {"rules": "harbour"}),
        ("pl", "hints off", {"hints": False}),
    ],
)
def test_an_option_is_typed(code, line, change):
    language.use(code)
    intent = commands.intent(*commands.parse(line), Modelled(RECENT, snapshot()).state)
    assert intent.command == replace(Configure(), **change)


@pytest.mark.parametrize(
    ("line", "said"), [("rules house", "printed, harbour"), ("hints 3", "on, off"), ("clock 601", "0 to 600")]
)
def test_a_wrong_value_is_told_what_would_do(line, said):
    with pytest.raises(ValueError, match=said):
        commands.intent(*commands.parse(line), Modelled(RECENT, snapshot()).state)


def test_the_help_names_the_rule_sets():
    assert commands.help_for("rules").startswith("rules [printed") and "harbour" in commands.help_for(
        "standings"
    )


def test_the_language_menu_can_be_found_in_any_language_and_offers_them_all():
    item = main_menu([], PlayOptions(), dict.fromkeys(SWITCHES, True), Leaving()).items[0]
    assert {"EN", "PL"} <= set(item.detail.split())
    assert [each.label for each in item.intent.items] == list(LANGUAGES.values())
