"""The part of a session that follows the voyage and the class's question."""

from collections.abc import Callable

from tesoro_client.model import log
from tesoro_client.model.intents import Intent
from tesoro_client.model.state import SessionState
from tesoro_client.model.voyage import CloseVoyage, Lesson, OpenVoyage, ShowQuestion, VoyageState
from tesoro_protocol.commands import Command, Leave
from tesoro_protocol.desk_messages import Done
from tesoro_protocol.messages import Error, Message, Welcome
from tesoro_protocol.puzzles import (
    AskPuzzle,
    AskVoyage,
    Judged,
    Puzzle,
    Question,
    Solve,
    Solved,
    Vote,
    Voyage,
)


class Puzzles:
    def __init__(self, state: SessionState, request: Callable[[Command], None]) -> None:
        self._state, self._request = state, request
        state.voyage = VoyageState() if state.options.is_voyage else None

    def act(self, intent: Intent) -> None:
        state = self._state
        match intent:
            case OpenVoyage(island):
                state.voyage = state.voyage or VoyageState()
                state.voyage.open(island)
                if state.is_on_island and not state.is_playing:
                    self._request(Leave())
                self.ask_again()
            case CloseVoyage():
                state.voyage = None
            case ShowQuestion(shown) if state.lesson:
                state.lesson.is_shown = shown

    def ask_again(self) -> None:
        """Ask the server for the stars, and for a puzzle if one is awaited."""
        if voyage := self._state.voyage:
            self._request(AskVoyage())
            if voyage.island is not None and not (voyage.on_map or voyage.puzzle):
                self._request(AskPuzzle(voyage.island))

    def receive(self, message: Message) -> None:
        state, voyage = self._state, self._state.voyage
        request = state.requests.get(getattr(message, "ref", None))
        if state.is_playing and voyage:
            voyage.chose_well = None
        match message:
            case Welcome():
                state.lesson = None
            case Question():
                same = state.lesson if state.lesson and state.lesson.question.id == message.id else None
                vote = message.yours or (same.vote if same else None)
                state.lesson = Lesson(message, vote) if message.id and message.position else None
            case Done() if (
                isinstance(request, Vote) and state.lesson and state.lesson.question.id == request.id
            ):
                state.lesson.vote = request.choice
            case Judged():
                state.voyage = voyage or VoyageState()
                state.voyage.take(None, message)
                state.history.add(log.CaptainJudged(message.chose_well))
            case Voyage() | Puzzle() | Solved() if voyage:
                voyage.take(request, message)
                if isinstance(message, Solved):
                    self._request(AskVoyage())
            case Error(code="bad_message") if isinstance(request, AskVoyage):
                state.voyage = None
            case Error() if voyage and isinstance(request, AskPuzzle | Solve):
                voyage.open(None)
