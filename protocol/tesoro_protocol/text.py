"""What counts as a name or a chat line, and how to make anyone's text safe for a terminal."""

import re
import unicodedata

MAX_NAME = 20
MAX_CHAT = 200

# Control characters, line breaks, bidirectional overrides and isolates, and lone surrogates.
_FORBIDDEN = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
# Letters and symbols by category, which yet draw nothing.
_BLANK = re.compile("[\u115f\u1160\u2065\u2800\u3164\uffa0\ufff0-\ufff8\U000e0000-\U000e0fff]")


def _is_visible(character: str) -> bool:
    category = unicodedata.category(character)
    return category[0] not in "MZ" and category != "Cf" and not _BLANK.match(character)


def _tidy(text: str, limit: int) -> str | None:
    text = unicodedata.normalize("NFC", text).strip()
    if len(text) > limit or _FORBIDDEN.search(text) or not any(map(_is_visible, text)):
        return None
    return text


def tidy_name(text: str) -> str | None:
    """`text` normalised and trimmed, or None if it cannot be a name."""
    return _tidy(text, MAX_NAME)


def tidy_chat(text: str) -> str | None:
    """`text` normalised and trimmed, or None if it cannot be a chat line."""
    return _tidy(text, MAX_CHAT)


def printable(text: str, limit: int = MAX_CHAT) -> str:
    """At most `limit` characters of `text`, with whatever could steer a terminal replaced."""
    return _FORBIDDEN.sub("\ufffd", text[:limit])


def fold(name: str) -> str:
    """Equal for names that differ only in case."""
    return unicodedata.normalize("NFC", name.casefold())
