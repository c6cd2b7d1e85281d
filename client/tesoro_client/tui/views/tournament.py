"""A tournament, whenever the player has no game of it to play."""

from collections.abc import Sequence

from rich.cells import cell_len, set_cell_size
from textual.binding import Binding
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.widget import Widget

from tesoro_client import wording as words
from tesoro_client.presenters.table.tournament import TournamentPage
from tesoro_client.tui.art import podium, scenery
from tesoro_client.tui.art.canvas import Canvas
from tesoro_client.tui.views.base import View
from tesoro_client.tui.widgets.basic import Menu, Text
from tesoro_client.tui.widgets.key_bar import KeyHint
from tesoro_client.tui.widgets.picture import Picture
from tesoro_protocol.rules import MAX_PLAYERS


class TournamentView(View[TournamentPage]):
    BINDINGS = [Binding("enter", "choose")]

    def build(self) -> Sequence[Widget]:
        self._picture = Picture(self.context, self._draw_picture, id="arena")
        self._news = Text(id="news")
        self._standings = Text(id="top-few")
        self._menu = Menu()
        below = Horizontal(self._standings, Vertical(self._menu), id="between-rounds")
        return [self._picture, self._news, below]

    def _draw_picture(self, canvas: Canvas) -> None:
        if self.value.podium:
            podium.draw(canvas, self.value.podium)
        else:
            scenery.quay(canvas, range(MAX_PLAYERS), self.value.sign)

    def _standings_table(self) -> Content:
        rows, titles = self.value.standings, words.TOURNAMENT_COLUMNS
        if not rows:
            return Content.styled(words.HOW_POINTS_ARE_WON(), "$faint")
        points, gold = titles["points"](), titles["gold"]()
        width = max(cell_len(row.name) for row in rows)
        lines = [Content.styled(f"{'':{width + 6}}{points}  {gold}", "$faint")]
        for row in rows:
            name = f"{'►' if row.is_me else ' '}{row.place:3}. {set_cell_size(row.name, width)}"
            text = f"{name}{row.points:>{len(points)}}  {row.gold:>{min(10, len(gold))}}"
            lines.append(Content.styled(text, "bold $primary" if row.is_me else "$foreground"))
        return Content("\n").join(lines)

    def draw(self) -> None:
        page = self.value
        lines = [
            Content.styled(page.heading, "bold $primary"),
            *(Content.styled(line, "bold") for line in page.about_me),
            Content.styled(page.prize, "bold $success"),
            Content.styled(page.countdown, "bold $warning") if page.countdown else Content(page.what_next),
        ]
        self._news.show(Content("\n").join(line for line in lines if line))
        self._standings.show(self._standings_table())
        self._standings.set_class(bool(page.standings), "-filled")
        self._menu.fill(page.items)
        self._picture.redraw()
        self.redraw_later(page.seconds_left)

    def key_hints(self) -> Sequence[KeyHint]:
        return [KeyHint(self, "choose", words.KEY_CHOOSE())]
