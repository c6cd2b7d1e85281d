"""What a client asks about the record of games. See "The record" in docs/protocol.md."""

from typing import Annotated, Final

from msgspec import Meta

from tesoro_protocol.commands import Command
from tesoro_protocol.rules import RuleSet
from tesoro_protocol.state import Count

UnixTime = Annotated[float, Meta(ge=-1e18, le=1e18)]


class RecordCommand(Command, frozen=True):
    pass


class AskGames(RecordCommand, frozen=True, tag="games"):
    name: str | None = None
    before: bytes | None = None


class AskStandings(RecordCommand, frozen=True, tag="standings"):
    rules: RuleSet | None = None
    since: UnixTime | None = None
    until: UnixTime | None = None
    programs: bool | None = None


class AskTournaments(RecordCommand, frozen=True, tag="tournaments"):
    before: Count | None = None


class AskProfile(RecordCommand, frozen=True, tag="profile"):
    name: str


class AskDice(RecordCommand, frozen=True, tag="dice"):
    since: UnixTime | None = None


RECORD_COMMANDS: Final[tuple[type[Command], ...]] = (
    AskGames,
    AskStandings,
    AskTournaments,
    AskProfile,
    AskDice,
)
