"""Shown until the server is first reached."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from textual.app import ComposeResult
from textual.content import Content

from tesoro_client.i18n import _
from tesoro_client.ui.art import scenery
from tesoro_client.ui.picture import Picture
from tesoro_client.ui.views.base import View
from tesoro_client.ui.widgets import Key, Text
from tesoro_client.words import trouble

if TYPE_CHECKING:
    from tesoro_client.ui.app import TesoroApp


class ConnectingView(View):
    def __init__(self, tesoro: "TesoroApp") -> None:
        super().__init__(tesoro)
        self._text = Text(classes="column")

    def compose(self) -> ComposeResult:
        yield Picture(scenery.title, id="title")
        yield self._text

    def sync(self) -> None:
        session, address = self.tesoro.session, self.tesoro.plan.address
        if session is None or address is None:
            self._text.show(_("Hoisting the sails…"))
        elif session.offline is None:
            self._text.show(_("Connecting to {address}…").format(address=address))
        else:
            heading = _("Cannot reach {address} yet. Still trying…").format(address=address)
            causes = "".join(f"\n· {cause}" for cause in trouble.causes(session.offline))
            self._text.show(Content.assemble((heading, "bold $warning"), "\n", causes))

    def keys(self) -> Sequence[Key]:
        return [Key(("escape",), self.tesoro.go_home, _("Home"))]
