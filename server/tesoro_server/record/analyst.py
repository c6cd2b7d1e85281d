"""Works out each recorded game once, in small steps, and only after somebody has asked."""

import logging
import sqlite3
from collections.abc import Callable
from typing import Protocol

from tesoro_server.game.analysis import analyse
from tesoro_server.game.odds import VARIANTS, Solver
from tesoro_server.record import recorded_games
from tesoro_server.record.recorded_games import JUDGED, NEW, REPLAYED, RecordedGame

log = logging.getLogger("tesoro")

GAMES_A_SAVE = 16
_WAITING = f"""
    SELECT id FROM games WHERE stage < {JUDGED} AND stage = ? AND players = ? AND rules = ?
    ORDER BY id DESC LIMIT ?
"""


class RecordStore(Protocol):
    """Where the record is kept."""

    @property
    def db(self) -> sqlite3.Connection: ...

    def change_record(self, change: Callable[[sqlite3.Connection], None]) -> None: ...

    def reading_failed(self, error: sqlite3.Error) -> None: ...


class Analyst:
    """Dice and raids need only a replay. Skill needs a solution too, so a game may be taken up twice."""

    def __init__(self, store: RecordStore, solver: Solver) -> None:
        self._store = store
        self._solver = solver
        self._chosen: list[int] = []
        self._unsaved: dict[int, RecordedGame] = {}

    def is_pending(self, stage: int) -> bool:
        """Whether any game has yet to reach `stage`."""
        query = f"SELECT 1 FROM games WHERE stage < {JUDGED} AND stage < ? LIMIT 1"
        return bool(self._store.db.execute(query, (stage,)).fetchall())

    def request_solutions(self) -> None:
        for variant in VARIANTS:
            if self._store.db.execute(_WAITING, (REPLAYED, *variant, 1)).fetchall():
                self._solver.want(variant)

    def step(self) -> bool:
        """Work out one game, or save some. False if nothing can be done for now. Raises NotSaved."""
        if not (self._chosen or self._unsaved):
            self._chosen = self._choose()
        if self._chosen:
            self._work_out(self._chosen.pop())
        elif self._unsaved:
            games, self._unsaved = self._unsaved, {}
            self._store.change_record(lambda db: _save(db, games))
        else:
            return False
        return True

    def start_over(self) -> None:
        """Drop what is not saved, since the games may have other numbers now."""
        self._chosen, self._unsaved = [], {}

    def _choose(self) -> list[int]:
        """The newest games that can be taken further, since today's are asked for most."""
        kinds = [(NEW, *variant) for variant in VARIANTS]
        kinds += [(REPLAYED, *variant) for variant in VARIANTS if variant in self._solver.ready]
        found = [n for kind in kinds for (n,) in self._store.db.execute(_WAITING, (*kind, GAMES_A_SAVE))]
        return sorted(found)[-GAMES_A_SAVE:]

    def _work_out(self, number: int) -> None:
        game = recorded_games.read(self._store.db, number)
        if game is None:
            raise sqlite3.DatabaseError(f"game {number} has no players")
        try:
            solution = self._solver.ready.get((game.row.players, game.row.rules))
            self._unsaved[number] = game.with_analysis(analyse(game.as_match(), solution))
        except ValueError as error:
            log.error("game %d of the record is damaged, and adds nothing to skill: %s", number, error)
            self._unsaved[number] = RecordedGame(game.row._replace(stage=JUDGED), ())


def _save(db: sqlite3.Connection, games: dict[int, RecordedGame]) -> None:
    for number, game in games.items():
        recorded_games.save_analysis(db, number, game)
