"""The games of an export, read one at a time."""

import asyncio
import sqlite3
from collections.abc import Iterator
from pathlib import Path
from typing import Protocol

from tesoro_server.game.analysis import analyse
from tesoro_server.game.match import Match
from tesoro_server.game.odds import Solution, Variant
from tesoro_server.record import recorded_games, recorded_tournaments
from tesoro_server.record.recorded_games import JUDGED, RecordedGame
from tesoro_server.solver.lookup import load
from tesoro_server.solver.process import run_solver


class Report(Protocol):
    def progress(self, done: int, total: int) -> None: ...

    def note(self, text: str) -> None: ...


def _replayed(game: RecordedGame) -> Match | None:
    try:
        return game.as_match()
    except ValueError:
        return None


class Source:
    def __init__(self, db: sqlite3.Connection, cache: Path | None, scratch: Path, report: Report) -> None:
        self.db = db
        self.scratch = scratch
        self.games_read = 0
        self.tournaments = recorded_tournaments.numbers(db)
        self._cache = cache
        self._report = report
        self._solutions: dict[Variant, Solution | None] = {}

    def games(self, *, judged: bool) -> Iterator[tuple[int, RecordedGame]]:
        """Each game with its number, oldest first. With `judged`, skill is worked out where it is missing.

        Otherwise the seed and the moves are what is wanted, so each game is played again to check them.
        """
        total, damaged = recorded_games.last_number(self.db), 0
        for number, game in zip(range(1, total + 1), recorded_games.salvage(self.db), strict=False):
            self._report.progress(number, total)
            if game and judged and game.row.stage != JUDGED:
                game = self._judged(game)
            elif game and not judged and _replayed(game) is None:
                game = None
            if game is None:
                damaged += 1
                continue
            self.games_read += 1
            yield number, game
        if damaged:
            self._report.note(f"Left out as damaged: {damaged} of {total} games.")

    def _judged(self, game: RecordedGame) -> RecordedGame | None:
        played = _replayed(game)
        if played is None:
            return None
        variant = game.row.players, game.row.rules
        if variant not in self._solutions and not game.row.hinted:
            self._solutions[variant] = self._solve(variant)
        return game.with_analysis(analyse(played, self._solutions.get(variant)))

    def _solve(self, variant: Variant) -> Solution | None:
        """The server's cache is only read: a file made there by another user could shut the server out."""
        if self._cache and (cached := load(self._cache, variant)):
            return cached
        try:
            asyncio.run(run_solver(self.scratch, variant))
        except OSError as error:
            players, rules = variant
            self._report.note(f"Skill leaves out the games for {players} under {rules} rules: {error}")
        return load(self.scratch, variant)
