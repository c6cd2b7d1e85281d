"""What the desk sends, and the one command that only an entrant sends. See docs/protocol-desk.md."""

from typing import Annotated, Final, Literal

from msgspec import Meta

from tesoro_protocol.commands import Command
from tesoro_protocol.languages import LanguageCode
from tesoro_protocol.options import OPTIONS
from tesoro_protocol.rules import RuleSet

MAX_DESK_FRAME = 128 * 1024
MAX_LIST_BYTES = 100_000
MAX_LIST_NAMES = 250
MAX_ENTRANTS = 200
MAX_ROUNDS = 10
MAX_INTERVAL = 3600
TOURNAMENT_CLOCK = 20
TOURNAMENT_GRACE = 10

NameMode = Literal["free", "made_up", "list"]
ListLayout = Literal["rows", "cells"]
Interval = Annotated[int, Meta(ge=0, le=MAX_INTERVAL)]


class Withdraw(Command, frozen=True, tag="withdraw"):
    """An entrant plays no more rounds."""


class DeskCommand(Command, frozen=True):
    """Anyone but the desk gets `not_desk`."""


class Manage(DeskCommand, frozen=True, tag="manage"):
    chat: bool | None = None
    locked: bool | None = None
    paused: bool | None = None


class Remove(DeskCommand, frozen=True, tag="remove"):
    id: str


class LetBack(DeskCommand, frozen=True, tag="let_back"):
    id: str


class Rename(DeskCommand, frozen=True, tag="rename"):
    id: str
    name: str


class HandOver(DeskCommand, frozen=True, tag="hand_over"):
    """Gives all that the away person `id` has to `to`, or else to the next newcomer with their name."""

    id: str
    to: str | None = None


class CloseTable(DeskCommand, frozen=True, tag="close_table"):
    code: str


class CloseAbandoned(DeskCommand, frozen=True, tag="close_abandoned"):
    pass


class ReadList(DeskCommand, frozen=True, tag="read_list"):
    """Asks what names a class list holds. It has pasted `text`, or a file's `data`."""

    text: str | None = None
    data: bytes | None = None
    layout: ListLayout | None = None


class SetNames(DeskCommand, frozen=True, tag="set_names"):
    mode: NameMode
    names: Annotated[tuple[str, ...], Meta(min_length=1, max_length=MAX_LIST_NAMES)] | None = None
    language: LanguageCode | None = None


class Download(DeskCommand, frozen=True, tag="download"):
    pass


class MergeNames(DeskCommand, frozen=True, tag="merge_names"):
    name: str
    into: str


class ForgetName(DeskCommand, frozen=True, tag="forget_name"):
    name: str


class NewTournament(DeskCommand, frozen=True, tag="new_tournament"):
    rounds: Annotated[int, Meta(ge=1, le=MAX_ROUNDS)]
    rules: RuleSet | None = None
    clock: Annotated[int, Meta(ge=0, le=OPTIONS["clock"].most)] | None = None
    grace: Annotated[int, Meta(ge=0, le=OPTIONS["grace"].most)] | None = None
    interval: Interval | None = None


class NextRound(DeskCommand, frozen=True, tag="next_round"):
    pass


class SetInterval(DeskCommand, frozen=True, tag="set_interval"):
    interval: Interval


class SitOut(DeskCommand, frozen=True, tag="sit_out"):
    id: str
    out: bool | None = None


class FinishTable(DeskCommand, frozen=True, tag="finish_table"):
    """Stand-ins play out the game at this table of the round, or at all of them."""

    code: str | None = None


class AddRound(DeskCommand, frozen=True, tag="add_round"):
    pass


class EndTournament(DeskCommand, frozen=True, tag="end_tournament"):
    pass


class ClearTournament(DeskCommand, frozen=True, tag="clear_tournament"):
    pass


DESK_COMMANDS: Final[tuple[type[Command], ...]] = (
    *(Withdraw, Manage, Remove, LetBack, Rename, HandOver, CloseTable, CloseAbandoned),
    *(ReadList, SetNames, Download, MergeNames, ForgetName),
    *(NewTournament, NextRound, SetInterval, SitOut, FinishTable, AddRound, EndTournament, ClearTournament),
)
