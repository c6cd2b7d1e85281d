"""Dice that can be checked: every roll and every fake follows from a game's seed."""

import hashlib
import hmac
from collections.abc import Iterator

from tesoro_protocol.rules import COINS, FAKES, Event, Game, IllegalMove, roll, stop

SEED_BYTES = 32


def _keyed(seed: bytes, label: bytes, numbers: range) -> list[int]:
    """H(label:n) for each n. Keying once and copying halves the cost."""
    keyed, found = hmac.new(seed, label + b":", "sha256"), []
    for number in numbers:
        copy = keyed.copy()
        copy.update(b"%d" % number)
        found.append(int.from_bytes(copy.digest(), "big"))
    return found


def commitment(seed: bytes) -> bytes:
    """What the server publishes at the start, so that it cannot change the seed later."""
    return hashlib.sha256(seed).digest()


def die(seed: bytes, index: int) -> int:
    """What roll number `index` of the game shows, counting from 0."""
    return faces(seed, range(index, index + 1))[0]


def faces(seed: bytes, indexes: range) -> list[int]:
    return [1 + value % 6 for value in _keyed(seed, b"die", indexes)]


def fakes(seed: bytes) -> frozenset[int]:
    """The numbers of the six fake coins."""
    return frozenset(sorted(range(COINS), key=_keyed(seed, b"coin", range(COINS)).__getitem__)[:FAKES])


def replay(game: Game, seed: bytes, moves: str) -> Iterator[tuple[Game, Event]]:
    """Play a string of `r` and `s` from the opening `game`, yielding each position and its event.

    Raises IllegalMove at a move that the rules forbid.
    """
    rolls = iter(faces(seed, range(moves.count("r"))))
    for move in moves:
        if move == "r":
            game, event = roll(game, next(rolls))
        elif move == "s":
            game, event = stop(game)
        else:
            raise IllegalMove(f"a move is r or s, not {move!r}")
        yield game, event
