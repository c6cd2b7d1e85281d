"""Each player's chance, move by move: a lane for each, so that none is told apart by colour alone."""

from tesoro_client.presenters.game.review import GameReview
from tesoro_client.tui.art import player_rows
from tesoro_client.tui.art.canvas import Canvas
from tesoro_client.tui.art.colours import INK, PIRATE_COLOURS, blend

_EIGHTHS = " ▁▂▃▄▅▆▇█"
_LEFT, _RIGHT = 5, 6


def position_at(x: int, width: int, positions: int) -> int:
    """The position that column `x` of a chart this wide shows."""
    columns = max(2, width - _LEFT - _RIGHT)
    return max(0, min(positions - 1, round((x - _LEFT) * (positions - 1) / (columns - 1))))


def bar(canvas: Canvas, x: int, top: int, rows: int, share: float, colour: str) -> None:
    """One cell wide, filling this share of `rows` from the bottom."""
    eighths = round(share * rows * 8)
    for row in range(rows):
        canvas.text(x, top + rows - 1 - row, _EIGHTHS[max(0, min(8, eighths - 8 * row))], colour)


def draw(canvas: Canvas, review: GameReview, position: int) -> None:
    """The last row marks `position`, and each player's costliest choice."""
    chances = [[player.chance or 0.0 for player in step.players] for step in review.steps]
    palette, positions = canvas.palette, len(chances)
    columns = range(_LEFT, canvas.width - _RIGHT)
    if not (review.figures and columns):
        return
    shown = {x: position_at(x, canvas.width, positions) for x in columns}

    def column_of(wanted: int) -> int:
        return min(columns, key=lambda x: abs(shown[x] - wanted))

    cursor, lane = column_of(position), max(1, (canvas.height - 1) // len(review.figures))
    shown[cursor] = position
    ruler = lane * len(review.figures)
    canvas.text(_LEFT, ruler, "─" * len(columns), palette.faint)
    for seat, pirate in enumerate(review.looks):
        top, colour = seat * lane, blend(PIRATE_COLOURS[pirate], INK, 0.25 * canvas.light)
        canvas.rect(_LEFT, 2 * top, len(columns), 2 * lane, blend(palette.background, colour, 0.14))
        canvas.rect(cursor, 2 * top, 1, 2 * lane, blend(palette.background, palette.text, 0.35))
        player_rows.badge(canvas, 1, top + lane // 2, pirate)
        for x in columns:
            bar(canvas, x, top, lane, chances[shown[x]][seat], palette.text if x == cursor else colour)
        canvas.text(columns.stop + 1, top + lane // 2, f"{abs(chances[position][seat]):4.0%}", palette.text)
        if costliest := review.figures[seat].costliest_step:
            canvas.text(column_of(costliest), ruler, "!", INK, PIRATE_COLOURS[pirate], bold=True)
    canvas.text(cursor, ruler, "↑", palette.text, bold=True)
