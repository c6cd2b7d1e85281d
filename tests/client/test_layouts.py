"""Keys work in any layout and case, and text boxes get what was typed."""

import pytest
from textual import events

from tesoro_client.plain import commands
from tesoro_client.terminal.layouts import on_latin_layout
from tesoro_client.tui.keyboard.keys import binding_name
from tesoro_client.tui.keyboard.parser import LONGEST_PASTE, PASTE_PAUSE, InputParser
from tesoro_client.tui.widgets.basic import TextBox
from tesoro_protocol.text import MAX_CHAT
from tests.support.waiting import until
from tests.support.window import window


def parsed(*pieces, silence=0.1):
    parser = InputParser()
    return [*(event for piece in pieces for event in parser.feed(piece, 0)), *parser.idle(silence)]


def names(*pieces):
    return [binding_name(event) for event in parsed(*pieces)]


@pytest.mark.parametrize(
    "typed",
    ["RSL", "кыд", "КЫД", "кід", "ρσλ", "ΡΣΛ", "רדך", "قسم", "რსლ", "พหส", "ㄱㄴㅣ", "すとり", "ｒｓｌ"],
)
def test_the_keys_for_roll_stop_and_log_in_many_layouts(typed, monkeypatch):
    monkeypatch.setenv("LC_ALL", "en_GB.UTF-8")
    assert names(typed) == ["r", "s", "l"]
    assert [commands.parse(letter)[0] for letter in typed[:2]] == ["roll", "stop"]


@pytest.mark.parametrize(("locale", "typed"), [("sr_RS", "рсл"), ("bg_BG.UTF-8", "ияв"), ("ru_RU", "кыд")])
def test_the_locale_decides_between_layouts_of_one_alphabet(locale, typed, monkeypatch):
    monkeypatch.setenv("LC_ALL", locale)
    assert names(typed) == ["r", "s", "l"]


def test_latin_letters_keep_their_meaning():
    assert "".join(map(on_latin_layout, "azłśéİı")) == "azłśéii"


@pytest.mark.parametrize(
    ("sent", "name"),
    [
        ("\x1b[1089;5u", "ctrl+c"),
        ("\x1b[108;65;76u", "l"),
        ("\x1b[108;2u", "l"),
        ("\x1b[1082;1;1082u", "r"),
        ("\x1b[32;2u", "space"),
        ("\x1b[13;129u", "enter"),
        ("\x1b[127;65u", "backspace"),
        ("\x08", "backspace"),
        ("\x1b[1;65A", "up"),
        ("\x1b[Z", "shift+tab"),
        ("؟", "question_mark"),
        ("\x1b", "escape"),
    ],
)
def test_a_key_has_one_name_however_the_terminal_reports_it(sent, name, monkeypatch):
    monkeypatch.setenv("LC_ALL", "C")
    assert names(sent) == names(*sent) == [name]


@pytest.mark.parametrize(
    "report", ["\x1b[57358;65;65u", "\x1b[57441;2u", "\x1b[57360;129;49u", "\x1b[97;1:3;97u", "\x1b[9999999u"]
)
def test_locks_modifiers_releases_and_nonsense_type_nothing(report):
    assert [event.character for event in parsed("A", report, "n")] == ["A", "n"]


def test_a_letter_made_with_altgr_is_typed():
    assert [event.character for event in parsed("\x1b[108;7;322u")] == ["ł"]


def test_a_paste_is_cut_as_it_comes_and_is_never_taken_for_keys():
    paste, key = parsed("\x1b[200~", *["r" * 65536] * 20, "\x1b[20", "1~s")
    assert (paste.text, key.key) == ("r" * LONGEST_PASTE, "s")
    (unmarked,) = parsed("rs" * 1000, "rs")
    assert unmarked.text == "rs" * 1001


def test_a_paste_whose_end_never_comes_does_not_take_the_keyboard():
    assert not parsed("\x1b[200~abc")
    assert [event.text for event in parsed("\x1b[200~abc", silence=PASTE_PAUSE)] == ["abc"]


@pytest.mark.parametrize(("typed", "name"), [("rrrrr", "roll"), ("ыефке", "start"), ("КЩДД", "roll")])
def test_plain_commands_by_their_keys(typed, name, monkeypatch):
    monkeypatch.setenv("LC_ALL", "C")
    assert commands.parse(f"{typed} Оля") == (name, "Оля")


def test_a_russian_no_is_not_yes_though_it_is_on_that_key():
    assert not commands.is_yes("н")


async def send(ola, text):
    for event in parsed(text):
        ola.time += 1
        ola.app.post_message(event)
        await ola.pilot.pause()


async def test_a_game_on_a_russian_layout_with_caps_lock(lan, monkeypatch):
    monkeypatch.setenv("LC_ALL", "C")
    async with window(lan.port) as ola:
        (jan,) = await lan.game_for(ola)
        await jan.keep_rolling()
        for keys in ("LL", "?Q", "Дд"):
            await send(ola, keys[0])
            await ola.sees("Esc closes")
            await send(ola, keys[1])
            await ola.sees("Esc closes", gone=True)
        for stops, key in enumerate("ы\x7f", 1):
            while not (await until(lambda: ola.session.can_move) and ola.state.may_stop):
                step = ola.state.step
                await send(ola, "к")
                await until(lambda step=step: ola.state.step > step)
            await send(ola, key)
            await until(lambda stops=stops: sum("Ola stops" in line for line in ola.log) == stops)
        await send(ola, "сКыш Rs!\x7f\r")
        await until(lambda: ola.log[-1].endswith('"Кыш Rs"'))


async def test_a_long_paste_is_cut_to_the_limit_and_says_so(lan):
    async with window(lan.port) as ola:
        await lan.game_for(ola)
        await ola.press("c", "a")
        ola.app.post_message(events.Paste("\n\x1b" + "b" * 1_000_000))
        await ola.sees(f"cut at {MAX_CHAT} characters")
        assert ola.app.query_one("#chat", TextBox).value == "a\ufffd" + "b" * (MAX_CHAT - 2)
