"""Names that look alike at one table are numbered, and different names are left alone."""

import pytest

ALIKE = {
    "a zero-width space": ("Ann", "Ann\u200b"),
    "a soft hyphen": ("Ann", "A\u00adnn"),
    "a variation selector": ("Ann", "Ann\ufe0f"),
    "a tag character": ("Ann", "An\U000e0061n"),
    "a Hangul filler": ("Ann", "\u3164Ann"),
    "a blank Braille pattern": ("Ann", "Ann\u2800"),
    "a space kept from trimming": ("Ann", "Ann \u2060"),
    "other spaces": ("Ann B", "Ann\u00a0 B"),
    "a Cyrillic A": ("Ann", "\u0410nn"),
    "a Cyrillic capital unlike its small letter": ("Hanna", "\u041danna"),
    "the same in another case": ("SAM H", "sam \u041d"),
    "Greek": ("Zoe", "\u0396\u03bfe"),
    "a lunate sigma": ("Jack", "Ja\u03f2k"),
    "Cherokee": ("DAD", "\u13a0\u13aa\u13a0"),
    "wide letters": ("Dawid", "Ｄａｗｉｄ"),
    "mathematical letters": ("Ann", "\U0001d400\U0001d427\U0001d427"),
    "a digit": ("Ola", "01a"),
    "a capital I": ("Ola", "OIa"),
    "case with an I": ("IGA", "iga"),
    "case in Cyrillic": ("Нина", "НИНА"),
    "a sharp s": ("Groß", "GROSS"),
    "an accent on a Cyrillic letter": ("Olá", "Ol\u0430\u0301"),
    "katakana and kanji": ("カ", "力"),
}
DIFFERENT = [
    *(("Ola", "Olá"), ("Pawel", "Paweł"), ("Soren", "Søren"), ("Zaneta", "Żaneta"), ("Ann", "Anna")),
    *(("Ann", "Ann 2"), ("Ivan", "Иван"), ("Лена", "Лёна"), ("علي", "عمر"), ("שרה", "שירה")),
    *(
        ("राम", "रमा"),
        ("小明", "小朋"),
        ("민수", "민서"),
        ("はな", "ばな"),
        ("🦜", "🐒"),
        ("Jo Ann", "JoAnn"),
    ),
]


@pytest.mark.parametrize("kind", ALIKE)
def test_a_name_that_looks_taken_gets_a_number_whichever_came_first(rig, kind):
    for first, second in (ALIKE[kind], ALIKE[kind][::-1]):
        assert rig.table(first, second)[0].names == [first, f"{second} 2"]


@pytest.mark.parametrize("names", DIFFERENT, ids=ascii)
def test_different_names_in_any_alphabet_are_kept(rig, names):
    assert rig.table(*names)[0].names == list(names)


def test_numbered_names_watchers_and_bots_are_compared_too(rig):
    ann, *_ = rig.table("Ann", "\u0410nn 2", "C\u043ec\u043e")
    ann.do("add_bot")
    rig.watcher(ann, "Ann\u200b")
    assert (ann.names[3], ann.state["watchers"][0]["name"]) == ("Bongo", "Ann\u200b 3")
