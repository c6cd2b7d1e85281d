"""What has happened at one table: its log, and its last finished game."""

from collections import deque
from collections.abc import Callable, Sequence
from contextlib import suppress

from msgspec.structs import replace

from tesoro_client.model import log, looks
from tesoro_protocol.checking import GameChecker, Verdict, judge_recorded
from tesoro_protocol.messages import GameRecord, Snapshot
from tesoro_protocol.review import Review
from tesoro_protocol.rules import MOVE_KINDS, Event
from tesoro_protocol.state import Result, TableState

LOG_LENGTH = 300


def _players(state: TableState) -> tuple[tuple[str, ...], tuple[int, ...]]:
    """The names and the looks by seat, in the game being played or else in the last one."""
    if state.result and not state.is_playing:
        return state.result.names, looks.in_result(state.result)
    return tuple(seat.name for seat in state.seats), looks.at_table(state)


class FinishedGame:
    """A game's result and review. They are kept here because a rematch clears the table's `result`."""

    def __init__(self, commit: bytes | None, result: Result, checker: GameChecker | None) -> None:
        self.result = result
        self.commit = commit
        self.review: Review | None = None
        self.announced = False
        """Whether the player has seen who won."""
        self.chances_wanted = False
        """Whether the player has asked for the review."""
        self._checker = checker
        self.verdict = checker.judge(result, None) if checker else Verdict.UNCHECKED
        if own := checker and checker.own_record(result):
            self.take(own)

    @property
    def is_solved(self) -> bool:
        """Whether the review has its chances."""
        return bool(self.review and self.review.chances)

    def rename(self, names: tuple[str, ...]) -> None:
        if len(names) == len(self.result.names) and names != self.result.names:
            self.result = replace(self.result, names=names)
            self.review = self.review and Review(replace(self.review.record, names=names))

    def take(self, record: GameRecord) -> None:
        self.rename(record.names)
        if self._checker and self.verdict is Verdict.UNCHECKED:
            self.verdict = self._checker.judge(self.result, record)
        if len(record.names) == len(self.result.names) and not self.is_solved:
            with suppress(ValueError):
                self.review = Review(record)


class TableHistory:
    def __init__(
        self, logged: Callable[[log.LogEntry], None], wiped: Callable[[], None] = lambda: None
    ) -> None:
        self.entries: deque[log.LogEntry] = deque(maxlen=LOG_LENGTH)
        self.finished: FinishedGame | None = None
        self.last_die: int | None = None
        self.missed: bytes | None = None
        """The commit of a game that ended unseen, until the server has said who won."""
        self._logged, self._wiped = logged, wiped
        self._checker: GameChecker | None = None
        self._chat_since_move: list[Event] = []

    def add(self, *entries: log.LogEntry) -> None:
        for entry in entries:
            self.entries.append(entry)
            self._logged(entry)

    def wipe(self) -> None:
        self.entries.clear()
        self._wiped()

    def take(self, record: GameRecord) -> None:
        if self.finished and record.seed == self.finished.result.seed:
            self.finished.take(record)
        if self.missed and (result := judge_recorded(self.missed, record, None)[1]):
            self.missed = None
            self.add(log.GameWon(result, missed=True))

    def follow(self, old: TableState, new: TableState, event: Event) -> None:
        """Take in a delta."""
        self._log_event(event, new, is_latest_move=True)
        self._log_differences(old, new, event.removed)
        self._check(new, [event], new_game=event.kind == "start" or not old.is_playing)

    def catch_up(self, old: TableState | None, snapshot: Snapshot) -> None:
        """Take in a snapshot, logging only what was not seen before the link dropped."""
        new, events = snapshot.state, snapshot.log
        new_game = old is None or old.commit != new.commit
        missed = events if old is None or new_game else self._unseen(events, new.step - old.step)
        if old is None and not new.is_playing:  # A game that was over before this client came is not retold.
            missed = [event for event in missed if event.kind == "say"]
        if old is not None and new.step > old.step and new_game:
            self.missed = old.commit if old.is_playing else None
        elif old is not None and new.step > old.step:
            self.add(log.MovesMissed(new.step - old.step))
        latest = max((at for at, event in enumerate(missed) if event.kind in MOVE_KINDS), default=None)
        for at, event in enumerate(missed):
            self._log_event(event, new, is_latest_move=at == latest)
        if old is not None:
            self._log_differences(old, new)
        # A new commitment at the same step means that the server swapped the seed of a running game.
        # The checker is kept then, so that it reports the swap when the game ends.
        same_game = old is not None and old.is_playing and new.step == old.step
        self._check(new, events, new_game=new_game and not same_game)

    def announce(self, game: FinishedGame) -> None:
        """Log who won. This is a separate step, so that a screen can turn the coins first."""
        if not game.announced:
            game.announced = True
            self.add(log.GameWon(game.result))

    def _log_differences(self, old: TableState, new: TableState, removed: str | None = None) -> None:
        if log.has_forgotten(old, new):
            self.wipe()
        else:
            self.add(*log.differences(old, new, removed))

    def _log_event(self, event: Event, state: TableState, is_latest_move: bool) -> None:
        if event.kind in MOVE_KINDS:
            self._chat_since_move.clear()
            self.last_die = self.last_die if event.kind == "stop" else event.die
            self.add(
                log.MoveMade(event, *_players(state), state.rules, is_latest_move and not state.is_playing)
            )
        elif event.kind == "start":
            self.last_die = None
            self.add(log.GameStarted())
        elif event.kind == "say" and event.text:
            self._chat_since_move = [*self._chat_since_move[-50:], event]
            by_name = dict(zip((seat.name for seat in state.seats), looks.at_table(state), strict=True))
            self.add(log.ChatLine(event.name or "?", event.text, by_name.get(event.name or "")))

    def _unseen(self, events: Sequence[Event], moves: int) -> list[Event]:
        """The events since the last move seen, given that `moves` have been made since."""
        ends = [number + 1 for number, event in enumerate(events) if event.kind in MOVE_KINDS]
        since = events[ends[-moves - 1] if 0 <= moves < len(ends) else 0 :]
        return [event for event in since if event.kind != "start" and event not in self._chat_since_move]

    def _check(self, state: TableState, events: Sequence[Event], new_game: bool) -> None:
        if new_game:
            self._checker = GameChecker(state) if state.is_playing else None
        if self._checker:
            self._checker.see(state, events)
        result = None if state.is_playing else state.result
        if result and self.finished and not self._checker and self.finished.result.seed == result.seed:
            self.finished.rename(result.names)
        elif result:
            self.finished, self._checker = FinishedGame(state.commit, result, self._checker), None
