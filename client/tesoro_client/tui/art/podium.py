"""The podium of a tournament, or of the standings."""

from collections.abc import Sequence

from rich.cells import cell_len

from tesoro_client.presenters.table.tournament import Placed
from tesoro_client.tui.art import scenery, sprites
from tesoro_client.tui.art.canvas import Canvas, fit
from tesoro_client.tui.art.colours import GOLD, INK, PIRATE_COLOURS

_METALS = (GOLD, "#d5dbe3", "#d99a62")
_OFFSETS = (0, -1, 1)
"""The best stands in the middle, with the second on the left."""
_PIRATE_ROWS = 4


def draw(canvas: Canvas, best: Sequence[Placed]) -> None:
    """Those who share a place stand equally high."""
    height, width = canvas.height, min(24, canvas.width // 3)
    scenery.backdrop(canvas, height - 4, height - 2, height, open_sky=height - 6)
    for x in range(canvas.width):
        for y in range(height - 4):
            if scenery.scatter(x + 5, y, 29):
                canvas.text(x, y, "*", PIRATE_COLOURS[x % len(PIRATE_COLOURS)], bold=True)
    step = max(1, (height - 5) // 4)
    unused = (each for each in range(len(PIRATE_COLOURS)) if all(row.look != each for row in best))
    for row, offset in zip(best, _OFFSETS, strict=False):
        rank = max(0, min(row.place, len(_METALS)) - 1)
        rows, middle = max(2, step + 1) + step * (2 - rank), canvas.width // 2 + offset * width
        top = height - rows
        canvas.rect(middle - width // 2, 2 * top, width, 2 * rows, _METALS[rank])
        sprites.pirate(canvas, middle - 3, top - _PIRATE_ROWS, next(unused) if row.look is None else row.look)
        for down, line in enumerate((str(row.place), fit(row.name, width - 2)), top + (rows - 2) // 2):
            canvas.label(middle - cell_len(line) // 2, down, line, INK, bold=True)
