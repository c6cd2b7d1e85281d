"""The share of games won after each choice, as more and more are played, beside the exact chances."""

from collections.abc import Sequence

from rich.cells import cell_len

from tesoro_client.presenters import terms
from tesoro_client.presenters.voyage import TrialLine
from tesoro_client.tui.art.canvas import Canvas
from tesoro_client.tui.art.colours import blend

_MARKS = "●■"
_AXIS = 6
_MARGIN = 0.06
"""The chance that is shown above the better choice and below the worse."""


def draw(canvas: Canvas, lines: Sequence[TrialLine]) -> None:
    palette, rows = canvas.palette, canvas.height
    labels = [
        f"{mark} {line.label} {terms.percent(line.chance)}" for mark, line in zip(_MARKS, lines, strict=False)
    ]
    columns = canvas.width - _AXIS - max(map(cell_len, labels), default=0) - 2
    if not lines or columns < 2 or rows < 3:
        return
    low = max(0.0, min(line.chance for line in lines) - _MARGIN)
    high = min(1.0, max(line.chance for line in lines) + _MARGIN)

    def row_of(share: float) -> int:
        return max(0, min(rows - 1, round((high - share) / (high - low) * (rows - 1))))

    canvas.rect(_AXIS, 0, columns, 2 * rows, palette.surface)
    for share in (low, high):
        canvas.text(1, row_of(share), f"{share:4.0%}", palette.faint)
    colours = palette.coin, str(canvas.theme.success)
    for line, colour, label in zip(lines, colours, labels, strict=False):
        canvas.text(_AXIS, row_of(line.chance), "─" * columns, blend(colour, palette.surface, 0.5))
        canvas.label(_AXIS + columns + 1, row_of(line.chance), label, colour, bold=True)
    for line, colour, mark in zip(lines, colours, _MARKS, strict=False):
        for x in range(columns):
            share = line.shares[x * (len(line.shares) - 1) // (columns - 1)]
            canvas.text(_AXIS + x, row_of(share), mark, colour)
