"""The turning of the coins, one by one."""

from itertools import accumulate, zip_longest
from math import ceil

from rich.cells import cell_len

from tesoro_client import wording as words
from tesoro_client.model import looks
from tesoro_client.presenters import terms
from tesoro_client.presenters.game.result import tally
from tesoro_client.tui.art import player_rows, sprites
from tesoro_client.tui.art.canvas import Canvas, fit
from tesoro_client.tui.art.colours import PIRATE_COLOURS, blend
from tesoro_protocol import dice, rules
from tesoro_protocol.state import Result

_LOOK_FIRST = 0.5
_REAL_TAKES = 0.11
_FAKE_TAKES = 0.33
_SMALL = {"face": "?", "edge": "|", "real": "●", "fake": "✗"}


class CoinTurning:
    def __init__(self, result: Result) -> None:
        self._result = result
        self._piles = rules.piles(result.gold)
        self._fakes = set(dice.fakes(result.seed))
        if rules.score(result.gold, self._fakes)[0] != result.skulls:
            # The server's count is what is shown; the verdict beside it says that it is wrong.
            self._fakes = {
                c for pile, skulls in zip(self._piles, result.skulls, strict=True) for c in pile[:skulls]
            }
        # Round the table, a coin from each pile, so that the race stays open to the end.
        order = [coin for round_ in zip_longest(*self._piles) for coin in round_ if coin is not None]
        times = list(
            accumulate((_FAKE_TAKES if c in self._fakes else _REAL_TAKES for c in order), initial=_LOOK_FIRST)
        )
        self._turns_at = dict(zip(order, times, strict=False))
        self.duration = times[-1] + 0.2

    def _side(self, coin: int, seconds: float) -> str:
        since = seconds - self._turns_at[coin]
        return "face" if since < 0 else "edge" if since < 0.08 else "fake" if coin in self._fakes else "real"

    def _width(self, room: int) -> int:
        return min(room - 2, max(100, 6 * max(self._result.gold)))

    def rows(self, room: int) -> list[int]:
        """How many rows each pile takes with large coins, in a picture `room` cells wide."""
        return [1 + 2 * ceil(len(pile) / max(1, self._width(room) // 6)) for pile in self._piles]

    def draw(self, canvas: Canvas, seconds: float | None = None) -> None:
        """As they lie after `seconds`, or else at the end."""
        seconds = self.duration if seconds is None else seconds
        result, palette, players = self._result, canvas.palette, len(self._piles)
        width, heights = self._width(canvas.width), self.rows(canvas.width)
        left, across = (canvas.width - width) // 2, max(1, width // 6)
        big = sum(heights) <= canvas.height
        if not big:
            across = max(1, width // 2)
            heights = [1 + ceil(len(pile) / across) for pile in self._piles]
        if sum(heights) > canvas.height:
            heights = [1] * players
        gap = min(2, max(0, canvas.height - sum(heights)) // players)
        y = max(0, canvas.height - sum(heights) - gap * (players - 1)) // 2

        names, pirates = terms.marking_leavers(result.names, result.left), looks.in_result(result)
        for seat, pile in enumerate(self._piles):
            sides = [self._side(coin, seconds) for coin in pile]
            won = seconds >= self.duration and seat in result.winners and seat not in result.left
            count = tally(len(pile), sides.count("fake"), sides.count("real"))
            winner = f" {words.WINNER()} " if won and width >= 60 else ""
            if won:
                canvas.rect(
                    left, 2 * y, width, 2, blend(palette.background, PIRATE_COLOURS[pirates[seat]], 0.3)
                )
            player_rows.badge(canvas, left, y, pirates[seat])
            name = fit(names[seat], max(3, width - len(count) - len(winner) - 7))
            canvas.label(left + 4, y, name, palette.text, bold=True)
            canvas.text(left + 5 + cell_len(name), y, winner, palette.background, palette.text, bold=True)
            canvas.label(max(left + 8, left + width - len(count) - 1), y, count, palette.text, bold=won)
            for number, side in enumerate(sides if heights[seat] > 1 else ()):
                row, column = divmod(number, across)
                if big:
                    sprites.coin(canvas, left + 6 * column, 2 * (y + 1 + 2 * row), side)
                else:
                    colour = {"real": palette.coin, "fake": palette.text}.get(side, palette.faint)
                    canvas.text(left + 2 * column, y + 1 + row, _SMALL[side], colour, bold=True)
            y += heights[seat] + gap
