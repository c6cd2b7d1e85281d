"""Shows a session on the main screen: picks the view that fits, and turns events into toasts and the bell."""

from typing import Any

from tesoro_client import wording as words
from tesoro_client.model import events, log
from tesoro_client.model.intents import Intent, Send
from tesoro_client.model.play_options import PlayOptions
from tesoro_client.model.record import CloseRecord, RecordBrowser, RecordedGame
from tesoro_client.model.voyage import OpenVoyage
from tesoro_client.presenters import connecting, home, terms, voyage
from tesoro_client.presenters.game import playing, result, review
from tesoro_client.presenters.intents import (
    DropName,
    GoHome,
    LookBack,
    OpenDesk,
    PauseFirst,
    Redraw,
    ShowLobby,
    ShowTable,
)
from tesoro_client.presenters.log import log_line, log_lines
from tesoro_client.presenters.menus import Question
from tesoro_client.presenters.notices import notice_text
from tesoro_client.presenters.record import record_screen, recorded_result
from tesoro_client.presenters.status import Banner
from tesoro_client.presenters.table import lobby, room, tournament
from tesoro_client.presenters.table.invitation import Invitation
from tesoro_client.presenters.table.session_status import session_status
from tesoro_client.session.session import Session, SessionEnded
from tesoro_client.storage.settings import Settings
from tesoro_client.tui.main_screen import MainScreen
from tesoro_client.tui.views.base import View
from tesoro_client.tui.views.connecting import ConnectingView
from tesoro_client.tui.views.game.playing import GameView
from tesoro_client.tui.views.game.result import ResultView
from tesoro_client.tui.views.game.review_figures import ReviewFiguresView
from tesoro_client.tui.views.game.review_words import ReviewWordsView
from tesoro_client.tui.views.lobby import LobbyView
from tesoro_client.tui.views.puzzle import PuzzleView
from tesoro_client.tui.views.record.game import RecordedGameView
from tesoro_client.tui.views.record.pages import RecordView
from tesoro_client.tui.views.room import RoomView
from tesoro_client.tui.views.tournament import TournamentView
from tesoro_client.tui.views.voyage_map import VoyageMapView
from tesoro_client.tui.widgets.basic import Text
from tesoro_client.tui.widgets.context import ViewContext
from tesoro_client.tui.widgets.dialogs import ChoiceDialog, Page, QuestionDialog, request
from tesoro_client.tui.widgets.qr_code import QrDialog
from tesoro_protocol import commands


def _review_view(back: LookBack) -> tuple[type[View[Any]], object]:
    kind = ReviewWordsView if back.step is None else ReviewFiguresView
    return kind, review.game_review(back.game, back.step or 0)


class SessionController:
    def __init__(
        self, screen: MainScreen, context: ViewContext, options: PlayOptions, settings: Settings
    ) -> None:
        self.session = Session(options, settings, self._on_event, context.now)
        self._screen, self._context, self._settings = screen, context, settings
        self._state = self.session.state
        self._looking_back: LookBack | None = None
        """The result or the review that is shown in place of the table."""
        self._record_review: LookBack | None = None
        """The review that is shown in place of a game from the record."""
        self._showing_last_move = False
        self._prefers_lobby = False
        self._bell_rang_for: int | None = None
        """The seat whose turn the bell last rang for, while that turn lasts."""
        self._after_pausing: Intent | None = None
        self._name_questions: dict[int | None, Question] = {}
        """For those whose names were erased, by guest. They are asked once the server can take the answer."""
        self._closed = False

    async def run(self) -> None:
        try:
            await self.session.run()
        except SessionEnded as ended:
            request(self._screen, home.after_refusal(self._state.options, ended.reason))
        else:
            request(self._screen, GoHome())

    def close(self) -> None:
        self._closed = True

    def perform(self, intent: Intent) -> None:
        match intent:
            case LookBack(game=RecordedGame()):
                self._record_review = intent
                self.show(anew=True)
            case CloseRecord() if self._state.options.is_record:
                request(self._screen, GoHome())
            case LookBack() | ShowTable():
                was, self._looking_back = self._looking_back, intent if isinstance(intent, LookBack) else None
                self._showing_last_move = self._prefers_lobby = False
                self.show(anew=was != self._looking_back)
            case ShowLobby():
                self._prefers_lobby = True
                if self._state.table:
                    self.session.act(Send(commands.Leave()))
                self.show()
            case Redraw():
                self.show()
            case Invitation():
                self._screen.app.push_screen(QrDialog(self._context, intent))
            case OpenDesk() if server := self.session.hosted:
                server.open_desk(self._show_desk_link)
            case OpenVoyage():
                self._looking_back = None
                self.session.act(intent)
            case PauseFirst(then):
                self._after_pausing = then
                self.session.act(Send(commands.Configure(paused=True)))
            case _:
                self.session.act(intent)

    def _on_event(self, event: events.SessionEvent) -> None:
        view = self._screen.view
        if self._closed or not self._screen.app.is_running:
            return
        match event:
            case events.Logged(log.ChatLine() as line) if self._looking_back or self._state.record:
                self._screen.warn(log_line(line).text)
            case events.Moved() if isinstance(view, GameView) and not self._showing_last_move:
                view.show_move(event)
            case events.Finished(finished) if isinstance(view, GameView) and self._context.animated:
                self._showing_last_move = True
                view.show_ending(log_lines(self._state.history.entries), LookBack(finished))
            case events.Finished(finished):
                self.perform(LookBack(finished))
            case events.SentAway():
                request(self._screen, home.after_refusal(self._state.options, event))
            case events.NameForgotten(_, guest):
                self._name_questions[guest] = home.after_forgetting(guest)
                if guest is None:
                    request(self._screen, DropName())
            case events.LogWiped():
                self._screen.app.clear_notifications()
                if isinstance(dialog := self._screen.app.screen, Page | ChoiceDialog):
                    dialog.close()
            case events.RoundBegun():
                self._begin_round()
            case events.RequestRefused(code="bad_name", names=names) if names:
                request(self._screen, home.class_list(names))
            case events.Changed():
                self.show()
                while self._name_questions and self._state.online and not self._state.is_in_game:
                    request(self._screen, self._name_questions.popitem()[1])
                if self._after_pausing and not self._state.requests.oldest(commands.Configure):
                    request(self._screen, self._after_pausing)
                    self._after_pausing = None
            case _ if isinstance(event, events.Notice):
                self._screen.warn(notice_text(event, self._state))

    def _show_desk_link(self, link: str) -> None:
        self._screen.app.push_screen(Page(words.OPEN_DESK(), Text(f"{words.DESK_LINK()}\n\n{link}")))

    def _begin_round(self) -> None:
        """Go to the round's game, whose clock is running, unless the last game's coins are still turning."""
        self._prefers_lobby = False
        if self._looking_back and self._looking_back.game.announced:
            self._looking_back = None

    def _ring_for_turn(self) -> None:
        turn = self._state.table.turn if self._state.table and self._state.my_turn else None
        if turn is not None and turn != self._bell_rang_for and self._settings.switch("bell", True):
            self._screen.app.bell()
        self._bell_rang_for = turn

    def show(self, anew: bool = False) -> None:
        kind, value = self._present()
        dialog = self._screen.app.screen
        moved_on = kind in (LobbyView, RoomView, GameView, TournamentView, PuzzleView) and not isinstance(
            self._screen.view, kind
        )
        if moved_on and isinstance(dialog, ChoiceDialog | QuestionDialog):
            dialog.close()  # What it asks no longer applies.
        status, view = session_status(self._state), self._screen.view
        if isinstance(value, voyage.PuzzlePage):
            rules = value.game.position.rules
            status = status._replace(location=[value.title, terms.rule_set(rules)], rule_set=rules)
        elif kind is VoyageMapView:
            status = status._replace(location=[words.VOYAGE(), *status.location])
        if kind in (ReviewWordsView, ReviewFiguresView) and self._looking_back and self._state.is_playing:
            news = result.next_game_news(self._state)
            status = status._replace(banner=status.banner or Banner(news))
        if isinstance(view, GameView) and view.board.is_playing:  # Whose turn it is would give the roll away.
            status = status._replace(alert=self._screen.status.alert)
        else:
            self._ring_for_turn()
        self._screen.show(kind, value, status, anew and not self._showing_last_move)

    def _present_record(self, record: RecordBrowser) -> tuple[type[View[Any]], object]:
        if (back := self._record_review) and back.review and back.game is record.game:
            return _review_view(back)
        if record.game:
            return RecordedGameView, recorded_result(record.page, record.game)
        return RecordView, record_screen(self._state, record)

    def _present(self) -> tuple[type[View[Any]], object]:
        state, table, view = self._state, self._state.table, self._screen.view
        is_ending = self._showing_last_move or (self._looking_back and not self._looking_back.game.announced)
        if (lesson := state.open_lesson) and lesson.is_shown and not is_ending:
            return PuzzleView, voyage.lesson_page(state, lesson)
        if state.record:
            return self._present_record(state.record)
        if back := self._looking_back:
            return _review_view(back) if back.review else (ResultView, result.game_result(state, back.game))
        if self._showing_last_move and isinstance(view, GameView):
            return GameView, view.value
        if table and table.is_playing:
            return GameView, playing.game_in_play(state, table, self._context.now())
        if state.is_between_games and state.news.tournament and (table or not self._prefers_lobby):
            return TournamentView, tournament.tournament_page(
                state, state.news.tournament, self._context.now()
            )
        if table:
            return RoomView, room.room(state, table)
        if state.voyage and state.voyage.islands:
            if puzzle := voyage.puzzle_page(state, state.voyage):
                return PuzzleView, puzzle
            if isinstance(view, PuzzleView) and not state.voyage.on_map:  # The next puzzle is on its way.
                return PuzzleView, view.value._replace(next=None)
            return VoyageMapView, voyage.voyage_map(state, state.voyage)
        if state.lobby is not None and not state.options.is_local:
            return LobbyView, lobby.lobby(state)
        return ConnectingView, connecting.connecting(state.options.address, state.offline_cause, state.asking)
