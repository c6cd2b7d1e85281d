"""What stands under the board in a game, a puzzle and the tutorial."""

from collections.abc import Collection
from functools import partial

from tesoro_client.presenters.game.playing import GameInPlay
from tesoro_client.tui.art import controls
from tesoro_client.tui.art.canvas import Canvas
from tesoro_client.tui.keyboard.keys import MOVE_KEYS
from tesoro_client.tui.widgets.context import ViewContext
from tesoro_client.tui.widgets.key_bar import key
from tesoro_client.tui.widgets.picture import Picture, PictureButton

MOVES = ("roll", "stop")
MOVE_BINDINGS = [key(",".join(name for name in MOVE_KEYS if MOVE_KEYS[name] == move), move) for move in MOVES]


class GameControls:
    """The line for whose turn it is, the guide to the faces, and Roll and Stop. The view arranges them."""

    def __init__(self, context: ViewContext) -> None:
        self.turn = Picture(context, self._draw_turn)
        self.guide = Picture(context, self._draw_guide)
        self.buttons = [PictureButton(context, partial(self._draw_button, move), move) for move in MOVES]
        self._game: GameInPlay | None = None
        self._allowed: Collection[str] = ()

    def show(self, game: GameInPlay | None, allowed: Collection[str]) -> None:
        """`allowed` has the moves whose buttons can be pressed."""
        self._game, self._allowed = game, allowed
        for picture in (self.turn, self.guide, *self.buttons):
            picture.redraw()

    def show_buttons(self, display: bool) -> None:
        for button in self.buttons:
            button.display = display

    def _draw_turn(self, canvas: Canvas) -> None:
        if self._game:
            controls.turn_line(canvas, self._game)

    def _draw_guide(self, canvas: Canvas) -> None:
        if self._game:
            controls.guide(canvas, self._game)

    def _draw_button(self, move: str, canvas: Canvas) -> None:
        if game := self._game:
            button, roller = (game.roll, game.look_on_turn) if move == "roll" else (game.stop, None)
            controls.move_button(canvas, button._replace(enabled=move in self._allowed), roller)
