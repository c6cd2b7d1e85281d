"""The players' rows under the picture: who they are, their piles of coins, and their chances."""

from collections.abc import Sequence

from rich.cells import cell_len

from tesoro_client.presenters.game.playing import PlayerRow
from tesoro_client.tui.art import sprites
from tesoro_client.tui.art.canvas import Canvas, fit
from tesoro_client.tui.art.colours import INK, PIRATE_COLOURS, SHAPES, blend
from tesoro_protocol.rules import Game

WIDEST = 150


def margin(width: int) -> int:
    """Rows of text are centred in a window wider than WIDEST."""
    return max(0, (width - WIDEST) // 2)


def badge(canvas: Canvas, x: int, y: int, pirate: int) -> None:
    canvas.text(x, y, f" {SHAPES[pirate]} ", INK, PIRATE_COLOURS[pirate], bold=True)


def draw(
    canvas: Canvas, top: int, game: Game, players: Sequence[PlayerRow], pitch: int = 1
) -> list[tuple[int, int]]:
    """Draw `pitch` rows for each seat, and return the cell where each pile ends."""
    palette, width, left = canvas.palette, canvas.width, margin(canvas.width)
    bar = 0 if all(player.chance is None for player in players) else max(3, min(24, width // 4 - 10))
    right = width - left - (bar + 6 if bar else 0)
    role_width = max(cell_len(player.role) for player in players) if width >= 50 else 0
    room = right - left - role_width - 11 - (4 if width < 80 else 10)
    name_width = max(3, min(room, max(8, *(cell_len(player.name) for player in players))))
    pile = left + name_width + role_width + 11
    ends = []
    for seat, (player, gold) in enumerate(zip(players, game.gold, strict=False)):
        first = top + pitch * seat
        y, on_turn = first + pitch // 2, seat == game.turn and not game.is_over
        if on_turn:
            canvas.rect(
                0, 2 * first, width, 2 * pitch, blend(palette.background, PIRATE_COLOURS[player.look], 0.22)
            )
            canvas.text(left, y, "►", palette.text)
        badge(canvas, left + 2, y, player.look)
        canvas.label(left + 6, y, fit(player.name, name_width), palette.text, bold=on_turn)
        canvas.label(left + 7 + name_width, y, fit(player.role, role_width), palette.faint)
        canvas.text(pile - 3, y, f"{gold:2}", palette.coin, bold=True)
        spacing = min(3 + pitch, (right - pile - 5 * (pitch > 1)) // max(12 if pitch > 1 else 15, *game.gold))
        if pitch > 1 and spacing >= 2 and not canvas.ascii:
            for number in range(gold):
                if pitch > 2:
                    sprites.coin(canvas, pile + spacing * number, 2 * first + 1)
                else:
                    sprites.small_coin(canvas, pile + spacing * number, 2 * first + 1)
            ends.append((pile + spacing * gold + 2, y))
        else:
            coins = "●".ljust(max(1, min(2, spacing))) * gold
            canvas.text(pile, y, fit(coins, right - pile), palette.coin)
            ends.append((min(right, pile + len(coins)), y))
        if player.chance is not None:
            _chance_bar(canvas, right + 1, y, bar, player.look, player.chance)
    return ends


def _chance_bar(canvas: Canvas, x: int, y: int, width: int, pirate: int, chance: float) -> None:
    palette, filled = canvas.palette, max(0, min(width, round(chance * width)))
    canvas.text(x, y, "▁" * width, blend(palette.background, palette.faint, 0.5))
    canvas.text(x, y, "▆" * filled, blend(PIRATE_COLOURS[pirate], INK, 0.3 * canvas.light))
    canvas.text(x + width, y, f"{abs(chance):4.0%}", palette.text)
