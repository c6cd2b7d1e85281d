"""A QR code, black on white whatever the theme."""

from collections.abc import Sequence

from tesoro_client.tui.art.canvas import Canvas

Squares = Sequence[Sequence[bool]]


def cells(squares: Squares, ascii: bool) -> tuple[int, int]:
    """Its width and height. With no half blocks to draw with, it is twice the size."""
    return (2 * len(squares), len(squares)) if ascii else (len(squares), (len(squares) + 1) // 2)


def draw(canvas: Canvas, squares: Squares) -> None:
    scale = 2 if canvas.ascii else 1
    for down, row in enumerate(squares):
        for across, dark in enumerate(row):
            canvas.rect(scale * across, scale * down, scale, scale, "#000000" if dark else "#ffffff")
