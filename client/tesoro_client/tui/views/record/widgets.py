"""The widgets of the record's pages: a line of tabs, and a menu whose rows are laid out as a table."""

from collections.abc import Sequence

from rich.cells import cell_len, set_cell_size
from textual import events
from textual.content import Content
from textual.style import Style

from tesoro_client.presenters.menus import GAP, MenuItem
from tesoro_client.presenters.record import RecordScreen, Row, Tab
from tesoro_client.tui.art.canvas import fit
from tesoro_client.tui.art.colours import mark
from tesoro_client.tui.widgets.basic import Menu, Text
from tesoro_protocol.text import MAX_NAME

_LONGEST_BAR = 40
_MARGINS = 3
"""For the pointer and the scroll bar."""


class Tabs(Text):
    """One of several, each of which can be clicked. Brackets as well as colour tell which is open."""

    def __init__(self, id: str) -> None:
        super().__init__(id=id)
        self._tabs: Sequence[Tab] = ()

    def fill(self, tabs: Sequence[Tab], only_open: bool) -> None:
        """With `only_open`, for a narrow window, a click on that one opens the next."""
        self._tabs, self.display = tabs, bool(tabs)
        pieces = []
        for number, (label, _intent, is_open) in enumerate(tabs):
            if is_open or not only_open:
                piece = Content.styled(
                    *((f"[{label}]", "bold $primary") if is_open else (f" {label} ", "$faint"))
                )
                pieces.append(piece.stylize(Style.from_meta({"tab": (number + only_open) % len(tabs)})))
        self.show(Content("").join(pieces))

    def on_click(self, event: events.Click) -> None:
        number = event.style.meta.get("tab")
        if number is not None and number < len(self._tabs):
            self.post_message(Menu.Chosen(self._tabs[number].intent))


def _bar(share: float | None, length: int) -> Content:
    if share is None or length < 5:
        return Content("")
    filled = max(0, min(length, round(share * length)))
    return Content.assemble("  ", ("━" * filled, "$success"), ("·" * (length - filled), "$faint"))


def _seats(row: Row, width: int) -> Content:
    """Each player and their coins. The longest names are cut first, and the coins never."""
    line = Content("")
    for longest in range(MAX_NAME, 1, -1):
        line = Content(" ").join(
            mark(look)
            + Content.styled(
                f" {fit(name, longest)} {coins}{'*' * won}", "bold $primary" if won else "$foreground"
            )
            for name, look, coins, won in row.seats
        )
        if line.cell_length <= width:
            break
    return line


class Table(Menu):
    """A page's links, and then its rows under their titles."""

    def __init__(self) -> None:
        self._by_id: dict[str, Content] = {}
        super().__init__()

    def _prompt(self, item: MenuItem, highlighted: bool) -> Content:
        # The highlight has colours of its own.
        line = Content(item.label) if highlighted else self._by_id.get(item.id, Content(item.label))
        return Content.assemble("► " if highlighted else "  ", line)

    def show(self, screen: RecordScreen, width: int) -> None:
        grid = [row.cells for row in screen.rows] + ([screen.columns] if screen.columns else [])
        widths = [max(map(cell_len, column)) for column in zip(*grid, strict=True)] if screen.rows else []
        name = screen.name_column
        spare = width - _MARGINS - sum(widths) - 2 * len(widths)
        if name is not None and widths:
            change = max(6 - widths[name], min(spare, max(0, 16 - widths[name])))
            widths[name], spare = widths[name] + change, spare - change

        def aligned(cells: Sequence[str]) -> str:
            return "  ".join(
                set_cell_size(fit(cell, size), size) if name in (None, column) else cell.rjust(size)
                for column, (cell, size) in enumerate(zip(cells, widths, strict=True))
            )

        self._by_id = {link.id: Content.styled(link.cells[0], "bold") for link in screen.links}
        for row in screen.rows:
            style = "$faint" if row.seats else "bold $primary" if row.is_mine else "$foreground"
            rest = (
                Content("  ") + _seats(row, spare) if row.seats else _bar(row.share, min(_LONGEST_BAR, spare))
            )
            self._by_id[row.id] = Content.styled(aligned(row.cells), style) + rest

        def items(rows: Sequence[Row]) -> list[MenuItem]:
            return [MenuItem(row.id, self._by_id[row.id].plain, row.intent) for row in rows]

        titles = [MenuItem("titles", aligned(screen.columns))] if screen.columns and screen.rows else []
        older = [screen.older] if screen.older else []
        gap = [GAP] if screen.links else []
        self.fill([*items(screen.links), *gap, *titles, *items(screen.rows), *older])

    def point_at(self, id: str) -> None:
        """At the row with this id, or else at the first."""
        usable = [number for number, item in enumerate(self._items) if item.intent]
        self.scroll_home(animate=False, immediate=True)
        self.highlighted = next((n for n in usable if self._items[n].id == id), next(iter(usable), None))
