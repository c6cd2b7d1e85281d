import re
from collections import Counter
from pathlib import Path

import pytest

from tesoro_client import wording as words
from tesoro_client.plain import commands
from tesoro_client.presenters import terms
from tesoro_client.presenters.log import move_sentence
from tesoro_client.presenters.notices import error_text
from tesoro_protocol.errors import ERROR_TEXTS
from tesoro_protocol.rules import Event
from tesoro_words import language
from tesoro_words.system import system_language


def test_polish_plurals_and_decimals():
    language.use("pl")
    said = [words.COINS(count) for count in (0, 1, 2, 5, 12, 22)]
    assert said == ["0 żetonów", "1 żeton", "2 żetony", "5 żetonów", "12 żetonów", "22 żetony"]
    assert terms.percent(0.5234) == "52,3%"
    raid = Event("raid", seat=0, die=3, victim=1, coins=7)
    assert (
        move_sentence(raid, ["Ola", "{Jan}"], "printed")
        == "Ola rzuca 3: abordaż! {Jan} traci 7 żetonów i wraca na ląd."
    )


@pytest.mark.parametrize("code", language.LANGUAGES)
def test_each_plain_command_has_a_word_of_its_own_and_english_still_works(code):
    english = list(words.COMMAND_HELP)
    assert [commands.word_for(name) for name in english] == english
    language.use(code)
    assert [commands.parse(commands.word_for(name))[0] for name in words.COMMAND_HELP] == english
    assert [commands.parse(word)[0] for word in english] == english


@pytest.mark.parametrize(("code", "yes", "no"), [("de", "J", "n"), ("es", "s", "no"), ("uk", "т", "н")])
def test_the_first_letter_of_yes_is_enough(code, yes, no):
    language.use(code)
    assert commands.is_yes(yes) and not commands.is_yes(no)


def test_a_shortened_name_ends_a_sentence_with_one_full_stop():
    assert language.Sentence("Wait for {name}.")(name="Ola W.") == "Wait for Ola W."


def test_a_plain_command_needs_no_accents():
    language.use("pl")
    assert commands.parse("DOLACZ  bcdf ") == ("join", "bcdf")


def test_every_error_code_has_words_of_its_own():
    assert not [code for code in ERROR_TEXTS if "fallback" in error_text(code, "fallback")]
    assert "Out of rum" in error_text("from_the_future", "Out of rum")


@pytest.mark.parametrize(
    ("environ", "code"),
    [
        ({"LANG": "pl_PL.UTF-8"}, "pl"),
        ({"LANG": "pl_PL.UTF-8", "LC_MESSAGES": "en_GB"}, "en"),
        ({"LC_MESSAGES": "en_GB", "LC_ALL": "pl_PL@euro"}, "pl"),
        ({"LANG": "pl_PL", "LC_ALL": "C"}, "en"),
        ({"LANG": "pl_PL", "LC_ALL": "ja_JP"}, "en"),
        ({"LC_ALL": "en_US", "LANGUAGE": "ja:pl:en"}, "pl"),
        ({"LANG": "pl", "LANGUAGE": "", "LC_ALL": ""}, "pl"),
    ],
)
def test_the_language_follows_the_environment(environ, code):
    assert system_language(environ) == code


def test_no_name_is_given_to_two_sentences():
    sources = [path.read_text("utf-8") for path in Path(words.__file__).parent.glob("*.py")]
    names = Counter(re.findall(r"^([A-Z_]+) = (?:Sentence|Plural|\{)", "".join(sources), re.MULTILINE))
    assert names and [name for name, count in names.items() if count > 1] == []
