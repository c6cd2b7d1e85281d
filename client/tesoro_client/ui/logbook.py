"""The table's log, newest at the bottom."""

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.content import Content

from tesoro_client.story import Line
from tesoro_client.ui.look import mark
from tesoro_client.ui.widgets import Text

_STYLES = {"raid": "bold $warning", "say": "italic $success", "end": "bold $primary", "note": "$faint"}


def _row(line: Line) -> Content:
    bullet = mark(line.seat) if line.seat is not None else Content.styled(" ·", "$faint")
    return Content.assemble(bullet, " ", (line.text, _STYLES.get(line.kind, "$foreground")))


class Logbook(VerticalScroll, can_focus=False):
    def __init__(self, most: int = 40) -> None:
        super().__init__()
        self._most = most
        self._text = Text()

    def compose(self) -> ComposeResult:
        yield self._text

    def on_mount(self) -> None:
        self.anchor()

    def show(self, lines: Sequence[Line]) -> None:
        self._text.show(Content("\n").join(map(_row, list(lines)[-self._most :])))
