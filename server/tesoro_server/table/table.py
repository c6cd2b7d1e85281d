"""A table, as a value. A change makes a new one, so a failed save only has to put the old one back."""

from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from tesoro_protocol.dice import commitment
from tesoro_protocol.options import Options
from tesoro_protocol.rules import MAX_PLAYERS, Event
from tesoro_protocol.state import Odds
from tesoro_server.game.match import Match
from tesoro_server.game.odds import Variant
from tesoro_server.identity import Identity, numbered

Link = Any
"""A connection. The core only tells one from another."""


class Seat(Struct, frozen=True):
    id: str
    who: Identity
    """A bot that took over in mid-game bears the name of whoever left."""
    bot: str | None = None
    token_hash: bytes = b""
    link: Link | None = None
    away_since: float = 0.0
    number: int = 1
    """What the table added to the name."""
    program: bool = False
    look: int = 0
    taken_by: Identity | None = None
    """Someone else who was given the seat in mid-game. It bears their name from the next game on."""

    @property
    def name(self) -> str:
        return numbered(self.who.name, self.number)

    @property
    def is_away(self) -> bool:
        return self.bot is None and self.link is None


class Watcher(Struct, frozen=True):
    id: str
    who: Identity
    link: Link
    number: int = 1
    is_screen: bool = False
    claims: str | None = None
    """The id of the away seat that this watcher asks for."""
    claim_number: int | None = None

    @property
    def name(self) -> str:
        return numbered(self.who.name, self.number)


class Member(Struct, frozen=True, gc=False):
    """One of those whose series it is. They need not have a seat just now."""

    who: Identity
    bot: str | None
    look: int
    wins: int = 0
    is_awaited: bool = False
    """Whether their seat was freed because they were away."""


class Series(Struct, frozen=True, gc=False):
    games: int = 0
    members: tuple[Member, ...] = ()
    """In the order in which they sat in its latest game."""


class Table(Struct, frozen=True):
    number: int
    """Names the table in logs and in the database. Older tables have lower numbers."""
    code: str
    options: Options
    seats: tuple[Seat, ...]
    step: int = 0
    match: Match | None = None
    """The game being played, or else the last one."""
    paused_by: int | None = None
    """The seat of the player who paused the game, while it stays paused."""
    series: Series = Series()
    island: int | None = None
    """For a game against an island's captain."""

    # The rest is not saved.
    watchers: tuple[Watcher, ...] = ()
    previous: Match | None = None
    """The game before `match`, kept so that it can still be reviewed after a quick rematch."""
    seq: int = 0
    other_events: tuple[tuple[int, Event], ...] = ()
    """The latest events other than moves, each with the step it came at. Moves are in `match`."""
    since: float = 0.0
    """When the wait for this move began or, between games, when the last one ended."""
    unattended_since: float | None = None
    """When the last seated human's connection ended, or None while one is connected."""
    absent_since_break: frozenset[str] = frozenset()
    """The ids of the players who have not been back since the table was unattended for a long time."""
    odds: Odds | None = None
    solving: frozenset[Variant] = frozenset()
    """Solutions that a review at this table is waiting for."""
    tournament: str | None = None
    """The code of the tournament whose latest round has this table."""
    missed: tuple[int, ...] = ()
    """At a tournament's table, each seat once for every move in a row that a stand-in has made for it."""
    on_hold: bool = False
    """True while the desk has paused everything."""

    # These follow from the rest. No move changes them, and keeping them shows in bench/move_path.py.
    links: tuple[Link, ...] = ()
    """Everyone who is here to be told of a change."""
    has_no_timers: bool = False
    """True if no timer can be running: there is no clock, no bot, and nobody away."""

    @property
    def running(self) -> Match | None:
        """The game being played, if there is one."""
        match = self.match
        return match if match is not None and match.result is None else None

    @property
    def phase(self) -> str:
        return "playing" if self.running else "waiting"

    @property
    def humans(self) -> list[Seat]:
        return [seat for seat in self.seats if seat.bot is None]

    @property
    def has_connected_player(self) -> bool:
        return any(seat.link is not None for seat in self.seats)

    @property
    def away_ids(self) -> frozenset[str]:
        return frozenset(seat.id for seat in self.seats if seat.is_away)

    @property
    def is_paused(self) -> bool:
        """Whether a player paused the game, or it waits for the one on turn to be back from a break."""
        if self.paused_by is not None:
            return True
        match = self.running if self.absent_since_break else None
        return match is not None and self.seats[match.game.turn].id in self.absent_since_break

    @property
    def host(self) -> str:
        humans = self.humans
        return next((seat for seat in humans if not seat.is_away), humans[0]).id

    @property
    def has_free_seat(self) -> bool:
        return not self.running and len(self.seats) < MAX_PLAYERS

    def refreshed(self) -> "Table":
        """With `links` and `has_no_timers` brought up to date."""
        links = tuple([person.link for person in self.seats + self.watchers if person.link is not None])
        has_no_timers = not self.options.clock and all(seat.link is not None for seat in self.seats)
        return replace(self, links=links, has_no_timers=has_no_timers)

    def match_with(self, commit: bytes) -> Match | None:
        return next((m for m in (self.match, self.previous) if m and commitment(m.seed) == commit), None)

    def seat_of(self, player_id: str) -> int | None:
        for number, seat in enumerate(self.seats):
            if seat.id == player_id:
                return number
        return None

    def name_of(self, player_id: str) -> str:
        """The name that a seated player or a watcher has at this table."""
        return next(person.name for person in self.seats + self.watchers if person.id == player_id)

    def watcher(self, player_id: str) -> Watcher | None:
        return next((watcher for watcher in self.watchers if watcher.id == player_id), None)
