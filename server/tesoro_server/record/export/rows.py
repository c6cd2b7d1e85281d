"""The table that both kinds of spreadsheet have: a row for each player of each game."""

from collections.abc import Iterator
from datetime import datetime
from typing import NamedTuple

from tesoro_server.record.recorded_games import RecordedGame


class Row(NamedTuple):
    game: int
    ended: datetime
    rules: str
    players: int
    seat: int
    name: str
    kind: str
    gold: int
    skulls: int
    real_coins: int
    won: int
    left: int
    choices: int
    skill: float | None
    commit: str


def local_time(seconds: int) -> datetime:
    return datetime.fromtimestamp(seconds)


def rows_of(number: int, game: RecordedGame) -> Iterator[Row]:
    row = game.row
    setup = number, local_time(row.ended), row.rules, row.players
    for seat, play in enumerate(game.plays, 1):
        coins = play.gold, play.skulls, play.gold - play.skulls
        outcome = int(play.has_won), int(play.left_at is not None), play.choices, play.stakes.skill
        yield Row._make((*setup, seat, play.name, play.kind, *coins, *outcome, row.commitment.hex()))
