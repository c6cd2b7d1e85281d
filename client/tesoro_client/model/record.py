"""Looking through a server's record of games: which page is open, and what the server has said for it."""

from dataclasses import dataclass, field
from datetime import date, datetime, time, timedelta
from typing import Literal

from msgspec.structs import replace

from tesoro_client.model.history import FinishedGame
from tesoro_client.model.intents import Intent
from tesoro_protocol.checking import Verdict, judge_recorded
from tesoro_protocol.commands import Command, Review
from tesoro_protocol.messages import Error, GameRecord, Message
from tesoro_protocol.record_commands import AskDice, AskGames, AskProfile, AskStandings, AskTournaments
from tesoro_protocol.record_messages import DiceCounts, PastGame, Profile, Standings
from tesoro_protocol.rules import RuleSet


@dataclass(frozen=True)
class RecordPage(Intent):
    """A page of the record. As an intent, it asks for that page to be opened."""

    kind: Literal["standings", "games", "tournaments", "dice", "player", "game", "tournament"] = "standings"
    period: str = "all"
    """A key of `wording.PERIODS`."""
    rules: RuleSet | None = None
    days: tuple[date, date] | None = None
    """The first and the last day of the standings, in place of `period`."""
    programs: bool = False
    number: int | None = None
    """The tournament to open or, in a list of them, the one that they are all older than."""
    name: str | None = None
    commit: bytes | None = None
    """The game to open or, in a list of games, the one that they are all older than."""
    listed: PastGame | None = None
    """What the list said of the game to open."""
    step: int = 0
    """Where that game's replay starts."""
    back: "RecordPage | None" = None
    chosen: str = field(default="", compare=False)
    """The id of the row by which the player left this page, for when they come back."""


@dataclass(frozen=True)
class CloseRecord(Intent):
    pass


def _midnight(day: date) -> int:
    return int(datetime.combine(day, time()).timestamp())


def period_start(period: str, today: date) -> int | None:
    """In Unix seconds. A day starts at midnight by this computer's time, and a week on Monday."""
    days_ago = {"today": 0, "week": today.weekday(), "month": today.day - 1}
    return _midnight(today - timedelta(days_ago[period])) if period in days_ago else None


class RecordedGame(FinishedGame):
    """A finished game that was opened from the record."""


@dataclass
class RecordBrowser:
    """The open page and the server's answer for it. Opening another page makes a new one."""

    page: RecordPage
    since: int | None = None
    answer: Message | None = None
    game: RecordedGame | None = None
    verdict: Verdict | None = None
    """The dice check of the open game. If the game cannot be replayed, this is set and `game` is not."""
    pending_ref: int | None = None
    """The `ref` of the last answer, if the server was still working on some of it."""

    @property
    def question(self) -> Command:
        page = self.page
        match page.kind:
            case "standings" if page.days:
                since, until = _midnight(page.days[0]), _midnight(page.days[1] + timedelta(1))
                return AskStandings(page.rules, since, until, page.programs)
            case "standings":
                return AskStandings(page.rules, self.since, programs=page.programs)
            case "tournaments":
                return AskTournaments(page.number)
            case "tournament":
                return AskTournaments((page.number or 0) + 1)
            case "games":
                return AskGames(page.name, page.commit)
            case "dice":
                return AskDice(self.since)
            case "player":
                return AskProfile(page.name or "")
            case "game":
                return Review(page.commit)

    def after_renaming(self) -> "RecordBrowser":
        """The same page with no answer yet or, if it was reached by a name that may be gone, the first."""
        page: RecordPage | None = self.page
        while page and not page.name:
            page = page.back
        return RecordBrowser(RecordPage()) if page else RecordBrowser(self.page, self.since)

    @property
    def is_pending(self) -> bool:
        if self.game:
            return not self.game.is_solved
        return isinstance(self.answer, Standings | Profile | DiceCounts) and self.answer.pending

    def take(self, request: Command | None, answer: Message) -> bool:
        """Keep the answer. Returns False if `request` was not for this page."""
        if request is None or replace(request, ref=None) != self.question:
            return False
        if self.game and isinstance(answer, GameRecord):
            self.game.take(answer)
        elif isinstance(answer, GameRecord):
            self._open_game(answer)
        # A refusal of a repeated question leaves what is already known on the screen.
        if self.answer is None or not isinstance(answer, Error):
            self.answer = answer
        self.pending_ref = request.ref if self.is_pending else None
        return True

    def _open_game(self, record: GameRecord) -> None:
        self.verdict, result = judge_recorded(self.page.commit, record, self.page.listed)
        if result:
            self.game = RecordedGame(self.page.commit, result, None)
            self.game.verdict, self.game.announced = self.verdict, True
            self.game.take(record)
