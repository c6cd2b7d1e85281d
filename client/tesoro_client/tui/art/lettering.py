"""A name in large capitals, five pixels high, under a row of pixels for accents."""

import unicodedata

from tesoro_client.tui.art.canvas import Canvas

_GLYPHS = {
    "A": ".#. #.# ### #.# #.#",
    "B": "##. #.# ##. #.# ##.",
    "C": ".## #.. #.. #.. .##",
    "D": "##. #.# #.# #.# ##.",
    "E": "### #.. ##. #.. ###",
    "F": "### #.. ##. #.. #..",
    "G": ".## #.. #.# #.# .##",
    "H": "#.# #.# ### #.# #.#",
    "I": "### .#. .#. .#. ###",
    "J": "..# ..# ..# #.# .#.",
    "K": "#.# #.# ##. #.# #.#",
    "L": "#.. #.. #.. #.. ###",
    "Ł": ".#.. .#.. .##. ##.. .###",
    "M": "#...# ##.## #.#.# #...# #...#",
    "N": "#..# ##.# #.## #..# #..#",
    "O": ".##. #..# #..# #..# .##.",
    "P": "##. #.# ##. #.. #..",
    "Q": ".##. #..# #..# #.#. .#.#",
    "R": "##. #.# ##. #.# #.#",
    "S": ".## #.. .#. ..# ##.",
    "T": "### .#. .#. .#. .#.",
    "U": "#.# #.# #.# #.# ###",
    "V": "#.# #.# #.# #.# .#.",
    "W": "#...# #...# #.#.# ##.## #...#",
    "X": "#.# #.# .#. #.# #.#",
    "Y": "#.# #.# .#. .#. .#.",
    "Z": "### ..# .#. #.. ###",
    "0": "### #.# #.# #.# ###",
    "1": ".#. ##. .#. .#. ###",
    "2": "##. ..# .#. #.. ###",
    "3": "##. ..# .#. ..# ##.",
    "4": "#.# #.# ### ..# ..#",
    "5": "### #.. ##. ..# ##.",
    "6": ".## #.. ### #.# ###",
    "7": "### ..# .#. .#. .#.",
    "8": "### #.# ### #.# ###",
    "9": "### #.# ### ..# ##.",
    "-": ".. .. ## .. ..",
    ".": ". . . . #",
    " ": ". . . . .",
}
_ACCENT_ABOVE = 230
"""The Unicode combining class."""


def _glyph(letter: str) -> list[str] | None:
    base, *marks = list(unicodedata.normalize("NFD", letter))
    if base not in _GLYPHS or any(unicodedata.combining(mark) != _ACCENT_ABOVE for mark in marks):
        return None
    rows = _GLYPHS[base].split()
    return [("#" if marks else ".").rjust(len(rows[0]), "."), *rows]


def write(canvas: Canvas, x: int, py: int, text: str, colour: str, room: int) -> int | None:
    """Returns its width. Text in another alphabet, or wider than `room`, is not drawn and gives None."""
    glyphs = [glyph for glyph in map(_glyph, text.upper()) if glyph]
    rows = [".".join(row) for row in zip(*glyphs, strict=True)]
    if len(glyphs) != len(text.upper()) or not rows or len(rows[0]) > room:
        return None
    canvas.sprite(x, py, rows, {"#": colour})
    return len(rows[0])
