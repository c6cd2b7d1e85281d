"""Answers questions about the record, in steps between the engine's other jobs."""

import logging
import sqlite3
from collections.abc import Callable
from contextlib import suppress

from msgspec.structs import replace

from tesoro_protocol.commands import Review
from tesoro_protocol.errors import Refusal
from tesoro_protocol.messages import Error, GameRecord, Message
from tesoro_protocol.puzzles import AskVoyage
from tesoro_protocol.record_commands import (
    AskDice,
    AskGames,
    AskProfile,
    AskStandings,
    AskTournaments,
    RecordCommand,
)
from tesoro_protocol.record_messages import DiceCounts, Profile, Standings
from tesoro_protocol.text import MAX_NAME, printable, tidy_name
from tesoro_server.core.changes import RecordQuestion
from tesoro_server.game.game_record import game_record
from tesoro_server.game.odds import Solver, variant_of
from tesoro_server.identity import Identity
from tesoro_server.problems import NotSaved
from tesoro_server.record import queries, recorded_games
from tesoro_server.record.analyst import Analyst, RecordStore
from tesoro_server.record.queries import Steps
from tesoro_server.record.recorded_games import JUDGED, REPLAYED
from tesoro_server.scheduling.job_queue import JobQueue

log = logging.getLogger("tesoro")

_STEPS_BEFORE_ANSWERING = 6
"""So that the answer just after a game is complete, and need not be asked for again."""


class Answers:
    def __init__(self, store: RecordStore, solver: Solver, jobs: JobQueue) -> None:
        self._store = store
        self._solver = solver
        self._jobs = jobs
        self._analyst = Analyst(store, solver)
        self._analysed_db = store.db
        self._is_working = self._wants_skill = False

    def ask(
        self,
        asker: object,
        question: RecordQuestion,
        who: Identity,
        send: Callable[[Message], None],
        on_bug: Callable[[str], None],
    ) -> None:
        """Answer before any later job of `asker` is done."""
        steps = self._answer(question, who)

        def step(_now: float) -> None:
            try:
                next(steps)
            except StopIteration as finished:
                send(finished.value)
            else:
                self._jobs.add_first(asker, (step, on_bug))

        self._jobs.add_first(asker, (step, on_bug))

    def solved(self) -> None:
        if self._wants_skill:
            self._start_working()

    def _answer(self, question: RecordQuestion, who: Identity) -> Steps[Message]:
        try:
            if isinstance(question, Review):
                return self._review(question)
            return replace((yield from self._look_up(question, who)), ref=question.ref)
        except Refusal as refusal:
            return Error(refusal.code, refusal.text, question.ref)
        except sqlite3.DatabaseError as error:
            self._store.reading_failed(error)
            return Error(
                "server_error", "The record cannot be read just now. Try again shortly.", question.ref
            )

    def _look_up(self, question: RecordCommand | AskVoyage, who: Identity) -> Steps[Message]:
        def db() -> sqlite3.Connection:
            return self._store.db

        match question:
            case AskVoyage():
                return queries.voyage(db(), who)
            case AskGames(name=name):
                return (yield from queries.games(db, name and _name(name), question.before))
            case AskTournaments():
                return (yield from queries.tournaments(db, question.before))
            case AskStandings():
                return (yield from self._after_analysis(JUDGED, queries.standings(db, question)))
            case AskProfile():
                return (yield from self._after_analysis(JUDGED, queries.profile(db, _name(question.name))))
        assert isinstance(question, AskDice)
        return (yield from self._after_analysis(REPLAYED, queries.dice(db, question.since)))

    def _review(self, question: Review) -> GameRecord:
        number = recorded_games.number_of(self._store.db, question.commit or b"")
        game = None if number is None else recorded_games.read(self._store.db, number)
        if game is None:
            raise Refusal("wrong_phase", "No finished game has that `commit`.")
        try:
            played = game.as_match()
        except ValueError:
            raise Refusal("wrong_phase", "That game is damaged, and cannot be replayed.") from None
        variant = variant_of(played.game)
        if question.solve is not False and variant not in self._solver.ready:
            self._solver.want(variant)
        record = game_record(played, self._solver.ready.get(variant))
        if not question.dated:
            return record
        return replace(record, ended=game.row.ended, hinted=played.roster.hinted)

    def _after_analysis(self, stage: int, query: Steps[Standings | Profile | DiceCounts]) -> Steps[Message]:
        """Set the analyst going, and then answer, with `pending` if any game has yet to reach `stage`."""
        if self._analyst.is_pending(stage):
            self._wants_skill |= stage == JUDGED
            for _ in range(0 if self._is_working else _STEPS_BEFORE_ANSWERING):
                if self._work():
                    yield
            self._start_working()
        pending = self._analyst.is_pending(stage)
        return replace((yield from query), pending=pending)

    def _work(self) -> bool:
        """One step of the analyst's. False if it has nothing to do, or cannot save."""
        if self._analysed_db is not self._store.db:
            self._analysed_db = self._store.db
            self._analyst.start_over()
        with suppress(NotSaved):
            if self._analyst.step():
                return True
        return False

    def _start_working(self) -> None:
        def step(_now: float) -> None:
            self._is_working = False
            try:
                if self._work():
                    self._start_working()
                # Later games wait until somebody asks again.
                self._wants_skill &= self._analyst.is_pending(JUDGED)
                if self._wants_skill:
                    self._analyst.request_solutions()
            except sqlite3.DatabaseError as error:
                self._store.reading_failed(error)

        if not self._is_working:
            self._is_working = True
            self._jobs.add(self, (step, None))


def _name(text: str) -> str:
    """Text that cannot be a name is nobody's, and is cut so that it is cheap to look up."""
    return tidy_name(text) or printable(text, MAX_NAME) + "\ufffd"
