"""Ids, codes and lots, all drawn from the random bytes that the core is given."""

from collections.abc import Callable, Collection, Container, Iterator
from itertools import count

from tesoro_protocol.commands import CODE_LENGTH, CODE_LETTERS

Entropy = Callable[[int], bytes]
"""Returns that many random bytes."""


def new_id(entropy: Entropy) -> str:
    return entropy(8).hex()


def new_code(entropy: Entropy, *taken: Container[str]) -> str:
    while True:
        code = "".join(CODE_LETTERS[byte % len(CODE_LETTERS)] for byte in entropy(CODE_LENGTH))
        if not any(code in codes for codes in taken):
            return code


def lots(entropy: Entropy) -> Iterator[int]:
    """Endless random numbers of 32 bits."""
    while True:
        yield from memoryview(entropy(256)).cast("I")


def claim_number(entropy: Entropy, taken: Collection[int | None]) -> int:
    """A free number, usually of two digits, for a host to compare with the screen of whoever is asking."""
    return next(number for number in count(10 + entropy(1)[0] % 80) if number not in taken)
