"""The terminal's encoding, in both directions. No byte and no character is an error."""

import codecs
import io
import locale
import os
import re
import sys
import unicodedata
from contextlib import suppress

_C1_CONTROL = re.compile("[\x80-\x9f]")
_LOOK_ALIKES = str.maketrans("łŁøØđĐı„“”‘’–—−·…×", 'lLoOdDi"""\'\'---..x')


def _named_by_locale() -> str | None:
    """Python takes a locale that is not installed, as is common over ssh, for UTF-8."""
    if sys.platform == "win32" or os.environ.get("PYTHONIOENCODING") or os.environ.get("PYTHONUTF8") == "1":
        return None
    names = [os.environ.get(variable) for variable in ("LC_ALL", "LC_CTYPE", "LANG")]
    if sys.flags.utf8_mode and names[1] in ("C.UTF-8", "C.utf8", "UTF-8"):
        names[1] = None  # Python put that there itself.
    name = next(filter(None, names), "")
    if "." in name:
        for spelling in (name, locale.normalize(name)):
            with suppress(LookupError):
                return codecs.lookup(spelling.partition(".")[2].partition("@")[0]).name
    return None


def _nearest_ascii(character: str) -> str:
    """As wide as `character`, so that columns stay in line."""
    if unicodedata.category(character) in ("Mn", "Me", "Cf"):
        return ""
    if unicodedata.east_asian_width(character) in "WF":
        return "??"
    bare = unicodedata.normalize("NFD", character)[0].translate(_LOOK_ALIKES)
    return bare if bare.isascii() else "?"


def _write_nearest_ascii(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    return "".join(map(_nearest_ascii, error.object[error.start : error.end])), error.end


def set_up_streams() -> None:
    codecs.register_error("nearest_ascii", _write_nearest_ascii)
    for stream, errors in (
        (sys.stdin, "replace"),
        (sys.stdout, "nearest_ascii"),
        (sys.stderr, "nearest_ascii"),
    ):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=_named_by_locale(), errors=errors)


def of_input() -> str:
    return getattr(sys.stdin, "encoding", None) or "utf-8"


def _is_utf_8(data: bytes, encoding: str) -> bool:
    """Terminals and files are often in UTF-8 whatever the locale says, but `ÓŻ` in Latin-2 only looks so."""
    try:
        text = data.decode()
    except UnicodeDecodeError:
        return False
    if sys.platform == "win32" or data.startswith(codecs.BOM_UTF8):
        return True
    try:
        if _C1_CONTROL.search(data.decode(encoding)):
            return True
    except UnicodeDecodeError:
        return True
    return all(len(letter.encode(encoding, "ignore")) == 1 for letter in set(text))


def decode(data: bytes, encoding: str, errors: str = "replace") -> str:
    return data.decode("utf-8-sig" if _is_utf_8(data, encoding) else encoding, errors)


def decode_argument(argument: str) -> str:
    """A command line's word, read like typed text. Bytes that fit nothing become lone surrogates."""
    if sys.platform == "win32":
        return argument
    return decode(os.fsencode(argument), of_input(), "surrogateescape")


class StreamDecoder:
    """`decode`, for input whose pieces may end in the middle of a character."""

    def __init__(self, encoding: str) -> None:
        self._encoding = "utf-8" if codecs.lookup(encoding).name == "ascii" else encoding
        self._decoder = codecs.getincrementaldecoder(self._encoding)("replace")

    def decode(self, data: bytes) -> str:
        unfinished, _flags = self._decoder.getstate()
        if not unfinished and _is_utf_8(data, self._encoding):
            return data.decode()
        return self._decoder.decode(data)
