"""Checks a finished game against its commitment, the rules, and everything this client saw of it."""

from collections.abc import Sequence
from enum import Enum, auto

from tesoro_protocol import dice, rules
from tesoro_protocol.messages import Record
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


class Witness:
    """Follows one game, from the first state in which it was seen running."""

    def __init__(self, state: TableState) -> None:
        self.commit = state.commit
        self._rules = state.rules
        self._began: int | None = None
        self._events: dict[int, Event] = {}
        self._positions: dict[int, Game] = {}
        """Both are by the table's step after the move."""

    def see(self, state: TableState, events: Sequence[Event]) -> None:
        """Take note of a state, and of the latest events that led to it."""
        step = state.step
        self._positions.setdefault(step, state.game)
        for event in reversed(events):
            if event.kind == "start":
                self._began = step if self._began is None else self._began
                break
            if event.kind in MOVE_KINDS:
                self._events.setdefault(step, event)
                step -= 1

    def own_record(self, result: Result) -> Record | None:
        """The game as this client saw it, if it saw every move."""
        last = max(self._positions)
        if self._began is None or not 0 < last - self._began <= len(self._events):
            return None
        events = [self._events.get(step) for step in range(self._began + 1, last + 1)]
        if not all(events):
            return None
        moves = "".join("s" if event.kind == "stop" else "r" for event in events if event)
        return Record(self._rules, result.names, self._events[self._began + 1].seat or 0, result.seed, moves)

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
        began = last - len(record.moves)
        if began > min(self._positions) or self._began not in (None, began):
            return Verdict.WRONG_MOVES
        try:
            game = rules.new_game(len(result.names), record.first, self._rules)
            if not self._agrees(began, game):
                return Verdict.WRONG_MOVES
            for step, (after, event) in enumerate(dice.replay(game, result.seed, record.moves), began + 1):
                seen, game = self._events.get(step, event), after
                if seen.die != event.die:
                    return Verdict.WRONG_DICE
                if _essence(seen) != _essence(event) or not self._agrees(step, game):
                    return Verdict.WRONG_MOVES
        except ValueError:
            return Verdict.WRONG_MOVES
        return Verdict.VERIFIED if game.is_over else Verdict.WRONG_MOVES

    def _agrees(self, step: int, game: Game) -> bool:
        seen = self._positions.get(step, game)
        if (seen.chest, seen.loot, seen.pirates, seen.gold) != (
            game.chest,
            game.loot,
            game.pirates,
            game.gold,
        ):
            return False
        return game.is_over or (seen.turn, seen.may_stop) == (game.turn, game.may_stop)


def _essence(event: Event) -> tuple[object, ...]:
    return event.kind, event.seat, event.victim, event.coins or 0
