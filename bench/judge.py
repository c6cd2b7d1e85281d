"""Holds what the players of one table sent and were told against the records of their games.

It trusts nothing that the server says about steps: a game begins where the records before it end,
and is replayed here from its seed. The table must have no bots or stand-ins, so that every move
has to come from an intent.
"""

from collections import Counter

from tesoro_protocol import dice, rules


class Judge:
    def __init__(self):
        self.step = 0
        """The highest that any player has been told."""
        self.records = {}
        """By commit, oldest first."""
        self.faults = []
        """Whatever went wrong besides moves lost or doubled."""
        self._intents = set()
        self._sightings = set()
        self._gone_back = set()

    def intends(self, step, seat, move):
        """An intent can account for a move only if it was sent before anyone heard of that move."""
        if step >= self.step:
            self._intents.add((step, seat, move))

    def sees(self, state, event, floor):
        """A player has `state`, by the move `event` if any, when step `floor` was already announced."""
        self._gone_back.update(range(state.step, floor))
        self.step = max(self.step, state.step)
        if state.commit is not None:
            self._sightings.add((state.commit, state.step, state.game, event))

    def verdict(self):
        """Counts of games, moves, announcements checked, moves lost and moves doubled."""
        history, doubled, step = {}, 0, 0
        for commit, record in self.records.items():
            opening = rules.new_game(len(record.names), record.first, record.rules)
            history[commit, step] = opening, None
            for game, event in dice.replay(opening, record.seed, record.moves):
                doubled += (step, event.seat, "stop" if event.kind == "stop" else "roll") not in self._intents
                step += 1
                history[commit, step] = game, event

        lost = set(self._gone_back)
        for commit, seen_at, game, event in self._sightings:
            true_game, true_event = history.get((commit, seen_at), (None, None))
            if game != true_game or event not in (None, true_event):
                lost.add(seen_at - 1)
        announced = sum(event is not None for *_, event in self._sightings)
        return Counter(
            games=len(self.records), moves=step, announced=announced, lost=len(lost), doubled=doubled
        )
