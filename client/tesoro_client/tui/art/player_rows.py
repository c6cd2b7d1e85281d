"""The players' rows under the picture: who they are, their piles of coins, and their chances."""

from collections.abc import Sequence

from rich.cells import cell_len

from tesoro_client.presenters.game import PlayerRow
from tesoro_client.tui.art.canvas import Canvas, fit
from tesoro_client.tui.look import INK, PIRATE_COLOURS, SHAPES, Look, blend
from tesoro_protocol.rules import Game

WIDEST = 130
"""Rows of text are centred in a wider window."""


def badge(canvas: Canvas, x: int, y: int, seat: int) -> None:
    canvas.text(x, y, f" {SHAPES[seat]} ", INK, PIRATE_COLOURS[seat], bold=True)


def draw(
    canvas: Canvas, look: Look, top: int, game: Game, players: Sequence[PlayerRow]
) -> list[tuple[int, int]]:
    """Draw a row for each seat, and return the cell where each pile ends."""
    palette, width = look.palette, canvas.width
    margin = max(0, (width - WIDEST) // 2)
    bar = 0 if all(player.chance is None for player in players) else max(3, min(24, width // 4 - 10))
    right = width - margin - (bar + 6 if bar else 0)
    role_width = max(cell_len(player.role) for player in players) if width >= 50 else 0
    room = right - margin - role_width - 11 - (4 if width < 80 else 10)
    name_width = max(3, min(room, max(8, *(cell_len(player.name) for player in players))))
    pile = margin + name_width + role_width + 11
    pitch = 2 if right - pile >= 2 * max(15, *game.gold) else 1
    ends = []
    for seat, (player, gold) in enumerate(zip(players, game.gold, strict=False)):
        y, on_turn = top + seat, seat == game.turn and not game.is_over
        if on_turn:
            canvas.rect(0, 2 * y, width, 2, blend(palette.background, PIRATE_COLOURS[seat], 0.22))
            canvas.text(margin, y, "►", palette.text)
        badge(canvas, margin + 2, y, seat)
        canvas.label(margin + 6, y, fit(player.name, name_width), palette.text, bold=on_turn)
        canvas.label(margin + 7 + name_width, y, fit(player.role, role_width), palette.faint)
        canvas.text(pile - 3, y, f"{gold:2}", palette.coin, bold=True)
        coins = "●".ljust(pitch) * gold
        canvas.text(pile, y, fit(coins, right - pile), palette.coin)
        ends.append((min(right, pile + len(coins)), y))
        if player.chance is not None:
            filled = max(0, min(bar, round(player.chance * bar)))
            colour = blend(PIRATE_COLOURS[seat], INK, 0.3 * look.light)
            canvas.text(right + 1, y, "▁" * bar, blend(palette.background, palette.faint, 0.5))
            canvas.text(right + 1, y, "▆" * filled, colour)
            canvas.text(right + bar + 1, y, f"{abs(player.chance):4.0%}", palette.text)
    return ends
