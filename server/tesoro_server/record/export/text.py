"""The record as JSON lines, and as CSV."""

import csv
import re
from pathlib import Path

import msgspec

from tesoro_server.game.game_record import game_record
from tesoro_server.record.export.rows import Row, rows_of
from tesoro_server.record.export.source import Source
from tesoro_server.record.recorded_games import RecordedGame

_FORMULA = re.compile(r'(^|;)(?=[\s"]*[-=+@])')
"""A spreadsheet that splits lines at `;` begins a cell there too."""


def write_json_lines(source: Source, path: Path) -> None:
    with path.open("wb") as file:
        for _, game in source.games(judged=False):
            row = game.row
            fields = msgspec.structs.asdict(game.summary())
            fields |= {"commit": row.commitment.hex(), "seed": row.seed.hex(), "first": row.first}
            fields |= {"moves": row.moves.lower(), "auto": _made_by_server(game), "hints": bool(row.hinted)}
            file.write(msgspec.json.encode(fields) + b"\n")


def _made_by_server(game: RecordedGame) -> tuple[int, ...]:
    if any(play.left_at is not None for play in game.plays):  # Only then is a replay needed to tell.
        return game_record(game.as_match(), None).auto
    return tuple(index for index, move in enumerate(game.row.moves) if move.isupper())


def write_csv(source: Source, path: Path) -> None:
    # Without the byte order mark, Excel would not read it as UTF-8.
    with path.open("w", encoding="utf-8-sig", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(Row._fields)
        for number, game in source.games(judged=True):
            writer.writerows(map(_cell, row) for row in rows_of(number, game, source.tournaments))


def _cell(value: object) -> object:
    if isinstance(value, str):
        return _FORMULA.sub(r"\1'", value)
    return round(abs(value), 4) if isinstance(value, float) else value
