"""The table's options. These go by the rows, so they try a new option or rule set too."""

import pytest

from tesoro_client import wording as words
from tesoro_client.presenters.terms import time_limit
from tesoro_client.wording import page as page_words
from tesoro_protocol.options import OPTIONS


def label_of(choice):
    text = words.RULE_SETS[choice]() if isinstance(choice, str) else time_limit(choice)
    return text[0].upper() + text[1:]


@pytest.fixture
def hosted(pages, rig):
    """The host's page with the options open, and the other player."""
    page = pages.at_home().tap(page_words.PLAY_WITH_OTHERS()).is_on("room")
    jan = rig.connect("Jan")
    jan.do("join", code=page.view["code"])
    return page.tap(page_words.TABLE_OPTIONS()), jan


@pytest.mark.parametrize("name", OPTIONS)
def test_the_host_can_set_each_usual_value(hosted, name):
    page, jan = hosted
    for choice in OPTIONS[name].choices or [not jan.state[name], jan.state[name]]:
        page.tap(words.OPTIONS[name]())
        if OPTIONS[name].choices:
            page.tap(label_of(choice))
        assert jan.state[name] == choice


@pytest.mark.parametrize("name", [name for name, row in OPTIONS.items() if row.most])
def test_a_time_can_be_typed_up_to_its_most(hosted, name):
    (page, jan), most = hosted, OPTIONS[name].most
    page.tap(words.OPTIONS[name]())
    for typed in (str(most + 1), "-1", "1.5", ""):
        assert page.type(page_words.TIME_IN_SECONDS(), typed) == words.ASK_SECONDS(most=most)
    page.type(page_words.TIME_IN_SECONDS(), f" {most} ")
    assert jan.state[name] == most


def offered(page):
    page.tap(words.MENU(), page_words.TABLE_OPTIONS())
    return [name for name in OPTIONS if page.button(words.OPTIONS[name]())["intent"]]


def test_each_person_is_offered_what_they_may_change_now(pages, hosted):
    host, jan = hosted
    guest = pages.sit(jan.code, "Zosia")
    assert offered(guest) == [name for name, row in OPTIONS.items() if not row.host_only]
    named = [name for name in OPTIONS if words.OPTIONS[name]() in guest.dialog["text"]]
    assert named == [name for name, row in OPTIONS.items() if row.host_only]
    jan.do("start")
    assert offered(host) == [name for name, row in OPTIONS.items() if not row.between_games]
    assert offered(pages.sit(jan.code, "Tata")) == []


@pytest.mark.parametrize("seat", [0, 1])
def test_whoever_is_named_the_youngest_starts(hosted, seat):
    page, jan = hosted
    page.back().tap(words.START_WITH_YOUNGEST(), jan.names[seat])
    assert jan.state["turn"] == seat
