"""Guesses which rows are people and which columns are their names, from what the cells look like."""

import re
from collections import Counter
from statistics import mode

from tesoro_protocol.desk_commands import ReadList

_NUMBERING = re.compile(r"^\(?#?\d{1,3}(?:\s*[.):\-–]+\s*|\s+)(?=[^\W\d]\W*[^\W\d])")
_AROUND = re.compile(_NUMBERING.pattern + r"|^[-–—•*·▪●○◦☐☑✓\uf0b7]+| ?<[^<>@ ]+@[^<> ]+>")
_DATA = re.compile(r".*(@\S+\.|://|:$|: |\d[:/.]\d|\d{4}-|[=\[]).*|\d+ ?\w?|[\W\d_]*|#[A-Z/0]+[!?]?|```\w*")
_DETAIL = re.compile(r"\D\d|@|\d{4}")
# `Forename` or `Class Four` above `Ann` is a name by its looks, so a few words settle such cases.
_LABELS = {
    "first": r"^first$|(first|fore|given|vor).?name|\b(imi[eę]|imiona|prénom|ім.я)\b",
    "last": r"^last$|(last|sur|family|nach).?name|\b(nazwisko|apellidos?|прізвище)\b",
    "whole": r"\b(names?|nom|nombre)\b|"
    r"^(pupils?|students?|player|ucze[ńn]|uczniowie|boys|girls|chłopcy|dziewczynki|dziewczęta)\W*$",
}
_TITLE = re.compile(
    r"(?i)(class|list|year|grade|form|group|team|table|school|teacher|total|count|klasa|lista|rok|grupa|"
    r"drużyna|stolik|szkoła|wychowaw\w+|nauczyciel|razem|suma|liczba|dziennik|strona|obecność) |page \d"
)
_TITLE_END = re.compile(r"(?i) (class|\d{4}|\d+[a-z]|\d+ \w+ \d+)$")


def _name_in(cell: str) -> str:
    """The cell without numbering, a bullet, quotes or an address, unless that is all it has."""
    return " ".join(_AROUND.sub("", cell).replace(",", " ").split()).strip('"„“”* ') or cell


def _kind(cell: str) -> str:
    """Empty, `words`, `numbered` as in `1. Ann`, `code` as in `ann7`, or `data`, which cannot be a name."""
    if not cell or _DATA.fullmatch(name := _name_in(cell)):
        return cell and "data"
    return "code" if re.search("[0-9]", name) else "numbered" if _NUMBERING.match(cell) else "words"


def _ends_small(cell: str) -> bool:
    return cell.split(" ")[-1].islower()


def _role(label: str) -> str:
    parts = [part for part, words in _LABELS.items() if re.search(words, label.lower().replace("_", " "))]
    return "whole" if parts[:2] == ["first", "last"] else next(iter(parts), "")


class Table:
    """A grid with the kind of cell that is usual in each column, its header, and the rows below that."""

    def __init__(self, grid: tuple[tuple[str, ...], ...]) -> None:
        self.grid, width = grid, range(len(grid[0]))
        self.kinds = {y: [_kind(cell) for cell in row] for y, row in enumerate(grid) if any(row)}
        # A fuller row has more votes, and a tie goes to the lower row, so that titles and headers lose.
        votes = [row for row in reversed(self.kinds.values()) for _ in range(min(4, sum(map(bool, row))))]
        self.usual = {x: kind for x in width if (kind := mode(row[x] for row in votes))}
        self.data = [x for x, kind in self.usual.items() if kind in ("code", "data")]
        self.misfits = {y: sum(row[x] != self.usual[x] for x in self.usual) for y, row in self.kinds.items()}
        # A label is not repeated down its column, as a role such as `Student` is.
        uses = Counter(cell for row in grid for cell in set(row))
        labels = {cell for cell, count in uses.items() if 2 * count <= len(self.kinds) + 1 and _role(cell)}
        unlike = (y for y in self.kinds if self.misfits[y] or not re.search(r"[\d@]", "".join(grid[y])))
        self.labelled = {y for y in unlike if labels.intersection(grid[y])}
        early = list(self.kinds)[: max(5, len(self.kinds) // 2)]
        first_usual = next((y for y in early if not self.misfits[y]), len(grid))
        top = next((y for y in early if y in self.labelled or (y < first_usual and self._lacks_data(y))), -1)
        self.header = grid[top] if top >= 0 else ("",) * len(width)
        self.body = [y for y in self.kinds if y > top]
        self.cells = {x: [_name_in(grid[y][x]) for y in self.body if grid[y][x]] for x in width}
        self.worded = self.columns_of("words", "numbered")

    def _lacks_data(self, y: int) -> bool:
        """Whether a full row has words where the others have numbers, dates or addresses."""
        words = sum(self.kinds[y][x] not in ("", "data", self.usual[x]) for x in self.data)
        details = sum(self.kinds[y][x] == self.usual[x] and self.grid[y][x] != "#" for x in self.data)
        others = [self.grid[y][x] for x in self.usual if x not in self.data]
        return 2 * words >= len(self.data) and words > details and bool(others) and all(others)

    def columns_of(self, *kinds: str) -> list[int]:
        counts = Counter(x for y in self.body for x, kind in enumerate(self.kinds[y]) if kind in kinds)
        return [x for x in sorted(counts) if 2 * counts[x] >= len(self.cells[x])]


def choose(table: Table, asked: ReadList) -> tuple[str, list[int], set[int], bool]:
    """The layout, the columns and the rows to skip, as asked or else as guessed, and whether in doubt."""
    layout, columns, in_doubt = _name_columns(table, asked.layout)
    if asked.columns is not None:
        layout, columns, in_doubt = "rows", [x for x in asked.columns if x in table.cells], False
    if asked.skip is not None:
        return layout, columns, {y for y in asked.skip if y < len(table.grid)}, in_doubt
    people, has_odd_rows = _rows_of_people(table, columns, layout)
    return layout, columns, set(table.kinds) - people, in_doubt or has_odd_rows


def people_in(row: tuple[str, ...], layout: str, columns: list[int]) -> list[str]:
    if layout == "cells":
        return [_name_in(cell) for cell in row if _kind(cell) not in ("", "data")]
    return [name] if (name := " ".join(_name_in(row[x]) for x in columns if row[x])) else []


def _name_columns(table: Table, layout: str | None) -> tuple[str, list[int], bool]:
    cells, header = table.cells, table.header
    if not (likely := (worded := table.worded or table.columns_of("code"))):
        return layout or "rows", [], True
    # Most names are longer than a letter, have a capital, and differ. Skip a test that all columns fail.
    likely = [x for x in likely if 2 * sum(len(cell) > 1 for cell in cells[x]) > len(cells[x])] or likely
    likely = [x for x in likely if 2 * sum(map(str.islower, cells[x])) < len(cells[x])] or likely
    whole = [x for x in likely if 4 * sum(" " in cell for cell in cells[x]) > 3 * len(cells[x])]
    surnames = likely[:1] if len(likely) == 2 and not whole and not header[likely[1]] else []
    likely = [x for x in likely if 3 * len(set(cells[x])) > len(cells[x]) or x in surnames] or likely
    roles = {x: role for x in [*likely, *worded] if (role := _role(header[x]))}
    by_role = {role: x for x, role in reversed(roles.items())}
    # Columns that are alike, with no details such as dates beside them, have a person in each cell.
    is_plain = not any(header) and len(table.body) in (1, sum(len(cells[x]) for x in likely))
    are_alike = len(roles) > len(by_role) == 1 if roles else set(likely) <= set(whole) or len(likely) > 2
    are_alike &= not any(_DETAIL.search(cell) for x in table.data if x not in likely for cell in cells[x])
    if layout == "cells" or (not layout and len(likely) > 1 and (is_plain or are_alike)):
        return "cells", worded, not is_plain
    # Beside one part of the name, `Name` heads the other part, unless it has whole names itself.
    first, last = (by_role.get(part, by_role.get("whole")) for part in ("first", "last"))
    if first is not None and last is not None and first != last:
        alone = [x for x in (first, last) if roles[x] == "whole" and x in whole]
        in_doubt = len(roles) > len(by_role) or ("whole" in by_role and len(likely) > 2)
        return "rows", alone or [first, last], in_doubt or bool(alone)
    # The next such column has the rest of the name if it has no header, or if this one lacks a part.
    x = min(likely, key=lambda x: (x not in roles, x not in table.usual))
    rest = next((other for other in likely if other > x), None)
    if rest and ((rest == x + 1 and not header[rest]) or not (x in whole or x in roles)):
        return "rows", [x, rest], True
    return "rows", [x], len(likely) > 1 and (len(roles) != 1 or x not in whole)


def _rows_of_people(table: Table, columns: list[int], layout: str) -> tuple[set[int], bool]:
    grid, body, cells = table.grid, table.body, table.cells
    names = {y: next((grid[y][x] for x in columns if grid[y][x]), "") for y in body}
    looks = {y: (" " in _name_in(name), "," in name, _ends_small(name)) for y, name in names.items()}
    alike = Counter(looks.values())
    # A column such as the role has the same words in nearly every row.
    same = {x: mode(cells[x]) for x in table.worded if 4 * cells[x].count(mode(cells[x])) > 3 * len(body)}
    people, in_doubt = dict[int, set[str]](), False
    for y, name in names.items():
        kinds, is_odd = {table.kinds[y][x] for x in columns}, alike[looks[y]] == 1 < max(alike.values())
        may_be_title = len(body) > 1 and (layout == "rows" or sum(map(bool, grid[y])) == 1)
        is_heading = y in table.labelled or grid[y] == table.header
        is_heading |= may_be_title and _is_title(table, y, name, is_odd, is_first=not people)
        # Someone who joined a meeting twice is in two rows, with the same address or with times.
        person = {cell for x, cell in enumerate(grid[y]) if x in columns or "@" in cell}
        is_again, is_end = person in people.values(), not people or y == body[-1]
        if is_heading or kinds <= {"", "data"} or (is_again and re.search(r"@|\d:\d\d", " ".join(grid[y]))):
            in_doubt |= "words" in kinds or not is_end or ("code" in kinds and bool(people))
            continue
        in_doubt |= layout == "rows" and table.misfits[y] > (0 if is_end else len(table.usual) // 2)
        in_doubt |= is_odd and (not people or _ends_small(name) or (is_end and bool(table.data)))
        in_doubt |= (is_again and bool(table.data)) or any(_name_in(grid[y][x]) != same[x] for x in same)
        in_doubt |= bool(re.search("[(<\ufffd]| - ", _name_in(name)))
        people[y] = person
    has_a_gap = len({y - 1 in table.kinds for y in list(people)[1:]}) > 1
    return set(people), in_doubt or has_a_gap


def _is_title(table: Table, y: int, name: str, is_odd: bool, is_first: bool) -> bool:
    """A title says so, or lacks what most rows have. Above all other rows, it need only look odd."""
    misfits, width, is_end = table.misfits[y], len(table.usual), is_first or y == table.body[-1]
    says_so = _TITLE.match(name) and (is_end or misfits or len(name.split()[-1]) < 3)
    if table.worded and (says_so or (is_end and _TITLE_END.search(name))):
        return True
    if is_first and not any(table.header):
        lacks_much = 2 * misfits >= width and (misfits > 3 or table.usual.get(0) in ("numbered", "data"))
        has_gap = y + 1 not in table.kinds and {y + 2, y + 3} <= table.kinds.keys()
        stands_apart = has_gap or 2 * misfits >= width or _ends_small(name) or (width > 1 and " " not in name)
        return lacks_much or (is_odd and stands_apart)
    return 2 * misfits > width > 1 and (is_odd or misfits == width)
