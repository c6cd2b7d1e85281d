"""Splits a class list into rows of cells, and tells names from numbering, titles and headers."""

import csv
import re
import unicodedata
from typing import NamedTuple

from tesoro_protocol.text import fold

_NUMBERING = re.compile(r"\(?#?\d{1,3}(?:\s*[.):\-–]+\s*|\s+)(?=[^\W\d])")
_BULLET = re.compile(r"[-–—•*·▪●○◦\uf0b7]+\s*")
_NOISE = re.compile("[\x1a\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]")
_NEXT_NUMBER = re.compile(r"(?<=[^\W\d]) +(?=\d{1,3}[.)] *[^\W\d])")
_NOT_A_NAME = re.compile(r"[^@]+@[^@]+\.\w+|https?:.*|\d+ ?\w?|[\W\d_]*|#[A-Z/0]+[!?]?|sep=|```\w*")
_TITLE = re.compile(
    r"(?:(?:the|my|our) )?(?:class|list|year|grade|form|group|school|teacher|total|count|register|roster|"
    r"pupils|students|page|klasa|kl|lista|rok|grupa|szkoła|wychowawca|wychowawczyni|nauczyciel|razem|suma|"
    r"liczba|uczniowie|dziennik|strona|attendance|obecność)\b|"
    r".*(?:\bclass(?: list|$)|\b(?:class|klasa|klasy) \d|\d{4}|\d[./]\d|:$)"
)
_GROUP = re.compile(
    r"(?:class|group|team|table|row|klasa|grupa|drużyna|stolik|rząd) (?:\d+ ?\w?|[a-h]|[iv]+):?"
)
_WHOSE = re.compile(r" (?:ucznia|uczennicy|dziecka|uczestnika|of (?:the )?(?:pupil|student|child))\b.*")
_MAILBOX = re.compile(r'(?:"([^"\n,]{1,80}),([^"\n]{1,80})" ?)?<[^<>@\s]{1,80}@[^<>\s]{1,80}>')
"""An address as in an e-mail's header, with the name before it if that is quoted and has a comma."""
_COLUMNS = {
    "first": "first name|firstname|first|forename|given name|imię|imie|imiona",
    "last": "last name|lastname|last|surname|family name|nazwisko",
    "whole": "name|names|full name|pupil|student|pupil name|student name|player|imię i nazwisko|"
    "imie i nazwisko|nazwisko i imię|nazwisko i imie|imię nazwisko|nazwisko imię|uczeń|uczen|"
    "pupil's name|student's name|child's name|boys|girls|chłopcy|dziewczynki|dziewczęta",
}
_HEADERS = {word: kind for kind, words in _COLUMNS.items() for word in words.split("|")}


class Row(NamedTuple):
    line: int
    text: str
    cells: tuple[str, ...]
    """Without numbering. Empty ones are kept, so that columns stay in line."""
    numbers: int
    """How many cells were numbered, or were only a number."""

    @property
    def names(self) -> list[str]:
        return [cell for cell in self.cells if may_be_name(cell)]

    @property
    def header(self) -> list[str | None]:
        """For each cell, whether it heads a column of `first`, `last` or `whole` names."""
        titles = (fold(cell).replace("_", " ").replace("’", "'").strip(" :.*") for cell in self.cells)
        return [_HEADERS.get(_WHOSE.sub("", title)) for title in titles]

    @property
    def heads_a_group(self) -> bool:
        return len(self.names) == 1 and _GROUP.fullmatch(fold(self.names[0])) is not None

    @property
    def looks_like_title(self) -> bool:
        return bool(self.names) and _TITLE.match(fold(self.names[0])) is not None


def may_be_name(cell: str) -> bool:
    return not _NOT_A_NAME.fullmatch(cell)


def _split(line: str, separator: str) -> list[str]:
    try:
        return next(csv.reader([line], delimiter=separator, skipinitialspace=True))
    except csv.Error:
        return line.split(separator)


def _cells(line: str, separator: str, commas_part_names: bool) -> tuple[tuple[str, ...], int]:
    cells, numbers = [], 0
    for cell in _split(line, separator):
        for piece in cell.split(",") if commas_part_names else [cell.replace(",", " ")]:
            for part in _NEXT_NUMBER.split(" ".join(piece.split())):
                start = _NUMBERING.match(part)
                numbers += bool(start or re.fullmatch(r"\d{1,3}[.)]?", part))
                start = start or _BULLET.match(part)
                cells.append(part[start.end() if start else 0 :].strip('"„“”* '))
    return tuple(cells), numbers


def _lines(text: str) -> list[str]:
    """A quoted cell may hold a line break. A blank line is left in its place, to keep the numbering."""
    lines = text.splitlines()
    for number in range(len(lines) - 1):
        if lines[number].count('"') % 2 and lines[number + 1].count('"') % 2:
            lines[number : number + 2] = f"{lines[number]} {lines[number + 1]}", ""
    return lines


def rows_of(text: str) -> list[Row]:
    """Every line that has anything in it."""
    lines = _lines(_MAILBOX.sub(r"\1\2", _NOISE.sub("", unicodedata.normalize("NFC", text))))
    if sum(bool(re.search(r"[^\d.)\s] {3,}\S", line)) for line in lines) > 1 and not set("\t;,") & set(text):
        lines = [re.sub(r"(?<=\S) {2,}", "\t", line) for line in lines]  # Columns lined up with spaces.
    uses = {each: sum(each in line.strip(" \t") for line in lines) for each in "\t;|,"}
    separator = next((each for each in uses if uses[each] * 2 > max(uses.values())), ",")
    # Beside another separator, a lone comma in most cells parts a surname from a first name.
    commas = [
        cell.count(",") for line in lines for cell in line.split(separator) if may_be_name(cell.strip())
    ]
    commas_part_names = separator == ";" and commas.count(1) * 2 <= len(commas)
    return [
        Row(
            number,
            " ".join(line.split()),
            *_cells(line.strip(" " if separator == "\t" else " \t"), separator, commas_part_names),
        )
        for number, line in enumerate(lines, 1)
        if line.strip(' \t;,|"\u00a0')
    ]
