"""Which pirate each seat is drawn as. An older server does not say, and then the seat's number serves."""

from collections.abc import Sequence

from tesoro_protocol.rules import MAX_PLAYERS
from tesoro_protocol.state import Result, TableState

LOOKS = range(MAX_PLAYERS)


def by_seat(given: Sequence[int], seats: int) -> tuple[int, ...]:
    return tuple(given if len(given) == seats else range(seats))


def at_table(table: TableState) -> tuple[int, ...]:
    return by_seat([seat.look for seat in table.seats if seat.look is not None], len(table.seats))


def in_result(result: Result) -> tuple[int, ...]:
    return by_seat(result.looks, len(result.names))


def around(look: int | None, seat: int, seats: int) -> tuple[int, ...]:
    """For a picture that no server has given looks to: `seat` has `look`, and the others what is left."""
    others = [each for each in LOOKS if each != (look or 0)]
    return (*others[:seat], look or 0, *others[seat:])[:seats]
