"""Two small choices that are made in passing: a pirate, and a rule set."""

from rich.cells import cell_len
from textual import events

from tesoro_client import wording as words
from tesoro_client.model.looks import LOOKS
from tesoro_client.presenters.rules import RuleChoice
from tesoro_client.tui.art import player_rows, sprites
from tesoro_client.tui.art.canvas import Canvas
from tesoro_client.tui.art.colours import BONE, INK
from tesoro_client.tui.widgets.basic import Menu
from tesoro_client.tui.widgets.context import ViewContext
from tesoro_client.tui.widgets.picture import Picture
from tesoro_protocol.rules import RULES

_PITCH = 9


class PiratePicker(Picture):
    def __init__(self, context: ViewContext, chosen: int) -> None:
        super().__init__(context, self._paint)
        self.chosen = chosen

    def choose(self, pirate: int) -> None:
        self.chosen = pirate % len(LOOKS)
        self.redraw()

    def on_click(self, event: events.Click) -> None:
        self.choose(min(event.x // _PITCH, LOOKS[-1]))

    def _paint(self, canvas: Canvas) -> None:
        palette = canvas.palette
        canvas.rect(0, 0, _PITCH * len(LOOKS), 8, palette.sea[0])
        canvas.rect(_PITCH * self.chosen, 0, _PITCH, 8, palette.sand)
        canvas.text(_PITCH * self.chosen, 2, "►", INK, bold=True)
        for pirate in LOOKS:
            sprites.pirate(canvas, _PITCH * pirate + 2, 0, pirate)
        canvas.label(_PITCH * len(LOOKS) + 2, 2, words.PIRATES[str(self.chosen)](), palette.text, bold=True)
        canvas.label(0, 4, words.TAB_CHANGES_PIRATE(), palette.faint)


class RulePicker(Picture):
    """A row for each rule set, with a picture of where a pirate is after stopping."""

    def __init__(self, context: ViewContext, choice: RuleChoice) -> None:
        super().__init__(context, self._paint)
        self._choice, self.styles.height = choice, len(choice.items)

    def show(self, choice: RuleChoice, menu: Menu) -> None:
        """It is in view while the menu points at a game that it applies to, and after a change."""
        applies = menu.current is not None and menu.current.id in ("solo", "local")
        self._choice, self.display = choice, applies or choice.chosen != self._choice.chosen
        self.redraw()

    def on_click(self, event: events.Click) -> None:
        if event.y < len(self._choice.items) and (intent := self._choice.items[event.y].intent):
            self.post_message(Menu.Chosen(intent))

    def _paint(self, canvas: Canvas) -> None:
        palette, items = canvas.palette, self._choice.items
        for y, item in enumerate(items):
            is_chosen, ashore = item.id == self._choice.chosen, RULES[item.id].stopping_sails_ashore
            ink = palette.text if is_chosen else palette.faint
            canvas.text(0, y, "(●)" if is_chosen else "( )", palette.coin if is_chosen else ink, bold=True)
            canvas.text(4, y, "~\\___/" + ("→" if ashore else "~"), BONE, palette.sea[0], bold=True)
            canvas.rect(11, 2 * y, 5, 2, palette.sand)
            player_rows.badge(canvas, 12 if ashore else 6, y, self._choice.look)
            canvas.label(17, y, item.label, ink, bold=is_chosen)
            canvas.label(19 + max(cell_len(each.label) for each in items), y, item.detail or "", ink)
