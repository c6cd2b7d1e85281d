"""The question that the desk puts to a class, and the votes on it."""

from collections import Counter

from msgspec.structs import replace

from tesoro_protocol.desk_messages import Done
from tesoro_protocol.errors import Refusal
from tesoro_protocol.puzzles import ISLANDS, Question, Vote, Votes
from tesoro_server.core import chance
from tesoro_server.core.changes import ClassQuestion, LongWork
from tesoro_server.core.player import Player
from tesoro_server.core.registry import Registry
from tesoro_server.game.odds import Solutions, solution_for
from tesoro_server.lookalikes import are_alike
from tesoro_server.puzzles import simulation
from tesoro_server.puzzles.voyage import next_answer

_CANDIDATES = 8
"""The question is the clearest of this many puzzles, so that the chart of its trials shows a gap."""


def question(asked: ClassQuestion, player: Player | None = None) -> Question:
    shown = Question(asked.id, asked.island, asked.position, player.vote if player else None)
    if asked.trials is None:
        return shown
    answer = asked.answer
    reveal = {"best": answer.best, "roll": answer.roll, "stop": answer.stop, "reason": answer.reason}
    return replace(shown, votes=asked.votes, trials=asked.trials, **reveal)


class Lesson:
    def __init__(self, registry: Registry, entropy: chance.Entropy, solutions: Solutions) -> None:
        self._registry = registry
        self._entropy = entropy
        self._solutions = solutions

    def ask(self, island: int, now: float) -> LongWork:
        solution, lots = solution_for(ISLANDS[island], self._solutions), chance.lots(self._entropy)
        best, found = next_answer([], next(lots)), []
        for _ in range(_CANDIDATES):
            found.append((yield from simulation.find(island, best, solution, lots)))
            yield
        position, answer = max(found, key=lambda each: abs(each[1].roll - each[1].stop))
        self._put(ClassQuestion(chance.new_id(self._entropy), island, position, answer), now)

    def vote(self, player: Player, command: Vote, now: float) -> None:
        registry, asked = self._registry, self._registry.question
        if asked is None or asked.id != command.id:
            raise Refusal("no_puzzle", "That question is over.")
        if asked.trials:
            raise Refusal("wrong_phase", "The answer has been shown, so it is too late to vote.")
        if player.role != "player":
            raise Refusal("not_seated", "Only players vote.")
        for other in registry.voters() if player.who.is_person else ():
            if other.id != player.id and other.who.is_person and are_alike(other.name, player.name):
                registry.put_player(replace(other, vote=None), now)  # It was theirs, from another device.
        registry.put_player(replace(player, vote=command.choice), now)
        if command.ref is not None:
            registry.send(player.link, Done(command.ref, repeated=player.vote == command.choice))

    def reveal(self, now: float) -> LongWork:
        registry, asked = self._registry, self._registry.question
        if asked is None or asked.trials:
            raise Refusal("wrong_phase", "No question is waiting for its answer.")
        solution = solution_for(ISLANDS[asked.island], self._solutions)
        trials = yield from simulation.try_out(asked.position, solution, chance.lots(self._entropy))
        if registry.question is asked:  # Another desk may have been quicker.
            votes = Counter(player.vote for player in registry.voters())
            self._put(replace(asked, votes=Votes(votes["roll"], votes["stop"]), trials=trials), now)

    def end(self, now: float) -> None:
        self._put(None, now)

    def _put(self, asked: ClassQuestion | None, now: float) -> None:
        registry = self._registry
        registry.put_question(asked)
        if not (asked and asked.trials):
            for player in [player for player in registry.players.values() if player.vote]:
                registry.put_player(replace(player, vote=None), now)
        for vote in (None, "roll", "stop"):
            alike = [
                player for player in registry.by_link.values() if player.vote == vote and not player.request
            ]
            if alike:
                registry.changes.sends.append(
                    ([p.link for p in alike], question(asked, alike[0]) if asked else Question())
                )
