"""The encoding that the locale names, for reading and writing. No byte and no character is an error."""

import codecs
import io
import locale
import os
import sys
import unicodedata
from contextlib import suppress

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


def decode_argument(argument: str) -> str:
    """A command line's word, read like typed text. Bytes that fit nothing become lone surrogates."""
    if sys.platform == "win32":
        return argument
    return os.fsencode(argument).decode(of_input(), "surrogateescape")
