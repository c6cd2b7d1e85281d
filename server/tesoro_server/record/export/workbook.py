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
from tesoro_server.record.export.rows import local_time, rows_of
from tesoro_server.record.export.source import Source
from tesoro_server.record.queries import Tally, beside_chance, best_first

MAX_ROWS = 1_048_576
_PERCENT = "0.0%"
_DATE = "yyyy-mm-dd hh:mm"


class Column(NamedTuple):
    title: str
    width: int = 11
    number_format: str = "General"


_NAME = Column("Name", 24, "@")
_SKILL = Column("Skill", 11, _PERCENT)
_STANDINGS = (
    *(_NAME, Column("Games"), Column("Wins"), Column("Choices"), _SKILL),
    *(
        Column(f"{title}, {rules} rules", 23, number_format)
        for rules in RULE_SETS
        for title, number_format in (("Games", "General"), ("Wins", "General"), ("Skill", _PERCENT))
    ),
)
_GAMES = (
    *(Column("Game"), Column("Ended", 18, _DATE), Column("Rules"), Column("Players"), Column("Seat"), _NAME),
    *(Column("Kind"), Column("Gold"), Column("Skulls"), Column("Real coins", 14), Column("Won")),
    *(Column("Left"), Column("Choices"), _SKILL, Column("Commit", 68, "@")),
    *(Column("Tournament", 15), Column("Round"), Column("Table"), Column("Points", 11, "0.00")),
)
_TOURNAMENT = (
    *(Column("Place"), _NAME, Column("Games"), Column("Points", 11, "0.00"), Column("Real coins", 14)),
    *(_SKILL, Column("Best choices", 16), Column("Ended", 18, _DATE), Column("Rules"), Column("Rounds")),
    Column("Removed"),
)
_DICE = (
    *(Column("Face"), Column("Times"), Column("Share", 11, _PERCENT), Column("Chance predicts", 19, "0.0")),
    *(Column("Usually at least", 19), Column("Usually at most", 19)),
)


class _Sheet:
    """A table under a header. Rows beyond a worksheet's limit go on in another."""

    def __init__(self, book: Workbook, title: str, columns: Sequence[Column]) -> None:
        self._book = book
        self._title = title
        self._columns = columns
        self._formats = [book.add_format({"num_format": column.number_format}) for column in columns]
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
            self.worksheet.set_column(index, index, column.width)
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
    standings, games = _Sheet(book, "Standings", _STANDINGS), _Sheet(book, "Games", _GAMES)
    tallies: defaultdict[int, dict[str | None, Tally]] = defaultdict(lambda: defaultdict(Tally))
    names: dict[int, str] = {}
    faces = [0] * len(FACES)
    for number, game in source.games(judged=True):
        games.add(rows_of(number, game, source.tournaments))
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
        sheet = _Sheet(book, f"Tournament {number}", _TOURNAMENT)
        about = local_time(ended), tournament.rules, tournament.rounds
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
    sheet, chance, rolls = _Sheet(book, "Dice", _DICE), beside_chance(faces), sum(faces)
    sheet.add(
        (face, times, times / rolls if rolls else None, chance.expected, chance.low, chance.high)
        for face, times in zip(FACES, faces, strict=True)
    )

    def series(column: int) -> dict[str, object]:
        categories, values = (["Dice", 1, index, len(FACES), index] for index in (0, column))
        return {"name": _DICE[column].title, "categories": categories, "values": values}

    bars, line = book.add_chart({"type": "column"}), book.add_chart({"type": "line"})
    bars.add_series(series(1))
    line.add_series(series(3))
    bars.combine(line)
    bars.set_title({"name": "How often each face came up"})
    bars.set_y_axis({"min": 0})
    sheet.worksheet.insert_chart(len(FACES) + 2, 0, bars)
