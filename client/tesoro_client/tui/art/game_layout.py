"""How the rows of a window are shared out in a game."""

from typing import NamedTuple

from tesoro_client.tui.art import scene


class GameLayout(NamedTuple):
    """The board gets the rows that are left."""

    turn: int
    guide: int
    bottom: int
    """For the log and the buttons."""


def game_layout(width: int, height: int, players: int) -> GameLayout:
    """The board comes first, then the buttons and the log, then the guide. With room, all of them grow."""
    if width >= scene.LARGE_WIDTH and height >= scene.LARGE_ROWS + players + 8:
        spare = height - scene.LARGE_ROWS - players
        turn = 4 if spare >= 12 else 1
        guide = 8 if spare >= 18 + players else 3
        return GameLayout(
            turn, guide, max(4, min(8, spare - turn - guide - players), spare - turn - guide - 18)
        )
    drawn = width >= scene.FULL_WIDTH and height >= scene.PICTURE_ROWS + players + 3
    spare = height - players - (scene.PICTURE_ROWS if drawn else scene.COMPACT_ROWS) - 1
    guide = 3 if width >= 56 else 6
    guide = guide if spare - guide >= 3 else 0
    spare -= guide
    bottom = min(spare, max(4, spare // 2, spare - 8)) if drawn else spare - min(2, spare // 4)
    return GameLayout(1, guide, max(0, bottom))
