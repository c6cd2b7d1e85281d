"""What all views have in common."""

from collections.abc import Sequence
from typing import ClassVar, Generic, TypeVar

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.message import Message
from textual.timer import Timer
from textual.widget import Widget

from tesoro_client.model.intents import Intent
from tesoro_client.presenters.intents import Redraw
from tesoro_client.presenters.menus import MenuItem
from tesoro_client.tui.widgets.basic import Button, Menu
from tesoro_client.tui.widgets.context import ViewContext
from tesoro_client.tui.widgets.dialogs import request
from tesoro_client.tui.widgets.key_bar import KeyHint, key

Value = TypeVar("Value")

USUAL_WIDTH = 72
"""A narrower window leaves out pictures and buttons."""


class View(Vertical, Generic[Value]):
    """Draws one presenter's value, and requests intents. A view with no menu takes the focus itself."""

    BINDINGS = [key("escape", "app.open_menu")]
    ENTER_DECIDES: ClassVar[bool] = False
    """Whether a held Enter counts only once here, as the keys for moves do everywhere."""

    class Ready(Message):
        pass

    def __init__(self, context: ViewContext, value: Value) -> None:
        super().__init__()
        self.context, self.value = context, value
        self._redraw_timer: Timer | None = None
        self._parts = self.build()

    def build(self) -> Sequence[Widget]:
        """Make the widgets, and return them from top to bottom."""
        raise NotImplementedError

    def compose(self) -> ComposeResult:
        yield from self._parts

    def on_resize(self) -> None:
        self.redraw()

    def on_mount(self) -> None:
        self.redraw()
        self.post_message(self.Ready())

    def show(self, value: Value) -> None:
        self.value = value
        if self.is_attached:
            self.redraw()

    def redraw(self) -> None:
        self.draw()
        self.screen.refresh_bindings()

    def draw(self) -> None:
        """Bring the widgets in step with `value`."""

    def redraw_later(self, seconds_left: float | None, *waits: float) -> None:
        """At a countdown's next second, or after the shortest of `waits` that is still to come."""
        if self._redraw_timer:
            self._redraw_timer.stop()
        next_second = (seconds_left % 1 or 1) if seconds_left else 0
        if to_come := [wait for wait in (next_second, *waits) if wait > 0]:
            self._redraw_timer = self.set_timer(min(to_come) + 0.01, lambda: self.request(Redraw()))

    @property
    def is_narrow(self) -> bool:
        return self.size.width < USUAL_WIDTH

    @property
    def awaits_move(self) -> bool:
        return False

    def key_hints(self) -> Sequence[KeyHint]:
        return ()

    def menu_items(self) -> Sequence[MenuItem]:
        return ()

    def skip_animation(self, key: str = "") -> bool:
        """Cut any animation short, for a key or else a click. True if that is all that it should do."""
        return False

    def request(self, intent: Intent | None) -> None:
        if intent:
            request(self, intent)

    def action_choose(self) -> None:
        self.query_one(Menu).action_select()

    def on_menu_chosen(self, event: Menu.Chosen) -> None:
        self.request(event.intent)

    async def on_button_pressed(self, event: Button.Pressed) -> None:
        await self.run_action(event.action)
