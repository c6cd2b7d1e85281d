"""Says what happens in a session, as it happens."""

import time
from collections.abc import Iterable

from tesoro_client import wording as words
from tesoro_client.model.history import FinishedGame
from tesoro_client.model.state import SessionState
from tesoro_client.plain import commands, describe, voyage
from tesoro_client.presenters.connecting import connecting
from tesoro_client.presenters.game.playing import game_in_play
from tesoro_client.presenters.game.result import game_result
from tesoro_client.presenters.table.menu import pause_item
from tesoro_client.presenters.table.room import awaited
from tesoro_client.presenters.table.session_status import banner
from tesoro_client.presenters.table.tournament import tournament_page
from tesoro_protocol.checking import Verdict

_LOBBY = "the lobby"


def say(lines: str | Iterable[str]) -> None:
    for line in [lines] if isinstance(lines, str) else lines:
        print(line, flush=True)


class ChangeReporter:
    """Remembers what was last said of the link, the place and the turn, and says what changes."""

    def __init__(self, state: SessionState) -> None:
        self.place: str | None = None
        """The code of the table last described, or _LOBBY."""
        self.awaiting_dice_check: FinishedGame | None = None
        """A finished game whose dice check has yet to be told."""
        self._state = state
        self._offline_cause: str | None = None
        self._banner = ""
        self._offered: str | None = None
        self._tournament_moment: object = None
        self._prompted: tuple[int, bool] | None = None
        self._asking: int | None = None
        self._awaited = ""
        self._puzzle: object = None
        self._puzzle_id = ""

    def report(self) -> None:
        self._report_link()
        self._report_dice_check()
        if self._state.online and self._report_place():
            self._report_banner()
            self._report_tournament()
            self._report_turn()
            self._report_puzzle()

    def _report_puzzle(self) -> None:
        """Says nothing until the server has answered everything, since a puzzle's stars come last."""
        page = voyage.open_page(self._state)
        if page and not self._state.is_waiting and (page.id, page.lines) != self._puzzle:
            say(voyage.question_lines(page) if page.id != self._puzzle_id else ())
            say(voyage.answer_lines(page))
            self._puzzle, self._puzzle_id = (page.id, page.lines), page.id

    def repeat_puzzle(self) -> None:
        self._puzzle, self._puzzle_id = None, ""
        self._report_puzzle()

    def _report_link(self) -> None:
        cause, asking = self._state.offline_cause, self._state.asking
        if asking not in (None, self._asking):
            heading, number = connecting(asking=asking)
            say([heading, *number])
        self._asking = asking
        if cause == self._offline_cause:
            return
        if cause is None and self.place:
            say(words.CONNECTED_AGAIN())
        elif self.place and not self._offline_cause:
            say(words.RECONNECTING())
        elif cause and not self.place:
            heading, causes = connecting(self._state.options.address, cause)
            say([heading, *causes])
        self._offline_cause, self._prompted = cause, None

    def _report_dice_check(self) -> None:
        game, state = self.awaiting_dice_check, self._state
        if game is None:
            return
        # On an island, the captain's verdict is still to come, and is said before the prompt.
        if not state.is_waiting or (game.verdict is not Verdict.UNCHECKED and not state.is_on_island):
            result = game_result(state, game)
            prompt = words.PROMPT_REVIEW_ONLY if result.in_tournament else words.PROMPT_RESULT
            series = [f"{result.series}."] if result.series else []
            if state.is_on_island:
                prompt, series = words.PROMPT_AFTER_CAPTAIN, []
            say([f"{result.left_on_ships} {result.dice_check}".strip(), *series, prompt()])
            if result.name_offer:
                say(f"{result.name_offer} {commands.help_for('name')}")
            self.awaiting_dice_check = None

    def _report_place(self) -> bool:
        """False in a place that is only being passed through, which is not described."""
        state = self._state
        place = state.table.code if state.table else _LOBBY
        if place != self.place:
            if state.is_waiting and not state.is_playing:
                return False
            if state.voyage and not state.table:
                say(voyage.map_lines(state) if state.voyage.on_map else ())
            elif not (state.is_between_games or state.options.is_record):
                say(describe.place(state))
            self._awaited = awaited(state.table)
            self.place, self._offered = place, state.notice.tournament
        return True

    def _report_banner(self) -> None:
        """What the board would keep in view is said once, when it becomes true."""
        state, table, shown = self._state, self._state.table, banner(self._state)
        text = describe.banner(shown) if shown else ""
        if table and table.is_playing and (table.paused or table.seats[table.turn].away) and not text:
            item = pause_item(state, table)
            text = describe.how_to(item, "continue" if table.paused else "pause") if item.intent else ""
        if text and text != self._banner:
            say(text)
        if (missing := awaited(table)) and missing != self._awaited:
            say(missing)
        self._banner, self._awaited = text, missing

    def _report_tournament(self) -> None:
        """Other tables' results are told only when the round is over."""
        state, followed, me = self._state, self._state.news.tournament, self._state.news.you
        if state.table is None and self._offered != state.notice.tournament:
            self._offered = state.notice.tournament
            say(describe.tournament_offer(state))
        if (
            followed is None
            or not state.is_between_games
            or self.awaiting_dice_check
            or (me and me.next == "play")
        ):
            return
        moment = (followed.code, followed.phase, followed.round, followed.best_choices, me and me.next)
        if moment != self._tournament_moment:
            self._tournament_moment = moment
            page = tournament_page(state, followed, time.monotonic())
            say(describe.tournament(page, standings=not followed.playing))

    def _report_turn(self) -> None:
        table = self._state.table
        moment = (table.step, table.odds is not None) if table and self._state.my_turn else None
        moment = None if self._state.notice.paused else moment
        if table and moment and moment != self._prompted:
            game = game_in_play(self._state, table, time.monotonic())
            say(() if table.may_stop and self._prompted else describe.position(game.position, game.players))
            say(describe.turn(game))
        self._prompted = moment
