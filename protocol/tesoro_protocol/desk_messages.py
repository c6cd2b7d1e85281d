"""What a server sends to the desk, and to others about what the desk does. See docs/protocol-desk.md."""

from typing import Annotated, Final

from msgspec import Meta, Struct

from tesoro_protocol.messages import Message
from tesoro_protocol.rules import OPENING_CHEST, Coins, Look, SeatNumber
from tesoro_protocol.state import BY_SEAT, Chance, Looks, Seat, Seconds

DESK_PEOPLE = 500
DESK_TABLES = 200
TOP_ENTRANTS = 5

Points = Annotated[float, Meta(ge=0, le=1e6)]


class ServerNotice(Message, frozen=True, tag="notice"):
    """What holds for the whole server. After a `welcome`, it is `ServerNotice()` until one comes."""

    chat: bool = True
    locked: bool = False
    paused: bool = False
    name_mode: str = "free"
    tournament: str | None = None
    """The code of a tournament that can be entered."""


class Renamed(Message, frozen=True, tag="renamed"):
    name: str
    """`?` means that the name was forgotten. The device forgets it too, and asks for another."""


class NamesChanged(Message, frozen=True, tag="names_changed"):
    """To everyone, after the desk has renamed, merged or forgotten someone."""

    forgotten: bool = False


class Asking(Message, frozen=True, tag="asking"):
    """Comes in the place of `lobby`, while the desk decides on a hello's `claim`."""

    number: int


class Entrant(Struct, frozen=True, omit_defaults=True, gc=False):
    id: str
    name: str
    games: int
    points: Points
    gold: int
    place: int
    """From 1. Entrants who are equal in points and in gold share one."""
    out: str | None = None
    """Why they will not be in the next round: `sitting_out` or `withdrawn`."""
    program: bool = False
    look: Look | None = None
    removed: bool = False
    """Those whom the desk has removed come last, and are on no podium."""


class RoundTable(Struct, frozen=True, omit_defaults=True, gc=False):
    """A table of the round. Its game is over when `chest` is 0."""

    code: str
    names: Annotated[tuple[str, ...], BY_SEAT]
    chest: Coins
    winners: Annotated[tuple[SeatNumber, ...], BY_SEAT] = ()
    looks: Looks = ()


class BestChoices(Struct, frozen=True, gc=False):
    id: str
    name: str
    skill: Chance
    choices: int
    look: Look | None = None


class Tournament(Struct, frozen=True, omit_defaults=True, gc=False):
    code: str
    phase: str
    round: int
    rounds: int
    standings: tuple[Entrant, ...]
    rules: str
    clock: int
    grace: int
    interval: int
    entrants: int
    playing: int
    """How many games of the round are still running."""
    tables: tuple[RoundTable, ...] = ()
    next_in: Seconds | None = None
    """From this message until the next round begins by itself."""
    best_choices: tuple[BestChoices, ...] = ()
    pending: bool = False
    """True while `best_choices` is still being worked out."""


class RoundResult(Struct, frozen=True, omit_defaults=True, gc=False):
    round: int
    points: Points
    gold: int
    forfeited: bool = False


class Entry(Struct, frozen=True, omit_defaults=True, gc=False):
    """How the tournament stands for the entrant who is told."""

    standing: Entrant
    next: str
    """`play`, `others`, `round`, `sitting_out`, `withdrawn` or `nothing`."""
    results: tuple[RoundResult, ...] = ()


class TournamentNews(Message, frozen=True, tag="tournament"):
    tournament: Tournament | None = None
    you: Entry | None = None


class DeskPerson(Struct, frozen=True, omit_defaults=True, gc=False):
    id: str
    name: str
    away: bool = False
    table: str | None = None
    watching: bool = False
    claims: str | None = None
    offered: bool = False
    program: bool = False
    look: Look | None = None
    number: int | None = None
    """With `claims`: what their own screen shows."""


class Request(Struct, frozen=True, gc=False):
    """A device that is not let in, and asks for the place of the person `claims`."""

    id: str
    claims: str
    name: str
    number: int


class DeskTable(Struct, frozen=True, omit_defaults=True, gc=False):
    code: str
    rules: str
    phase: str
    seats: Annotated[tuple[Seat, ...], BY_SEAT]
    watchers: int
    turn: SeatNumber = 0
    chest: Coins = OPENING_CHEST
    gold: Annotated[tuple[Coins, ...], BY_SEAT] = ()
    private: bool = False
    unattended: bool = False
    paused: bool = False
    in_tournament: bool = False
    held_up_by: str | None = None


class Hosting(Struct, frozen=True, gc=False):
    """How the server's own computer is doing."""

    system: str
    """`windows`, `macos` or `linux`, which also stands for any other."""
    reach: str
    """`reached` once another device has connected. Until then `waiting`, and after a minute `nobody`."""
    can_stop: bool


class Desk(Message, frozen=True, omit_defaults=False, tag="desk"):
    chat: bool
    locked: bool
    paused: bool
    people: tuple[DeskPerson, ...]
    tables: tuple[DeskTable, ...]
    tournament: Tournament | None = None
    removed: tuple[DeskPerson, ...] = ()
    more_people: int = 0
    more_tables: int = 0
    name_mode: str = "free"
    class_list: tuple[str, ...] = ()
    untaken: tuple[str, ...] = ()
    at: str | None = None
    """The code of the table that this desk is at."""
    hosting: Hosting | None = None
    requests: tuple[Request, ...] = ()
    voted: int = 0
    """How many have voted on the question."""


class ListNote(Struct, frozen=True, omit_defaults=True, gc=False):
    """Something in a class list that was left out or changed. `name` is what it became."""

    line: int
    text: str
    why: str
    name: str | None = None


class ClassList(Message, frozen=True, tag="class_list"):
    names: tuple[str, ...]
    notes: tuple[ListNote, ...]
    layout: str
    ambiguous: bool = False
    """True if the guess is in doubt."""
    encoding: str | None = None
    ref: int | None = None
    grid: tuple[tuple[str, ...], ...] = ()
    columns: tuple[int, ...] = ()
    skip: tuple[int, ...] = ()
    rows: tuple[int, ...] = ()
    """For each name, the row of `grid` that it comes from."""
    sheets: tuple[str, ...] = ()


class Workbook(Message, frozen=True, tag="workbook"):
    url: str
    ref: int | None = None


class Done(Message, frozen=True, tag="done"):
    ref: int | None = None
    games: int | None = None
    repeated: bool = False
    """For a vote that was the same as the last."""


DESK_MESSAGES: Final[tuple[type[Message], ...]] = (
    *(ServerNotice, Renamed, NamesChanged, Asking, TournamentNews),
    *(Desk, ClassList, Workbook, Done),
)
