"""Sky, sea and sand, and the two pictures of scenery: the title and the quay."""

import math
from collections.abc import Sequence

from tesoro_client.tui.art import sprites
from tesoro_client.tui.art.canvas import Canvas
from tesoro_client.tui.art.colours import BONE, DARK_WOOD, GOLD, INK, OLD_GOLD, blend

_CLOUD = ("...cccc.....", ".cccccccccc.", "cccccccccccc")
_MOON = (".mmm.", "mmm..", "mm...", "mmm..", ".mmm.")
_SUN = (".mmm.", "mmmmm", "mmmmm", "mmmmm", ".mmm.")
_TITLE = (
    "gggggg.gggggg..ggggg..gggg..ggggg...gggg.",
    "gggggg.gg.....gg.....gg..gg.gg..gg.gg..gg",
    "..gg...gg.....gg.....gg..gg.gg..gg.gg..gg",
    "..gg...ggggg...gggg..gg..gg.ggggg..gg..gg",
    "..GG...GG.........GG.GG..GG.GG.GG..GG..GG",
    "..GG...GG.........GG.GG..GG.GG..GG.GG..GG",
    "..GG...GGGGGG.GGGGG...GGGG..GG..GG..GGGG.",
)


def scatter(x: int, y: int, one_in: int) -> bool:
    """The same random-looking choice of cells every time."""
    return (x * 7919 + y * 104729 + x * x * 31 + x * y * 17) % 1009 % one_in == 0


def _gradient(canvas: Canvas, top: int, bottom: int, colours: tuple[str, str]) -> None:
    for y in range(top, bottom):
        canvas.rect(0, 2 * y, canvas.width, 2, blend(*colours, (y - top) / max(1, bottom - top - 1)))


def backdrop(canvas: Canvas, horizon: int, shore: int, bottom: int, open_sky: int = 0) -> None:
    """Sky down to row `horizon`, sea to `shore`, sand to `bottom`. Nothing will cover `open_sky` rows."""
    palette, width = canvas.palette, canvas.width
    _gradient(canvas, 0, horizon, palette.sky)
    _gradient(canvas, horizon, min(bottom, shore + 1), palette.sea)
    for y in range(min(bottom, shore)):
        for x in range(width):
            if y >= horizon and scatter(x, y, 9):
                canvas.text(x, y, "~", blend(palette.foam, palette.sea[0], 0.3))
            elif y < horizon - 1 and not canvas.light and scatter(x, y, 43):
                canvas.text(x, y, "·", palette.faint)
    if open_sky >= 3 and not canvas.ascii:
        canvas.sprite(width - 14, 1, _SUN if canvas.light else _MOON, {"m": "#ffe98a"})
        for number, x in enumerate(range(6, width - 30, 37)):
            canvas.sprite(x, 1 + 2 * (number % 2), _CLOUD, {"c": palette.cloud})
    if shore >= bottom:
        return
    for x in range(width):
        tide = 0 if canvas.ascii else round(0.9 + 0.6 * math.sin(x / 5) + 0.4 * math.sin(x / 2.3))
        canvas.rect(x, 2 * shore + tide, 1, 2 * (bottom - shore) - tide, palette.sand)
        if not canvas.ascii:
            canvas.rect(x, 2 * shore + tide, 1, 1, palette.foam)
        for y in range(shore + 2, bottom):
            if scatter(x, y, 13):
                canvas.text(x, y, "·", blend(palette.pebble, INK, 0.2))


def title(canvas: Canvas, pirate: int = 0) -> None:
    """With the player's own pirate on the first ship."""
    height = canvas.height
    hull = sprites.GALLEON if height >= 12 and canvas.width >= 92 else sprites.SLOOP
    backdrop(canvas, height - 3, height, height)
    fleet = canvas.width >= len(_TITLE[0]) + 2 * hull.width + 6
    x, y = (canvas.width - len(_TITLE[0])) // 2, max(0, (height - 6) // 2)
    if canvas.ascii or x < 0 or height < 6:
        canvas.text((canvas.width - 15) // 2, (height - 1) // 2, "  T E S O R O  ", INK, GOLD, bold=True)
    else:
        canvas.sprite(x, 2 * y + 1, _TITLE, {"g": DARK_WOOD, "G": DARK_WOOD})
        canvas.sprite(x, 2 * y, _TITLE, {"g": GOLD, "G": blend(GOLD, OLD_GOLD, 0.5)})
    if fleet and height > hull.height:
        top, gap = height - 1 - hull.height, min(8, (x - hull.width) // 2)
        for left, number, aboard in (
            (x - hull.width - gap, 2, pirate),
            (x + len(_TITLE[0]) + gap, 5, int(pirate != 1)),
        ):
            sprites.ship(canvas, hull, left, top, number, aboard)
            sprites.pirate(canvas, left + hull.berth[0], top + hull.berth[1], aboard)


def quay(canvas: Canvas, pirates: Sequence[int], sign: Sequence[str]) -> None:
    """These pirates, beside a signboard."""
    height, middle = canvas.height, canvas.width // 2
    backdrop(canvas, height - 5, height - 4, height, open_sky=height - 6)
    sprites.palm(canvas, middle - 39, height - 5)
    for place, pirate in enumerate(pirates):
        sprites.pirate(canvas, middle - 28 + 8 * place, height - 4, pirate)
    top = max(1, height - 3 - len(sign))
    for post in (middle + 13, middle + 30):
        canvas.rect(post, 2 * top, 1, 2 * (height - 1 - top), DARK_WOOD)
    edge = 0 if canvas.ascii else 1
    canvas.rect(middle + 10, 2 * top - edge, 24, 2 * len(sign) + 2 * edge, DARK_WOOD)
    for row, line in enumerate(sign):
        canvas.label(
            middle + 10, top + row, line.center(24), GOLD if row else BONE, DARK_WOOD, bold=bool(row)
        )
