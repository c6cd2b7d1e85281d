"""Dice that can be checked: every roll and every fake follows from a game's seed."""

import hashlib
import hmac
from collections.abc import Iterator

from tesoro_protocol.rules import COINS, FAKES, Event, Game, IllegalMove, roll, stop

SEED_BYTES = 32


def _keyed(seed: bytes, text: bytes) -> int:
    return int.from_bytes(hmac.digest(seed, text, "sha256"), "big")


def commitment(seed: bytes) -> bytes:
    """What the server publishes at the start, so that it cannot change the seed later."""
    return hashlib.sha256(seed).digest()


def die(seed: bytes, index: int) -> int:
    """What roll number `index` of the game shows, counting from 0."""
    return 1 + _keyed(seed, b"die:%d" % index) % 6


def fakes(seed: bytes) -> frozenset[int]:
    """The numbers of the six fake coins."""
    return frozenset(sorted(range(COINS), key=lambda coin: _keyed(seed, b"coin:%d" % coin))[:FAKES])


def replay(game: Game, seed: bytes, moves: str) -> Iterator[tuple[Game, Event]]:
    """Play a string of `r` and `s` from the opening `game`, yielding each position and its event.

    Raises IllegalMove at a move that the rules forbid.
    """
    rolls = 0
    for move in moves:
        if move == "r":
            game, event = roll(game, die(seed, rolls))
            rolls += 1
        elif move == "s":
            game, event = stop(game)
        else:
            raise IllegalMove(f"a move is r or s, not {move!r}")
        yield game, event
