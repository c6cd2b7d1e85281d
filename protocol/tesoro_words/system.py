"""The language that this computer's user has chosen."""

import os
import sys
from collections.abc import Mapping

from tesoro_words.language import DEFAULT, named_by


def system_language(environ: Mapping[str, str] = os.environ) -> str:
    locale = next(filter(None, map(environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), "")
    if not locale and sys.platform == "win32":
        import ctypes
        from locale import windows_locale

        locale = windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    wishes = [*environ.get("LANGUAGE", "").split(":"), locale]
    return next(filter(None, map(named_by, wishes)), DEFAULT)
