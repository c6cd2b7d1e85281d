"""A grid of terminal cells to draw on. Each cell is two square pixels, one above the other, or a letter."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from rich.cells import cell_len, set_cell_size
from rich.segment import Segment
from rich.style import Style
from textual.strip import Strip

from tesoro_client.tui.art.colours import THEMES, ArtStyle


@lru_cache(maxsize=2048)  # bench/client.py shows what it saves.
def _style(ink: str | None, paper: str, bold: bool) -> Style:
    return Style(color=ink, bgcolor=paper, bold=bold)


def fit(text: str, width: int) -> str:
    """`text`, cut with an ellipsis if it is wider than `width` cells."""
    return text if cell_len(text) <= width else set_cell_size(text, max(0, width - 1)) + "…" * (width > 0)


class Canvas:
    """`y` counts cells and `py` counts pixels. Whatever falls outside is left out."""

    def __init__(self, width: int, height: int, style: ArtStyle) -> None:
        self.width, self.height = width, height
        self.palette, self.theme = style.palette, THEMES[style.light]
        self.light, self.ascii = style.light, style.ascii
        self._pixels = [[self.palette.background] * width for _ in range(2 * height)]
        self._letters: list[dict[int, Segment]] = [{} for _ in range(height)]
        self._labels: list[dict[int, Segment]] = [{} for _ in range(height)]

    def rect(self, x: int, py: int, width: int, height: int, colour: str) -> None:
        left, right = max(0, x), min(self.width, x + width)
        if left >= right:
            return
        for row in range(max(0, py), min(2 * self.height, py + height)):
            self._pixels[row][left:right] = [colour] * (right - left)
            letters = self._letters[row // 2]
            for column in range(left, right) if letters else ():
                letters.pop(column, None)

    def sprite(self, x: int, py: int, rows: Sequence[str], inks: Mapping[str, str]) -> None:
        """Draw the characters of `rows` that `inks` has a colour for, one pixel each."""
        for down, row in enumerate(rows):
            for across, key in enumerate(row):
                if key in inks:
                    self.rect(x + across, py + down, 1, 1, inks[key])

    def text(self, x: int, y: int, text: str, ink: str, paper: str | None = None, bold: bool = False) -> None:
        """Write our own characters, one to a cell. With no `paper`, spaces let the picture through."""
        for column, letter in enumerate(text, x):
            if 0 <= y < self.height and 0 <= column < self.width and (paper or letter != " "):
                behind = paper or self._pixels[2 * y + 1][column]
                self._letters[y][column] = Segment(letter, _style(ink, behind, bold))

    def label(
        self, x: int, y: int, text: str, ink: str, paper: str | None = None, bold: bool = False
    ) -> None:
        """Write a player's text in one piece, above all else, so wide and combining characters stay whole."""
        text = fit(text, self.width - x)
        if 0 <= y < self.height and 0 <= x < self.width and cell_len(text):
            self._labels[y][x] = Segment(text, _style(ink, paper or self._pixels[2 * y + 1][x], bold))

    def strips(self) -> list[Strip]:
        return [self._strip(y) for y in range(self.height)]

    def _strip(self, y: int) -> Strip:
        upper, lower = self._pixels[2 * y], self._pixels[2 * y + 1]
        segments, x = [], 0
        while x < self.width:
            segment = self._labels[y].get(x) or self._letters[y].get(x)
            if segment is None and upper[x] == lower[x]:
                segment = Segment(" ", _style(None, upper[x], False))
            elif segment is None:
                segment = Segment("▄", _style(lower[x], upper[x], False))
            segments.append(segment)
            x += segment.cell_length
        return Strip(segments, self.width).simplify()
