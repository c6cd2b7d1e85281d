"""The waiting room: who is here, how the table is set up, and starting the game."""

from collections.abc import Sequence

from textual.binding import Binding
from textual.containers import Horizontal
from textual.content import Content
from textual.widget import Widget

from tesoro_client import wording as words
from tesoro_client.presenters.menus import MenuItem
from tesoro_client.presenters.table.room import Room
from tesoro_client.tui.art import scenery
from tesoro_client.tui.art.canvas import Canvas
from tesoro_client.tui.art.colours import badge
from tesoro_client.tui.views.base import View
from tesoro_client.tui.widgets.basic import Menu, Text
from tesoro_client.tui.widgets.key_bar import KeyHint, key
from tesoro_client.tui.widgets.log_panel import LogPanel
from tesoro_client.tui.widgets.picture import Picture
from tesoro_client.tui.widgets.qr_code import QrCode
from tesoro_protocol.rules import MAX_PLAYERS

_SHORTCUTS = {
    "bot": words.KEY_BOT,
    "guest": words.KEY_PLAYER,
    "youngest": words.KEY_YOUNGEST,
    "qr": words.KEY_QR,
    "record": words.RECORD_PAGES["standings"],
}
"""The label of each menu item that has a key, by the item's id."""


class RoomView(View[Room]):
    BINDINGS = [
        Binding("enter", "choose"),
        key("b", "item('bot')"),
        key("p", "item('guest')"),
        key("y", "item('youngest')"),
        key("s", "item('qr')"),
        key("g", "item('record')"),
    ]

    def build(self) -> Sequence[Widget]:
        self._quay = Picture(self.context, self._draw_quay, id="quay")
        self._people = Text(id="people")
        self._menu = Menu()
        self._log = LogPanel()
        self._qr = QrCode(self.context)
        return [self._quay, Horizontal(self._people, self._menu, self._qr, id="set-up"), self._log]

    def _draw_quay(self, canvas: Canvas) -> None:
        scenery.quay(canvas, self.value.looks, self.value.sign)

    def _who_is_here(self) -> Content:
        room = self.value
        rows = [
            Content.assemble(badge(look), " ", (name, "bold"), " ", (roles, "$faint"))
            for look, (name, roles) in zip(room.looks, room.players, strict=True)
        ]
        rows += [Content.styled(f" ·  {words.FREE_SEAT()}", "$faint")] * (MAX_PLAYERS - len(room.players))
        if room.series:
            rows.append(Content.styled(room.series, "bold $success"))
        rows += [Content.styled(note, "$warning") for note in room.notes]
        if room.watchers:
            rows.append(Content.styled(f"{words.WATCHING()}: {', '.join(room.watchers[:8])}", "$faint"))
        if room.invitation.commands:
            rows += [Content(""), Content.styled(words.OTHERS_JOIN_WITH(), "$faint")]
            rows += [Content.styled(line, "bold $primary") for line in room.invitation.commands[:2]]
        if room.invitation.page:
            rows += [
                Content.styled(words.IN_A_BROWSER(), "$faint"),
                Content.styled(room.invitation.page, "bold $primary"),
            ]
        if room.invitation.note:
            rows.append(Content.styled(room.invitation.note, "$warning"))
        return Content("\n").join(rows)

    def draw(self) -> None:
        self._menu.fill(self.value.items)
        self._people.show(self._who_is_here())
        self._log.show(self.value.log)
        self._quay.redraw()
        self._qr.show(self.value.invitation.page, self.size.width - 96, self.size.height * 2 // 3 - 3)

    def _item(self, id: str) -> MenuItem:
        return next(item for item in (*self.value.items, *self.value.menu) if item.id == id)

    def key_hints(self) -> Sequence[KeyHint]:
        usable = [
            KeyHint(self, f"item('{id}')", label())
            for id, label in _SHORTCUTS.items()
            if self._item(id).intent
        ]
        return [KeyHint(self, "choose", words.KEY_CHOOSE()), *usable]

    def menu_items(self) -> Sequence[MenuItem]:
        return self.value.menu

    def action_item(self, id: str) -> None:
        self.request(self._item(id).intent)
