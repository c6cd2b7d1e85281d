"""The record's two charts: a player's skill over time, and how often each face of the die has come up."""

from rich.cells import cell_len

from tesoro_client import wording as words
from tesoro_client.presenters.record import DiceChart, SkillChart
from tesoro_client.tui.art import dice
from tesoro_client.tui.art.canvas import Canvas
from tesoro_client.tui.art.chart import bar
from tesoro_client.tui.art.colours import GOLD, INK, PIRATE_COLOURS, RED, blend

_AXIS = 5
_WIDEST_BAR = 11


def _centred(canvas: Canvas, middle: int, y: int, text: str, ink: str, bold: bool = False) -> None:
    canvas.label(max(0, middle - cell_len(text) // 2), y, text, ink, bold=bold)


def skill(canvas: Canvas, chart: SkillChart) -> None:
    """A bar for each run of games, from 0 to 100%, over a row for the dates."""
    palette, rows, room = canvas.palette, canvas.height - 1, canvas.width - _AXIS
    if rows < 1 or room < 1:
        return
    shown = min(len(chart.skills), room)
    skills, dates = chart.skills[-shown:], chart.dates[-shown:]
    width = max(1, min(_WIDEST_BAR, room // shown - 1))
    canvas.rect(_AXIS, 0, room, 2 * rows, blend(palette.background, palette.surface, 0.6))
    canvas.text(0, rows - 1, "  0%", palette.faint)
    canvas.text(0, 0, "100%", palette.faint)
    for number, share in enumerate(skills):
        left = _AXIS + round((number + 0.5) * room / shown - width / 2)
        colour = GOLD if number == shown - 1 else blend(PIRATE_COLOURS[1], INK, 0.15)
        for x in range(left, left + width):
            bar(canvas, x, 0, rows, share, colour)
        if width >= 4 and share * rows >= 1:
            canvas.text(left, rows - 1, f"{share:.0%}".center(width), INK, colour)
    title, right = words.SKILL_OVER_TIME(), canvas.width - len(dates[-1])
    canvas.text(_AXIS, rows, dates[0], palette.faint)
    if room >= 2 * len(dates[0]) + cell_len(title) + 4:
        _centred(canvas, _AXIS + room // 2, rows, title, palette.text)
    if dates[-1] != dates[0] and room > 2 * len(dates[0]):
        canvas.text(right, rows, dates[-1], palette.faint)


def faces(canvas: Canvas, chart: DiceChart) -> None:
    """A bar over each face. What chance predicts is a dashed line, and its usual range a band behind."""
    palette, pitch = canvas.palette, canvas.width // 6
    pictured = canvas.height >= 14 and pitch >= 8
    rows = max(0, canvas.height - (8 if pictured else 4))
    left, width = (canvas.width - 6 * pitch) // 2, max(1, min(_WIDEST_BAR, pitch - 6) | 1)
    most, band = max(1, chart.high, *chart.counts), blend(palette.background, palette.foam, 0.2)

    def level(count: float) -> int:
        return max(0, round(2 * rows * (1 - count / most)))

    canvas.rect(left, level(chart.high), 6 * pitch, level(chart.low) - level(chart.high), band)
    for face, (count, share) in enumerate(zip(chart.counts, chart.shares, strict=True), 1):
        middle = left + pitch * (face - 1) + pitch // 2
        canvas.rect(middle - width // 2, level(count), width, 2 * rows - level(count), palette.coin)
        if pictured:
            dice.small(canvas, middle - 3, rows + 1, face)
        else:
            _centred(canvas, middle, rows, f"[{face}]", palette.faint)
        y = rows + (4 if pictured else 1)
        _centred(canvas, middle, y, str(count), palette.text, bold=True)
        _centred(canvas, middle, y + 1, share if len(share) < pitch else "", palette.faint)
    for x in range(left, left + 6 * pitch, 3):
        canvas.rect(x, level(chart.expected), 2, 1, RED)
    legend, y = words.CHANCE_PREDICTS(), canvas.height - 1
    x = max(0, (canvas.width - cell_len(legend) - 8) // 2)
    canvas.text(x, y, " ── ── ", RED, band, bold=True)
    canvas.label(x + 8, y, legend, palette.faint)
