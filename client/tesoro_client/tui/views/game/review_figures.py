"""The review's figures: the chances move by move, the board at any move, and luck against choice."""

from collections.abc import Sequence

from rich.cells import cell_len, set_cell_size
from textual import events
from textual.content import Content
from textual.widget import Widget

from tesoro_client import wording as words
from tesoro_client.presenters.game.review import GameReview
from tesoro_client.presenters.intents import LookBack
from tesoro_client.tui.art import chart
from tesoro_client.tui.art.canvas import Canvas, fit
from tesoro_client.tui.art.colours import badge
from tesoro_client.tui.views.base import View
from tesoro_client.tui.widgets.basic import Text
from tesoro_client.tui.widgets.board import Board
from tesoro_client.tui.widgets.key_bar import KeyHint, key
from tesoro_client.tui.widgets.picture import Picture

ROOM_FOR_BOTH = 36


class ReviewFiguresView(View[GameReview], can_focus=True):
    BINDINGS = [
        key("left", "step(-1)"),
        key("right", "step(1)"),
        key("home", "step(-10000)"),
        key("end", "step(10000)"),
        key("escape", "in_words"),
        key("tab", "turn_page"),
        key("n", "next_mistake"),
    ]

    def build(self) -> Sequence[Widget]:
        self._at = self.value.first_step
        self._stepping = self._at > 0
        """In a window with no room for both, whether the board is shown in place of the summary."""
        self._board = Board(self.context)
        self._summary = Text(id="summary")
        self._caption = Text(id="caption")
        self._chart = Picture(self.context, self._draw_chart, id="chart")
        return [self._board, self._summary, self._chart, self._caption]

    def _draw_chart(self, canvas: Canvas) -> None:
        chart.draw(canvas, self.value, self._at)

    def _figures(self) -> Content:
        rows = [("", words.LUCK(), words.CHOICES(), words.OTHERS(), words.COSTLIEST())]
        name_width = max(20, self.size.width - 62)
        rows += [(fit(f.name, name_width), f.luck, f.own, f.others, f.costliest) for f in self.value.figures]
        widths = [max(cell_len(row[column]) for row in rows) for column in range(4)]
        lines = []
        for number, (name, *figures, costliest) in enumerate(rows):
            columns = "  ".join(
                figure.rjust(width) for figure, width in zip(figures, widths[1:], strict=True)
            )
            text = Content.styled(
                f" {set_cell_size(name, widths[0])} {columns}  {costliest}", "" if number else "bold"
            )
            lines.append(Content.assemble(badge(self.value.looks[number - 1]) if number else "   ", text))
        return Content("\n").join([*lines, Content.styled(words.ABOUT_POINTS(), "$faint")])

    def draw(self) -> None:
        steps, solved, both = self.value.steps, bool(self.value.figures), self.size.height >= ROOM_FOR_BOTH
        self._board.display = bool(steps) and (both or self._stepping or not solved)
        self._summary.display = solved and (both or not self._stepping)
        self._chart.display = solved
        if not steps:
            self._caption.show(words.NO_RECORD())
            return
        step = steps[min(self._at, len(steps) - 1)]
        players = len(step.players)
        lane = max(2, (self.size.height - 30) // players) if both else 2 if players == 2 else 1
        self._chart.styles.height = lane * players + 1 if self._board.display else "1fr"
        self._board.show(step.position, step.die, step.players)
        if solved:
            self._summary.show(self._figures())
        self._chart.redraw()
        count = words.MOVE_OF(move=self._at, moves=len(steps) - 1)
        remark = (
            step.remark if solved else words.SOLVING(),
            "bold $warning" if step.is_mistake else "$faint",
        )
        self._caption.show(Content.assemble((f"{count}: ", "bold"), step.sentence, "\n", remark))

    def _go(self, to: int, stepping: bool = True) -> None:
        steps, was = self.value.steps, self._at
        self._at, self._stepping = max(0, min(len(steps) - 1, to)), stepping
        self.redraw()
        if self._at == was + 1 and (event := steps[self._at].event):
            self._board.animate_move(steps[was].position, event, steps[self._at].position)

    def action_step(self, by: int) -> None:
        self._go(self._at + by)

    def action_turn_page(self) -> None:
        self._go(self._at, not self._stepping)

    def action_next_mistake(self) -> None:
        mistakes = [at for at, step in enumerate(self.value.steps) if step.is_mistake]
        self._go(next((at for at in mistakes if at > self._at), mistakes[0] if mistakes else self._at))

    def action_in_words(self) -> None:
        self.request(LookBack(self.value.game, review=True))

    def on_click(self, event: events.Click) -> None:
        if event.widget is self._chart:
            at = chart.position_at(event.screen_x, self._chart.size.width, len(self.value.steps))
            self._go(at, self._stepping)

    def key_hints(self) -> Sequence[KeyHint]:
        page = KeyHint(self, "turn_page", words.SHOW_FIGURES() if self._stepping else words.BOARD())
        return [
            KeyHint(self, "step(-1)", words.BACK()),
            KeyHint(self, "step(1)", words.NEXT()),
            KeyHint(self, "in_words", words.REVIEW()),
            *([] if self.size.height >= ROOM_FOR_BOTH else [page]),
            KeyHint(self, "next_mistake", words.NEXT_MISTAKE()),
        ]
