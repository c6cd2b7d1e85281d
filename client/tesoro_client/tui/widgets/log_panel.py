"""The table's log, newest at the bottom."""

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.content import Content

from tesoro_client.presenters.log import LogLine
from tesoro_client.tui.art.colours import mark
from tesoro_client.tui.widgets.basic import Text, with_bullet

_STYLES = {
    "start": "bold $primary",
    "raid": "bold $warning",
    "say": "italic $success",
    "end": "bold $primary",
    "note": "$faint",
}


def _row(line: LogLine, width: int) -> Content:
    bullet = mark(line.look) if line.look is not None else Content.styled(" ·", "$faint")
    text = Content.styled(line.text, _STYLES.get(line.kind, "$foreground"))
    return with_bullet(bullet + " ", text, width - 1)


class LogPanel(VerticalScroll, can_focus=False):
    """Shows the newest lines that fit whole or, if it `scrolls`, all of them."""

    def __init__(self, scrolls: bool = False) -> None:
        super().__init__()
        self._scrolls = scrolls
        self._lines: Sequence[LogLine] = ()
        self._text = Text()

    def compose(self) -> ComposeResult:
        yield self._text

    def on_mount(self) -> None:
        self.anchor(self._scrolls)

    def on_resize(self) -> None:
        self.show(self._lines)

    def show(self, lines: Sequence[LogLine]) -> None:
        self._lines, room = lines, self.size.height
        rows: list[Content] = []
        for line in reversed(lines):
            row = _row(line, self.size.width or 80)
            room -= 1 + row.plain.count("\n")
            if room < 0 and (rows or self.size.height < 2) and not self._scrolls:
                break
            rows.append(row)
        self._text.show(Content("\n").join(reversed(rows)))
