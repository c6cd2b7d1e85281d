"""Looking back at a game: the chances move by move, the board at any move, and luck against choice."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from rich.cells import cell_len, set_cell_size
from textual import events
from textual.app import ComposeResult
from textual.content import Content

from tesoro_client.i18n import _
from tesoro_client.review import Review
from tesoro_client.session import Session
from tesoro_client.story import Outcome
from tesoro_client.ui.art import chart
from tesoro_client.ui.art.canvas import Canvas, fit
from tesoro_client.ui.art.crew import Hand
from tesoro_client.ui.board import Board
from tesoro_client.ui.look import Look, badge
from tesoro_client.ui.picture import Picture
from tesoro_client.ui.views.base import SessionView
from tesoro_client.ui.widgets import Key, Text
from tesoro_client.words import hindsight, play

if TYPE_CHECKING:
    from tesoro_client.ui.app import TesoroApp

ROOM_FOR_BOTH = 36


class ReviewView(SessionView):
    def __init__(self, tesoro: "TesoroApp", session: Session, outcome: Outcome) -> None:
        super().__init__(tesoro, session)
        self.outcome = outcome
        self.position = 0
        self._stepping = False
        """In a window with no room for both, whether the board is shown in place of the summary."""
        self._board = Board()
        self._summary = Text(id="summary")
        self._caption = Text(id="caption")
        self._chart = Picture(self._draw_chart, id="chart")

    def compose(self) -> ComposeResult:
        yield self._board
        yield self._summary
        yield self._chart
        yield self._caption

    def on_mount(self) -> None:
        self.session.ask_for_review()

    def on_resize(self) -> None:
        self.sync()

    def _draw_chart(self, canvas: Canvas, look: Look) -> None:
        if self.outcome.review:
            chart.draw(canvas, look, self.outcome.review, self.position)

    def _table(self, review: Review) -> Content:
        accounts = [review.account(seat) for seat in range(len(review.names))]
        rows = [("", _("Luck"), _("Choices"), _("Rivals"), _("Costliest choice"))]
        for name, account in zip(review.names, accounts, strict=True):
            parts = map(hindsight.points, (account.luck, account.own_choices, account.others_choices))
            rows.append((fit(name, max(20, self.size.width - 62)), *parts, hindsight.costliest(account)))  # type: ignore[arg-type]
        widths = [max(cell_len(row[column]) for row in rows) for column in range(4)]
        lines = []
        for number, (name, *figures, costliest) in enumerate(rows):
            columns = "  ".join(
                figure.rjust(width) for figure, width in zip(figures, widths[1:], strict=True)
            )
            text = Content.styled(
                f" {set_cell_size(name, widths[0])} {columns}  {costliest}", "" if number else "bold"
            )
            lines.append(Content.assemble(badge(number - 1) if number else "   ", text))
        note = _("Points of chance to win, gained or lost by luck and by choices.")
        return Content("\n").join([*lines, Content.styled(note, "$faint")])

    def sync(self) -> None:
        review = self.outcome.review
        solved = self.outcome.is_solved
        both = self.size.height >= ROOM_FOR_BOTH
        self._board.display = bool(review) and (both or self._stepping or not solved)
        self._summary.display = solved and (both or not self._stepping)
        self._chart.display = solved
        if review is None:
            self._caption.show(_("The server has not sent this game's moves."))
            return
        players, at = len(review.names), self.position
        lane = max(2, (self.size.height - 30) // players) if both else 2 if players == 2 else 1
        self._chart.styles.height = lane * players + 1 if self._board.display else "1fr"
        hands = [
            Hand(name, chance=review.chances[at][seat] if solved else None)
            for seat, name in enumerate(review.names)
        ]
        self._board.show(
            review.positions[at], next((e.die for e in review.events[:at][::-1] if e.die), None), hands
        )
        if solved:
            self._summary.show(self._table(review))
        self._chart.redraw()

        count = _("Move {move} of {moves}").format(move=at, moves=len(review.events))
        story = play.move(review.events[at - 1], review.names, review.record.rules) if at else _("The start.")
        remark = hindsight.choice(review, at - 1) if solved else _("The server is working out the chances…")
        style = "bold $warning" if review.mistake(at - 1) else "$faint"
        self._caption.show(Content.assemble((f"{count}: ", "bold"), story, "\n", (remark, style)))

    def _go(self, position: int, stepping: bool = True) -> None:
        if review := self.outcome.review:
            was, self.position = self.position, max(0, min(len(review.events), position))
            self._stepping = stepping
            self.tesoro.sync()
            if self.position == was + 1:
                self._board.act_out(review.positions[was], review.events[was], review.positions[was + 1])

    def _next_mistake(self) -> None:
        if review := self.outcome.review:
            mistakes = [move + 1 for move in sorted(review.choices) if review.mistake(move)]
            self._go(
                next(
                    (at for at in mistakes if at > self.position), mistakes[0] if mistakes else self.position
                )
            )

    def on_click(self, event: events.Click) -> None:
        if event.widget is self._chart and (review := self.outcome.review):
            self._go(
                chart.position_at(event.screen_x, self._chart.size.width, len(review.positions)),
                self._stepping,
            )

    def keys(self) -> Sequence[Key]:
        at = self.position
        page = "" if self.size.height >= ROOM_FOR_BOTH else _("Summary") if self._stepping else _("Board")
        return [
            Key(("left",), partial(self._go, at - 1), _("Back")),
            Key(("right",), partial(self._go, at + 1), _("Next")),
            Key(("escape",), partial(self.tesoro.show_result, self.outcome), _("Result")),
            Key(("tab",), partial(self._go, at, not self._stepping), page),
            Key(("n",), self._next_mistake, _("Next mistake")),
            Key(("home",), partial(self._go, 0)),
            Key(("end",), partial(self._go, 10_000)),
        ]
