"""What the desk sends, and the one command that only an entrant sends. See docs/protocol-desk.md."""

from typing import Annotated, Final, Literal, get_args

from msgspec import Meta

from tesoro_protocol.commands import Command
from tesoro_protocol.options import OPTIONS
from tesoro_protocol.puzzles import IslandNumber
from tesoro_protocol.rules import RuleSet

MAX_DESK_FRAME = 128 * 1024
MAX_LIST_BYTES = 100_000
MAX_LIST_NAMES = 250
MAX_LIST_ROWS = 1000
MAX_LIST_COLUMNS = 256
MAX_LIST_CELLS = 20_000
MAX_LIST_SHEETS = 30
MAX_LIST_UNPACKED = 2_000_000
LIST_REFUSALS = {
    "empty": "No names were found. Paste them, one on each line.",
    "not_text": "That file is not plain text or an .xlsx workbook. Open it, copy the names and paste them.",
    "too_big": f"A list may have {MAX_LIST_BYTES:,} bytes ({MAX_LIST_UNPACKED:,} unpacked), "
    f"{MAX_LIST_COLUMNS} columns and {MAX_LIST_CELLS:,} cells. Paste only the names.",
    "too_many": f"A list may have {MAX_LIST_NAMES} names in {MAX_LIST_ROWS:,} rows. Use one class at a time.",
}
"""The text of `bad_list` for each `reason`."""
LIST_ALPHABETS = ("windows-1250", "windows-1252", "windows-1251", "iso-8859-2")
"""The encodings other than Unicode's that a class list is expected in."""
MAX_ENTRANTS = 200
MAX_ROUNDS = 10
MAX_INTERVAL = 3600
TOURNAMENT_CLOCK = 20
TOURNAMENT_GRACE = 10

NameMode = Literal["free", "made_up", "list"]
ListLayout = Literal["rows", "cells"]
ListEncoding = Annotated[
    str, Meta(pattern=r"(?i)\A(utf-(8|16|32)|(windows-|cp)125[0-8]|iso-8859-([1-9]|1[3-6])|koi8-[ru])\Z")
]
Index = Annotated[int, Meta(ge=0)]
LanguageCode = Annotated[str, Meta(pattern="^[a-z]{2,3}$")]
"""A server uses English for one that it does not have."""
Interval = Annotated[int, Meta(ge=0, le=MAX_INTERVAL)]


class Withdraw(Command, frozen=True, tag="withdraw"):
    """An entrant plays no more rounds."""


class Manage(Command, frozen=True, tag="manage"):
    chat: bool | None = None
    locked: bool | None = None
    paused: bool | None = None


class Remove(Command, frozen=True, tag="remove"):
    id: str


class LetBack(Command, frozen=True, tag="let_back"):
    id: str


class Rename(Command, frozen=True, tag="rename"):
    id: str
    name: str


class HandOver(Command, frozen=True, tag="hand_over"):
    """Gives all that the away person `id` has to `to`, or else to the next newcomer with their name."""

    id: str
    to: str | None = None


class TurnAway(Command, frozen=True, tag="turn_away"):
    """Says no to one of the desk's `requests`. `hand_over` says yes."""

    id: str


class CloseTable(Command, frozen=True, tag="close_table"):
    code: str


class CloseAbandoned(Command, frozen=True, tag="close_abandoned"):
    pass


class ReadList(Command, frozen=True, tag="read_list"):
    """Asks what names a class list holds. It has pasted `text`, or a file's `data`."""

    text: str | None = None
    data: bytes | None = None
    layout: ListLayout | None = None
    columns: Annotated[tuple[Index, ...], Meta(max_length=MAX_LIST_COLUMNS)] | None = None
    skip: tuple[Index, ...] | None = None
    encoding: ListEncoding | None = None
    sheet: Index | None = None


class SetNames(Command, frozen=True, tag="set_names"):
    mode: NameMode
    names: Annotated[tuple[str, ...], Meta(min_length=1, max_length=MAX_LIST_NAMES)] | None = None
    language: LanguageCode | None = None


class Download(Command, frozen=True, tag="download"):
    language: LanguageCode | None = None


class MergeNames(Command, frozen=True, tag="merge_names"):
    name: str
    into: str


class ForgetName(Command, frozen=True, tag="forget_name"):
    name: str


class NewTournament(Command, frozen=True, tag="new_tournament"):
    rounds: Annotated[int, Meta(ge=1, le=MAX_ROUNDS)]
    rules: RuleSet | None = None
    clock: Annotated[int, Meta(ge=0, le=OPTIONS["clock"].most)] | None = None
    grace: Annotated[int, Meta(ge=0, le=OPTIONS["grace"].most)] | None = None
    interval: Interval | None = None


class NextRound(Command, frozen=True, tag="next_round"):
    pass


class SetInterval(Command, frozen=True, tag="set_interval"):
    interval: Interval


class SitOut(Command, frozen=True, tag="sit_out"):
    id: str
    out: bool | None = None


class FinishTable(Command, frozen=True, tag="finish_table"):
    """Stand-ins play out the game at this table of the round, or at all of them."""

    code: str | None = None


class AddRound(Command, frozen=True, tag="add_round"):
    pass


class EndTournament(Command, frozen=True, tag="end_tournament"):
    pass


class ClearTournament(Command, frozen=True, tag="clear_tournament"):
    pass


class Ask(Command, frozen=True, tag="ask"):
    """Puts a puzzle of this island to the class."""

    island: IslandNumber


class Reveal(Command, frozen=True, tag="reveal"):
    pass


class EndQuestion(Command, frozen=True, tag="end_question"):
    pass


class UseAddress(Command, frozen=True, tag="use_address"):
    """Puts one of the server's addresses first, so that the QR codes on its own computer have it."""

    address: str


class StopServer(Command, frozen=True, tag="stop_server"):
    pass


RecordEdit = Download | MergeNames | ForgetName
HostCommand = UseAddress | StopServer
Order = (
    (Manage | Remove | LetBack | Rename | HandOver | CloseTable | CloseAbandoned | SetNames)
    | (NewTournament | NextRound | SetInterval | SitOut | FinishTable | AddRound)
    | (EndTournament | ClearTournament | TurnAway | EndQuestion | Ask | Reveal)
)
DeskCommand = Order | ReadList | RecordEdit | HostCommand
"""Anyone but the desk gets `not_desk`. As a union, it lets the type check find a command with no case."""

DESK_COMMANDS: Final[tuple[type[Command], ...]] = (Withdraw, *get_args(DeskCommand))
