"""The first screen when no address was given: every way into a game, with nothing to type."""

from collections.abc import Sequence

from textual import events
from textual.containers import Vertical
from textual.widget import Widget

from tesoro_client import wording as words
from tesoro_client.presenters.home import Home, dial, language_item
from tesoro_client.tui.art import scenery
from tesoro_client.tui.views.base import View
from tesoro_client.tui.widgets.basic import Menu, Text, TextBox
from tesoro_client.tui.widgets.key_bar import KeyHint, key
from tesoro_client.tui.widgets.pickers import RulePicker
from tesoro_client.tui.widgets.picture import Picture


class HomeView(View[Home]):
    BINDINGS = [key("a", "type_address"), key("u", "rules"), key("p", "pirate"), key("l", "language")]

    def build(self) -> Sequence[Widget]:
        self._menu = Menu()
        self._box = TextBox(placeholder=words.TYPE_AN_ADDRESS())
        self._problem = Text(classes="problem")
        self._problem.display = False
        self._rules = RulePicker(self.context, self.value.rules)
        self._title = Picture(
            self.context, lambda canvas: scenery.title(canvas, self.value.rules.look), id="title"
        )
        column = Vertical(self._menu, self._rules, self._box, self._problem, classes="column")
        return [self._title, Text(words.CREDIT(), id="credit"), column]

    def draw(self) -> None:
        self._menu.fill(self.value.items)
        self._rules.show(self.value.rules, self._menu)
        self._title.redraw()

    def on_option_list_option_highlighted(self) -> None:
        self._rules.show(self.value.rules, self._menu)

    def action_rules(self) -> None:
        self.request(self.value.rules.next)

    def action_pirate(self) -> None:
        self.request(self.value.next_pirate)

    def action_language(self) -> None:
        self.request(language_item().intent)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return not self._box.has_focus

    def key_hints(self) -> Sequence[KeyHint]:
        return [
            KeyHint(self, "language", language_item().detail or ""),
            KeyHint(self, "type_address", words.KEY_ADDRESS()),
            KeyHint(self, "rules", words.OPTIONS["rules"]()),
            KeyHint(self, "pirate", words.KEY_PIRATE()),
        ]

    def action_type_address(self) -> None:
        self.screen.set_focus(self._box)

    def on_input_submitted(self, event: TextBox.Submitted) -> None:
        if event.value.strip():
            event.stop()
            try:
                self.request(dial(self.value.options, event.value))
            except ValueError as error:
                self._problem.show(str(error))
                self._problem.display = True

    def on_paste(self, event: events.Paste) -> None:
        self._box.clear()
        self._box.paste(event.text.strip())
        self.action_type_address()
