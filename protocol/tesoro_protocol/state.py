"""The public state of a table. Its limits are what a client can count on once a state has decoded."""

from typing import Annotated

from msgspec import Meta, Struct

from tesoro_protocol.options import Options
from tesoro_protocol.remarks import Remark
from tesoro_protocol.rules import (
    MAX_PLAYERS,
    MIN_PLAYERS,
    OPENING_CHEST,
    OPENING_LOOT,
    Coins,
    Game,
    Look,
    SeatNumber,
)

Chance = Annotated[float, Meta(ge=-0.001, le=1.001)]
Seconds = Annotated[float, Meta(ge=-1, le=1e9)]
Digest = Annotated[bytes, Meta(min_length=32, max_length=32)]
Count = Annotated[int, Meta(ge=0, le=2**53)]
BY_SEAT = Meta(max_length=MAX_PLAYERS)
Seats = Annotated[tuple[SeatNumber, ...], BY_SEAT]
Looks = Annotated[tuple[Look, ...], BY_SEAT]
Loot = Annotated[tuple[Annotated[int, Meta(ge=1, le=5)], ...], Meta(max_length=5)]
Pirates = Annotated[tuple[Annotated[int, Meta(ge=0, le=5)], ...], BY_SEAT]


class Seat(Struct, frozen=True, gc=False):
    id: str
    name: str
    bot: str | None = None
    away: bool = False
    program: bool = False
    """Whether its player said in `hello` that it is a program. `bot` is for the server's own."""
    look: Look | None = None
    """An older server gives none, and then the seat's number serves."""


class Watcher(Struct, frozen=True, omit_defaults=True, gc=False):
    id: str
    name: str
    claims: str | None = None
    """The id of the away seat that this watcher says is theirs."""
    number: Count | None = None
    """With a claim: shown on the claimant's screen and the host's, to tell who is asking."""
    screen: bool = False


class Result(Struct, frozen=True, omit_defaults=True, gc=False):
    names: Annotated[tuple[str, ...], BY_SEAT]
    gold: tuple[Coins, ...]
    skulls: tuple[Coins, ...]
    winners: Annotated[tuple[SeatNumber, ...], BY_SEAT]
    seed: Digest
    looks: Looks = ()
    left: Seats = ()
    """The seats that the server played because their players had left. A win there is nobody's."""

    def __post_init__(self) -> None:
        if not MIN_PLAYERS <= len(self.names) == len(self.gold) == len(self.skulls):
            raise ValueError("a result needs a name, gold and skulls for each of 2 to 4 seats")
        if not self.winners or max(self.winners) >= len(self.names):
            raise ValueError("a result needs winners among its seats")
        if min(self.real) < 0:
            raise ValueError("a pile cannot have more skulls than coins")

    @property
    def real(self) -> tuple[int, ...]:
        """The real coins, by seat."""
        return tuple(gold - skulls for gold, skulls in zip(self.gold, self.skulls, strict=True))


class Series(Struct, frozen=True, gc=False):
    """The games that one set of people have finished here in a row, and each present seat's wins."""

    games: Count = 0
    wins: Annotated[tuple[Count, ...], BY_SEAT] = ()


class Odds(Struct, frozen=True, omit_defaults=True, gc=False):
    win: Annotated[tuple[Chance, ...], BY_SEAT]
    roll: Chance | None = None
    stop: Chance | None = None
    advice: tuple[Remark, ...] = ()
    """What the coach says at a choice."""


class TableState(Options, frozen=True, kw_only=True):
    code: str
    recorded: bool = False
    """A server that keeps no record may leave it out."""
    paused: bool = False
    paused_by: str | None = None
    phase: str = "waiting"
    seats: Annotated[tuple[Seat, ...], BY_SEAT] = ()
    host: str = ""
    watchers: tuple[Watcher, ...] = ()
    step: int = 0
    turn: SeatNumber = 0
    may_stop: bool = False
    timer: Seconds | None = None
    chest: Coins = OPENING_CHEST
    loot: Loot = OPENING_LOOT
    pirates: Pirates = ()
    gold: Annotated[tuple[Coins, ...], BY_SEAT] = ()
    commit: Digest | None = None
    result: Result | None = None
    series: Series | None = None
    awaited: Annotated[tuple[str, ...], BY_SEAT] = ()
    """The names of those in the series who were away so long that their seats were freed."""
    odds: Odds | None = None
    tournament: str | None = None
    island: Count | None = None

    def __post_init__(self) -> None:
        players = len(self.seats)
        if len(self.pirates) != len(self.gold):
            raise ValueError("every pirate needs a pile")
        if not self.is_playing:
            return
        if not (MIN_PLAYERS <= players == len(self.gold) and self.turn < players and self.chest):
            raise ValueError("a game needs 2 to 4 seats with a pirate each, one on turn, and a chest")
        if self.odds and len(self.odds.win) != players:
            raise ValueError("odds need a chance for each seat")

    @property
    def is_playing(self) -> bool:
        return self.phase == "playing"

    @property
    def game(self) -> Game:
        """The position, for use with `tesoro_protocol.rules`."""
        return Game(self.rules, self.turn, self.may_stop, self.chest, self.loot, self.pirates, self.gold)

    def seat_of(self, player_id: str | None) -> int | None:
        return next((number for number, seat in enumerate(self.seats) if seat.id == player_id), None)
