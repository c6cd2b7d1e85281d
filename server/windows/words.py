"""Writes what the download says before Python runs, in every language."""

import locale
import textwrap

from tesoro_words import download, server
from tesoro_words.language import LANGUAGES, named_by


def read_me() -> str:
    """One file has them all, since its name is the same for everyone."""
    paragraphs = ["Tesoro: " + ", ".join(LANGUAGES.values())]
    for code, name in LANGUAGES.items():
        paragraphs.append(f"\n{name}\n{'=' * len(name)}")
        for sentence in download.READ_ME.values():
            paragraphs.append(textwrap.fill(sentence.in_language(code), 78, break_on_hyphens=False))
    return "\n\n".join(paragraphs) + "\n"


def launcher_header() -> str:
    """The rows of launcher.c's WORDS, each with Windows' number for its language. English is first."""
    rows = []
    for code in LANGUAGES:
        numbers = [number & 0x3FF for number, name in locale.windows_locale.items() if named_by(name) == code]
        sentences = (download.NOT_EXTRACTED, download.CANNOT_LOAD, server.PRESS_ENTER)
        texts = ["".join(f"\\x{byte:02x}" for byte in each.in_language(code).encode()) for each in sentences]
        rows.append('{{{}, "{}", "{}", "{}"}},\n'.format(min(numbers, default=0), *texts))
    return "".join(rows)
