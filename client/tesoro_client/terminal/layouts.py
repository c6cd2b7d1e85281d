"""Which Latin letter shares a key with a letter of another alphabet."""

import os
import re
import unicodedata

_LATIN = "qwertyuiopasdfghjklzxcvbnm"
# What those keys give in each language's usual layout. A space stands for a key that gives ASCII, which
# must keep its meaning. A second row is with Shift, in an alphabet that has no capitals.
_LAYOUTS = (
    ("ru", "йцукенгшщзфывапролдячсмить"),
    ("uk", "йцукенгшщзфівапролдячсмить"),
    ("be", "йцукенгшўзфывапролдячсміть"),
    ("sr", "љњертзуиопасдфгхјклжџцвбнм"),
    ("mk", "љњертѕуиопасдфгхјклзџцвбнм"),
    ("bg", " уеишщксдзьяаожгтнвюйъэфхп"),
    ("mn", "фцужэнгшүзйыбөахролячёсмит"),
    ("el", " ςερτυθιοπασδφγηξκλζχψωβνμ"),
    ("he", "  קראטוןםפשדגכעיחלךזסבהנמצ"),
    ("ar", "ضصثقفغعهخحشسيبلاتنمئءؤرﻻىة"),
    ("fa", "ضصثقفغعهخحشسیبلاتنمظطزرذدپ"),
    ("ur", "قوعرتےءیہپاسدفگحجکلزشچطبنم"),
    ("hy", "ճփբսմուկըթջվգեանիտհժդչյզլք"),
    ("ka", "ქწერტყუიოპასდფგჰჯკლზხცვბნმ"),
    ("hi", "ौैाीूबहगदजोे्िुपरकतॆंमनवलस"),
    ("th", "ๆไำพะัีรนยฟหกดเ้่าสผปแอิืท"),
    ("th", "๐ ฎฑธํ๊ณฯญฤฆฏโฌ็๋ษศ  ฉฮฺ์ "),
    ("ko", "ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔㅁㄴㅇㄹㅎㅗㅓㅏㅣㅋㅌㅊㅍㅠㅜㅡ"),
    ("ko", "ㅃㅉㄸㄲㅆㅛㅕㅑㅒㅖㅁㄴㅇㄹㅎㅗㅓㅏㅣㅋㅌㅊㅍㅠㅜㅡ"),
    ("ja", "たていすかんなにらせちとしはきくまのりつさそひこみも"),
)
_IN_ANY_LAYOUT = {
    "\N{ARABIC QUESTION MARK}": "?",
    "\N{IDEOGRAPHIC SPACE}": " ",
    "\N{LATIN SMALL LETTER DOTLESS I}": "i",
    "\N{LATIN CAPITAL LETTER I WITH DOT ABOVE}".lower(): "i",
}


def on_latin_layout(character: str) -> str:
    """What the key that gave `character` gives on a Latin layout, without Shift or Caps Lock."""
    if "\N{FULLWIDTH EXCLAMATION MARK}" <= character <= "\N{FULLWIDTH TILDE}":
        character = unicodedata.normalize("NFKC", character)
    locale = next(filter(None, map(os.environ.get, ("LC_ALL", "LANG"))), "")
    letter, language = character.lower(), re.split(r"[_.@]", locale)[0]
    # Where layouts disagree, the one for the locale's language wins, and then the earlier one.
    for _language, row in sorted(_LAYOUTS, key=lambda layout: layout[0] != language):
        if letter != " " and letter in row:
            return _LATIN[row.index(letter)]
    return _IN_ANY_LAYOUT.get(letter, letter)
