"""A puzzle on the usual board: the question and, once it is answered, the faces and the reason."""

from collections.abc import Sequence

from textual.containers import Horizontal
from textual.content import Content
from textual.widget import Widget

from tesoro_client import wording as words
from tesoro_client.presenters.voyage import PuzzlePage
from tesoro_client.tui.art import player_rows, trial_chart
from tesoro_client.tui.art.game_layout import game_layout
from tesoro_client.tui.views.base import View
from tesoro_client.tui.widgets.basic import Text
from tesoro_client.tui.widgets.board import Board
from tesoro_client.tui.widgets.game_controls import MOVE_BINDINGS, GameControls
from tesoro_client.tui.widgets.key_bar import KeyHint, key
from tesoro_client.tui.widgets.picture import Picture

_STYLES = {"text": "$foreground", "right": "bold $success", "wrong": "bold $warning", "news": "bold $primary"}
_TEXT_ROWS = 5


class PuzzleView(View[PuzzlePage], can_focus=True):
    BINDINGS = [*MOVE_BINDINGS, key("enter", "next"), key("tab", "turn_page"), key("escape", "back")]
    ENTER_DECIDES = True

    def build(self) -> Sequence[Widget]:
        self._prefers_board = False
        self._board = Board(self.context)
        self._chart = Picture(self.context, lambda canvas: trial_chart.draw(canvas, self.value.trials))
        self._controls = GameControls(self.context)
        self._text = Text(id="puzzle-text")
        self._bottom = Horizontal(self._text, *self._controls.buttons, id="bottom")
        return [self._board, self._chart, self._controls.turn, self._controls.guide, self._bottom]

    def draw(self) -> None:
        page, (width, height) = self.value, self.size
        is_open, charted = bool(page.answers), bool(page.trials) and not self._prefers_board
        turn, guide, bottom = game_layout(width, height, len(page.game.players))
        # The board keeps its size when the answer comes, so the words have the guide's rows until then.
        bottom = max(bottom, _TEXT_ROWS) + (guide if is_open else 0)
        self._controls.turn.styles.height, self._controls.guide.styles.height = turn, guide
        self._bottom.styles.height = bottom + (turn if charted else 0)
        margin = player_rows.margin(width)
        self._bottom.styles.padding = (int(is_open and guide > 0), margin, 0, margin)
        self._board.display, self._chart.display = not charted, charted
        self._controls.turn.display, self._controls.guide.display = not charted, not is_open
        self._board.show(page.game.position, None, page.game.players)
        self._text.show(Content("\n").join(Content.styled(text, _STYLES[kind]) for text, kind in page.lines))
        self._controls.show_buttons(is_open and not self.is_narrow)
        self._controls.show(page.game, page.answers)
        self._chart.redraw()

    def action_roll(self) -> None:
        self.request(self.value.answers.get("roll"))

    def action_stop(self) -> None:
        self.request(self.value.answers.get("stop"))

    def action_next(self) -> None:
        self.request(self.value.next)

    def action_turn_page(self) -> None:
        self._prefers_board = bool(self.value.trials) and not self._prefers_board
        self.redraw()

    def action_back(self) -> None:
        self.request(self.value.back.intent)

    def key_hints(self) -> Sequence[KeyHint]:
        page = self.value
        hints = [
            (page.answers, KeyHint(self, "roll", words.ROLL())),
            (page.answers, KeyHint(self, "stop", words.STOP())),
            (page.next, KeyHint(self, "next", words.NEXT_PUZZLE())),
            (
                page.trials,
                KeyHint(self, "turn_page", words.KEY_CHART() if self._prefers_board else words.BOARD()),
            ),
            (True, KeyHint(self, "back", page.back.label)),
        ]
        return [hint for is_usable, hint in hints if is_usable]
