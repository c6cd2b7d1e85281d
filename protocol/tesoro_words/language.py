"""Which language the reader has, and sentences that are translated into it when they are used."""

import gettext
import json
import re
from datetime import date
from functools import cache
from pathlib import Path

CATALOGUES = Path(__file__).with_name("catalogues")
DEFAULT = "en"
FORMATS: dict[str, dict[str, str]] = json.loads((CATALOGUES / "formats.json").read_bytes())
"""By language: its names, and how it writes numbers and dates. Babel worked these out with the catalogues."""
LANGUAGES = {code: formats["name"] for code, formats in FORMATS.items()}

_current = DEFAULT


@cache
def catalogue(code: str) -> gettext.NullTranslations:
    """It gives English for whatever it lacks, and for all of a language that this version does not have."""
    if code == DEFAULT or code not in LANGUAGES:
        return gettext.NullTranslations()
    with (CATALOGUES / f"{code}.mo").open("rb") as file:
        return gettext.GNUTranslations(file)


def _filled(text: str, fields: dict[str, object]) -> str:
    for name, value in fields.items():
        if str(value).endswith("."):  # A shortened name, such as Ola W., brings the sentence's full stop.
            text = text.replace(f"{{{name}}}.", f"{{{name}}}")
    return text.format(**fields)


class Sentence:
    """Call it with its fields to get the text in the current language."""

    def __init__(self, english: str) -> None:
        self.english = english

    def __call__(self, **fields: object) -> str:
        return _filled(self.in_language(_current), fields)

    def in_language(self, code: str) -> str:
        return catalogue(code).gettext(self.english)


class Plural:
    """A sentence whose form depends on its field `count`."""

    def __init__(self, one: str, many: str) -> None:
        self.one, self.many = one, many

    def __call__(self, count: int, **fields: object) -> str:
        return _filled(catalogue(_current).ngettext(self.one, self.many, count), {"count": count, **fields})


def named_by(locale: str) -> str | None:
    """Our language for a name such as `pl_PL.UTF-8`, `PL` or `polski`, if we have it."""
    word = re.split(r"[_.@-]", locale.strip().lower())[0]
    for code, formats in FORMATS.items():
        if word in (code, formats["name"].lower(), formats["in_english"].lower()):
            return code
    return DEFAULT if word in ("c", "posix") else None


def use(code: str) -> None:
    global _current
    _current = code if code in LANGUAGES else DEFAULT


def current() -> str:
    return _current


def number(value: float, form: str = ",") -> str:
    """`form` is as for Python's `format`."""
    formats = FORMATS[_current]
    return format(value, form).translate({ord("."): formats["decimal"], ord(","): formats["group"]})


def percent(share: float, form: str = ".1f") -> str:
    return FORMATS[_current]["percent"].format(number(100 * share, form))


def day(when: date) -> str:
    return when.strftime(FORMATS[_current]["date"])
