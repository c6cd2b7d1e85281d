"""Which language the player reads, and sentences that are translated into it when they are used."""

import gettext
import os
import re
import sys
from collections.abc import Mapping
from pathlib import Path

from tesoro_protocol import languages

LANGUAGES = {code: row.name for code, row in languages.LANGUAGES.items()}
CATALOGUES = Path(__file__).with_name("locale")

_catalogue = gettext.NullTranslations()
_current: str = languages.DEFAULT_LANGUAGE


class Sentence:
    """Call it with its fields to get the text in the current language."""

    def __init__(self, english: str) -> None:
        self.english = english

    def __call__(self, **fields: object) -> str:
        return _catalogue.gettext(self.english).format(**fields)

    def in_every_language(self) -> list[str]:
        return [_catalogue_of(code).gettext(self.english) for code in LANGUAGES]


class Plural:
    """A sentence whose form depends on its field `count`."""

    def __init__(self, one: str, many: str) -> None:
        self.one, self.many = one, many

    def __call__(self, count: int, **fields: object) -> str:
        return _catalogue.ngettext(self.one, self.many, count).format(count=count, **fields)


def named_by(locale: str) -> str | None:
    """Our language for a name such as `pl_PL.UTF-8`, `PL` or `polski`, if we have it."""
    word = re.split(r"[_.@-]", locale.strip().lower())[0]
    for code, row in languages.LANGUAGES.items():
        if word in (code, row.name.lower(), row.in_english.lower()):
            return code
    return "en" if word in ("c", "posix") else None


def of_system(environ: Mapping[str, str] = os.environ) -> str:
    locale = next(filter(None, map(environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), "")
    if not locale and sys.platform == "win32":
        import ctypes
        from locale import windows_locale

        locale = windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    wishes = [*environ.get("LANGUAGE", "").split(":"), locale]
    return next(filter(None, map(named_by, wishes)), languages.DEFAULT_LANGUAGE)


def _catalogue_of(code: str) -> gettext.NullTranslations:
    return gettext.translation("tesoro", CATALOGUES, [code], fallback=True)


def use(code: str) -> None:
    global _catalogue, _current
    _catalogue, _current = _catalogue_of(code), code


def current() -> str:
    return _current
