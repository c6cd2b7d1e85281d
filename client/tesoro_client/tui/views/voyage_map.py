"""The voyage's map, with a few words on the island where the player's pirate stands."""

from collections.abc import Sequence

from textual import events
from textual.content import Content
from textual.widget import Widget

from tesoro_client import wording as words
from tesoro_client.presenters.voyage import VoyageMap
from tesoro_client.tui.art import voyage_map
from tesoro_client.tui.art.canvas import Canvas
from tesoro_client.tui.views.base import View
from tesoro_client.tui.widgets.basic import Text
from tesoro_client.tui.widgets.key_bar import KeyHint, key
from tesoro_client.tui.widgets.picture import Picture


class VoyageMapView(View[VoyageMap], can_focus=True):
    BINDINGS = [
        key("enter,space", "puzzle"),
        key("right,down,tab", "sail(1)"),
        key("left,up,shift+tab", "sail(-1)"),
        key("p", "captain"),
        key("g", "my_page"),
        key("escape", "back"),
    ]

    def build(self) -> Sequence[Widget]:
        self._here = self.value.here
        self._map = Picture(self.context, self._draw_map)
        self._about = Text(id="about-island")
        return [self._map, self._about]

    def _draw_map(self, canvas: Canvas) -> None:
        voyage_map.draw(canvas, self.value._replace(here=self._here))

    def draw(self) -> None:
        island = self.value.islands[self._here]
        heading = Content.assemble((island.name, "bold $primary"), "  ", (self.value.stars, "$faint"))
        self._about.show(Content.assemble(heading, f"\n{island.about}\n", (island.next_star, "$success")))
        self._map.redraw()

    def action_sail(self, by: int) -> None:
        self._here = (self._here + by) % len(self.value.islands)
        self.redraw()

    def action_puzzle(self) -> None:
        self.request(self.value.islands[self._here].puzzle)

    def action_captain(self) -> None:
        self.request(self.value.islands[self._here].captain)

    def action_my_page(self) -> None:
        self.request(self.value.my_page)

    def action_back(self) -> None:
        self.request(self.value.back)

    def on_click(self, event: events.Click) -> None:
        if event.widget is self._map:
            x, y = event.screen_offset - self._map.region.offset
            self._here = voyage_map.island_at(x, y, *self._map.size, len(self.value.islands))
            self.redraw()
            self.action_puzzle()

    def key_hints(self) -> Sequence[KeyHint]:
        is_open = self.value.islands[self._here].puzzle is not None
        return [
            KeyHint(self, "puzzle", words.KEY_PUZZLE(), is_open),
            KeyHint(self, "sail(1)", words.NEXT()),
            KeyHint(self, "captain", words.CAPTAIN(), is_open),
            KeyHint(self, "back", words.BACK()),
            KeyHint(self, "my_page", words.KEY_MY_PAGE()),
        ]
