"""A server's public tables, and the ways to a seat."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.content import Content

from tesoro_client.i18n import _
from tesoro_client.plan import parse_code
from tesoro_client.session import Session
from tesoro_client.ui.art import scenery
from tesoro_client.ui.dialogs import Ask
from tesoro_client.ui.picture import Picture
from tesoro_client.ui.views.base import SessionView
from tesoro_client.ui.widgets import Action, Item, Key, Menu
from tesoro_client.words import company
from tesoro_protocol.commands import Create, Watch
from tesoro_protocol.rules import MAX_PLAYERS

if TYPE_CHECKING:
    from tesoro_client.ui.app import TesoroApp


class LobbyView(SessionView):
    def __init__(self, tesoro: "TesoroApp", session: Session) -> None:
        super().__init__(tesoro, session)
        self._menu = Menu()

    def compose(self) -> ComposeResult:
        yield Picture(scenery.title, id="title")
        yield Vertical(self._menu, classes="column")

    def _watch(self, code: str) -> None:
        self.session.send(Watch(code))

    def _ask_code(self, watch: bool) -> None:
        def take(typed: str) -> Action:
            return partial(self._watch if watch else self.session.join, parse_code(typed))

        title = _("Watch by code") if watch else _("Join by code")
        self.tesoro.open(Ask(title, _("Type the table's four letters."), take))

    def sync(self) -> None:
        session, watching = self.session, self.session.plan.watch
        items = [
            Item("play", Content.styled(_("Play: join a table, or open one"), "bold"), session.join),
            Item("new", _("Open a new table"), partial(session.send, Create())),
            Item("private", _("Open a private table"), partial(session.send, Create(private=True))),
            Item("join", _("Join by code"), partial(self._ask_code, False)),
            Item("watch", _("Watch by code"), partial(self._ask_code, True)),
            Item("gap", ""),
            Item(
                "tables", _("Tables") + ":" if session.lobby else _("No tables yet. Press Enter to open one.")
            ),
        ]
        for table in session.lobby or ():
            free = table.phase == "waiting" and len(table.names) < MAX_PLAYERS
            label = Content.assemble((table.code, "bold"), "  ", company.listing(table))
            items.append(
                Item(
                    f"#{table.code}",
                    label,
                    partial(session.join if free and not watching else self._watch, table.code),
                )
            )
        self._menu.fill(items[4:] if watching and session.lobby else items)

    def _watch_highlighted(self) -> None:
        item = self._menu.current
        if item and item.id.startswith("#"):
            self._watch(item.id[1:])
        else:
            self._ask_code(watch=True)

    def keys(self) -> Sequence[Key]:
        return [
            Key(("enter",), self._menu.action_select, _("Choose")),
            Key(("n",), partial(self.session.send, Create()), _("New table")),
            Key(("j",), partial(self._ask_code, False), _("Code")),
            Key(("w",), self._watch_highlighted, _("Watch")),
        ]
