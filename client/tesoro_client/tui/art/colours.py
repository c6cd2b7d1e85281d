"""Colours, shapes and themes."""

from dataclasses import dataclass, replace
from functools import lru_cache

from textual.color import Color
from textual.content import Content
from textual.theme import Theme

SHAPES = "▲■◆★"
PIRATE_COLOURS = ("#ff6b5e", "#3ddc97", "#b79bff", "#ffb52e")
INK = "#1b1420"
GOLD = "#ffcf3f"
OLD_GOLD = "#d99a1c"
BONE = "#f6f0e0"
DARK_WOOD = "#5e3418"
RED = "#c9303c"


@dataclass(frozen=True)
class Palette:
    sky: tuple[str, str]
    sea: tuple[str, str]
    foam: str
    sand: str
    pebble: str
    skin: str
    cloud: str
    background: str
    surface: str
    text: str
    faint: str
    coin: str
    """Gold that shows against `background`."""


NIGHT = Palette(
    sky=("#111c3d", "#35507f"),
    sea=("#14558f", "#1f7fb0"),
    foam="#8fcbe0",
    sand="#c4a267",
    pebble="#b08e55",
    skin="#ffd7af",
    cloud="#3c5080",
    background="#0e1626",
    surface="#1b2942",
    text="#ece6d6",
    faint="#93a1b8",
    coin=GOLD,
)
DAY = Palette(
    sky=("#5db4ee", "#a5daf5"),
    sea=("#1f7fc4", "#39b2d6"),
    foam="#f2fbff",
    sand="#f0d596",
    pebble="#dfc07c",
    skin="#d98f62",
    cloud="#d9effc",
    background="#fbf5e6",
    surface="#eee2c4",
    text="#2a2118",
    faint="#6b6150",
    coin="#a86a00",
)


@lru_cache(maxsize=1024)  # bench/client.py shows what it saves.
def blend(one: str, other: str, share: float) -> str:
    return Color.parse(one).blend(Color.parse(other), share).hex


def _theme(name: str, palette: Palette, dark: bool) -> Theme:
    return Theme(
        name=name,
        dark=dark,
        primary=palette.coin,
        accent=palette.coin,
        foreground=palette.text,
        background=palette.background,
        surface=palette.surface,
        panel=palette.surface,
        success="#3ddc97" if dark else "#13703f",
        warning="#ffb454" if dark else "#9a4a00",
        error="#ff7b72" if dark else "#b3202c",
        variables={"faint": palette.faint}
        | {f"pirate-{n}": blend(colour, INK, 0 if dark else 0.35) for n, colour in enumerate(PIRATE_COLOURS)},
    )


THEMES = {False: _theme("night", NIGHT, dark=True), True: _theme("day", DAY, dark=False)}


@dataclass(frozen=True)
class ArtStyle:
    """How pictures are drawn, by the player's settings and what the terminal can show."""

    light: bool = False
    ascii: bool = False
    grey: bool = False

    @property
    def palette(self) -> Palette:
        palette = DAY if self.light else NIGHT
        # In shades of grey, the pirates would be the colour of the sand.
        return replace(palette, sand="#f4f4f4", skin="#b8b8b8") if self.grey else palette


def badge(pirate: int) -> Content:
    """A pirate's shape on its colour."""
    return Content.styled(f" {SHAPES[pirate]} ", f"{INK} on {PIRATE_COLOURS[pirate]}")


def mark(pirate: int) -> Content:
    """A pirate's shape in its colour, quieter than the badge."""
    return Content.styled(f" {SHAPES[pirate]}", f"$pirate-{pirate}")
