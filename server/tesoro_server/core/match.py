"""One game at a table: its seed, its moves so far, and the position that they lead to."""

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from tesoro_protocol import dice, rules
from tesoro_protocol.rules import Event, Game
from tesoro_protocol.state import Result

_FACES_AHEAD = 16


class Match(Struct, frozen=True, gc=False):
    """`moves` has `r` for a roll and `s` for a stop, in capitals where the server moved for a human."""

    seed: bytes
    names: tuple[str, ...]
    first: int
    moves: str
    game: Game
    result: Result | None = None
    next_faces: bytes = b""
    """The next few faces of the die. Keying the hash anew for each one shows in bench/move_path.py."""

    def __repr__(self) -> str:  # Keeps a running game's seed out of logs.
        return f"Match(moves={self.moves!r}, game={self.game})"

    @property
    def opening(self) -> Game:
        return rules.new_game(len(self.names), self.first, self.game.rules)

    def history(self) -> Iterator[tuple[Game, Event]]:
        """The position and the event after each move so far."""
        played = dice.replay(self.opening, self.seed, self.moves.lower())
        for move, (game, event) in zip(self.moves, played, strict=True):
            yield game, replace(event, auto=True) if move.isupper() else event


def begin(seed: bytes, names: tuple[str, ...], first: int, rule_set: str) -> Match:
    return Match(seed, names, first, "", rules.new_game(len(names), first, rule_set))


def at_position(seed: bytes, names: tuple[str, ...], first: int, moves: str, game: Game) -> Match:
    """The match in which `moves` have led to `game`."""
    if game.chest:
        return Match(seed, names, first, moves, game)
    skulls, winners = rules.score(game.gold, dice.fakes(seed))
    return Match(seed, names, first, moves, game, Result(names, game.gold, skulls, winners, seed))


def _hash_next_faces(match: Match) -> bytes:
    rolls = match.moves.lower().count("r")
    return bytes(dice.faces(match.seed, range(rolls, rolls + _FACES_AHEAD)))


def play(match: Match, move: str) -> tuple[Match, Event]:
    """The match and the event after one more move."""
    next_faces, moves = match.next_faces, match.moves + move
    if move in "rR":
        next_faces = next_faces or _hash_next_faces(match)
        game, event = rules.roll(match.game, next_faces[0])
        next_faces = next_faces[1:]
    else:
        game, event = rules.stop(match.game)
    if move in "RS":
        event = replace(event, auto=True)
    if game.chest:
        return Match(match.seed, match.names, match.first, moves, game, None, next_faces), event
    return at_position(match.seed, match.names, match.first, moves, game), event
