"""What the two commands were asked to do."""

from pathlib import Path
from typing import NamedTuple

from tesoro_client.net.address import Address
from tesoro_protocol.rules import DEFAULT_RULES

DEFAULT_INTERVAL = 0.002
MOST_GAMES_BY_DEFAULT = 20_000
MAX_GAMES = 1_000_000
MAX_SEED = 2**64 - 1


class MeasureOptions(NamedTuple):
    against: str = "perfect"
    """A bot's level, or the file of the rivals' strategy."""
    players: int = 2
    rules: str = DEFAULT_RULES
    games: int | None = None
    """None for as many as DEFAULT_INTERVAL needs."""
    seed: int = 1


class SeatOptions(NamedTuple):
    address: Address
    name: str
    table: str | None = None
    """The code of a table or a tournament. None to open a table."""
    games: int | None = None
    tls_ca: Path | None = None
