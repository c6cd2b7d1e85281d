"""The client's way in to `tesoro_words`."""

from tesoro_words.language import (
    CATALOGUES,
    LANGUAGES,
    Plural,
    Sentence,
    current,
    day,
    named_by,
    number,
    percent,
    use,
)
from tesoro_words.system import system_language as of_system

__all__ = [
    "CATALOGUES",
    "LANGUAGES",
    "Plural",
    "Sentence",
    "current",
    "day",
    "named_by",
    "number",
    "of_system",
    "percent",
    "use",
]
