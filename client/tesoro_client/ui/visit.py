"""Ties a session to the window: turns its news into the right view, a toast or a bell."""

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from tesoro_client.i18n import _
from tesoro_client.plan import Plan
from tesoro_client.session import Ended, Finished, Moved, News, Notice, Session
from tesoro_client.story import Line, Outcome
from tesoro_client.ui.dialogs import Ask, Choose, Dialog
from tesoro_client.ui.preferences import ask_name
from tesoro_client.ui.views.connecting import ConnectingView
from tesoro_client.ui.views.game import GameView
from tesoro_client.ui.views.lobby import LobbyView
from tesoro_client.ui.views.result import ResultView
from tesoro_client.ui.views.review import ReviewView
from tesoro_client.ui.views.room import RoomView
from tesoro_client.ui.widgets import Item
from tesoro_client.words import terms, trouble
from tesoro_protocol.commands import Say
from tesoro_protocol.text import tidy_chat

if TYPE_CHECKING:
    from tesoro_client.ui.app import TesoroApp

SAME_NOTICE_SECONDS = 7.0


class Visit:
    def __init__(self, app: "TesoroApp", plan: Plan) -> None:
        self._app = app
        self.session = Session(plan, app.settings, self._on_news)
        self._looking_back: tuple[Outcome, bool] | None = None
        """The finished game on show in place of the table, and whether as a review."""
        self._ending = False
        self._turn: int | None = None
        self._noticed: dict[str, float] = {}
        self._worker = app.run_worker(self._run())

    def end(self) -> None:
        self._worker.cancel()

    async def _run(self) -> None:
        app, plan = self._app, self._app.plan
        try:
            async with app.one_visit:
                await self.session.run()
        except Ended as ended:
            text, code = str(ended), ended.code
        else:
            app.call_later(app.go_home)
            return
        if code == "bad_password":
            dialog: Dialog = Ask(
                _("Password"),
                text,
                lambda typed: partial(app.go, replace(plan, password=typed)),
                password=True,
                cancelled=app.go_home,
            )
        elif code == "bad_name":
            app.warn(text)
            ask_name(app, lambda: app.go(app.plan), cancelled=app.go_home)
            return
        else:
            items = [
                Item("home", _("Home screen"), app.go_home),
                Item("again", _("Try again"), partial(app.go, plan)),
                Item("quit", _("Quit"), partial(app.exit, "")),
            ]
            dialog = Choose(_("Disconnected"), items, text, cancelled=app.go_home)
        app.open(dialog)

    @property
    def alert(self) -> str:
        """For the top line and the window's title."""
        session = self.session
        if not session.online:
            return _("Reconnecting…") if session.state or session.lobby is not None else ""
        if session.state and session.my_turn and len(session.my_seats) > 1:
            return _("{name}: your turn!").format(name=session.state.seats[session.state.turn].name)
        return _("Your turn!") if session.my_turn else ""

    @property
    def whereabouts(self) -> list[str]:
        session, state = self.session, self.session.state
        where = [_("on this computer")] if session.plan.is_local else session.addresses[:1]
        if state is None:
            return where
        parts = [
            *(where if session.plan.is_local else [f"{_('Table')} {state.code}"]),
            terms.rule_set(state.rules),
        ]
        if state.watchers:
            parts.append(f"{_('Watching')}: {len(state.watchers)}")
        if state.is_playing and state.hints and state.odds is None:
            parts.append(_("working out chances…"))
        return parts

    def say(self, typed: str) -> bool:
        """Whether the line was sent. If not, it stays in the box."""
        text = tidy_chat(typed)
        if text is None:
            self._app.warn(trouble.error("bad_text"))
        elif self.session.online:
            self.session.send(Say(text))
        else:
            self._notice(_("There is no connection just now, so nothing was done."))
        return text is not None and self.session.online

    def look_at(self, outcome: Outcome | None, review: bool = False) -> None:
        self._looking_back, self._ending = (outcome, review) if outcome else None, False
        self.arrange()

    def _on_news(self, news: News) -> None:
        app, view = self._app, self._app.frame.view
        if app.visit is not self or not app.is_running:
            return
        match news:
            case Notice(text=text):
                self._notice(text)
            case Line(kind="say", text=text) if self._looking_back:
                self._notice(text)
            case Moved() if isinstance(view, GameView) and not self._ending:
                view.show_move(news)
            case Finished(outcome=outcome) if (
                isinstance(view, GameView) and app.animated and view.is_attached
            ):
                self._ending = True
                view.end_with(partial(self.look_at, outcome))
            case Finished(outcome=outcome):
                self.look_at(outcome)
            case None:
                self._ring()
                self.arrange()

    def _notice(self, text: str) -> None:
        now = self._app.now()
        self._noticed = {shown: at for shown, at in self._noticed.items() if now - at < SAME_NOTICE_SECONDS}
        if text not in self._noticed and len(self._noticed) < 5:
            self._noticed[text] = now
            self._app.warn(text)

    def _ring(self) -> None:
        session = self.session
        turn = session.state.turn if session.state and session.my_turn else None
        if turn is not None and turn != self._turn and self._app.settings.switch("bell", True):
            self._app.bell()
        self._turn = turn

    def arrange(self, anew: bool = False) -> None:
        """Put up the view that fits the session, unless it is up already, and bring it up to date."""
        app, session, view = self._app, self.session, None if anew else self._app.frame.view
        state = session.state
        if state is None:
            self._ending = False
            if app.frame.is_chatting:
                app.frame.close_chat()
        if self._looking_back:
            outcome, review = self._looking_back
            wanted = ReviewView if review else ResultView
            if not (isinstance(view, wanted) and view.outcome is outcome):
                app.put(wanted(app, session, outcome))
        elif state is None and (session.lobby is None or session.plan.is_local):
            if not isinstance(view, ConnectingView):
                app.put(ConnectingView(app))
        elif not self._ending:
            kind = LobbyView if state is None else GameView if state.is_playing else RoomView
            if not isinstance(view, kind):
                if isinstance(app.screen, Choose | Ask):  # It was about the table as it no longer is.
                    app.screen.close()
                app.put(kind(app, session))
        app.sync()
