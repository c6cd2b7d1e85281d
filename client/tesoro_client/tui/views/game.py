"""A game in play."""

from collections.abc import Sequence
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Grid, Horizontal
from textual.content import Content
from textual.timer import Timer

from tesoro_client import wording as words
from tesoro_client.model.events import Moved
from tesoro_client.model.intents import Intent, Move
from tesoro_client.presenters.game import GameInPlay
from tesoro_client.presenters.intents import Redraw
from tesoro_client.presenters.log import LogLine
from tesoro_client.presenters.menus import MenuItem
from tesoro_client.tui.art import player_rows, scene
from tesoro_client.tui.board import Board
from tesoro_client.tui.context import ViewContext
from tesoro_client.tui.dialogs import Page
from tesoro_client.tui.key_bar import KeyHint, key
from tesoro_client.tui.log_panel import LogPanel
from tesoro_client.tui.repeat_guard import MOVE_KEYS
from tesoro_client.tui.views.base import View
from tesoro_client.tui.widgets import Button, Text
from tesoro_protocol.rules import FACES

LAST_LOOK = 0.6
"""Seconds for which the empty chest stays in view, before the coins are turned."""


class GameView(View[GameInPlay], can_focus=True):
    BINDINGS: ClassVar[list[BindingType]] = [key("r,space", "roll"), key("s", "stop"), key("l", "open_log")]

    def __init__(self, context: ViewContext, value: GameInPlay) -> None:
        super().__init__(context, value)
        self.board = Board(context)
        self._turn = Text(id="turn")
        self._exposure = Text(id="exposure")
        self._status = Horizontal(self._turn, self._exposure, id="status")
        self._faces = [Text() for _face in FACES]
        self._guide = Grid(*self._faces, id="guide")
        self._log = LogPanel()
        self._buttons = {"roll": Button("roll"), "stop": Button("stop")}
        self._bottom = Horizontal(self._log, *self._buttons.values(), id="bottom")
        self._redraw_timer: Timer | None = None
        self._animation_ends = 0.0
        self._after_last_move: Intent | None = None
        """Set once the game is over, while its last move is still being shown."""

    def compose(self) -> ComposeResult:
        yield self.board
        yield self._status
        yield self._guide
        yield self._bottom

    def on_resize(self) -> None:
        """The board comes first, then the buttons and the log, then what each face would do."""
        (width, height), players = self.size, len(self.value.players)
        drawn = width >= scene.FULL_WIDTH and height >= scene.PICTURE_ROWS + players + 3
        board = players + (scene.PICTURE_ROWS if drawn else scene.COMPACT_ROWS)
        guide = 3 if width >= 56 else 6
        self._guide.display = height - board - 1 - guide >= 3
        self._guide.set_class(width < 56, "-one-column")
        spare = height - board - 1 - guide * self._guide.display
        rows = max(0, min(spare, max(4, spare // 3, spare - 16)) if drawn else spare - min(2, spare // 4))
        self._bottom.styles.height = rows
        margin = max(0, (width - player_rows.WIDEST) // 2)
        self._bottom.styles.padding = (0, margin)
        self._status.styles.padding = (0, margin + 1)
        self._guide.styles.padding = (0, margin, 0, margin + 1)

    def show_move(self, moved: Moved) -> None:
        now = self.context.now()
        if moved.event.seat in self.value.my_seats:
            self.context.guard.result_shown(now)
        self._animation_ends = now + self.board.animate_move(moved.before, moved.event, moved.after)

    def show_ending(self, log: Sequence[LogLine], then: Intent) -> None:
        """Let the last move play out, whatever happens at the table meanwhile, and then request `then`."""
        self._after_last_move = then
        self._log.show(log)
        self._turn.show(Content.styled(words.CHEST_EMPTY(), "bold $primary"))
        for text in (self._exposure, *self._faces):
            text.show("")
        self._draw_buttons()
        self.set_timer(max(0.0, self._animation_ends - self.context.now()) + LAST_LOOK, self.skip_animation)

    def skip_animation(self, key: str = "") -> bool:
        if not (self._after_last_move and key in MOVE_KEYS):
            self.board.skip()
            self.request(self._after_last_move)
        return self._after_last_move is not None

    def draw(self) -> None:
        game = self.value
        if self._after_last_move:
            return
        self.board.show(game.position, game.die, game.players)
        style = "bold $warning" if not game.online else "bold $primary" if game.my_turn else "$foreground"
        self._turn.show(
            Content.assemble((game.turn, style), (game.countdown and f" {game.countdown}", "$warning"))
        )
        self._status.set_class(game.my_turn and game.online, "-mine")
        self._exposure.show(Content.styled(game.exposure, "bold $warning" if game.is_exposed else "$faint"))
        for widget, face in zip(self._faces, game.faces, strict=True):
            style = "bold $success" if face.gain > 0 else "$warning" if face.gain < 0 else "$foreground"
            widget.show(Content.styled(face.text, style if game.my_turn else "$faint"))
        self._draw_buttons()
        self._log.show(game.log)
        self._schedule_redraw()

    def _draw_buttons(self) -> None:
        for action, move in (("roll", self.value.roll), ("stop", self.value.stop)):
            chance = f"\n{move.chance}" if move.chance and not self._after_last_move else ""
            self._buttons[action].display = bool(self.value.my_seats)
            self._buttons[action].set(move.label + chance, self._can(action))

    def _schedule_redraw(self) -> None:
        """For the countdown's next second, or when the guard lets a key through. Nothing else runs."""
        left, blocked_for = self.value.seconds_left, self.context.guard.blocked_until - self.context.now()
        waits = ([left % 1 or 1] if left else []) + ([blocked_for] if blocked_for > 0 else [])
        if self._redraw_timer:
            self._redraw_timer.stop()
        self._redraw_timer = (
            self.set_timer(min(waits) + 0.01, lambda: self.request(Redraw())) if waits else None
        )

    def _can(self, action: str) -> bool:
        allowed = (self.value.roll if action == "roll" else self.value.stop).enabled
        return (
            allowed
            and not self._after_last_move
            and not self.context.guard.blocks(action, self.context.now())
        )

    def _move(self, action: str) -> None:
        guard, now = self.context.guard, self.context.now()
        if guard.is_fresh(action, now) and self._can(action):
            guard.acted(action, now)
            self.request(Move(stop=action == "stop"))

    def action_roll(self) -> None:
        self._move("roll")

    def action_stop(self) -> None:
        self._move("stop")

    def action_open_log(self) -> None:
        log = LogPanel(scrolls=True)
        log.show(self.value.log)
        self.app.push_screen(Page(words.LOG(), log))

    def key_hints(self) -> Sequence[KeyHint]:
        moves = [
            KeyHint(self, "roll", words.ROLL(), self._can("roll")),
            KeyHint(self, "stop", words.STOP(), self._can("stop")),
        ]
        return [*(moves if self.value.my_seats else ()), KeyHint(self, "open_log", words.LOG())]

    def menu_items(self) -> Sequence[MenuItem]:
        return self.value.menu
