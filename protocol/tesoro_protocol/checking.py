"""Checks a finished game against its commitment, the rules, and everything a client saw of it."""

from collections.abc import Sequence
from enum import Enum, auto

from tesoro_protocol import dice, rules
from tesoro_protocol.messages import Record
from tesoro_protocol.record_messages import PastGame
from tesoro_protocol.rules import MOVE_KINDS, Event, Game
from tesoro_protocol.state import Result, TableState


class Verdict(Enum):
    VERIFIED = auto()
    UNCHECKED = auto()
    """Nothing is wrong, but too little was seen to say that all is right."""
    WRONG_SEED = auto()
    WRONG_DICE = auto()
    WRONG_MOVES = auto()
    WRONG_RESULT = auto()

    @property
    def is_warning(self) -> bool:
        return self not in (Verdict.VERIFIED, Verdict.UNCHECKED)


class GameChecker:
    """Checks one game. Make it from the first state in which that game was seen running, then call
    `see` with that state and each later one, and `judge` at the end.
    """

    def __init__(self, state: TableState) -> None:
        self.commit = state.commit
        self._rules = state.rules
        self._start_step: int | None = None
        # Both are keyed by the table's step after the move.
        self._events: dict[int, Event] = {}
        self._positions: dict[int, Game] = {}

    def see(self, state: TableState, events: Sequence[Event]) -> None:
        """Take note of a state, and of the latest events that led to it."""
        step = state.step
        self._positions.setdefault(step, state.game)
        for event in reversed(events):
            if event.kind == "start":
                self._start_step = step if self._start_step is None else self._start_step
                break
            if event.kind in MOVE_KINDS:
                self._events.setdefault(step, event)
                step -= 1

    def own_record(self, result: Result) -> Record | None:
        """The game as this client saw it, if it saw every move."""
        last = max(self._positions)
        if self._start_step is None or not 0 < last - self._start_step <= len(self._events):
            return None
        events = [self._events.get(step) for step in range(self._start_step + 1, last + 1)]
        if not all(events):
            return None
        moves = "".join("s" if event.kind == "stop" else "r" for event in events if event)
        return Record(
            self._rules, result.names, self._events[self._start_step + 1].seat or 0, result.seed, moves
        )

    def judge(self, result: Result, record: Record | None) -> Verdict:
        """The verdict once the final state has been seen. The server's `record` fills in what was missed."""
        if dice.commitment(result.seed) != self.commit:
            return Verdict.WRONG_SEED
        last = max(self._positions)
        scored = rules.score(result.gold, dice.fakes(result.seed))
        if result.gold != self._positions[last].gold or scored != (result.skulls, result.winners):
            return Verdict.WRONG_RESULT
        record = self.own_record(result) or record
        if record is None or self._rules not in rules.RULE_SETS:
            return Verdict.UNCHECKED
        start_step = last - len(record.moves)
        if start_step > min(self._positions) or self._start_step not in (None, start_step):
            return Verdict.WRONG_MOVES
        try:
            game = rules.new_game(len(result.names), record.first, self._rules)
            if not self._matches_seen(start_step, game):
                return Verdict.WRONG_MOVES
            for step, (after, event) in enumerate(
                dice.replay(game, result.seed, record.moves), start_step + 1
            ):
                seen, game = self._events.get(step, event), after
                if seen.die != event.die:
                    return Verdict.WRONG_DICE
                if _checked_fields(seen) != _checked_fields(event) or not self._matches_seen(step, game):
                    return Verdict.WRONG_MOVES
        except ValueError:
            return Verdict.WRONG_MOVES
        return Verdict.VERIFIED if game.is_over else Verdict.WRONG_MOVES

    def _matches_seen(self, step: int, game: Game) -> bool:
        """Whether the replayed `game` is the position seen at `step`. True if none was seen."""
        seen = self._positions.get(step, game)
        if _pieces(seen) != _pieces(game):
            return False
        # Nobody is on turn in a finished game, so a server may leave any value there.
        return game.is_over or (seen.turn, seen.may_stop) == (game.turn, game.may_stop)


def judge_recorded(
    commit: bytes | None, record: Record, listed: PastGame | None
) -> tuple[Verdict, Result | None]:
    """Check a game from a server's record against its commitment, the rules and what a list said of it.

    The result is that of replaying it, or None if it cannot be replayed.
    """
    if dice.commitment(record.seed) != commit:
        return Verdict.WRONG_SEED, None
    if record.rules not in rules.RULE_SETS:
        return Verdict.UNCHECKED, None
    try:
        opening = rules.new_game(len(record.names), record.first, record.rules)
        last = [opening, *(game for game, _ in dice.replay(opening, record.seed, record.moves))][-1]
    except ValueError:
        return Verdict.WRONG_MOVES, None
    if not last.is_over:
        return Verdict.WRONG_MOVES, None
    skulls, winners = rules.score(last.gold, dice.fakes(record.seed))
    result = Result(record.names, last.gold, skulls, winners, record.seed, record.looks, record.left)
    if listed and (listed.gold, listed.skulls, listed.winners) != (
        result.gold,
        result.skulls,
        result.winners,
    ):
        return Verdict.WRONG_RESULT, result
    return Verdict.VERIFIED, result


def _pieces(game: Game) -> tuple[object, ...]:
    return game.chest, game.loot, game.pirates, game.gold


def _checked_fields(event: Event) -> tuple[object, ...]:
    return event.kind, event.seat, event.victim, event.coins or 0
