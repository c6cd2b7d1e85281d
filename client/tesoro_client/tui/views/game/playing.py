"""A game in play."""

from collections.abc import Sequence

from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.widget import Widget

from tesoro_client import wording as words
from tesoro_client.model.events import Moved
from tesoro_client.model.intents import Intent
from tesoro_client.presenters.game.playing import GameInPlay
from tesoro_client.presenters.intents import Redraw
from tesoro_client.presenters.log import LogLine
from tesoro_client.presenters.menus import MenuItem
from tesoro_client.tui.art import player_rows
from tesoro_client.tui.art.game_layout import game_layout
from tesoro_client.tui.keyboard.keys import MOVE_KEYS
from tesoro_client.tui.views.base import View
from tesoro_client.tui.widgets.basic import Text
from tesoro_client.tui.widgets.board import Board
from tesoro_client.tui.widgets.dialogs import Page
from tesoro_client.tui.widgets.game_controls import MOVE_BINDINGS, MOVES, GameControls
from tesoro_client.tui.widgets.key_bar import KeyHint, key
from tesoro_client.tui.widgets.log_panel import LogPanel

LAST_LOOK = 0.6
"""Seconds for which the empty chest stays in view, before the coins are turned."""


class GameView(View[GameInPlay], can_focus=True):
    BINDINGS = [*MOVE_BINDINGS, key("p", "pause"), key("o", "coach"), key("l", "open_log")]
    ENTER_DECIDES = True

    def build(self) -> Sequence[Widget]:
        self.board = Board(self.context)
        self._revealed = self.value
        """What the text says. It waits for the board's animation, so as not to give the roll away."""
        self._controls = GameControls(self.context)
        self._log = LogPanel()
        self._advice = Text(id="advice")
        self._bottom = Horizontal(Vertical(self._log, self._advice), *self._controls.buttons, id="bottom")
        self._after_last_move: Intent | None = None
        """Set once the game is over, while its last move is still being shown."""
        return [self.board, self._controls.turn, self._controls.guide, self._bottom]

    def on_resize(self) -> None:
        rows = game_layout(*self.size, len(self.value.players))
        self._controls.turn.styles.height, self._controls.guide.styles.height = rows.turn, rows.guide
        self._bottom.styles.height = rows.bottom
        self._bottom.styles.padding = (0, player_rows.margin(self.size.width))

    def show_move(self, moved: Moved) -> None:
        if moved.event.seat in self.value.my_seats:
            self.context.guard.result_shown(self.context.now())
        self.board.skip()
        self.board.animate_move(moved.before, moved.event, moved.after, self._on_move_shown)

    def _on_move_shown(self) -> None:
        self.redraw()
        self.request(Redraw())
        if self._after_last_move:
            self.set_timer(LAST_LOOK, self.skip_animation)

    def show_ending(self, log: Sequence[LogLine], then: Intent) -> None:
        """Let the last move play out, whatever happens at the table meanwhile, and then request `then`."""
        self._after_last_move = then
        self.value = self.value._replace(
            turn=words.CHEST_EMPTY(), faces=(), log=log, countdown="", exposure="", if_you_stop="", advice=""
        )
        if not self.board.is_playing:
            self._on_move_shown()

    def skip_animation(self, key: str = "") -> bool:
        if not (self._after_last_move and key in MOVE_KEYS):
            self.board.skip()
            self.request(self._after_last_move)
        return self._after_last_move is not None

    def draw(self) -> None:
        game = self.value
        if not self._after_last_move:
            self.board.show(game.position, game.die, game.players)
        if self.board.is_playing:
            return
        self._revealed = game
        self._log.show(game.log)
        lines = [Content.styled(game.if_you_stop, "bold"), Content.styled(game.advice, "bold $success")]
        self._advice.show(
            Content(" " if self.size.width < 110 else "\n").join(line for line in lines if line)
        )
        self._advice.display = bool(game.if_you_stop)
        self._controls.show_buttons(bool(game.my_seats))
        self._controls.show(game, [move for move in MOVES if self._can(move, game)])
        self.redraw_later(game.seconds_left, self.context.guard.blocked_until - self.context.now())

    def _can(self, action: str, game: GameInPlay) -> bool:
        allowed = (game.roll if action == "roll" else game.stop).enabled and not self._after_last_move
        return allowed and not self.context.guard.blocks(action, self.context.now())

    def _move(self, action: str) -> None:
        guard, now = self.context.guard, self.context.now()
        if self._can(action, self.value):
            guard.acted(action, now)
            self.request((self.value.roll if action == "roll" else self.value.stop).intent)

    @property
    def awaits_move(self) -> bool:
        return self.value.my_turn and not self._after_last_move

    def action_roll(self) -> None:
        self._move("roll")

    def action_stop(self) -> None:
        self._move("stop")

    def action_pause(self) -> None:
        self.request(self.value.pause.intent)

    def action_coach(self) -> None:
        self.request(self.value.coach.intent)

    def action_open_log(self) -> None:
        log = LogPanel(scrolls=True)
        log.show(self.value.log)
        self.app.push_screen(Page(words.LOG(), log))

    def key_hints(self) -> Sequence[KeyHint]:
        game = self._revealed
        moves = [
            KeyHint(self, "roll", game.roll.label, self._can("roll", game)),
            KeyHint(self, "stop", game.stop.label, self._can("stop", game)),
        ]
        others = [
            KeyHint(self, a, item.label)
            for a, item in (("pause", game.pause), ("coach", game.coach))
            if item.intent
        ]
        return [*(moves if game.my_seats else ()), *others, KeyHint(self, "open_log", words.LOG())]

    def menu_items(self) -> Sequence[MenuItem]:
        return self.value.menu
