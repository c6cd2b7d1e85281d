"""Reads what a player types. Each function raises ValueError, worded for the player."""

from tesoro_client import wording as words
from tesoro_protocol.text import printable, tidy_chat, tidy_name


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
