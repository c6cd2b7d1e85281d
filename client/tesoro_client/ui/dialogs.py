"""Boxes that open over the view. While one is open, no key reaches the game."""

from collections.abc import Callable, Iterable, Sequence
from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Vertical, VerticalScroll
from textual.content import Content
from textual.screen import ModalScreen
from textual.widget import Widget

from tesoro_client.i18n import _
from tesoro_client.ui.widgets import Action, Item, Menu, Text, TextBox


class Dialog(ModalScreen[None]):
    BINDINGS: ClassVar[list[BindingType]] = [("escape", "cancel")]

    def __init__(self, title: str, body: Iterable[Widget], cancelled: Action | None = None) -> None:
        super().__init__()
        self._box = Vertical(*body, classes="box")
        self._box.border_title = Content(title)
        self._box.border_subtitle = Content(_("Esc closes"))
        self._cancelled = cancelled

    def compose(self) -> ComposeResult:
        yield self._box

    def on_mount(self) -> None:
        self.focus_next()

    def close(self, then: Action | None = None) -> None:
        if self.is_active:
            self.dismiss()
            if then:
                then()

    def action_cancel(self) -> None:
        self.close(self._cancelled)

    def on_click(self, event: events.Click) -> None:
        on_edge = event.widget is self._box and event.screen_y == self._box.region.bottom - 1
        if on_edge or (event.widget is self and not self._cancelled):
            self.action_cancel()


class Choose(Dialog):
    def __init__(
        self, title: str, items: Sequence[Item], text: str = "", cancelled: Action | None = None
    ) -> None:
        def closing(action: Action | None) -> Action | None:
            return (lambda: self.close(action)) if action else None

        menu = Menu([Item(item.id, item.label, closing(item.action)) for item in items])
        super().__init__(title, [Text(text, classes="lead"), menu] if text else [menu], cancelled)


def confirm(title: str, text: str, yes: str, action: Action, safe: bool = False) -> Choose:
    """Unless saying yes is `safe`, the highlight starts on no."""
    items = [Item("yes", yes, action), Item("no", _("No, stay"), lambda: None)]
    return Choose(title, items if safe else items[::-1], text)


class Ask(Dialog):
    """`take` gets what was typed. It raises ValueError to have it typed again, or returns what to do next."""

    def __init__(
        self,
        title: str,
        text: str,
        take: Callable[[str], Action],
        value: str = "",
        password: bool = False,
        cancelled: Action | None = None,
    ) -> None:
        self._take = take
        self._problem = Text(classes="problem")
        super().__init__(
            title, [Text(text, classes="lead"), TextBox(value, password=password), self._problem], cancelled
        )

    def on_input_submitted(self, event: TextBox.Submitted) -> None:
        event.stop()
        try:
            action = self._take(event.value)
        except ValueError as error:
            self._problem.show(str(error))
        else:
            self.close(action)


class Page(Dialog):
    """Something to read, which scrolls."""

    BINDINGS: ClassVar[list[BindingType]] = [("enter,q,question_mark,f1,l", "cancel")]

    def __init__(self, title: str, body: Widget) -> None:
        scroller = body if isinstance(body, VerticalScroll) else VerticalScroll(body)
        scroller.can_focus = True
        super().__init__(title, [scroller])
        self.add_class("-page")
