"""Ships, pirates, coins and the chest: each in pixels, and in line art for --ascii."""

from collections.abc import Sequence
from typing import NamedTuple

from tesoro_client.tui.art.canvas import Canvas
from tesoro_client.tui.art.colours import (
    BONE,
    DARK_WOOD,
    GOLD,
    INK,
    OLD_GOLD,
    PIRATE_COLOURS,
    RED,
    SHAPES,
    blend,
)
from tesoro_client.tui.art.dice import PIPS

_INKS = {
    "k": INK,
    "w": BONE,
    "W": "#d6ccb4",
    "g": GOLD,
    "G": OLD_GOLD,
    "y": "#fff3b0",
    "b": "#a9703a",
    "h": "#8a5128",
    "H": DARK_WOOD,
    "l": "#3fae5a",
    "L": "#27803f",
    "r": RED,
}


class Hull(NamedTuple):
    """A ship's drawing, and the cells where its flag, its pips and whatever is aboard go."""

    pixels: Sequence[str]
    lines: Sequence[str]
    flag: tuple[int, int]
    pips: tuple[int, int]
    berth: tuple[int, int]

    @property
    def width(self) -> int:
        return len(self.pixels[0])

    @property
    def height(self) -> int:
        return len(self.pixels) // 2


SLOOP = Hull(
    pixels=(
        "..........H....",
        "..........H....",
        ".......sssssss.",
        ".......SssssssS",
        "........ssssssS",
        "........ssssssS",
        ".......SssssssS",
        ".......sssssss.",
        "b.........H...b",
        "bbbbbbbbbbbbbb.",
        ".hhghhghhghhh..",
        "..HHHHHHHHHH...",
    ),
    lines=(
        "          |    ",
        "       (     ) ",
        "       (     ) ",
        "       (     ) ",
        "\\---------+---/",
        " \\_o___o___o_/ ",
    ),
    flag=(11, 0),
    pips=(8, 1),
    berth=(1, 1),
)
GALLEON = Hull(
    pixels=(
        "............H........",
        "............H........",
        "..........sssss......",
        ".........sssssssS....",
        ".........sssssssS....",
        "............H........",
        "........HHHHHHHHH....",
        "........sssssssss....",
        ".......ssssssssssS...",
        ".......ssssssssssS...",
        ".......ssssssssssS.s.",
        ".......ssssssssssS.s.",
        ".......ssssssssssS.ss",
        "........sssssssss..ss",
        "b...........H.......b",
        "bbbbbbbbbbbbbbbbbbbbb",
        "hhhhhhhhhhhhhhhhhhhh.",
        ".hhgHhhgHhhgHhhgHhh..",
        "..hhhhhhhhhhhhhhhh...",
        "...HHHHHHHHHHHHHH....",
    ),
    lines=(
        "            |        ",
        "         (--+--)     ",
        "         (__|__)     ",
        "       .----+----.   ",
        "       (         )|\\ ",
        "       (         )| \\",
        "       (_       _)|_/",
        "\\-----------+-------/",
        " \\  o   o   o   o  / ",
        "  \\_______________/  ",
    ),
    flag=(13, 0),
    pips=(10, 4),
    berth=(1, 4),
)

_PIRATE = (".ccc.", "ccccc", "fkfkk", ".fff.", "fcccf", ".ccc.", ".k.k.")
_COIN = (".ggg.", "gyggG", "ggggG", ".GGG.")
_COIN_FACE = (".bbb.", "bGGGb", "bGGGb", ".bbb.")
_COIN_EDGE = ("..g..", "..y..", "..g..", "..G..")
_SKULL = ("wwwww", "wkwkw", "wwwww", ".W.W.")
_PALM = (
    "..ll.ll..",
    ".lLllLll.",
    "lL.lhl.Ll",
    "L..Lh...L",
    "....h....",
    "...h.....",
    "...h.....",
    "..hh.....",
)
_PALM_LINES = (" _\\ | /_ ", "/  \\|/  \\", "    |    ", "   /     ")
COIN_SIDES = {
    "face": (_COIN_FACE, "(?)"),
    "edge": (_COIN_EDGE, " | "),
    "real": (_COIN, "($)"),
    "fake": (_SKULL, ">X<"),
}


def _lines(canvas: Canvas, x: int, y: int, rows: Sequence[str], ink: str, paper: str | None = None) -> None:
    for down, row in enumerate(rows):
        canvas.text(x, y + down, row, ink, paper, bold=True)


def ship(canvas: Canvas, hull: Hull, x: int, y: int, number: int, captain: int | None) -> None:
    """Its sail shows the die's face, for those who cannot read yet, and takes its captain's colour."""
    sail = BONE if captain is None else blend(PIRATE_COLOURS[captain], BONE, 0.45)
    if canvas.ascii:
        _lines(canvas, x, y, hull.lines, INK if canvas.light else BONE)
    else:
        canvas.sprite(x, 2 * y, hull.pixels, _INKS | {"s": sail, "S": blend(sail, INK, 0.2)})
    _lines(canvas, x + hull.pips[0], y + hull.pips[1], PIPS[number], INK, sail)
    canvas.text(x + hull.flag[0], y + hull.flag[1], f" {number} ", BONE, RED, bold=True)


def pirate(canvas: Canvas, x: int, y: int, which: int, afloat: bool = False) -> None:
    colour = PIRATE_COLOURS[which]
    if canvas.ascii:
        _lines(canvas, x, y, ("_/^\\_", "(o.x)"), INK, colour)
    else:
        canvas.sprite(x, 2 * y, _PIRATE, _INKS | {"c": colour, "f": canvas.palette.skin})
    canvas.text(x + 1, y + 2, f" {SHAPES[which]} ", INK, colour, bold=True)
    if afloat and canvas.ascii:
        canvas.text(x - 1, y + 3, "\\_____/", BONE, bold=True)
    elif afloat:
        canvas.sprite(x - 1, 2 * y + 6, ("bbbbbbb", ".HHHHH."), _INKS)


def coin(canvas: Canvas, x: int, py: int, side: str = "real") -> None:
    """Five pixels wide and four high."""
    pixels, letters = COIN_SIDES[side]
    if canvas.ascii:
        canvas.text(
            x + 1, py // 2 + 1, letters, INK, {"real": GOLD, "fake": BONE}.get(side, _INKS["b"]), bold=True
        )
    else:
        canvas.sprite(
            x, py, pixels, _INKS | ({"w": "#77705f", "W": "#77705f", "k": BONE} if canvas.light else {})
        )


def small_coin(canvas: Canvas, x: int, py: int) -> None:
    """Four pixels wide and three high."""
    canvas.sprite(x, py, (".gg.", "gygG", ".GG."), _INKS)


def palm(canvas: Canvas, x: int, y: int) -> None:
    if canvas.ascii:
        _lines(canvas, x, y, _PALM_LINES, "#14521f")
    else:
        canvas.sprite(x, 2 * y, _PALM, _INKS)


def chest(canvas: Canvas, x: int, y: int, rows: int, coins: int) -> None:
    """Eighteen cells wide and `rows` high, 4 or more. Every coin in it shows, and they go from the top."""
    wood, dark, inside = _INKS["h"], _INKS["H"], "#2b1709"
    top = y + rows - 3
    if canvas.ascii:
        _lines(
            canvas, x, top - 1, (" /" + "-" * 14 + "\\ ", *["||" + " " * 14 + "||"] * 2, "=" * 18), BONE, dark
        )
    else:
        lid = min(5, 2 * (top - y))
        canvas.rect(x + 2, 2 * top - lid, 14, 1, _INKS["b"])
        canvas.rect(x + 1, 2 * top - lid + 1, 16, lid - 1, wood)
        for band in (3, 14):
            canvas.rect(x + band, 2 * top - lid, 1, lid, OLD_GOLD)
        canvas.rect(x + 1, 2 * top, 16, 4, dark)
        canvas.rect(x, 2 * top + 3, 18, 3, wood)
        canvas.rect(x + 2, 2 * top, 14, 4, inside)
        for corner in (0, 17):
            canvas.rect(x + corner, 2 * top + 3, 1, 3, OLD_GOLD)
    for row, count in ((1, min(coins, 14)), (0, min(coins - 14, 14))):
        canvas.text(x + 2, top + row, ("●" * count).center(14), GOLD, inside)
    canvas.text(x + 7, top + 2, f"{coins:^4}", INK, GOLD, bold=True)


def landmark(canvas: Canvas, x: int, py: int, pixels: Sequence[str], haze: str | None) -> None:
    """Draw in the sprites' colours, faded towards `haze` if one is given."""
    inks = _INKS | {str(number): colour for number, colour in enumerate(PIRATE_COLOURS)} | {"s": "#7d8799"}
    canvas.sprite(x, py, pixels, {key: blend(ink, haze, 0.5) if haze else ink for key, ink in inks.items()})
