import pytest

from tesoro_protocol.text import fold, printable, tidy_chat, tidy_name


@pytest.mark.parametrize("name", ["Żaneta", "海賊", "a[/b]z\\", "x" * 20, "👩\u200d👧", "Ann B", "שלום"])
def test_a_good_name_is_kept_as_typed(name):
    assert tidy_name(name) == name


def test_a_name_is_normalised_and_trimmed_before_it_is_measured():
    assert tidy_name("  " + "e\u0301" * 20 + "\n") == "é" * 20


@pytest.mark.parametrize(
    "text",
    [
        *("", "  ", "\u200b", "\u0301", "\u3164", "\u2800"),
        *("a\nb", "a\tb", "a\0", "\x1b[2J", "a\x7f", "a\x9b", "a\u2028b", "a\u202eb", "a\u2066b", "a\ud800"),
    ],
    ids=ascii,
)
def test_names_and_chat_need_something_visible_and_nothing_that_steers_a_terminal(text):
    assert tidy_name(text) is None
    assert tidy_chat(text) is None


def test_the_limits_are_20_and_200():
    assert tidy_name("x" * 21) is None
    assert tidy_chat("x" * 200) == "x" * 200
    assert tidy_chat("x" * 201) is None


def test_printable_cuts_and_replaces():
    assert printable("a\x1b\u202ebcdef", 4) == "a\ufffd\ufffdb"


def test_folding_ignores_case():
    assert fold("ŻÓŁW") == fold("żółw") != fold("zolw")
