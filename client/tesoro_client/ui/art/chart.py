"""Each player's chance, move by move: a lane for each, so that none is told apart by colour alone."""

from tesoro_client.review import Review
from tesoro_client.ui.art import crew
from tesoro_client.ui.art.canvas import Canvas
from tesoro_client.ui.look import INK, PIRATE_COLOURS, Look, blend

_EIGHTHS = " ▁▂▃▄▅▆▇█"
_LEFT, _RIGHT = 5, 6


def position_at(x: int, width: int, positions: int) -> int:
    """The position that column `x` of a chart this wide shows."""
    columns = max(2, width - _LEFT - _RIGHT)
    return max(0, min(positions - 1, round((x - _LEFT) * (positions - 1) / (columns - 1))))


def draw(canvas: Canvas, look: Look, review: Review, position: int) -> None:
    """The last row marks `position`, and each player's costliest choice."""
    palette, positions = look.palette, len(review.chances)
    columns = range(_LEFT, canvas.width - _RIGHT)
    if not (positions and columns):
        return
    shown = {x: position_at(x, canvas.width, positions) for x in columns}

    def column_of(wanted: int) -> int:
        return min(columns, key=lambda x: abs(shown[x] - wanted))

    cursor, lane = column_of(position), max(1, (canvas.height - 1) // len(review.names))
    shown[cursor] = position
    ruler = lane * len(review.names)
    canvas.text(_LEFT, ruler, "─" * len(columns), palette.faint)
    for seat in range(len(review.names)):
        top, colour = seat * lane, blend(PIRATE_COLOURS[seat], INK, 0.25 * look.light)
        canvas.rect(_LEFT, 2 * top, len(columns), 2 * lane, blend(palette.background, colour, 0.14))
        canvas.rect(cursor, 2 * top, 1, 2 * lane, blend(palette.background, palette.text, 0.35))
        crew.badge(canvas, 1, top + lane // 2, seat)
        for x in columns:
            height = round(review.chances[shown[x]][seat] * lane * 8)
            for row in range(lane):
                block = _EIGHTHS[max(0, min(8, height - 8 * row))]
                canvas.text(x, top + lane - 1 - row, block, palette.text if x == cursor else colour)
        canvas.text(
            columns.stop + 1, top + lane // 2, f"{abs(review.chances[position][seat]):4.0%}", palette.text
        )
        if mistake := review.account(seat).costliest:
            canvas.text(column_of(mistake.move + 1), ruler, "!", INK, PIRATE_COLOURS[seat], bold=True)
    canvas.text(cursor, ruler, "↑", palette.text, bold=True)
