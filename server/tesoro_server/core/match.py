"""One game at a table: its seed, its moves so far, and the position that they lead to."""

from collections.abc import Iterator

from msgspec import Struct

from tesoro_protocol import dice, rules
from tesoro_protocol.rules import Event, Game
from tesoro_protocol.state import Result


class Match(Struct, frozen=True, gc=False):
    """`moves` has `r` for a roll and `s` for a stop, in capitals where the server moved for a human."""

    seed: bytes
    names: tuple[str, ...]
    first: int
    moves: str
    rolls: int
    game: Game
    result: Result | None = None

    def __repr__(self) -> str:  # Keeps a running game's seed out of logs.
        return f"Match(moves={self.moves!r}, game={self.game})"

    @property
    def opening(self) -> Game:
        return rules.new_game(len(self.names), self.first, self.game.rules)

    def history(self) -> Iterator[tuple[Game, Event]]:
        """The position and the event after each move so far."""
        played = dice.replay(self.opening, self.seed, self.moves.lower())
        for move, (game, event) in zip(self.moves, played, strict=True):
            yield game, _marked(event, move)


def _marked(event: Event, move: str) -> Event:
    if move.islower():
        return event
    return Event(event.kind, event.seat, event.die, event.victim, event.coins, auto=True)


def begin(seed: bytes, names: tuple[str, ...], first: int, rule_set: str) -> Match:
    return Match(seed, names, first, "", 0, rules.new_game(len(names), first, rule_set))


def at_position(seed: bytes, names: tuple[str, ...], first: int, moves: str, game: Game) -> Match:
    """The match in which `moves` have led to `game`."""
    rolls = moves.lower().count("r")
    if game.chest:
        return Match(seed, names, first, moves, rolls, game)
    skulls, winners = rules.score(game.gold, dice.fakes(seed))
    return Match(seed, names, first, moves, rolls, game, Result(names, game.gold, skulls, winners, seed))


def play(match: Match, move: str) -> tuple[Match, Event]:
    """The match and the event after one more move."""
    if move in "rR":
        game, event = rules.roll(match.game, dice.die(match.seed, match.rolls))
    else:
        game, event = rules.stop(match.game)
    return at_position(match.seed, match.names, match.first, match.moves + move, game), _marked(event, move)
