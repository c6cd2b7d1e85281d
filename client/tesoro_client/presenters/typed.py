"""Reads what a player types. Each function raises ValueError, worded for the player."""

import re
import unicodedata
from calendar import monthrange
from datetime import date

from tesoro_client import wording as words
from tesoro_protocol.text import printable, tidy_chat, tidy_name

_DAY = r"\d{4}[-./]\d\d?(?:[-./]\d\d?)?|\d\d?\.\d\d?\.\d{4}"
"""A month or a day with the year first, or a day with dots. 01/02/2026 could be either of two days."""
_DAYS = re.compile(rf"({_DAY})(?:(?:\s*(?:[-–—,;]|\.\.)\s*|\s+(?:[^\W\d]+\s+)?)({_DAY}))?")
_YEARS = range(1971, 2500)


def for_matching(word: str) -> str:
    """The letters without case or accents, since not every keyboard has them."""
    letters = unicodedata.normalize("NFKD", word.casefold().replace("ł", "l"))
    return "".join(letter for letter in letters if letter.isalnum() or letter == "?")


def _day(typed: str, last: bool) -> date:
    """The day that `typed` names, or the first or the `last` of the month that it names."""
    numbers = [int(digits) for digits in re.findall(r"\d+", typed)]
    year, month, *day = numbers if typed[:4].isdecimal() else numbers[::-1]
    if year not in _YEARS:
        raise ValueError(year)
    return date(year, month, day[0] if day else monthrange(year, month)[1] if last else 1)


def parse_days(typed: str) -> tuple[date, date]:
    """The first and the last day of a period."""
    found = _DAYS.fullmatch(unicodedata.normalize("NFKC", typed).strip())
    if found is None:
        raise ValueError(words.NOT_A_PERIOD())
    try:
        first, last = _day(found[1], last=False), _day(found[2] or found[1], last=True)
    except ValueError:
        raise ValueError(words.NOT_A_PERIOD()) from None
    if last < first:
        raise ValueError(words.DAYS_IN_WRONG_ORDER())
    return first, last


def parse_name(typed: str) -> str:
    if name := tidy_name(typed):
        return name
    raise ValueError(words.ERRORS["bad_name"]())


def parse_chat(typed: str) -> str:
    if text := tidy_chat(typed):
        return text
    raise ValueError(words.ERRORS["bad_text"]())


def parse_code(typed: str) -> str:
    code = "".join(typed.split()).upper()
    if len(code) == 4 and code.isascii() and code.isalpha():
        return code
    raise ValueError(words.NOT_A_CODE(typed=printable(typed, 40)))


def parse_seconds(typed: str, most: int) -> int:
    digits = typed.strip().removesuffix("s").strip()
    if digits.isdecimal() and len(digits) < 6 and int(digits) <= most:
        return int(digits)
    raise ValueError(words.ASK_SECONDS(most=most))
