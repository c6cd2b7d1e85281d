"""The die, in two sizes."""

from tesoro_client.tui.art.canvas import Canvas
from tesoro_client.tui.art.colours import BONE, INK

PIPS = {
    1: ("     ", "  ●  ", "     "),
    2: ("    ●", "     ", "●    "),
    3: ("    ●", "  ●  ", "●    "),
    4: ("●   ●", "     ", "●   ●"),
    5: ("●   ●", "  ●  ", "●   ●"),
    6: ("●   ●", "●   ●", "●   ●"),
}
LARGE = 14
"""The large die's side, in pixels."""
_UNROLLED = ("     ", "  ?  ", "     ")
_QUESTION_MARK = (".####.", "##..##", "....##", "...##.", "..##..", "......", "..##..", "..##..")


def small(canvas: Canvas, x: int, y: int, face: int | None, paper: str = BONE) -> None:
    """Seven cells wide and three high."""
    for down, row in enumerate(PIPS[face] if face else _UNROLLED):
        canvas.text(x, y + down, f"|{row}|" if canvas.ascii else f" {row} ", INK, paper, bold=True)


def rim(canvas: Canvas, x: int, py: int, width: int, height: int, colour: str) -> None:
    """A rectangle without its corners."""
    canvas.rect(x + 1, py, width - 2, height, colour)
    canvas.rect(x, py + 1, width, height - 2, colour)


def large(canvas: Canvas, x: int, py: int, face: int | None, colour: str) -> None:
    rim(canvas, x, py, LARGE, LARGE, colour)
    rim(canvas, x + 1, py + 1, LARGE - 2, LARGE - 2, BONE)
    if face is None:
        canvas.sprite(x + 4, py + 3, _QUESTION_MARK, {"#": INK})
    for down, row in enumerate(PIPS[face] if face else ()):
        for across, pip in enumerate(row[::2]):
            if pip != " ":
                canvas.rect(x + 3 + 3 * across, py + 3 + 3 * down, 2, 2, INK)
