"""The first screen when no address was given: every way into a game, with nothing to type."""

from collections.abc import Sequence

from textual import events
from textual.containers import Vertical
from textual.widget import Widget

from tesoro_client import wording as words
from tesoro_client.presenters.home import Home, dial
from tesoro_client.tui.art import scenery
from tesoro_client.tui.views.base import View
from tesoro_client.tui.widgets.basic import Menu, Text, TextBox
from tesoro_client.tui.widgets.key_bar import KeyHint, key
from tesoro_client.tui.widgets.picture import Picture


class HomeView(View[Home]):
    BINDINGS = [key("a", "type_address")]

    def build(self) -> Sequence[Widget]:
        self._menu = Menu()
        self._box = TextBox(placeholder=words.TYPE_AN_ADDRESS())
        self._problem = Text(classes="problem")
        column = Vertical(self._menu, self._box, self._problem, classes="column")
        return [Picture(self.context, scenery.title, id="title"), Text(words.CREDIT(), id="credit"), column]

    def draw(self) -> None:
        self._menu.fill(self.value.items)

    def key_hints(self) -> Sequence[KeyHint]:
        return [KeyHint(self, "type_address", words.KEY_ADDRESS())]

    def action_type_address(self) -> None:
        self.screen.set_focus(self._box)

    def on_input_submitted(self, event: TextBox.Submitted) -> None:
        if event.value.strip():
            event.stop()
            try:
                self.request(dial(self.value.options, event.value))
            except ValueError as error:
                self._problem.show(str(error))

    def on_paste(self, event: events.Paste) -> None:
        self._box.clear()
        self._box.paste(event.text.strip())
        self.action_type_address()
