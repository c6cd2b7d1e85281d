"""What a server answers about its record of games. See "The record" in docs/protocol.md."""

from typing import Annotated, Final

from msgspec import Meta, Struct

from tesoro_protocol.messages import Message
from tesoro_protocol.rules import MIN_PLAYERS, Coins, Look
from tesoro_protocol.state import BY_SEAT, Chance, Count, Digest, Looks, Seats

GAMES_LENGTH = 50
STANDINGS_LENGTH = 1000
RIVALS_LENGTH = 50
CHART_LENGTH = 50
FORGOTTEN = "?"
"""The name in the place of someone whom the record has forgotten."""

Ended = Annotated[int, Meta(ge=0, le=2**35)]


class PastGame(Struct, frozen=True, omit_defaults=True, gc=False):
    commit: Digest
    ended: Ended
    rules: str
    names: Annotated[tuple[str, ...], BY_SEAT]
    gold: tuple[Coins, ...]
    skulls: tuple[Coins, ...]
    winners: Seats
    bots: Seats = ()
    left: Seats = ()
    """The seats whose players left in mid-game. They have not won, even if their seat is in `winners`."""
    looks: Looks = ()
    hinted: bool = False
    """Whether the chances were shown, so that it does not count for skill."""

    def __post_init__(self) -> None:
        if not MIN_PLAYERS <= len(self.names) == len(self.gold) == len(self.skulls):
            raise ValueError("a game needs a name, gold and skulls for each of 2 to 4 seats")
        if not self.winners or max(self.winners + self.bots + self.left) >= len(self.names):
            raise ValueError("a game needs winners among its seats")


class Games(Message, frozen=True, tag="games"):
    games: Annotated[tuple[PastGame, ...], Meta(max_length=GAMES_LENGTH)]
    more: bool = False
    ref: int | None = None


class Standing(Struct, frozen=True, gc=False):
    name: str
    games: Count
    wins: Count
    choices: Count
    skill: Chance | None = None
    program: bool = False


class Placing(Struct, frozen=True, omit_defaults=True, gc=False):
    place: Count
    name: str
    games: Count
    points: Annotated[float, Meta(ge=0, le=1e6)]
    gold: Count
    skill: Chance | None = None
    best_choices: bool = False
    """Whether they won that prize."""
    look: Look | None = None
    program: bool = False
    removed: bool = False


class PastTournament(Struct, frozen=True, gc=False):
    number: Count
    ended: Ended
    rules: str
    rounds: Count
    standings: tuple[Placing, ...]


class Tournaments(Message, frozen=True, tag="tournaments"):
    tournaments: tuple[PastTournament, ...]
    more: bool = False
    ref: int | None = None


class Standings(Message, frozen=True, tag="standings"):
    rows: tuple[Standing, ...]
    pending: bool
    more: bool = False
    ref: int | None = None


class Rival(Struct, frozen=True, gc=False):
    """The games that two people played together. `losses` are those that the rival won and they did not."""

    name: str
    games: Count
    wins: Count
    losses: Count


class SkillPoint(Struct, frozen=True, gc=False):
    """Skill over a run of games, the last of which ended at `ended`."""

    ended: Ended
    games: Count
    choices: Count
    skill: Chance


class BiggestRaid(Struct, frozen=True, gc=False):
    commit: Digest
    ended: Ended
    move: Count
    coins: Coins
    victim: str


class Profile(Message, frozen=True, tag="profile"):
    standing: Standing
    rivals: tuple[Rival, ...]
    chart: tuple[SkillPoint, ...]
    pending: bool
    raid: BiggestRaid | None = None
    ref: int | None = None
    stars: tuple[Count, ...] = ()
    """By island."""


class DiceCounts(Message, frozen=True, tag="dice"):
    """A fair die gives each face `expected` times on average, and `low` to `high` about 19 times in 20."""

    faces: Annotated[tuple[Count, ...], Meta(min_length=6, max_length=6)]
    expected: Annotated[float, Meta(ge=0, le=2**53)]
    low: Count
    high: Count
    pending: bool
    ref: int | None = None


RECORD_MESSAGES: Final[tuple[type[Message], ...]] = (Games, Standings, Tournaments, Profile, DiceCounts)
