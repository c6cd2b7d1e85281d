"""The table that both kinds of spreadsheet have: a row for each player of each game."""

from collections.abc import Iterator
from datetime import datetime
from typing import NamedTuple

from tesoro_protocol.record_messages import FORGOTTEN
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
    tournament: int | None
    round: int | None
    table: int | None
    points: float | None


def local_time(seconds: int) -> datetime:
    return datetime.fromtimestamp(seconds)


def rows_of(number: int, game: RecordedGame, tournaments: dict[str, int]) -> Iterator[Row]:
    """`tournaments` has their numbers by id. One that has not ended is given the next."""
    row, winners = game.row, sum(play.is_winner for play in game.plays)
    tournament = (
        None if row.tournament is None else tournaments.setdefault(row.tournament, len(tournaments) + 1)
    )
    setup = number, local_time(row.ended), row.rules, row.players
    for seat, play in enumerate(game.plays, 1):
        coins = play.gold, play.skulls, play.gold - play.skulls
        outcome = int(play.has_won), int(play.left_at is not None), play.choices, play.stakes.skill
        who = play.who.name, "forgotten" if play.who.name == FORGOTTEN else play.kind
        fixture = tournament, row.round, row.table_number, tournament and row.players / winners * play.has_won
        yield Row._make((*setup, seat, *who, *coins, *outcome, row.commitment.hex(), *fixture))
