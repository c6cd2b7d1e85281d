"""A finished game, move by move: what each choice cost, and how much was luck."""

from msgspec.structs import replace

from tesoro_protocol import dice, rules
from tesoro_protocol.coach import CLEAR_MARGIN
from tesoro_protocol.messages import Account, Choice, GameRecord, Mistake


class Review:
    """A record, replayed. Chances that do not fit its moves are left out.

    Raises ValueError for a record that is not a whole game.
    """

    def __init__(self, record: GameRecord) -> None:
        self.record = record
        self.names = record.names
        opening = rules.new_game(len(record.names), record.first, record.rules)
        played = list(dice.replay(opening, record.seed, record.moves))
        self.positions = [opening, *(game for game, _ in played)]
        by_stand_in = set(record.auto)
        self.events = [replace(event, auto=move in by_stand_in) for move, (_, event) in enumerate(played)]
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

    def own_choices(self, seat: int) -> list[int]:
        """The moves at which this player chose, and no stand-in did."""
        return [move for move, c in self.choices.items() if c.seat == seat and not self.events[move].auto]

    def mistake(self, move: int) -> Mistake | None:
        """None for a close call, and for a stand-in's move."""
        choice = self.choices.get(move)
        if choice is None or self.events[move].auto:
            return None
        stopped = self.record.moves[move] == "s"
        cost = choice.roll - choice.stop if stopped else choice.stop - choice.roll
        return Mistake(move, stopped, cost) if cost >= CLEAR_MARGIN else None

    def verdict(self, move: int) -> str:
        """For a move that is among `choices`."""
        choice = self.choices[move]
        if self.events[move].auto:
            return "stand_in"
        if self.mistake(move):
            return "mistake"
        return "close_call" if abs(choice.roll - choice.stop) < CLEAR_MARGIN else "well_chosen"

    def account(self, seat: int) -> Account:
        """What moved this seat's chance. Call it only when there are `chances`."""
        own = others = 0.0
        own_moves = self.own_choices(seat)
        for move, choice in self.choices.items():
            change = choice.after[seat] - self.chances[move][seat] if choice.after else 0.0
            if move in own_moves:
                own += change
            else:
                others += change
        mistakes = filter(None, map(self.mistake, own_moves))
        start, end = self.chances[0][seat], self.shares[seat]
        costliest = max(mistakes, key=lambda mistake: mistake.cost, default=None)
        return Account(start, own, others, end - start - own - others, end, costliest)
