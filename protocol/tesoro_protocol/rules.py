"""The rules of Tesoro, as in docs/rules.md. Values go in and values come out; dice are passed in."""

from collections.abc import Collection, Sequence
from typing import TYPE_CHECKING, Annotated, Final, Literal

from msgspec import Meta, Struct


class Rules(Struct, frozen=True, kw_only=True):
    """How a rule set differs from the printed rules. Other code asks for these fields, never for a name."""

    stopping_sails_ashore: bool = False


RULES: Final = {
    "printed": Rules(),
    "harbour": Rules(stopping_sails_ashore=True),
}
RULE_SETS: Final = tuple(RULES)
DEFAULT_RULES: Final = RULE_SETS[0]

if TYPE_CHECKING:
    RuleSet = str
else:
    RuleSet = Literal[RULE_SETS]

COINS = 30
FAKES = 6
SHIPS = (1, 2, 3, 4, 5)
FACES = (1, 2, 3, 4, 5, 6)
ASHORE = 0
MIN_PLAYERS = 2
MAX_PLAYERS = 4
OPENING_LOOT = (2, 4)
OPENING_CHEST = COINS - len(OPENING_LOOT)

MOVE_KINDS = frozenset({"share", "raid", "ashore", "plunder", "stock", "pay", "idle", "stop"})

SeatNumber = Annotated[int, Meta(ge=0, lt=MAX_PLAYERS)]
Look = Annotated[int, Meta(ge=0, lt=MAX_PLAYERS)]
"""Which of the four pirates someone is."""
Coins = Annotated[int, Meta(ge=0, le=COINS)]


class IllegalMove(ValueError):
    """The rules do not allow this move here."""


class Event(Struct, frozen=True, omit_defaults=True, gc=False):
    """Something that happened at a table. Which fields are set depends on `kind`."""

    kind: str
    seat: SeatNumber | None = None
    die: Annotated[int, Meta(ge=1, le=6)] | None = None
    victim: SeatNumber | None = None
    coins: Coins | None = None
    auto: bool = False
    name: str | None = None
    text: str | None = None
    removed: str | None = None


class Game(Struct, frozen=True, gc=False):
    """A position: all that anyone can see on the table. `pirates` and `gold` go by seat."""

    rules: str
    turn: int
    may_stop: bool
    chest: int
    loot: tuple[int, ...]
    pirates: tuple[int, ...]
    gold: tuple[int, ...]

    @property
    def is_over(self) -> bool:
        return self.chest == 0


def rules_of(name: str) -> Rules:
    """A rule set that only a newer server knows is read as the printed rules."""
    return RULES.get(name) or RULES[DEFAULT_RULES]


def new_game(players: int, first: int = 0, rules: str = DEFAULT_RULES) -> Game:
    """The opening position, with seat `first` on turn."""
    if not MIN_PLAYERS <= players <= MAX_PLAYERS:
        raise ValueError(f"Tesoro is for {MIN_PLAYERS} to {MAX_PLAYERS} players, not {players}")
    if not 0 <= first < players:
        raise ValueError(f"there is no seat {first} among {players} players")
    if rules not in RULE_SETS:
        raise ValueError(f"the rule sets are {' and '.join(RULE_SETS)}, not {rules!r}")
    return Game(rules, first, False, OPENING_CHEST, OPENING_LOOT, (ASHORE,) * players, (0,) * players)


def roll(game: Game, die: int) -> tuple[Game, Event]:
    """The position and the event after the player on turn rolls `die`."""
    if die not in FACES:
        raise ValueError(f"a die shows 1 to 6, not {die}")
    seat, chest, loot = game.turn, game.chest, game.loot
    if not chest:
        raise IllegalMove("the game is over")
    pirates, gold = list(game.pirates), list(game.gold)
    players = len(gold)
    victim = coins = None
    won = False

    if die == 6:
        kind, won = "share", True
        for offset in range(min(players, chest)):
            gold[(seat + offset) % players] += 1
            chest -= 1
    elif pirates[seat] == die:
        kind = "ashore"
        pirates[seat] = ASHORE
    elif die in pirates:
        victim = pirates.index(die)
        coins = gold[victim]
        kind, won = "raid", coins > 0
        pirates[seat], pirates[victim] = die, ASHORE
        gold[seat], gold[victim] = gold[seat] + coins, 0
    elif die in loot:
        kind, won = "plunder", True
        pirates[seat] = die
        gold[seat] += 1
        loot = tuple([ship for ship in loot if ship != die])
    elif pirates[seat] == ASHORE:
        kind = "stock"
        chest -= 1
        loot = tuple(sorted((*loot, die)))
    elif gold[seat]:
        kind = "pay"
        gold[seat] -= 1
        loot = tuple(sorted((*loot, die)))
    else:
        kind = "idle"

    turn = seat if won else (seat + 1) % players
    after = Game(game.rules, turn, won and chest > 0, chest, loot, tuple(pirates), tuple(gold))
    return after, Event(kind, seat, die, victim, coins)


def stop(game: Game) -> tuple[Game, Event]:
    """The position and the event after the player on turn stops."""
    if not game.may_stop:
        raise IllegalMove("stopping is allowed only straight after winning gold")
    seat, pirates = game.turn, game.pirates
    if rules_of(game.rules).stopping_sails_ashore:
        pirates = (*pirates[:seat], ASHORE, *pirates[seat + 1 :])
    turn = (seat + 1) % len(pirates)
    return Game(game.rules, turn, False, game.chest, game.loot, pirates, game.gold), Event("stop", seat)


def piles(gold: Sequence[int]) -> list[range]:
    """The numbers of each seat's coins at the end. Those on ships come after the last pile."""
    return [range(sum(gold[:seat]), sum(gold[: seat + 1])) for seat in range(len(gold))]


def score(gold: Sequence[int], fakes: Collection[int]) -> tuple[tuple[int, ...], tuple[int, ...]]:
    """The skulls in each seat's pile and the winning seats, given the numbers of the fake coins."""
    skulls = tuple(sum(coin in pile for coin in fakes) for pile in piles(gold))
    real = [coins - fake for coins, fake in zip(gold, skulls, strict=True)]
    return skulls, tuple(seat for seat, coins in enumerate(real) if coins == max(real))
