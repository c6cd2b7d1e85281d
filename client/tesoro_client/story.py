"""What has happened at one table, as the player is told it: the log, and the outcome of each game."""

from collections import deque
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass

from tesoro_client.i18n import _, ngettext
from tesoro_client.review import Review
from tesoro_client.witness import Verdict, Witness
from tesoro_client.words import company, play, terms
from tesoro_protocol.messages import Record, Snapshot
from tesoro_protocol.rules import MOVE_KINDS, Event
from tesoro_protocol.state import Result, TableState


@dataclass(frozen=True)
class Line:
    text: str
    kind: str = "note"
    """An event's kind, or `note`."""
    seat: int | None = None


class Outcome:
    """A finished game. It outlives the table's `result`, which a rematch clears."""

    def __init__(self, state: TableState, result: Result, witness: Witness | None) -> None:
        self.result = result
        self.commit = state.commit
        self.review: Review | None = None
        self.told = False
        """Whether the player has seen who won."""
        self._witness = witness
        self.verdict = witness.judge(result, None) if witness else Verdict.UNCHECKED
        if own := witness and witness.own_record(result):
            self.take(own)

    @property
    def is_solved(self) -> bool:
        """Whether the review has its odds."""
        return bool(self.review and self.review.chances)

    def take(self, record: Record) -> None:
        if self._witness and self.verdict is Verdict.UNCHECKED:
            self.verdict = self._witness.judge(self.result, record)
        if len(record.names) == len(self.result.names) and not self.is_solved:
            with suppress(ValueError):
                self.review = Review(record)


def names_in_game(state: TableState) -> tuple[str, ...]:
    """By seat, in the game being played or else in the last one."""
    return state.result.names if state.result and not state.is_playing else tuple(s.name for s in state.seats)


class Story:
    def __init__(self, tell: Callable[[Line], None]) -> None:
        self.lines: deque[Line] = deque(maxlen=300)
        self.outcome: Outcome | None = None
        self.last_roll: Event | None = None
        self._tell = tell
        self._witness: Witness | None = None
        self._chat_since_move: list[Event] = []

    def note(self, texts: Iterable[str]) -> None:
        for text in texts:
            self._add(Line(text))

    def _add(self, line: Line) -> None:
        self.lines.append(line)
        self._tell(line)

    def _narrate(self, event: Event, state: TableState) -> None:
        names = names_in_game(state)
        if event.kind in MOVE_KINDS:
            self._chat_since_move.clear()
            self.last_roll = self.last_roll if event.kind == "stop" else event
            self._add(Line(play.move(event, names, state.rules), event.kind, event.seat))
        elif event.kind == "start":
            self.last_roll = None
            self._add(Line(_("A new game begins."), "start"))
        elif event.kind == "say" and event.text:
            self._chat_since_move = [*self._chat_since_move[-50:], event]
            seat = next((n for n, seat in enumerate(state.seats) if seat.name == event.name), None)
            # The quotes keep a chat line from passing for one of the game's own.
            self._add(
                Line(_('{name} says: "{text}"').format(name=event.name or "?", text=event.text), "say", seat)
            )

    def follow(self, old: TableState, new: TableState, event: Event) -> None:
        """Take in a delta."""
        self._narrate(event, new)
        self.note(company.comings_and_goings(old, new))
        self.note(company.option_changes(old, new))
        self._witness_step(new, [event], new_game=event.kind == "start" or not old.is_playing)

    def catch_up(self, old: TableState | None, snapshot: Snapshot) -> None:
        """Take in a snapshot, telling only what was not seen before the link dropped."""
        new, log = snapshot.state, snapshot.log
        new_game = old is None or old.commit != new.commit
        missed = log if old is None or new_game else self._after(log, new.step - old.step)
        if old is None and not new.is_playing:  # A game that was over before this client came is not retold.
            missed = [event for event in missed if event.kind == "say"]
        if old is not None and new.step > old.step:
            count = new.step - old.step
            text = ngettext("You missed {count} move:", "You missed {count} moves:", count)
            self.note([text.format(count=count)])
        for event in missed:
            self._narrate(event, new)
        if old is not None:
            self.note(company.comings_and_goings(old, new))
            self.note(company.option_changes(old, new))
        # Were it the same game under another commitment, the old witness must live to say so.
        same_game = old is not None and old.is_playing and new.step == old.step
        self._witness_step(new, log, new_game=new_game and not same_game)

    def _after(self, log: Sequence[Event], moves: int) -> list[Event]:
        """The events of `log` since the last move seen, given that `moves` have been made since."""
        ends = [number + 1 for number, event in enumerate(log) if event.kind in MOVE_KINDS]
        since = log[ends[-moves - 1] if 0 <= moves < len(ends) else 0 :]
        return [event for event in since if event.kind != "start" and event not in self._chat_since_move]

    def _witness_step(self, state: TableState, events: Sequence[Event], new_game: bool) -> None:
        if new_game:
            self._witness = Witness(state) if state.is_playing else None
        if self._witness:
            self._witness.see(state, events)
        result = None if state.is_playing else state.result
        if result and (self._witness or not self.outcome or self.outcome.result != result):
            self.outcome, self._witness = Outcome(state, result, self._witness), None

    def tell(self, outcome: Outcome) -> None:
        """Kept apart from the last move, so that a screen can turn the coins before the log tells."""
        if not outcome.told:
            outcome.told, result = True, outcome.result
            real = terms.real_gold(result.real[result.winners[0]])
            self._add(Line(f"{play.winners(result)} ({real})", "end"))
