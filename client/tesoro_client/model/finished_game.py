"""A finished game, with its dice check and its review."""

from contextlib import suppress

from tesoro_protocol.checking import GameChecker, Verdict
from tesoro_protocol.messages import Record
from tesoro_protocol.review import Review
from tesoro_protocol.state import Result


class FinishedGame:
    """It outlives the table's `result`, which a rematch clears."""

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

    def take(self, record: Record) -> None:
        if self._checker and self.verdict is Verdict.UNCHECKED:
            self.verdict = self._checker.judge(self.result, record)
        if len(record.names) == len(self.result.names) and not self.is_solved:
            with suppress(ValueError):
                self.review = Review(record)
