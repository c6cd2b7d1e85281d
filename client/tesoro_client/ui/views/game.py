"""A game in play."""

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil
from typing import TYPE_CHECKING

from textual.app import ComposeResult
from textual.containers import Grid, Horizontal
from textual.content import Content
from textual.timer import Timer

from tesoro_client.i18n import _
from tesoro_client.session import Moved, Session
from tesoro_client.ui.art import crew, scene
from tesoro_client.ui.art.crew import Hand
from tesoro_client.ui.board import Board
from tesoro_client.ui.dialogs import Page
from tesoro_client.ui.keygate import MOVE_KEYS
from tesoro_client.ui.logbook import Logbook
from tesoro_client.ui.table_menu import TableMenu
from tesoro_client.ui.views.base import SessionView
from tesoro_client.ui.widgets import Button, Item, Key, Text
from tesoro_client.words import play, terms
from tesoro_protocol.rules import FACES
from tesoro_protocol.state import TableState

if TYPE_CHECKING:
    from tesoro_client.ui.app import TesoroApp

LAST_LOOK = 0.6
"""Seconds for which the empty chest stays in view, before the coins are turned."""


class GameView(SessionView):
    def __init__(self, tesoro: "TesoroApp", session: Session) -> None:
        super().__init__(tesoro, session)
        self.board = Board()
        self._turn = Text(id="turn")
        self._exposure = Text(id="exposure")
        self._status = Horizontal(self._turn, self._exposure, id="status")
        self._faces = [Text() for _face in FACES]
        self._prospects = Grid(*self._faces, id="prospects")
        self._log = Logbook()
        self._roll = Button(partial(self._move, "roll"), id="roll")
        self._stop = Button(partial(self._move, "stop"), id="stop")
        self._bottom = Horizontal(self._log, self._roll, self._stop, id="bottom")
        self._alarm: Timer | None = None
        self._busy_until = 0.0
        self._curtain: Callable[[], None] | None = None

    def compose(self) -> ComposeResult:
        yield self.board
        yield self._status
        yield self._prospects
        yield self._bottom

    def on_resize(self) -> None:
        """The board comes first, then the buttons and the log, then what each face would do."""
        width, height = self.size
        players = len(self.session.state.seats) if self.session.state else 4
        drawn = width >= scene.FULL_WIDTH and height >= scene.PICTURE_ROWS + players + 3
        board = players + (scene.PICTURE_ROWS if drawn else scene.COMPACT_ROWS)
        prospects = 3 if width >= 56 else 6
        self._prospects.display = height - board - 1 - prospects >= 3
        self._prospects.set_class(width < 56, "-one-column")
        spare = height - board - 1 - prospects * self._prospects.display
        rows = max(0, min(spare, max(4, spare // 3, spare - 16)) if drawn else spare - min(2, spare // 4))
        self._bottom.styles.height = rows
        margin = max(0, (width - crew.WIDEST) // 2)
        self._bottom.styles.padding = (0, margin)
        self._status.styles.padding = (0, margin + 1)
        self._prospects.styles.padding = (0, margin, 0, margin + 1)

    def show_move(self, moved: Moved) -> None:
        if moved.event.seat in self.session.my_seats:
            self.tesoro.gate.result_shown(self.tesoro.now())
        self._busy_until = self.tesoro.now() + self.board.act_out(moved.before, moved.event, moved.after)

    def end_with(self, curtain: Callable[[], None]) -> None:
        """Let the last move play out, whatever happens at the table meanwhile, and then call `curtain`."""
        self._curtain = curtain
        self._log.show(self.session.story.lines)
        self._turn.show(Content.styled(_("The chest is empty! Time to turn the coins."), "bold $primary"))
        self._exposure.show("")
        for face in self._faces:
            face.show("")
        self._show_buttons(None)
        self.set_timer(max(0.0, self._busy_until - self.tesoro.now()) + LAST_LOOK, self.skip)

    def skip(self, key: str = "") -> bool:
        if self._curtain and key in MOVE_KEYS:
            return True
        self.board.skip()
        curtain, self._curtain = self._curtain, None
        if curtain:
            curtain()
        return curtain is not None

    def _can(self, action: str) -> bool:
        state = self.session.state
        allowed = state is not None and self.session.can_move and (action == "roll" or state.may_stop)
        return allowed and not self._curtain and not self.tesoro.gate.is_shut(action, self.tesoro.now())

    def _move(self, action: str) -> None:
        gate, now = self.tesoro.gate, self.tesoro.now()
        if gate.is_fresh(action, now) and self._can(action) and self.session.move(stop=action == "stop"):
            gate.acted(action, now)
            self.tesoro.sync()

    def sync(self) -> None:
        session, state = self.session, self.session.state
        if state is None or not state.is_playing or self._curtain:
            return
        mine, last_roll = session.my_seats, session.story.last_roll
        hands = [
            Hand(seat.name, terms.role(seat, number in mine), state.odds.win[number] if state.odds else None)
            for number, seat in enumerate(state.seats)
        ]
        self.board.show(state.game, last_roll.die if last_roll else None, hands)
        self._turn.show(self._whose_turn(state))
        self._status.set_class(session.my_turn and session.online, "-mine")
        self._show_exposure(state)
        self._show_prospects(state)
        self._show_buttons(state)
        self._log.show(session.story.lines)
        self._wake_when_needed()

    def _whose_turn(self, state: TableState) -> Content:
        session, seat = self.session, state.seats[state.turn]
        if not session.online:
            return Content.styled(
                _("Reconnecting… Your seat is kept.") if session.my_seats else _("Reconnecting…"),
                "bold $warning",
            )
        if not session.my_turn:
            text = _("{name} is away.") if seat.away else _("{name} is playing.")
        elif len(session.my_seats) > 1:
            text = _("{name}: roll or stop?") if state.may_stop else _("{name}: your turn!")
        else:
            text = _("Roll again, or stop?") if state.may_stop else _("Your turn!")
        left = session.seconds_left
        timer = "" if left is None else " " + _("Stand-in in {seconds} s").format(seconds=ceil(left))
        style = "bold $primary" if session.my_turn else "$foreground"
        return Content.assemble((text.format(name=seat.name), style), (timer, "$warning"))

    def _show_exposure(self, state: TableState) -> None:
        mine = [state.turn] if self.session.my_turn else self.session.my_seats
        text, exposed = play.exposure(state.game, mine[0]) if len(mine) == 1 else ("", False)
        self._exposure.show(Content.styled(text, "bold $warning" if exposed else "$faint"))

    def _show_prospects(self, state: TableState) -> None:
        names = [seat.name for seat in state.seats]
        for widget, face in zip(self._faces, FACES, strict=True):
            text, gain = play.prospect(state.game, names, face)
            style = "bold $success" if gain > 0 else "$warning" if gain < 0 else "$foreground"
            widget.show(Content.styled(f"{face}: {text}", style if self.session.my_turn else "$faint"))

    def _show_buttons(self, state: TableState | None) -> None:
        odds = state.odds if state and self.session.my_turn else None
        for button, action, label, chance in (
            (self._roll, "roll", _("Roll"), odds.roll if odds else None),
            (self._stop, "stop", _("Stop"), odds.stop if odds else None),
        ):
            button.display = bool(self.session.my_seats)
            button.set(label + ("" if chance is None else f"\n{terms.percent(chance)}"), self._can(action))

    def _wake_when_needed(self) -> None:
        """For the countdown's next second, or for the key gate opening. Otherwise nothing runs."""
        left, shut_for = self.session.seconds_left, self.tesoro.gate.shut_until - self.tesoro.now()
        waits = ([left % 1] if left else []) + ([shut_for] if shut_for > 0 else [])
        if self._alarm:
            self._alarm.stop()
        self._alarm = self.set_timer(min(waits) + 0.01, self.tesoro.sync) if waits else None

    def _open_log(self) -> None:
        log = Logbook(scrolls=True)
        log.show(self.session.story.lines)
        self.tesoro.open(Page(_("Log"), log))

    def keys(self) -> Sequence[Key]:
        moves = [
            Key(("r", "space"), partial(self._move, "roll"), _("Roll"), self._can("roll")),
            Key(("s",), partial(self._move, "stop"), _("Stop"), self._can("stop")),
        ]
        return [*(moves if self.session.my_seats else ()), Key(("l",), self._open_log, _("Log"))]

    def menu_items(self) -> Sequence[Item]:
        if self.session.state is None:
            return ()
        table = TableMenu(self.tesoro, self.session, self.session.state)
        return [*table.options(), table.reseat(), table.kick(), table.leave()]
