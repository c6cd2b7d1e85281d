"""The pages of the record: standings, lists of games, a player, and the dice."""

from collections.abc import Sequence

from textual.binding import Binding
from textual.containers import Horizontal
from textual.content import Content
from textual.widget import Widget

from tesoro_client import wording as words
from tesoro_client.model.record import RecordPage
from tesoro_client.presenters.menus import MenuItem
from tesoro_client.presenters.record import RecordScreen, Tab
from tesoro_client.tui.art import podium, record_charts, scenery
from tesoro_client.tui.art.canvas import Canvas
from tesoro_client.tui.views.base import View
from tesoro_client.tui.views.record.widgets import Table, Tabs
from tesoro_client.tui.widgets.basic import Text
from tesoro_client.tui.widgets.key_bar import KeyHint, key
from tesoro_client.tui.widgets.picture import Picture

WIDEST = 100
_PODIUM_ROWS = 9
_MESSAGE_ROWS = 7
"""What is kept free for the tabs and a message, on a page with no rows."""


class RecordView(View[RecordScreen]):
    BINDINGS = [
        key("escape", "back"),
        Binding("enter", "choose"),
        key("tab,right", "turn('tabs', 1)"),
        key("shift+tab,left", "turn('tabs', -1)"),
        key("w", "turn('periods', 1)"),
        key("u", "turn('rule_sets', 1)"),
        key("d", "other_days"),
        key("p", "programs"),
    ]

    def build(self) -> Sequence[Widget]:
        self._tabs = {id: Tabs(id) for id in ("tabs", "periods", "rule_sets")}
        self._bar = Horizontal(*self._tabs.values(), id="pages")
        self._heading = Text(id="record-heading")
        self._picture = Picture(self.context, self._draw_picture)
        self._table = Table()
        self._notes = Text(id="record-notes")
        self._pointed_on: RecordPage | None = None
        return [self._bar, self._heading, self._picture, self._table, self._notes]

    def show(self, value: RecordScreen) -> None:
        if value != self.value:  # Laying out 1,000 rows is too slow to do for each piece of the lobby's news.
            super().show(value)

    def _draw_picture(self, canvas: Canvas) -> None:
        if self.value.skill:
            record_charts.skill(canvas, self.value.skill)
        elif self.value.dice:
            record_charts.faces(canvas, self.value.dice)
        elif self.value.podium:
            podium.draw(canvas, self.value.podium)
        else:
            scenery.quay(canvas, range(4), [words.THE_RECORD()])

    def _picture_rows(self, text_rows: int) -> int:
        """Scenery gets only the rows that the table does not need. A chart always gets some."""
        screen, height = self.value, self.size.height
        if screen.message and not screen.is_awaited and not self.is_narrow:
            return max(0, height - _MESSAGE_ROWS) * 4 // 5
        spare = height - text_rows - len(screen.rows) - 2 * len(screen.links)
        if screen.skill:
            return max(min(8, height // 3 + 1), min(22, spare - 4))
        if screen.is_awaited or screen.page.kind == "player" or self.is_narrow:
            return 0
        rows = min(20, max(spare, height // 4))
        return rows if rows >= _PODIUM_ROWS else 0

    def draw(self) -> None:
        screen, width = self.value, self.size.width
        margin = max(0 if self.is_narrow else 1, (width - WIDEST) // 2)
        every_tab = [*screen.tabs, *screen.periods, *screen.rule_sets]
        crowded = sum(len(tab.label) + 2 for tab in every_tab) + 4 > width - 2 * margin
        for id, tabs in self._tabs.items():
            tabs.fill(getattr(screen, id), only_open=crowded and (id != "tabs" or self.is_narrow))
        self._heading.show(screen.heading)
        self._heading.display = bool(screen.heading)
        notes = self._styled_notes()
        self._notes.show(notes)
        self._notes.set_class(bool(screen.dice or screen.message), "-centred")
        # The tabs, the columns' titles and the gap above them, and each text with a gap of its own.
        texts = [text for text in (Content(screen.heading), notes) if text]
        text_rows = 3 + sum(1 + len(text.wrap(max(1, width - 2 * margin))) for text in texts)
        self._picture.styles.height = "1fr" if screen.dice else self._picture_rows(text_rows)
        self._picture.styles.padding = (1, margin, 0, margin) if screen.skill or screen.dice else 0
        self._picture.redraw()
        self._bar.styles.padding = (0, margin)
        for widget in (self._heading, self._table, self._notes):
            widget.styles.padding = (int(self.size.height >= 18), margin, 0, margin)
        if screen.dice:  # The empty table leaves a gap already.
            self._notes.styles.padding = (0, margin)
        self._table.show(screen, width - 2 * margin)
        self._table.styles.max_height = self._table.option_count + 1
        if (screen.rows or screen.links) and screen.page is not self._pointed_on:
            self._pointed_on = screen.page
            self._table.point_at(screen.page.chosen)

    def _styled_notes(self) -> Content:
        screen = self.value
        notes = [Content(screen.message), Content.styled(screen.pending, "bold $warning")]
        notes += [
            Content.styled(note, "" if screen.dice else "$faint")
            for note in (*screen.notes, screen.about_skill)
        ]
        return Content("\n").join(note for note in notes if note)

    def action_back(self) -> None:
        self.request(self.value.back)

    def action_other_days(self) -> None:
        self.request(self.value.other_days)

    def action_programs(self) -> None:
        self.request(self.value.programs)

    def action_turn(self, which: str, by: int) -> None:
        tabs: Sequence[Tab] = getattr(self.value, which)
        for number, tab in enumerate(tabs):
            if tab.is_open:
                self.request(tabs[(number + by) % len(tabs)].intent)

    def menu_items(self) -> Sequence[MenuItem]:
        screen = self.value
        programs = f"{words.SHOW_PROGRAMS()}: {words.ON() if screen.page.programs else words.OFF()}"
        return [
            MenuItem("days", words.OTHER_PERIOD(), screen.other_days),
            MenuItem("programs", programs, screen.programs),
        ]

    def key_hints(self) -> Sequence[KeyHint]:
        screen = self.value
        following = zip(screen.tabs, [*screen.tabs[1:], *screen.tabs[:1]], strict=True)
        next_tab = next((after.label for tab, after in following if tab.is_open), "")
        hints = [
            (True, KeyHint(self, "back", words.BACK())),
            (screen.tabs, KeyHint(self, "turn('tabs', 1)", next_tab)),
            (screen.periods, KeyHint(self, "turn('periods', 1)", words.KEY_PERIOD())),
            (screen.rule_sets, KeyHint(self, "turn('rule_sets', 1)", words.OPTIONS["rules"]())),
            (screen.other_days, KeyHint(self, "other_days", words.KEY_DAYS())),
            (screen.programs, KeyHint(self, "programs", words.KEY_PROGRAMS())),
            (screen.rows or screen.links, KeyHint(self, "choose", words.KEY_CHOOSE())),
        ]
        return [hint for is_usable, hint in hints if is_usable]
