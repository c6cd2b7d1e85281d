"""Which language the player reads, and sentences that are translated into it when they are used."""

import gettext
import os
import re
import sys
from collections.abc import Mapping
from pathlib import Path

LANGUAGES = {"en": "English", "pl": "Polski"}
CATALOGUES = Path(__file__).with_name("locale")

_catalogue = gettext.NullTranslations()
_current = "en"


class Sentence:
    """Call it with its fields to get the text in the current language."""

    def __init__(self, english: str) -> None:
        self.english = english

    def __call__(self, **fields: object) -> str:
        return _catalogue.gettext(self.english).format(**fields)


class Plural:
    """A sentence whose form depends on its field `count`."""

    def __init__(self, one: str, many: str) -> None:
        self.one, self.many = one, many

    def __call__(self, count: int, **fields: object) -> str:
        return _catalogue.ngettext(self.one, self.many, count).format(count=count, **fields)


def named_by(locale: str) -> str | None:
    """Our language for a name such as `pl_PL.UTF-8`, `PL` or `polski`, if we have it."""
    code = re.split(r"[_.@-]", locale.strip().lower())[0]
    code = {"c": "en", "posix": "en", "english": "en", "polish": "pl", "polski": "pl"}.get(code, code)
    return code if code in LANGUAGES else None


def of_system(environ: Mapping[str, str] = os.environ) -> str:
    locale = next(filter(None, map(environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), "")
    if not locale and sys.platform == "win32":
        import ctypes
        from locale import windows_locale

        locale = windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    wishes = [*environ.get("LANGUAGE", "").split(":"), locale]
    return next(filter(None, map(named_by, wishes)), "en")


def use(code: str) -> None:
    global _catalogue, _current
    _catalogue, _current = gettext.translation("tesoro", CATALOGUES, [code], fallback=True), code


def current() -> str:
    return _current
