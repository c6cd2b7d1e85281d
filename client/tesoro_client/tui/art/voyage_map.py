"""The voyage's map: seven islands along a dotted course, each with its landmark and its stars."""

import textwrap
from itertools import pairwise

from rich.cells import cell_len

from tesoro_client.presenters.terms import STARS_ON_ISLAND
from tesoro_client.presenters.voyage import IslandOnMap, VoyageMap
from tesoro_client.tui.art import player_rows, scenery, sprites
from tesoro_client.tui.art.canvas import Canvas
from tesoro_client.tui.art.colours import BONE, GOLD, INK, RED, blend

FULL_WIDTH = 72
FULL_HEIGHT = 16
_LAND = (
    "....lllllllll....",
    "..ssslllllllsss..",
    ".fsssssssssssssf.",
    "..fffsssssssfff..",
)
_LANDMARKS = {
    "ashore": (".ll.ll.", "lLllLll", "L.lhl.L", "...h...", "..h....", "..h...."),
    "empty_ships": ("...H...", "..www..", ".wwwwW.", "...H...", "bbbbbbb", ".hhhhh."),
    "rich_rival": ("...g...", "..gyg..", "..GGG..", ".gygyg.", ".GGGGG.", "gygygyg"),
    "behind": ("....w..", "...www.", "...sss.", ".s.ssss", "sssssss", "sssssss"),
    "third_pirate": ("...11..", "...H1..", "00.H.22", "0H.H.H2", ".H.H.H.", ".H.H.H."),
    "no_harbour": ("y.ggg.y", "..rrr..", "..www..", "..rrr..", ".wwwww.", ".rrrrr."),
    "last_coins": (".......", ".bbbbb.", "hGhhhGh", "HgygygH", "hGhghGh", "hGhhhGh"),
}


def _centres(width: int, height: int, islands: int) -> list[tuple[int, int]]:
    """The middle column and the top row of each island's land. They lie low and high by turns."""
    pitch, spread = min(20, (width - 20) // (islands - 1)), min(11, height // 2 - 1)
    left, high = (width - pitch * (islands - 1)) // 2, (height - spread) // 2
    return [(left + pitch * number, high + spread * (number % 2 == 0)) for number in range(islands)]


def island_at(x: int, y: int, width: int, height: int, islands: int) -> int:
    """The island that is nearest to this cell."""
    if width < FULL_WIDTH or height < FULL_HEIGHT:
        return max(0, min(y, islands - 1))
    distances = [(x - cx) ** 2 + 4 * (y - cy) ** 2 for cx, cy in _centres(width, height, islands)]
    return distances.index(min(distances))


def _stars(island: IslandOnMap) -> str:
    return " ".join("★" * island.stars + "☆" * (STARS_ON_ISLAND - island.stars))


def _draw_island(canvas: Canvas, x: int, y: int, island: IslandOnMap) -> None:
    palette = canvas.palette
    haze = None if island.puzzle else palette.sea[0]
    inks = {"l": "#3fae5a", "s": palette.sand, "f": palette.foam}
    inks = {key: blend(ink, haze, 0.5) if haze else ink for key, ink in inks.items()}
    if canvas.ascii:
        canvas.rect(x - 7, 2 * y, 15, 4, inks["s"])
        sprites.palm(canvas, x - 2, y - 3)
    else:
        canvas.sprite(x - 8, 2 * y, _LAND, inks)
        sprites.landmark(canvas, x - 1, 2 * y - 5, _LANDMARKS[island.id], haze)


def _draw_list(canvas: Canvas, voyage: VoyageMap) -> None:
    for y, island in enumerate(voyage.islands):
        if y == voyage.here:
            player_rows.badge(canvas, 0, y, voyage.look)
        canvas.text(4, y, _stars(island), canvas.palette.coin)
        canvas.label(11, y, island.name, canvas.palette.text if island.puzzle else canvas.palette.faint)


def draw(canvas: Canvas, voyage: VoyageMap) -> None:
    width, height, palette = canvas.width, canvas.height, canvas.palette
    if width < FULL_WIDTH or height < FULL_HEIGHT:
        _draw_list(canvas, voyage)
        return
    scenery.backdrop(canvas, max(2, (height - 16) // 2), height, height, open_sky=(height - 16) // 2)
    centres = _centres(width, height, len(voyage.islands))
    for ((x, y), (to_x, to_y)), island in zip(pairwise(centres), voyage.islands[1:], strict=True):
        for step in range(abs(to_y - y)):
            share = step / abs(to_y - y)
            dot, ink = ("●", GOLD) if island.puzzle else ("·", palette.foam)
            canvas.text(round(x + (to_x - x) * share), round(y + (to_y - y) * share), dot, ink)
    for number, ((x, y), island) in enumerate(zip(centres, voyage.islands, strict=True)):
        _draw_island(canvas, x, y, island)
        canvas.text(
            x - 1,
            y + 1,
            f" {number + 1} ",
            BONE,
            RED if island.puzzle else blend(RED, palette.sea[0], 0.5),
            bold=True,
        )
        lines, is_here = textwrap.wrap(island.name, centres[2][0] - centres[0][0] - 2), number == voyage.here
        ink, paper = BONE if island.puzzle else palette.foam, blend(palette.sea[0], INK, 0.5)
        if island.puzzle:
            canvas.text(x - 3, y + 2 + len(lines), f" {_stars(island)} ", GOLD, paper, bold=True)
        if is_here:
            ink, paper = INK, GOLD
            sprites.pirate(canvas, x - 7, y - 3, voyage.look)
        for row, line in enumerate(lines, y + 2):
            canvas.label(max(0, x - 1 - cell_len(line) // 2), row, f" {line} ", ink, paper, bold=is_here)
