"""A made-up seventh language: English in Cyrillic letters, with longer words.

Any Latin word on one of its screens has bypassed the catalogues.
"""

import json
import re
import string
from contextlib import contextmanager
from unittest.mock import patch

from babel.messages.pofile import write_po

from client import update_catalogues as catalogues
from tesoro_words import language

CODE = "bg"
"""It borrows the plurals and dates of a language that has no Latin letters."""
_LETTERS = "абцдефгхийклмнопщрстувшжъз"
_CYRILLIC = str.maketrans(string.ascii_letters, _LETTERS + _LETTERS.upper())


def _longer(match):
    word = match[0]
    return word if word[0] == "{" else (word + "o" * (len(word) // 4)).translate(_CYRILLIC)


def translated(english):
    return re.sub(r"\{\w+\}|[A-Za-z]+", _longer, english)


def add_catalogue(folder):
    """Does what a translator does."""
    path = folder / f"{CODE}.po"
    path.unlink(missing_ok=True)
    catalogues.begin(folder, CODE)
    catalogue = catalogues.read(path)
    for forms in catalogues.english():
        catalogue.add(forms, translated(forms) if isinstance(forms, str) else tuple(map(translated, forms)))
    with path.open("wb") as file:
        write_po(file, catalogue)


@contextmanager
def installed(folder):
    """This process uses the compiled catalogues in `folder`."""
    formats = json.loads((folder / "formats.json").read_bytes())
    with (
        patch.object(language, "CATALOGUES", folder),
        patch.dict(language.FORMATS, formats),
        patch.dict(language.LANGUAGES, {CODE: formats[CODE]["name"]}),
    ):
        language.catalogue.cache_clear()
        yield
    language.catalogue.cache_clear()
