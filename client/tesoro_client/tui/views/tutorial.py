"""The tutorial: the board, a few words about what just happened on it, and the move to make next."""

from collections.abc import Sequence

from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.content import Content
from textual.timer import Timer
from textual.widget import Widget

from tesoro_client import wording as words
from tesoro_client.presenters.menus import MenuItem
from tesoro_client.presenters.tutorial import TutorialStep
from tesoro_client.tui.art import player_rows
from tesoro_client.tui.art.canvas import Canvas
from tesoro_client.tui.art.coin_turning import CoinTurning
from tesoro_client.tui.art.game_layout import game_layout
from tesoro_client.tui.keyboard.keys import MOVE_KEYS
from tesoro_client.tui.views.base import View
from tesoro_client.tui.widgets.basic import Button, Text
from tesoro_client.tui.widgets.board import Board
from tesoro_client.tui.widgets.game_controls import GameControls
from tesoro_client.tui.widgets.help import roll_rows
from tesoro_client.tui.widgets.key_bar import KeyHint, key
from tesoro_client.tui.widgets.picture import Picture

ROOM_FOR_BOTH = 34
"""The height from which the board stays in view above the turned coins and the summary."""
LESSON_ROWS = 6
"""The fewest rows that hold any step's words."""
_ACTION_KEYS = (*MOVE_KEYS, "enter")


class TutorialView(View[TutorialStep], can_focus=True):
    BINDINGS = [
        key("r", "roll"),
        key("s,backspace", "stop"),
        key("enter", "next"),
        key("space", "roll_or_next"),
        key("escape", "skip"),
    ]
    ENTER_DECIDES = True

    def build(self) -> Sequence[Widget]:
        self._board = Board(self.context)
        self._coins = Picture(self.context, self._draw_coins, id="turned")
        self._summary = VerticalScroll(id="recap", can_focus=False)
        self._text = Text(id="lesson-text")
        self._prompt = Text(id="lesson-prompt")
        self._revealed = self.value
        """The step that the controls show. It waits for the animation, so as not to give the roll away."""
        self._controls = GameControls(self.context)
        self._next = Button("next")
        self._lesson = Horizontal(
            Vertical(self._text, self._prompt), *self._controls.buttons, self._next, id="lesson"
        )
        self._animation: Timer | None = None
        """Runs while a move or the turning of the coins is shown. The words wait for it."""
        return [
            self._board,
            self._coins,
            self._summary,
            self._controls.turn,
            self._controls.guide,
            self._lesson,
        ]

    def show(self, value: TutorialStep) -> None:
        before = self.value
        self._end_animation()
        self.value, seconds = value, 0.0
        if value.code != before.code and value.event:
            seconds = self._board.animate_move(before.position, value.event, value.position)
        elif value.code != before.code and value.result:
            seconds = CoinTurning(value.result).duration
            self._coins.play(seconds)
        if seconds and self.context.animated:
            self._animation = self.set_timer(seconds, self.skip_animation)
        super().show(value)

    def _end_animation(self) -> None:
        if self._animation:
            self._animation.stop()
            self._animation = None
        self._board.skip()
        self._coins.skip()

    def skip_animation(self, key: str = "") -> bool:
        """A key that cuts an animation short makes no move, since the words have not been read yet."""
        if self._animation is None:
            return False
        if key in _ACTION_KEYS and not self._is_new_decision():
            return True
        self._end_animation()
        self.redraw()
        return key in _ACTION_KEYS

    def _draw_coins(self, canvas: Canvas) -> None:
        if self.value.result:
            CoinTurning(self.value.result).draw(canvas, self._coins.elapsed)

    def _lay_out(self) -> None:
        """As in a game, with the words in place of the log. In a small window they take the guide's rows."""
        (width, height), step = self.size, self._revealed
        turn, guide, bottom = game_layout(width, height, len(step.players))
        if bottom < LESSON_ROWS:
            guide, bottom = 0, max(LESSON_ROWS, guide + bottom)
        self._controls.turn.styles.height, self._controls.guide.styles.height, self._lesson.styles.height = (
            turn,
            guide,
            bottom,
        )
        self._controls.turn.display = step.in_play is not None and height > 2 * LESSON_ROWS
        self._controls.guide.display = step.in_play is not None
        self._lesson.styles.padding = (0, player_rows.margin(width))
        # A narrow window needs its width for the words. The key bar can still be clicked.
        self._next.display = not self.is_narrow and "next" in step.actions
        self._controls.show_buttons(not self.is_narrow and "next" not in step.actions)

    def draw(self) -> None:
        step, ready = self.value, self._animation is None
        self._revealed = step if ready else self._revealed
        self._lay_out()
        self._board.display = self.size.height >= ROOM_FOR_BOTH or not (step.result or step.summary)
        self.set_class(self._board.display, "-with-board")
        self._coins.display, self._summary.display = bool(step.result), bool(step.summary)
        # The die is left as it lies after a stop, and cleared after a jump in time.
        if not (step.event and step.event.kind == "stop" and self._board.frame):
            self._board.show(step.position, step.event.die if step.event else None, step.players)
        if step.summary and not self._summary.children:
            rules = step.summary
            self._summary.mount(
                Text(rules.aim, classes="lead"),
                *roll_rows(rules),
                Text(rules.choice, classes="after"),
                Text(words.WHEN_TO_STOP()),
            )
        self._text.show(step.text if ready else "")
        prompt = words.TUTORIAL_KEYS["_or_".join(step.actions)]()
        self._prompt.show(Content.styled(prompt if ready else "", "bold $primary"))
        if item := self._revealed.actions.get("next"):
            self._next.set(item.label, ready)
        self._controls.show(self._revealed.in_play, self._revealed.actions if ready else ())

    def _is_new_decision(self) -> bool:
        """All keys count as one here, so that no held key or double tap runs past a step."""
        guard, now = self.context.guard, self.context.now()
        if fresh := not guard.blocks("tutorial", now):
            guard.acted("tutorial", now)
        return fresh

    def _act(self, action: str) -> None:
        if action in self.value.actions and self._animation is None and self._is_new_decision():
            self.request(self.value.actions[action].intent)

    def action_roll(self) -> None:
        self._act("roll")

    def action_stop(self) -> None:
        self._act("stop")

    def action_next(self) -> None:
        """Enter does whatever there is to do, unless there is a choice."""
        if len(self.value.actions) == 1:
            self._act(*self.value.actions)

    def action_roll_or_next(self) -> None:
        self._act("next" if "next" in self.value.actions else "roll")

    def action_skip(self) -> None:
        self.request(self.value.skip.intent)

    def key_hints(self) -> Sequence[KeyHint]:
        hints = [KeyHint(self, action, item.label) for action, item in self.value.actions.items()]
        return [KeyHint(self, "skip", self.value.skip.label), *hints]

    def menu_items(self) -> Sequence[MenuItem]:
        return [self.value.skip]
