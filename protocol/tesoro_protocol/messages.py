"""What a server sends."""

from typing import Annotated, Any, Final

from msgspec import Meta, Struct

from tesoro_protocol.remarks import Remark
from tesoro_protocol.rules import Event, SeatNumber
from tesoro_protocol.state import BY_SEAT, Chance, Digest, Looks, Seats, TableState

LOG_LENGTH = 50
LOBBY_LENGTH = 50

Chances = Annotated[tuple[Chance, ...], BY_SEAT]


class Message(Struct, frozen=True, omit_defaults=True, tag_field="t"):
    pass


class ServerAddress(Struct, frozen=True, omit_defaults=True, gc=False):
    """One way to reach the server. `via` labels a network that is not the LAN, such as a VPN."""

    address: str
    via: str | None = None


class Welcome(Message, frozen=True, tag="welcome"):
    v: int
    id: str
    token: Annotated[str, Meta(max_length=1024)]
    resumed: bool
    chat: bool = True
    server: str | None = None
    addresses: tuple[ServerAddress, ...] | None = None
    name: str | None = None
    record: bool = True

    def __repr__(self) -> str:  # Crash reports print local variables.
        return f"Welcome(id={self.id!r}, resumed={self.resumed})"


class Addresses(Message, frozen=True, tag="addresses"):
    addresses: tuple[ServerAddress, ...]


class Pong(Message, frozen=True, tag="pong"):
    ref: int | None = None


class Listing(Struct, frozen=True, omit_defaults=True, gc=False):
    code: str
    rules: str
    phase: str
    names: Annotated[tuple[str, ...], BY_SEAT]
    watchers: int
    unattended: bool = False
    looks: Looks = ()
    """Empty if each seat has the pirate of its own number."""


class Lobby(Message, frozen=True, tag="lobby"):
    tables: tuple[Listing, ...]
    reason: str | None = None


class OtherTable(Message, frozen=True, tag="other_table"):
    """To someone who is back at a table of their own alone: another at which people are waiting."""

    table: Listing


class Snapshot(Message, frozen=True, tag="snapshot"):
    seq: int
    state: TableState
    log: tuple[Event, ...]


class Delta(Message, frozen=True, tag="delta"):
    seq: int
    ev: Event
    set: dict[str, Any]


class Choice(Struct, frozen=True, omit_defaults=True, gc=False):
    """A move made while stopping was allowed. `after` is everyone's chance once it was chosen."""

    move: int
    seat: SeatNumber
    roll: Chance
    stop: Chance
    after: Chances | None = None
    verdict: str | None = None
    """`well_chosen`, `close_call`, `mistake` or `stand_in`."""
    cost: float | None = None
    """The chance that a mistake gave away."""


class Mistake(Struct, frozen=True, gc=False):
    move: int
    stopped: bool
    cost: float


class Account(Struct, frozen=True, omit_defaults=True, gc=False):
    """How one player's chance got from `start` to `end`. The three parts add up to the difference.

    What a stand-in chose for the player counts among the others' choices.
    """

    start: float
    own_choices: float
    others_choices: float
    luck: float
    end: float
    costliest: Mistake | None = None
    remarks: tuple[Remark, ...] = ()


class GameRecord(Message, frozen=True, tag="record"):
    rules: str
    names: Annotated[tuple[str, ...], BY_SEAT]
    first: SeatNumber
    seed: Digest
    moves: Annotated[str, Meta(max_length=10_000)]
    choices: tuple[Choice, ...] | None = None
    chances: tuple[Chances, ...] | None = None
    auto: tuple[int, ...] = ()
    """The indexes in `moves` of those that the server made for a human."""
    players: Annotated[tuple[Account, ...], BY_SEAT] = ()
    moment: Remark | None = None
    """What decided the game. It and `players` come with `chances`."""
    looks: Looks = ()
    left: Seats = ()
    ended: float | None = None
    """It and `hinted` come with a game from the record, if `dated` was asked for."""
    hinted: bool = False


Record = GameRecord
"""The name that programs know it by."""


class Error(Message, frozen=True, tag="error"):
    code: str
    text: str = ""
    ref: int | None = None
    versions: tuple[int, ...] | None = None
    names: tuple[str, ...] | None = None
    reason: str | None = None
    taken: tuple[str, ...] | None = None
    """The names on the class list that a `hello` may claim."""
    files: tuple[str, ...] | None = None


MESSAGES: Final[tuple[type[Message], ...]] = (
    *(Welcome, Addresses, Pong, Lobby, OtherTable),
    *(Snapshot, Delta, GameRecord, Error),
)
