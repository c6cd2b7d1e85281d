"""Copies the records of some databases into another, as one record."""

import heapq
import sqlite3
from collections.abc import Iterator, Sequence

from tesoro_server.record import recorded_games, recorded_tournaments, stars
from tesoro_server.record.recorded_games import RecordedGame


def copy(sources: Sequence[sqlite3.Connection], target: sqlite3.Connection) -> bool:
    """Copy all that can be read, the games in the order that they ended. Returns whether that was all."""
    is_whole = True

    def games_in(source: sqlite3.Connection) -> Iterator[RecordedGame]:
        nonlocal is_whole
        for game in recorded_games.salvage(source):
            if game is None:
                is_whole = False
            else:
                yield game

    target.execute("BEGIN")
    recorded_games.add_all(target, heapq.merge(*map(games_in, sources), key=lambda game: game.row.ended))
    for source in sources:
        try:
            for _, ended, tournament in recorded_tournaments.read_all(source):
                recorded_tournaments.put(target, tournament, ended)
            stars.copy(source, target)
        except sqlite3.DatabaseError:
            is_whole = False
    target.execute("COMMIT")
    return is_whole
