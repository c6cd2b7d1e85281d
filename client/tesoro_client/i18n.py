"""Which language the player reads, and the gettext functions for it."""

import gettext
import os
import re
import sys
from collections.abc import Mapping
from pathlib import Path

LANGUAGES = {"en": "English", "pl": "Polski"}
CATALOGUES = Path(__file__).with_name("wording") / "locale"

_catalogue = gettext.NullTranslations()
_language = "en"


def language_in(locale: str) -> str | None:
    """Our language for a name such as `pl_PL.UTF-8`, `PL` or `polski`, if we have it."""
    code = re.split(r"[_.@-]", locale.strip().lower())[0]
    code = {"c": "en", "posix": "en", "english": "en", "polish": "pl", "polski": "pl"}.get(code, code)
    return code if code in LANGUAGES else None


def system_language(environ: Mapping[str, str] = os.environ) -> str:
    locale = next(filter(None, map(environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), "")
    if not locale and sys.platform == "win32":
        import ctypes
        from locale import windows_locale

        locale = windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    wishes = [*environ.get("LANGUAGE", "").split(":"), locale]
    return next(filter(None, map(language_in, wishes)), "en")


def use(code: str) -> None:
    global _catalogue, _language
    _catalogue, _language = gettext.translation("tesoro", CATALOGUES, [code], fallback=True), code


def language() -> str:
    return _language


def _(text: str) -> str:
    return _catalogue.gettext(text)


def ngettext(one: str, many: str, count: int) -> str:
    return _catalogue.ngettext(one, many, count)
