"""Answers `read_list` with a list's cells, the choice among them, and the names that this gives."""

from tesoro_protocol.desk_commands import LIST_ALPHABETS, MAX_LIST_NAMES, ReadList
from tesoro_protocol.desk_messages import ClassList, ListNote
from tesoro_protocol.text import MAX_NAME, tidy_name
from tesoro_server.desk.class_list import guess
from tesoro_server.desk.class_list.grid import read_grid, refusal
from tesoro_server.identity import free_name

_MOST_NOTES, _NOTE_LENGTH = 300, 80
_FEW_NAMES = 15  # Fewer than this may read well in two alphabets.


def read(asked: ReadList) -> ClassList:
    """Raises Refusal. It may take a second, so call it away from the event loop."""
    grid, encoding, sheets = read_grid(asked)
    layout, columns, skip, in_doubt = guess.choose(guess.Table(grid), asked)
    names: dict[str, int] = {}  # With the row of each.
    notes: list[ListNote] = []
    for y, row in enumerate(grid):
        people = [] if y in skip else guess.people_in(row, layout, columns)
        if any(row) and not people:
            why = "heading" if guess.people_in(row, "cells", columns) or not names else "not_a_name"
            notes.append(ListNote(y + 1, " ".join(filter(None, row))[:_NOTE_LENGTH], why))
        elif people and not names:
            unused = [cell for x, cell in enumerate(row) if x not in columns and cell.strip("0123456789.)")]
            notes += [ListNote(y + 1, cell[:_NOTE_LENGTH], "column") for cell in unused]
        for given in people:
            forms = list(filter(None, map(tidy_name, _short_forms(given)))) or ["?"]
            short = next((form for form in forms if form not in names), forms[0])
            names[name := free_name(short, names)] = y
            if name != given:
                why = "shortened" if name == short else "numbered"
                notes.append(ListNote(y + 1, given[:_NOTE_LENGTH], why, name))
        if len(names) > MAX_LIST_NAMES:
            raise refusal("too_many")
    if not names and asked.columns is None and asked.skip is None and len(sheets) < 2:
        raise refusal("empty")
    in_doubt |= asked.sheet is None and len(sheets) > 1
    in_doubt |= asked.encoding is None and encoding in LIST_ALPHABETS and len(names) < _FEW_NAMES
    found = tuple(names), tuple(notes[:_MOST_NOTES]), layout, in_doubt, encoding, asked.ref
    return ClassList(*found, grid, tuple(columns), tuple(sorted(skip)), tuple(names.values()), sheets)


def _short_forms(name: str) -> list[str]:
    """Ways to write a name, best first. A long one is shortened from the end, and keeps two words."""
    if len(name) <= MAX_NAME or " " not in name:
        return [name[:MAX_NAME]]
    first, *rest = name.split()
    forms = [" ".join([first, *rest[:kept], f"{rest[kept][0]}."]) for kept in range(len(rest) - 1, 0, -1)]
    cut = " ".join([first[: MAX_NAME - 3], *rest])[: MAX_NAME - 1].rstrip() + "."
    return [*forms, f"{first} {rest[0]}", f"{first} {rest[0].split('-')[0]}", cut]
