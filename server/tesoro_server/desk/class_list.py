"""Finds the names in a class list as teachers really have it, and says what it left out or changed."""

import re
from collections.abc import Iterator

from tesoro_protocol.desk_commands import MAX_LIST_BYTES, MAX_LIST_NAMES, ReadList
from tesoro_protocol.desk_messages import ClassList, ListNote
from tesoro_protocol.errors import Refusal
from tesoro_protocol.text import MAX_NAME, printable, tidy_name
from tesoro_server.desk import list_encoding
from tesoro_server.desk.list_rows import Row, may_be_name, rows_of
from tesoro_server.lookalikes import free_name

_MOST_WORDS = 40 * MAX_LIST_NAMES
_MOST_ROWS = 4 * MAX_LIST_NAMES
"""Beyond these two it is no class list, and is refused before it takes the server's time."""
_MOST_NOTES = 300
_NOTE_LENGTH = 80


def read(command: ReadList) -> ClassList:
    """Raises Refusal."""
    if (command.text is None) == (command.data is None):
        raise Refusal("bad_message", "Give `read_list` either `text` or `data`.")
    if len(command.data or (command.text or "").encode(errors="replace")) > MAX_LIST_BYTES:
        advice = f"That is over {MAX_LIST_BYTES:,} bytes. Paste only the names."
        raise Refusal("bad_list", advice, reason="too_big")
    text, encoding = (
        (command.text or "", None) if command.data is None else list_encoding.decode(command.data)
    )

    if len(re.findall(r"\w+", text)) > _MOST_WORDS or len(re.findall(r"\w.*", text)) > _MOST_ROWS:
        raise _too_many()
    notes: list[ListNote] = []
    rows, header = _without_headings(rows_of(text), notes)
    guess, ambiguous = _layout(rows, header)
    layout = command.layout or guess
    found = _by_row(rows, header, notes) if layout == "rows" else _by_cell(rows, notes)
    names: list[str] = []
    for row, given in found:
        if (name := tidy_name(_shortened(given))) is None:
            notes.append(_note(row, "not_a_name", given))
            continue
        if len(names) == MAX_LIST_NAMES:
            raise _too_many()
        names.append(free_name(name, names))
        if names[-1] != given:
            notes.append(_note(row, "shortened" if names[-1] == name else "numbered", given, names[-1]))
    if not names:
        raise Refusal("bad_list", "No names were found. Paste them, one on each line.", reason="empty")
    notes.sort(key=lambda note: note.line)
    return ClassList(tuple(names), tuple(notes[:_MOST_NOTES]), layout, ambiguous, encoding, command.ref)


def _too_many() -> Refusal:
    advice = f"That list has over {MAX_LIST_NAMES} names. Use one class at a time."
    return Refusal("bad_list", advice, reason="too_many")


def _note(row: Row, why: str, text: str | None = None, name: str | None = None) -> ListNote:
    return ListNote(row.line, printable(text or row.text, _NOTE_LENGTH), why, name)


def _without_headings(rows: list[Row], notes: list[ListNote]) -> tuple[list[Row], list[str | None]]:
    """The rows of people, and the header above them. Only the ends of a list are suspected of being titles,
    since a pupil may well be called Lista or Page."""
    headers = [number for number, row in enumerate(rows) if any(row.header) and not row.numbers]
    # A header comes early. One that is repeated further down, for a new page, has nothing above it to drop.
    has_header = bool(headers) and (headers[0] < 5 or headers[0] * 2 < len(rows))
    first, last = headers[0] if has_header else 0, len(rows)
    is_numbered = sum(row.numbers > 0 for row in rows[first:]) > max(1, len(rows[first:]) / 2)

    is_table = sum(len(row.names) > 1 for row in rows[first:]) > max(2, len(rows[first:]) / 2)

    def is_heading(row: Row) -> bool:
        if is_numbered:
            return not row.numbers or not row.names
        if len(rows) == 1 and len(row.names) > 1:
            return False
        has_more = len(row.names[0].split()) > 1 if row.names else False
        if is_table and has_more and len(row.names) == 1:
            return True
        return not row.names or (
            row.looks_like_title and (has_more or len(row.names) < len(row.cells) or ":" in row.text)
        )

    while first < last and is_heading(rows[first]) and not has_header:
        first += 1
    while (
        first < last
        and is_heading(rows[last - 1])
        and (not rows[last - 1].names or rows[last - 1].looks_like_title)
    ):
        last -= 1
    kept = {number for number in range(first, last) if not rows[number].heads_a_group} - set(headers)
    notes += [_note(row, "heading") for number, row in enumerate(rows) if number not in kept]
    return [rows[number] for number in sorted(kept)], rows[headers[0]].header if has_header else []


def _name_columns(rows: list[Row]) -> list[int]:
    """The columns that hold names, and not numbers, addresses, or the same few words over and over."""
    columns: list[int] = []
    for column in range(min(MAX_LIST_NAMES + 1, max((len(row.cells) for row in rows), default=0))):
        cells = [row.cells[column] for row in rows if column < len(row.cells) and row.cells[column]]
        names = [cell for cell in cells if may_be_name(cell) and len(cell) > 1]
        if len(names) * 2 > len(cells) and not (
            columns and len(names) >= 4 and len(set(names)) * 3 <= len(names)
        ):
            columns.append(column)
    return columns


def _layout(rows: list[Row], header: list[str | None]) -> tuple[str, bool]:
    """Whether `rows` or `cells` are people, and whether that is only a guess."""
    kinds, columns = [kind for kind in header if kind], _name_columns(rows)
    if kinds:
        return "rows" if len(set(kinds)) == len(kinds) else "cells", False
    if len(columns) <= 1 or all(len(row.names) <= 1 for row in rows):
        return "rows", False
    names = [name for row in rows for name in row.names]
    if len(rows) == 1 or sum(row.numbers for row in rows) >= len(names):
        return "cells", False
    are_whole = sum(" " in name for name in names) * 4 > len(names) * 3
    return "cells" if are_whole or len(columns) > 2 else "rows", True


def _by_row(rows: list[Row], header: list[str | None], notes: list[ListNote]) -> Iterator[tuple[Row, str]]:
    # Beside a column of surnames, `Name` heads the first names.
    kinds = ("first", "last") if "first" in header else ("whole", "last")
    if "whole" in header and "last" not in header:
        kinds = ("whole", "none")
    columns = [header.index(kind) for kind in kinds if kind in header] or _name_columns(rows)[:2]
    unused: set[int] = set()
    for row in rows:
        parts = [row.cells[column] for column in columns if column < len(row.cells)]
        # A row may lack the number that the others have, and so be out of line with them.
        parts = list(filter(may_be_name, parts)) or (row.names[:2] if not header else [])
        for column, cell in enumerate(row.cells):
            if (
                parts
                and cell
                and cell not in parts
                and column not in unused
                and not cell.rstrip(".)").isdigit()
            ):
                unused.add(column)
                notes.append(_note(row, "column", cell))
        yield row, " ".join(parts)


def _by_cell(rows: list[Row], notes: list[ListNote]) -> Iterator[tuple[Row, str]]:
    for row in rows:
        for cell in row.cells:
            label, colon, name = cell.rpartition(": ")
            if colon:
                notes.append(_note(row, "heading", label))
            if may_be_name(name):
                yield row, name
            elif name and not name.rstrip(".)").isdigit():
                notes.append(_note(row, "not_a_name", name))


def _shortened(name: str) -> str:
    """Middle names go first. Then the last word is cut, as little as can be: it may be the first name."""
    words = name.split()
    if len(name) <= MAX_NAME or len(words) == 1:
        return name[:MAX_NAME]
    first, last = words[0], words[-1]
    forms = (f"{first} {last}", f"{first} {last.split('-')[0]}")
    cut = f"{first[: MAX_NAME - 3]} {last}"[: MAX_NAME - 1] + "."
    return next((form for form in forms if len(form) <= MAX_NAME), cut)
