"""A finished game, move by move: what each choice cost, and how much was luck."""

from typing import NamedTuple

from tesoro_protocol import dice, rules
from tesoro_protocol.messages import Choice, Record

NOISE = 0.0005
"""The server's chances are only this exact, so a smaller cost is no mistake."""


class Mistake(NamedTuple):
    move: int
    stopped: bool
    cost: float


class Account(NamedTuple):
    """How one player's chance got from `start` to `end`. The three parts add up to the difference."""

    start: float
    own_choices: float
    others_choices: float
    luck: float
    end: float
    costliest: Mistake | None


class Review:
    """A record, replayed. Chances that do not fit its moves are left out.

    Raises ValueError for a record that is not a whole game.
    """

    def __init__(self, record: Record) -> None:
        self.record = record
        self.names = record.names
        opening = rules.new_game(len(record.names), record.first, record.rules)
        played = list(dice.replay(opening, record.seed, record.moves))
        self.positions = [opening, *(game for game, _ in played)]
        self.events = [event for _, event in played]
        if not self.positions[-1].is_over:
            raise ValueError("the record ends before the game does")
        _, winners = rules.score(self.positions[-1].gold, dice.fakes(record.seed))
        seats = range(len(self.names))
        self.shares = tuple(1 / len(winners) if seat in winners else 0.0 for seat in seats)
        """Each seat's part of the win, once the coins were turned."""

        self.chances: tuple[tuple[float, ...], ...] = ()
        """By position, then by seat. Empty until the server has solved the game."""
        self.choices: dict[int, Choice] = {}
        chances, choices = record.chances or (), record.choices or ()
        rows = [*chances, *(choice.after or () for choice in choices)]
        if len(chances) == len(self.positions) and all(len(row) == len(seats) for row in rows):
            self.chances = chances
            self.choices = {c.move: c for c in choices if 0 <= c.move < len(self.events) and c.seat in seats}

    def mistake(self, move: int) -> Mistake | None:
        choice = self.choices.get(move)
        if choice is None:
            return None
        stopped = self.record.moves[move] == "s"
        cost = choice.roll - choice.stop if stopped else choice.stop - choice.roll
        return Mistake(move, stopped, cost) if cost > NOISE else None

    def account(self, seat: int) -> Account:
        """What moved this seat's chance. Call it only when there are `chances`."""
        own = others = 0.0
        for move, choice in self.choices.items():
            change = choice.after[seat] - self.chances[move][seat] if choice.after else 0.0
            if choice.seat == seat:
                own += change
            else:
                others += change
        mistakes = [
            m for move, choice in self.choices.items() if choice.seat == seat and (m := self.mistake(move))
        ]
        start, end = self.chances[0][seat], self.shares[seat]
        costliest = max(mistakes, key=lambda mistake: mistake.cost, default=None)
        return Account(start, own, others, end - start - own - others, end, costliest)
