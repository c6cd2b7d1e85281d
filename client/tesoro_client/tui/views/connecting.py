"""Shown until the server is first reached."""

from collections.abc import Sequence

from textual.content import Content
from textual.widget import Widget

from tesoro_client import wording as words
from tesoro_client.presenters.connecting import Connecting
from tesoro_client.presenters.intents import GoHome
from tesoro_client.tui.art import scenery
from tesoro_client.tui.views.base import View
from tesoro_client.tui.widgets.basic import Text
from tesoro_client.tui.widgets.key_bar import KeyHint, key
from tesoro_client.tui.widgets.picture import Picture


class ConnectingView(View[Connecting], can_focus=True):
    BINDINGS = [key("escape", "home")]

    def build(self) -> Sequence[Widget]:
        self._text = Text(classes="column")
        return [Picture(self.context, scenery.title, id="title"), self._text]

    def draw(self) -> None:
        heading, causes = self.value
        lines = "".join(f"\n· {cause}" for cause in causes)
        self._text.show(Content.assemble((heading, "bold $warning"), "\n", lines) if causes else heading)

    def key_hints(self) -> Sequence[KeyHint]:
        return [KeyHint(self, "home", words.KEY_HOME())]

    def action_home(self) -> None:
        self.request(GoHome())
