"""Last touches to all that is drawn, Textual's own widgets included, for terminals that can show less."""

from functools import lru_cache

from rich.color import Color as RichColor
from rich.segment import Segment
from rich.style import Style
from textual.color import Color
from textual.filter import LineFilter

from tesoro_client.tui.art.colours import DARK_WOOD, RED


def _to_ascii() -> dict[int, str]:
    table = dict.fromkeys(range(0x2500, 0x2580), "+") | dict.fromkeys(range(0x2580, 0x25A0), "#")
    for fancy, plain in (
        ("─━═╌╍▔▀", "-"),
        ("│┃║▌▐▊▎▏▕", "|"),
        ("▁▂", "_"),
        ("▃▄▅", "="),
        ("░·…", "."),
        ("●°", "o"),
        ("☆", "-"),
        ("▲", "A"),
        ("■", "H"),
        ("◆", "V"),
        ("★✓", "*"),
        ("✗", "X"),
        ("►→", ">"),
        ("←", "<"),
        ("↑", "^"),
        ("↓", "v"),
        ("„”", '"'),
        ("–", "-"),
        ("\N{NO-BREAK SPACE}", " "),
    ):
        table |= dict.fromkeys(map(ord, fancy), plain)
    return table


class AsciiFilter(LineFilter):
    """Turns every drawing character into ASCII on its way to the terminal."""

    _TABLE = _to_ascii()

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [Segment(text.translate(self._TABLE), style, control) for text, style, control in segments]


_LEVELS = (0, 95, 135, 175, 215, 255)
_XTERM = [(r, g, b) for r in _LEVELS for g in _LEVELS for b in _LEVELS] + [
    (8 + 10 * n,) * 3 for n in range(24)
]
# The 256 have no browns to speak of, so the nearest to wood would be olive or pink.
_CHOSEN = {"#a9703a": 172, "#8a5128": 130, DARK_WOOD: 94, "#c4a267": 179, "#2b1709": 233, RED: 160}


def _nearest(colour: RichColor | None) -> RichColor | None:
    if colour is None or colour.triplet is None:
        return colour
    red, green, blue = colour.triplet
    distances = [2 * (red - r) ** 2 + 4 * (green - g) ** 2 + 3 * (blue - b) ** 2 for r, g, b in _XTERM]
    return RichColor.from_ansi(_CHOSEN.get(colour.triplet.hex) or 16 + distances.index(min(distances)))


@lru_cache(maxsize=1024)  # bench/client.py shows what it saves.
def _in_256_colours(style: Style) -> Style:
    return style + Style.from_color(_nearest(style.color), _nearest(style.bgcolor))


class Colours256(LineFilter):
    """Rich's own rounding turns dark shades garish."""

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [Segment(text, style and _in_256_colours(style), control) for text, style, control in segments]
