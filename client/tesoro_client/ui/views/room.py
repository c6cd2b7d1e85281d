"""The waiting room: who is here, how the table is set up, and starting the game."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.content import Content

from tesoro_client.i18n import _
from tesoro_client.session import Session
from tesoro_client.ui.art import scenery
from tesoro_client.ui.art.canvas import Canvas
from tesoro_client.ui.logbook import Logbook
from tesoro_client.ui.look import Look, badge
from tesoro_client.ui.picture import Picture
from tesoro_client.ui.table_menu import TableMenu
from tesoro_client.ui.views.base import SessionView
from tesoro_client.ui.widgets import Item, Key, Menu, Text
from tesoro_client.words import company
from tesoro_protocol.rules import MAX_PLAYERS, MIN_PLAYERS
from tesoro_protocol.state import TableState

if TYPE_CHECKING:
    from tesoro_client.ui.app import TesoroApp


class RoomView(SessionView):
    def __init__(self, tesoro: "TesoroApp", session: Session) -> None:
        super().__init__(tesoro, session)
        self._quay = Picture(self._draw_quay, id="quay")
        self._company = Text(id="company")
        self._menu = Menu()
        self._log = Logbook()
        self._items: dict[str, Item] = {}

    def compose(self) -> ComposeResult:
        yield self._quay
        yield Horizontal(self._company, self._menu, id="set-up")
        yield self._log

    def _draw_quay(self, canvas: Canvas, look: Look) -> None:
        if state := self.session.state:
            sign = (
                ["TESORO", _("Ahoy!")] if self.session.plan.is_local else [_("Table"), " ".join(state.code)]
            )
            scenery.quay(canvas, look, range(len(state.seats)), sign)

    def _who_is_here(self, state: TableState) -> Content:
        session, rows = self.session, []
        for number, seat in enumerate(state.seats):
            roles = ", ".join(company.roles(state, number, number in session.my_seats))
            rows.append(Content.assemble(badge(number), " ", (seat.name, "bold"), " ", (roles, "$faint")))
        rows += [Content.styled(f" ·  {_('free seat')}", "$faint")] * (MAX_PLAYERS - len(state.seats))
        if state.watchers:
            rows.append(
                Content.styled(f"{_('Watching')}: " + ", ".join(w.name for w in state.watchers[:8]), "$faint")
            )
        if not session.plan.is_local:
            rows += [Content(""), Content.styled(_("Others join with:"), "$faint")]
            rows += [Content.styled(line, "bold $primary") for line in session.invitation()[:3]]
        return Content("\n").join(rows)

    def sync(self) -> None:
        session, state = self.session, self.session.state
        if state is None:
            return
        table, enough = TableMenu(self.tesoro, session, state), len(state.seats) >= MIN_PLAYERS
        start = _("Start the game") if enough else _("Start (needs two players)")
        items = [
            Item("start", Content.styled(start, "bold"), session.start if session.my_seats else None),
            table.youngest(),
            table.add_bot(),
            table.add_guest(),
            *table.options(),
            table.kick(),
        ]
        if outcome := session.story.outcome:
            items.append(Item("result", _("Last game's result"), partial(self.tesoro.show_result, outcome)))
        items.append(table.leave())
        self._items = {item.id: item for item in items}
        self._menu.fill(items)
        self._company.show(self._who_is_here(state))
        self._log.show(session.story.lines)
        self._quay.redraw()

    def keys(self) -> Sequence[Key]:
        keys = [Key(("enter",), self._menu.action_select, _("Choose"))]
        for name, item_id, label in (
            ("b", "bot", _("Bot")),
            ("p", "guest", _("Player")),
            ("y", "youngest", _("Youngest")),
        ):
            if (item := self._items.get(item_id)) and item.action:
                keys.append(Key((name,), item.action, label))
        return keys

    def menu_items(self) -> Sequence[Item]:
        return [self._items["leave"]] if self._items else []
