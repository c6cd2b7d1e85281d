"""One game at a table: its seed, its moves so far, and the position that they lead to."""

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from tesoro_protocol import dice, rules
from tesoro_protocol.rules import Event, Game
from tesoro_protocol.state import Result
from tesoro_server.game.roster import Roster

_FACES_AHEAD = 16


class Match(Struct, frozen=True, gc=False):
    """`moves` has `r` for a roll and `s` for a stop, in capitals where the server moved for a human."""

    seed: bytes
    roster: Roster
    first: int
    moves: str
    game: Game
    result: Result | None = None
    next_faces: bytes = b""
    """The next few faces of the die. Keying the hash anew for each one shows in bench/move_path.py."""

    def __repr__(self) -> str:  # Keeps a running game's seed out of logs.
        return f"Match(moves={self.moves!r}, game={self.game})"

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(entry.name for entry in self.roster.entries)

    @property
    def opening(self) -> Game:
        return rules.new_game(len(self.roster.entries), self.first, self.game.rules)

    def history(self) -> Iterator[tuple[Game, Event]]:
        """The position and the event after each move so far."""
        played = dice.replay(self.opening, self.seed, self.moves.lower())
        for move, (game, event) in zip(self.moves, played, strict=True):
            yield game, replace(event, auto=True) if move.isupper() else event


def begin(seed: bytes, roster: Roster, first: int, rule_set: str) -> Match:
    return Match(seed, roster, first, "", rules.new_game(len(roster.entries), first, rule_set))


def replayed(begun: Match, moves: str) -> Match:
    """The match that `moves` lead to from its opening. Raises ValueError if the rules forbid one."""
    game = begun.opening
    for after, _ in dice.replay(game, begun.seed, moves.lower()):
        game = after
    return _at_position(begun, moves, game)


def with_roster(match: Match, roster: Roster) -> Match:
    return _at_position(replace(match, roster=roster), match.moves, match.game)


def _at_position(match: Match, moves: str, game: Game) -> Match:
    result = None
    if not game.chest:
        skulls, winners = rules.score(game.gold, dice.fakes(match.seed))
        result = Result(
            match.names, game.gold, skulls, winners, match.seed, match.roster.looks, match.roster.left
        )
    return replace(match, moves=moves, game=game, result=result, next_faces=b"")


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
        return Match(match.seed, match.roster, match.first, moves, game, None, next_faces), event
    return _at_position(match, moves, game), event
