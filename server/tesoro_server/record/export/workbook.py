"""The record as a workbook, written row by row so that its size does not matter."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import datetime
from pathlib import Path
from typing import Any, NamedTuple

from xlsxwriter import Workbook
from xlsxwriter.exceptions import FileCreateError

from tesoro_protocol.rules import FACES, RULE_SETS
from tesoro_server.record import recorded_games, recorded_tournaments
from tesoro_server.record.export.rows import Row, local_time, rows_of
from tesoro_server.record.export.source import Source
from tesoro_server.record.queries import Tally, beside_chance, best_first
from tesoro_words import server as words
from tesoro_words.language import Sentence

MAX_ROWS = 1_048_576
_PERCENT = "0.0%"
_DATE = "yyyy-mm-dd hh:mm"


_FORMATS = {
    "name": "@",
    "commit": "@",
    "skill": _PERCENT,
    "share": _PERCENT,
    "ended": _DATE,
    "points": "0.00",
    "chance_predicts": "0.0",
}
_WIDTHS = {"name": 24, "commit": 68, "ended": 18}


class Column(NamedTuple):
    kind: str
    """A key of `words.COLUMNS`."""
    title: str


def _columns(*kinds: str) -> list[Column]:
    return [Column(kind, words.COLUMNS[kind]()) for kind in kinds]


def _rule_set(name: str) -> str:
    return Sentence(name)()  # The clients' short word for a rule set is its name.


class _Sheet:
    """A table under a header. Rows beyond a worksheet's limit go on in another."""

    def __init__(self, book: Workbook, title: str, columns: Sequence[Column]) -> None:
        self._book = book
        self._title = title
        self._columns = columns
        self._formats = [
            book.add_format({"num_format": _FORMATS.get(column.kind, "General")}) for column in columns
        ]
        self._header = book.add_format({"bold": True, "bg_color": "#F4E3B2", "bottom": 1})
        self._parts = 0
        self._begin()

    def _begin(self) -> None:
        self._parts += 1
        self._row = 0
        self.worksheet = self._book.add_worksheet(
            self._title + (f" {self._parts}" if self._parts > 1 else "")
        )
        self.worksheet.freeze_panes(1, 0)
        self.worksheet.repeat_rows(0)
        self.worksheet.set_landscape()
        self.worksheet.fit_to_pages(1, 0)
        for index, column in enumerate(self._columns):
            self.worksheet.set_column(index, index, max(_WIDTHS.get(column.kind, 11), len(column.title) + 4))
            self.worksheet.write_string(0, index, column.title, self._header)

    def add(self, rows: Iterable[Sequence[Any]]) -> None:
        for row in rows:
            if self._row + 1 == MAX_ROWS:
                self.finish()
                self._begin()
            self._row += 1
            for index, value in enumerate(row):
                self._write(index, value)

    def finish(self) -> None:
        self.worksheet.autofilter(0, 0, self._row, len(self._columns) - 1)

    def _write(self, column: int, value: Any) -> None:
        sheet, place, cell_format = self.worksheet, (self._row, column), self._formats[column]
        if isinstance(value, str) and value.startswith("<r>"):
            # XlsxWriter would take this for its own markup of rich text. In pieces, it stays text.
            sheet.write_rich_string(*place, value[0], value[1], value[2:], cell_format)
        elif isinstance(value, str):
            sheet.write_string(*place, value, cell_format)
        elif isinstance(value, datetime):
            sheet.write_datetime(*place, value, cell_format)
        elif value is not None:
            sheet.write_number(*place, value, cell_format)


def write_workbook(source: Source, path: Path) -> None:
    book = Workbook(path, {"constant_memory": True, "tmpdir": source.scratch, "use_zip64": True})
    by_rules = [
        Column(kind, title(rules=_rule_set(rules)))
        for rules in RULE_SETS
        for kind, title in words.COLUMNS_BY_RULES.items()
    ]
    standings = _Sheet(
        book, words.SHEETS["standings"](), _columns("name", "games", "wins", "choices", "skill") + by_rules
    )
    games = _Sheet(book, words.SHEETS["games"](), _columns(*Row._fields))
    tallies: defaultdict[int, dict[str | None, Tally]] = defaultdict(lambda: defaultdict(Tally))
    names: dict[int, str] = {}
    faces = [0] * len(FACES)
    for number, game in source.games(judged=True):
        rows = rows_of(number, game, source.tournaments)
        games.add(row._replace(rules=_rule_set(row.rules), kind=words.KINDS[row.kind]()) for row in rows)
        faces = [known + more for known, more in zip(faces, game.faces, strict=True)]
        for seat, person, name in recorded_games.people_in(source.db, number):
            play, names[person] = game.plays[seat], name
            for rules in (None, game.row.rules):
                tallies[person][rules] = tallies[person][rules].plus(1, play.has_won, *play.stakes)
    games.finish()

    ranked = sorted(tallies, key=lambda person: best_first(tallies[person][None].standing(names[person])))
    standings.add(_standing_row(names[person], tallies[person]) for person in ranked)
    standings.finish()
    _add_tournaments(book, source)
    _add_dice(book, faces)
    try:
        book.close()
    except FileCreateError as error:
        raise error.args[0] from None


def _standing_row(name: str, tallies: dict[str | None, Tally]) -> list[object]:
    overall, *by_rules = (tallies[rules].standing(name) for rules in (None, *RULE_SETS))
    parts = [value for row in by_rules for value in (row.games, row.wins, row.skill)]
    return [name, overall.games, overall.wins, overall.choices, overall.skill, *parts]


def _add_tournaments(book: Workbook, source: Source) -> None:
    for number, ended, tournament in recorded_tournaments.read_all(source.db):
        placing = _columns("place", "name", "games", "points", "real_coins", "skill", "best_choices")
        sheet = _Sheet(
            book,
            f"{words.SHEETS['tournament']()} {number}",
            placing + _columns("ended", "rules", "rounds", "removed"),
        )
        about = local_time(ended), _rule_set(tournament.rules), tournament.rounds
        sheet.add(
            (
                row.place,
                row.name,
                row.games,
                row.points,
                row.gold,
                row.skill,
                int(row.best_choices),
                *about,
                int(row.removed),
            )
            for _, row in tournament.rows
        )
        sheet.finish()


def _add_dice(book: Workbook, faces: list[int]) -> None:
    title, columns = (
        words.SHEETS["dice"](),
        _columns("face", "times", "share", "chance_predicts", "usually_at_least", "usually_at_most"),
    )
    sheet, chance, rolls = _Sheet(book, title, columns), beside_chance(faces), sum(faces)
    sheet.add(
        (face, times, times / rolls if rolls else None, chance.expected, chance.low, chance.high)
        for face, times in zip(FACES, faces, strict=True)
    )

    def series(column: int) -> dict[str, object]:
        categories, values = ([title, 1, index, len(FACES), index] for index in (0, column))
        return {"name": columns[column].title, "categories": categories, "values": values}

    bars, line = book.add_chart({"type": "column"}), book.add_chart({"type": "line"})
    bars.add_series(series(1))
    line.add_series(series(3))
    bars.combine(line)
    bars.set_title({"name": words.DICE_CHART()})
    bars.set_y_axis({"min": 0})
    sheet.worksheet.insert_chart(len(FACES) + 2, 0, bars)
