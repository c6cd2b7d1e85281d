"""The first screen when no address was given: every way into a game, with nothing to type."""

import asyncio
import importlib
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from textual import events
from textual.app import ComposeResult
from textual.containers import Vertical
from textual.content import Content

from tesoro_client.address import parse_address
from tesoro_client.i18n import _
from tesoro_client.plan import HOSTED, LOCAL
from tesoro_client.ui.art import scenery
from tesoro_client.ui.picture import Picture
from tesoro_client.ui.views.base import View
from tesoro_client.ui.widgets import Action, Item, Key, Menu, Text, TextBox

if TYPE_CHECKING:
    from tesoro_client.discovery import Found
    from tesoro_client.seats import SavedSeat
    from tesoro_client.ui.app import TesoroApp

MOST_SAVED = 4


def _item(id: str, label: str, detail: str, action: Action | None) -> Item:
    return Item(id, Content.assemble((label, "bold" if action else ""), f"  {detail}"), action)


class HomeView(View):
    def __init__(self, tesoro: "TesoroApp") -> None:
        super().__init__(tesoro)
        self._found: list[Found] = []
        self._saved: list[SavedSeat] = []
        self._visit_is_ending = tesoro.one_visit.locked()
        if not self._visit_is_ending:
            self._read_seats()
        self._menu = Menu()
        self._box = TextBox(placeholder=_("Or type a server's address here, such as 192.168.1.20:5272"))
        self._problem = Text(classes="problem")

    def compose(self) -> ComposeResult:
        yield Picture(scenery.title, id="title")
        yield Text(_("Tesoro is a game by Djeco. This version is unofficial."), id="credit")
        with Vertical(classes="column"):
            yield self._menu
            yield self._box
            yield self._problem

    def _read_seats(self) -> None:
        # Most starts have no seat to resume, and then the code that reads seats need not be loaded.
        if any(self.tesoro.settings.seats_folder.glob("*.json")):
            from tesoro_client.seats import Seats

            self._saved = Seats(self.tesoro.settings).to_resume()[:MOST_SAVED]

    async def _read_seats_once_free(self) -> None:
        async with self.tesoro.one_visit:
            self._read_seats()
        self.sync()
        self._menu.action_first()

    def on_mount(self) -> None:
        if self._visit_is_ending:
            self.run_worker(self._read_seats_once_free())
        if self.tesoro.plan.discovery:
            self.call_after_refresh(self.run_worker, self._discover)

    async def _discover(self) -> None:
        await asyncio.to_thread(importlib.import_module, "tesoro_client.discovery")
        from tesoro_client.discovery import browse

        def report(found: "list[Found]") -> None:
            self._found = found
            self.sync()

        await browse(report)

    def sync(self) -> None:
        plan, go = self.tesoro.plan, self.tesoro.go
        items = []
        for number, seat in enumerate(self._saved):
            with suppress(ValueError):
                back = plan.back_to(seat)
                where = (
                    _("on this computer")
                    if back.is_local
                    else _("hosted by you")
                    if back.place
                    else seat.address
                )
                detail = f"{', '.join(seat.names)} · {where}"
                items.append(_item(f"seat{number}", _("Resume"), detail, partial(go, back)))
        local = plan.to(place=LOCAL)
        items += [
            _item("solo", _("Quick game"), _("you against two bots"), partial(go, replace(local, solo=True))),
            _item(
                "local", _("Play on this computer"), _("with bots, or at one keyboard"), partial(go, local)
            ),
            _item(
                "host", _("Host a game"), _("for others on your network"), partial(go, plan.to(place=HOSTED))
            ),
        ]
        if plan.discovery:
            items.append(Item("gap", ""))
            items.append(
                Item("lan", _("Servers on your network") + (":" if self._found else ": " + _("none yet")))
            )
        for server in self._found:
            action = partial(go, plan.to(server.address))
            items.append(_item(f"lan {server.address}", server.name, str(server.address), action))
        listed = {str(server.address) for server in self._found}
        if recent := [address for address in self.tesoro.settings.recent if address not in listed]:
            items += [Item("gap", ""), Item("recent", _("Recent servers") + ":")]
            items += [
                _item(f"recent {address}", address, "", partial(self._dial, address)) for address in recent
            ]
        self._menu.fill(items)

    def keys(self) -> Sequence[Key]:
        return [Key(("a",), partial(self.screen.set_focus, self._box), _("Address"))]

    def _dial(self, typed: str) -> None:
        try:
            self.tesoro.go(self.tesoro.plan.to(parse_address(typed)))
        except ValueError as error:
            self._problem.show(str(error))

    def on_input_submitted(self, event: TextBox.Submitted) -> None:
        event.stop()
        if event.value.strip():
            self._dial(event.value)
        else:
            self.tesoro.frame.focus_view()

    def on_paste(self, event: events.Paste) -> None:
        self._box.value = event.text.strip().partition("\n")[0]
        self.screen.set_focus(self._box)
