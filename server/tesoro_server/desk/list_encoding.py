"""Turns an uploaded file into text, in whichever encoding a teacher's programs saved it."""

import codecs
import re
from contextlib import suppress

from tesoro_protocol.errors import Refusal

_MARKS = (
    *((codecs.BOM_UTF32_LE, "utf-32"), (codecs.BOM_UTF32_BE, "utf-32")),
    *((codecs.BOM_UTF16_LE, "utf-16"), (codecs.BOM_UTF16_BE, "utf-16")),
)
_DOCUMENTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF", b"{\\rtf", b"\x89PNG", b"\xff\xd8\xff")
_BINARY = re.compile("[\x00-\x08\x0e-\x19]")
_ONLY_ISO = re.compile(b"[\xa1\xa6\xac\xb1\xb6\xbc]")  # Ą Ś Ź ą ś ź, which Windows has as signs.
_ONLY_WINDOWS = re.compile(b"[\x80-\x9f]")
_POLISH = re.compile(b"[\x8c\x8f\x9c\x9f\xa3\xa5\xaf\xb3\xb9\xbf]")  # Ś Ź ś ź Ł Ą Ż ł ą ż
_WESTERN = re.compile(b"[\xc0\xc5\xe0\xe3\xe5\xef\xf5]|\xf1[aeiou]")  # À Å à ã å ï õ, and ñ before a vowel


def _guess(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    even, odd = data[0::2].count(0), data[1::2].count(0)
    if even + odd > len(data) // 4:
        return "utf-16-be" if even > odd else "utf-16-le"
    with suppress(UnicodeDecodeError):
        data.decode()
        return "utf-8"
    if _ONLY_ISO.search(data) and not _ONLY_WINDOWS.search(data):
        return "iso-8859-2"
    return "windows-1252" if _WESTERN.search(data) and not _POLISH.search(data) else "windows-1250"


def decode(data: bytes) -> tuple[str, str]:
    """The text and the name of its encoding. Raises Refusal if it is no text."""
    encoding = _guess(data)
    with suppress(UnicodeDecodeError):
        if not data.startswith(_DOCUMENTS) and not _BINARY.search(text := data.decode(encoding)):
            return text, encoding.removesuffix("-be").removesuffix("-le")
    advice = "That file is not plain text. Copy its names and paste them, or save it as CSV."
    raise Refusal("bad_list", advice, reason="not_text")
