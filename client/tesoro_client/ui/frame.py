"""What stays around every view: the top line, the chat box and the key bar."""

from collections.abc import Callable, Sequence

from textual import events
from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.content import Content
from textual.screen import Screen

from tesoro_client.i18n import _
from tesoro_client.ui.views.base import View
from tesoro_client.ui.widgets import Key, KeyBar, Text, TextBox


class Frame(Screen[None]):
    AUTO_FOCUS = ""

    def __init__(self, say: Callable[[str], bool]) -> None:
        super().__init__()
        self.view: View | None = None
        self._say = say
        self._where = Text(id="where")
        self._alert = Text(id="alert")
        self._keys = KeyBar()
        self._chat = TextBox(id="chat")
        self._chat.display = False

    def compose(self) -> ComposeResult:
        yield Horizontal(self._where, self._alert, id="top")
        yield self._chat
        yield self._keys

    def put(self, view: View) -> None:
        if self.view:
            self.view.display = False
            self.view.remove()
        self.view = view
        self.mount(view)

    def show(self, where: Sequence[str], alert: str, keys: Sequence[Key]) -> None:
        self._where.show(Content.assemble(("TESORO", "bold $primary"), *(f" · {part}" for part in where)))
        self._alert.show(alert)
        self._alert.display = bool(alert)
        self._keys.show(keys)

    @property
    def is_chatting(self) -> bool:
        return self._chat.display

    def open_chat(self) -> None:
        self._chat.placeholder = _("Chat: Enter sends, Esc goes back to the game")
        self._chat.display, self._keys.display = True, False
        self.set_focus(self._chat)

    def close_chat(self) -> None:
        """What was typed is kept for next time."""
        self._chat.display, self._keys.display = False, True
        self.focus_view()

    def focus_view(self) -> None:
        menus = self.view.query("Menu") if self.view else ()
        self.set_focus(self._chat if self.is_chatting else next(iter(menus), None))

    def on_input_submitted(self, event: TextBox.Submitted) -> None:
        # The box stays open after a line, so that typing a second one cannot roll the die.
        if not event.value.strip():
            self.close_chat()
        elif self._say(event.value):
            self._chat.value = self._chat.value.removeprefix(event.value)

    def on_descendant_blur(self, event: events.DescendantBlur) -> None:
        if event.widget is self._chat and self.is_chatting and self.is_active and self.focused is not None:
            self.close_chat()

    def on_click(self) -> None:
        if self.view:
            self.view.skip()
