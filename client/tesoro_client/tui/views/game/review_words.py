"""The review's first page: a few kind words for each player, and the moment that decided the game."""

from collections.abc import Sequence

from textual.containers import VerticalScroll
from textual.content import Content
from textual.widget import Widget

from tesoro_client import wording as words
from tesoro_client.model.intents import AskForReview
from tesoro_client.presenters.game.review import GameReview
from tesoro_client.presenters.intents import LookBack
from tesoro_client.tui.art import scene
from tesoro_client.tui.art.colours import badge
from tesoro_client.tui.views.base import View
from tesoro_client.tui.widgets.basic import ButtonRow, Text
from tesoro_client.tui.widgets.board import Board
from tesoro_client.tui.widgets.key_bar import KeyHint, key


class ReviewWordsView(View[GameReview], can_focus=True):
    BINDINGS = [
        key("d", "moment"),
        key("f,enter,tab,right", "figures"),
        key("escape", "result"),
        key("up", "scroll(-1)"),
        key("down", "scroll(1)"),
    ]

    def build(self) -> Sequence[Widget]:
        self._board = Board(self.context)
        self._words = Text()
        self._scroller = VerticalScroll(self._words, id="words", can_focus=False)
        self._buttons = ButtonRow("moment", "figures", "result")
        return [self._board, self._scroller, self._buttons]

    def on_mount(self) -> None:
        self.request(AskForReview())

    def draw(self) -> None:
        review, (width, height) = self.value, self.size
        players = len(review.remarks)
        spare = height - 3 * players - 8
        self._board.display = bool(
            players and width >= scene.FULL_WIDTH and spare >= scene.PICTURE_ROWS + players
        )
        self.set_class(self._board.display, "-with-board")
        if self._board.display:
            step = review.steps[review.moment_step or -1]
            self._board.show(step.position, step.die, [row._replace(chance=None) for row in step.players])
        paragraphs = [
            Content.assemble(badge(review.looks[seat]), (f" {name}: ", "bold"), f"{luck}\n{choices}")
            for seat, (name, luck, choices) in enumerate(review.remarks)
        ]
        waiting = words.SOLVING() if review.steps else words.NO_RECORD()
        moment = Content.styled(review.moment, "bold $primary") if players else Content(waiting)
        self._words.show(Content("\n\n").join([moment, *paragraphs]))
        self._buttons.show(self.key_hints())

    def action_moment(self) -> None:
        if self.value.moment_step:
            self.request(LookBack(self.value.game, review=True, step=self.value.moment_step))

    def action_figures(self) -> None:
        self.request(LookBack(self.value.game, review=True, step=0))

    def action_result(self) -> None:
        self.request(LookBack(self.value.game))

    def action_scroll(self, rows: int) -> None:
        self._scroller.scroll_relative(y=rows, animate=False)

    def key_hints(self) -> Sequence[KeyHint]:
        return [
            *([KeyHint(self, "moment", words.SHOW_MOMENT())] if self.value.moment_step else []),
            KeyHint(self, "figures", words.SHOW_FIGURES()),
            KeyHint(self, "result", words.RESULT()),
        ]
