"""A server's public tables, and the ways to a seat."""

from collections.abc import Sequence

from textual.binding import Binding
from textual.containers import Vertical
from textual.widget import Widget

from tesoro_client import wording as words
from tesoro_client.presenters.menus import MenuItem
from tesoro_client.presenters.table.lobby import Lobby
from tesoro_client.tui.art import scenery
from tesoro_client.tui.views.base import View
from tesoro_client.tui.widgets.basic import Menu
from tesoro_client.tui.widgets.key_bar import KeyHint, key
from tesoro_client.tui.widgets.pickers import RulePicker
from tesoro_client.tui.widgets.picture import Picture


class LobbyView(View[Lobby]):
    BINDINGS = [
        Binding("enter", "choose"),
        key("n", "new_table"),
        key("j", "join_by_code"),
        key("w", "watch"),
        key("u", "rules"),
    ]

    def build(self) -> Sequence[Widget]:
        self._menu = Menu()
        self._rules = RulePicker(self.context, self.value.rules)
        title = Picture(self.context, lambda canvas: scenery.title(canvas, self.value.rules.look), id="title")
        return [title, Vertical(self._menu, self._rules, classes="column")]

    def draw(self) -> None:
        self._menu.fill(self.value.items)
        self._rules.show(self.value.rules, self._menu)

    def on_option_list_option_highlighted(self) -> None:
        self.redraw()

    def action_rules(self) -> None:
        self.request(self.value.rules.next)

    def key_hints(self) -> Sequence[KeyHint]:
        return [
            KeyHint(self, "choose", words.KEY_CHOOSE()),
            *([KeyHint(self, "rules", words.OPTIONS["rules"]())] if self._rules.display else ()),
            KeyHint(self, "new_table", words.KEY_NEW_TABLE()),
            KeyHint(self, "join_by_code", words.KEY_CODE()),
            KeyHint(self, "watch", words.WATCH()),
        ]

    def menu_items(self) -> Sequence[MenuItem]:
        return self.value.menu

    def action_new_table(self) -> None:
        self.request(self.value.new_table)

    def action_join_by_code(self) -> None:
        self.request(self.value.join_by_code)

    def action_watch(self) -> None:
        item = self._menu.current
        self.request(self.value.watch.get(item.id if item else "", self.value.watch_by_code))
