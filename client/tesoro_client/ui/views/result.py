"""The end of a game. It stays until the player is done with it, even if a rematch has begun."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.content import Content

from tesoro_client.i18n import _
from tesoro_client.session import Session
from tesoro_client.story import Outcome
from tesoro_client.ui.art import scenery
from tesoro_client.ui.art.canvas import Canvas
from tesoro_client.ui.art.reveal import Reveal
from tesoro_client.ui.keygate import MOVE_KEYS
from tesoro_client.ui.look import Look
from tesoro_client.ui.picture import Picture
from tesoro_client.ui.table_menu import TableMenu
from tesoro_client.ui.views.base import SessionView
from tesoro_client.ui.widgets import Button, Item, Key, Text
from tesoro_client.witness import Verdict
from tesoro_client.words import play, terms

if TYPE_CHECKING:
    from tesoro_client.ui.app import TesoroApp


class ResultView(SessionView):
    def __init__(self, tesoro: "TesoroApp", session: Session, outcome: Outcome) -> None:
        super().__init__(tesoro, session)
        self.outcome = outcome
        self._reveal = Reveal(outcome.result)
        self._coins = Picture(self._draw)
        self._quay = Picture(self._draw_quay)
        self._headline = Text(id="headline")
        self._verdict = Text(id="verdict")
        self._buttons = [
            Button(partial(self._press, n), id=id) for n, id in enumerate(("again", "review", "table"))
        ]

    def compose(self) -> ComposeResult:
        yield self._quay
        yield self._headline
        yield self._coins
        yield self._verdict
        yield Horizontal(*self._buttons, id="choices")

    def on_mount(self) -> None:
        if not self.outcome.told:
            self._coins.play(self._reveal.duration, self._turned)

    def on_resize(self) -> None:
        spare = self.size.height - 6 - sum(self._reveal.rows(self.size.width))
        self._quay.display = spare >= 5 and self.size.width >= 72
        self._quay.styles.height = max(5, min(12, spare - 4))

    def _turned(self) -> None:
        self.session.story.tell(self.outcome)
        self._quay.redraw()
        self.tesoro.sync()

    def _draw(self, canvas: Canvas, look: Look) -> None:
        seconds = self._coins.elapsed
        self._reveal.draw(canvas, look, self._reveal.duration if seconds is None else seconds)

    def _draw_quay(self, canvas: Canvas, look: Look) -> None:
        result, told = self.outcome.result, self.outcome.told
        sign = [_("WINNER"), terms.real_gold(max(result.real))] if told else ["", "? ? ?"]
        scenery.quay(canvas, look, result.winners if told else range(len(result.names)), sign)

    def skip(self, key: str = "") -> bool:
        if self.outcome.told:
            return False
        if key not in MOVE_KEYS:
            self.tesoro.gate.acted("again", self.tesoro.now())
            self._coins.skip()
        return True

    @property
    def _rematch_is_on(self) -> bool:
        return self.session.state is not None and self.session.state.is_playing

    def _again(self) -> None:
        if not self.tesoro.gate.is_fresh("again", self.tesoro.now()):
            return
        if self._rematch_is_on:
            self.tesoro.show_table()
        elif self.session.my_seats:
            self.tesoro.gate.acted("again", self.tesoro.now())
            self.session.start(self.session.youngest)
            if self.session.online:
                self.tesoro.show_table()

    def _press(self, number: int) -> None:
        if self.outcome.told:
            self.keys()[number].action()

    def keys(self) -> Sequence[Key]:
        on = self._rematch_is_on
        return [
            Key(
                ("enter",),
                self._again,
                _("To the game") if on else _("Rematch"),
                on or bool(self.session.my_seats),
            ),
            Key(("v",), partial(self.tesoro.show_review, self.outcome), _("Review")),
            Key(("escape",), self.tesoro.show_table, _("Table")),
        ]

    def sync(self) -> None:
        outcome, told = self.outcome, self.outcome.told
        self._headline.show(play.winners(outcome.result) if told else _("Which coins are real?"))
        mark, style = ("! ", "bold $error") if outcome.verdict.is_warning else ("", "$faint")
        if outcome.verdict is Verdict.VERIFIED:
            mark, style = "✓ ", "$success"
        verdict = Content.styled(mark + play.verdict(outcome.verdict), style)
        if told and not (self._rematch_is_on or outcome.verdict.is_warning):
            verdict = Content.assemble((play.left_on_ships(outcome.result), "$faint"), verdict)
        if not told:
            verdict = Content.styled(_("Press Enter to skip."), "$faint")
        if self._rematch_is_on:
            news = (
                _("A rematch has begun, and it is your turn!")
                if self.session.my_turn
                else _("A rematch has begun.")
            )
            verdict = Content.assemble(verdict, "  ", (news, "bold $warning"))
        self._verdict.show(verdict)
        for button, key in zip(self._buttons, self.keys(), strict=True):
            button.set(key.label, told and key.enabled)

    def menu_items(self) -> Sequence[Item]:
        state = self.session.state
        return [TableMenu(self.tesoro, self.session, state).leave()] if state else []
