"""The board: five ships at sea, the shore with the die and the chest, and the players' piles."""

import math
from collections.abc import Sequence

from tesoro_client import wording as words
from tesoro_client.presenters.game.playing import PlayerRow
from tesoro_client.tui.art import dice, player_rows, scenery, sprites
from tesoro_client.tui.art.canvas import Canvas
from tesoro_client.tui.art.colours import BONE, DARK_WOOD, GOLD, INK, PIRATE_COLOURS, RED
from tesoro_client.tui.art.motion import AnimationFrame, Place
from tesoro_protocol.rules import ASHORE, SHIPS

Cell = tuple[int, int]
FULL_WIDTH = 78
PICTURE_ROWS = 10
LARGE_WIDTH = 110
LARGE_ROWS = 19
"""A picture this wide and high has the larger ships and die."""
COMPACT_ROWS = 2


class _Layout:
    """Where everything goes in a picture of this size."""

    def __init__(self, width: int, rows: int) -> None:
        self.hull = sprites.GALLEON if width >= LARGE_WIDTH and rows >= 16 else sprites.SLOOP
        spare = rows - self.hull.height - 4
        beach = 4 + min(3, (spare + 1) // (3 if self.hull is sprites.SLOOP else 2))
        water = min(3, (spare + 2) // 4)
        self.shore = rows - beach
        self.ship_top = self.shore - water - self.hull.height
        self.horizon = self.ship_top + self.hull.height - (2 if self.hull is sprites.SLOOP else 3)
        self.rows = rows
        self.foot = rows - (beach > 5)
        """The row under the feet of all that stands on the beach."""
        self._pitch = min(width // 5, self.hull.width + 12)
        self.left = (width - 5 * self._pitch) // 2
        self.right = width - self.left
        inset = (self._pitch - self.hull.width) // 2
        self.chest = self.right - 20 - inset, max(self.shore, self.foot - 6)
        self.die = (self.left + 38 + 2 * inset + self.chest[0]) // 2 - 4, self.foot - 4
        self._camp = self.left + 10 + 2 * inset

    def ship(self, number: int) -> Cell:
        return self.left + (number - 1) * self._pitch + (self._pitch - self.hull.width) // 2, self.ship_top

    def berth(self, ship: int, seat: int = 0) -> Cell:
        """The top left of a pirate on this ship, or ashore."""
        if ship == ASHORE:
            return self._camp + 7 * seat, self.foot - 4
        x, y = self.ship(ship)
        return x + self.hull.berth[0], y + self.hull.berth[1]


def _between(start: Cell, end: Cell, progress: float, lift: float = 0) -> Cell:
    eased = progress * progress * (3 - 2 * progress)
    x, y = (a + (b - a) * eased for a, b in zip(start, end, strict=True))
    return round(x), round(y - lift * math.sin(math.pi * progress))


def _draw_die(canvas: Canvas, layout: _Layout, frame: AnimationFrame, pirate: int) -> None:
    """With the colour and the shape of whoever is on turn."""
    (x, y), beach = layout.die, layout.rows - layout.shore
    if frame.tumbling is not None:
        x, y = _between((x - 8, y), (x, y), frame.tumbling)
        y -= round(2 * (1 - frame.tumbling) * abs(math.sin(2 * math.pi * frame.tumbling)))
    if beach >= 7 and canvas.width >= LARGE_WIDTH and not canvas.ascii:
        dice.large(canvas, x - 2, 2 * (y - 2) - 1, frame.die, PIRATE_COLOURS[pirate])
        player_rows.badge(canvas, x - 6, y + 1, pirate)
        return
    if not canvas.ascii:
        dice.rim(canvas, x, 2 * y - (beach > 4), 9, 6 + 2 * (beach > 4), PIRATE_COLOURS[pirate])
    dice.small(canvas, x + 1, y, frame.die)
    player_rows.badge(canvas, x - 4, y + 1, pirate)


def draw(canvas: Canvas, frame: AnimationFrame, players: Sequence[PlayerRow]) -> None:
    pitch = max(1, min(3, (canvas.height - LARGE_ROWS) // len(players))) if canvas.width >= LARGE_WIDTH else 1
    rows = canvas.height - pitch * len(players)
    if canvas.width < FULL_WIDTH or rows < PICTURE_ROWS:
        _draw_compact(canvas, frame, players)
        return
    game, layout = frame.game, _Layout(canvas.width, rows)
    scenery.backdrop(canvas, layout.horizon, layout.shore, rows, open_sky=layout.ship_top)
    sailing = {seat for seat, _ship, _progress in frame.sailing}
    for number in SHIPS:
        x, y = layout.ship(number)
        aboard = [seat for seat, ship in enumerate(game.pirates) if ship == number and seat not in sailing]
        rocking = int(frame.raid * 16) % 3 - 1 if frame.raid is not None and number == frame.die else 0
        sprites.ship(canvas, layout.hull, x + rocking, y, number, players[aboard[0]].look if aboard else None)
        if number in game.loot:
            x, y = layout.berth(number)
            sprites.coin(canvas, x, 2 * y + 3)

    sprites.palm(canvas, layout.left, layout.foot - 4)
    sprites.chest(canvas, *layout.chest, layout.foot - layout.chest[1], game.chest)
    _draw_die(canvas, layout, frame, players[game.turn].look)
    for seat, ship in enumerate(game.pirates):
        if seat not in sailing:
            sprites.pirate(canvas, *layout.berth(ship, seat), players[seat].look)
    for seat, ship, progress in frame.sailing:
        x, y = _between(layout.berth(game.pirates[seat], seat), layout.berth(ship, seat), progress)
        sprites.pirate(canvas, x, y, players[seat].look, afloat=True)

    canvas.rect(0, 2 * rows, canvas.width, 2 * pitch * len(players), canvas.palette.background)
    piles = player_rows.draw(canvas, rows, game, players, pitch)

    def cell(place: Place) -> Cell:
        kind, number = place
        if kind == "pile":
            return piles[number]
        x, y = (layout.chest[0] + 6, layout.foot - 5) if kind == "chest" else layout.berth(number)
        return x + 2, y + 2

    for source, target, progress in frame.flying:
        x, y = _between(cell(source), cell(target), progress, lift=4 if frame.raid else 1.5)
        sprites.coin(canvas, x - 2, 2 * y - 2)
    if frame.raid is not None and frame.die:
        shout = f"  {words.RAID_SHOUT()}  "
        x = layout.ship(frame.die)[0] + (layout.hull.width - len(shout)) // 2
        canvas.text(x, layout.ship_top + layout.hull.height - 1, shout, BONE, RED, bold=True)


def _draw_compact(canvas: Canvas, frame: AnimationFrame, players: Sequence[PlayerRow]) -> None:
    """The same facts in two rows, for a small window."""
    game, palette = frame.game, canvas.palette
    top = max(0, (canvas.height - len(players) - COMPACT_ROWS) // 2)
    canvas.rect(0, 0, canvas.width, 2 * top + 2, palette.sea[0])
    canvas.rect(0, 2 * top + 2, canvas.width, 2 * (canvas.height - len(players) - top - 1), palette.sand)
    pitch = max(6, canvas.width // 5)
    for number in SHIPS:
        x = (number - 1) * pitch + (pitch - 6) // 2
        canvas.text(x, top, f"{number}\\___/", BONE, bold=True)
        if number in game.pirates:
            player_rows.badge(canvas, x + 2, top, players[game.pirates.index(number)].look)
        elif number in game.loot:
            canvas.text(x + 3, top, "●", GOLD)
    die = f" {frame.die or '?'} "
    chest = f" {words.CHEST()} {game.chest} "
    canvas.text(canvas.width - len(chest), top + 1, chest, GOLD, DARK_WOOD, bold=True)
    canvas.text(
        canvas.width - len(chest) - len(die) - 1,
        top + 1,
        die,
        INK,
        PIRATE_COLOURS[players[game.turn].look],
        bold=True,
    )
    shore = words.SHORE() if canvas.width >= 36 else ""
    canvas.text(1, top + 1, shore, INK)
    for place, seat in enumerate(seat for seat, ship in enumerate(game.pirates) if ship == ASHORE):
        player_rows.badge(canvas, len(shore) + 2 + 3 * place, top + 1, players[seat].look)
    player_rows.draw(canvas, max(top + COMPACT_ROWS, canvas.height - len(players)), game, players)
