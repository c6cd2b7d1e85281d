"""A line of the keys that work just now."""

from collections.abc import Sequence
from typing import NamedTuple

from textual import events
from textual.binding import Binding
from textual.content import Content
from textual.style import Style
from textual.widget import Widget

_CAPS = {"escape": "Esc", "question_mark": "?", "left": "←", "right": "→"}


def key(keys: str, action: str) -> Binding:
    """A binding that runs as soon as its key arrives, so that keys take effect in the order typed."""
    return Binding(keys, action, priority=True)


class KeyHint(NamedTuple):
    """A key's label. A binding's own description is fixed, and so cannot follow the language."""

    owner: Widget
    action: str
    label: str
    enabled: bool = True

    @property
    def keys(self) -> list[str]:
        bindings = [binding for binding in self.owner.BINDINGS if isinstance(binding, Binding)]
        return next(binding.key for binding in bindings if binding.action == self.action).split(",")

    @property
    def cap(self) -> str:
        return _CAPS.get(self.keys[0], self.keys[0].capitalize())


class KeyBar(Widget):
    """Unlike Textual's Footer, it drops keys from the middle when it is narrow. Each can be clicked."""

    def __init__(self, id: str | None = None) -> None:
        super().__init__(id=id)
        self._hints: Sequence[KeyHint] = ()
        self._text = ""

    def show(self, hints: Sequence[KeyHint], text: str = "") -> None:
        """With `text`, the keys are the answers to it, and follow it in brackets."""
        if (hints, text) != (self._hints, self._text):
            self._hints, self._text = hints, text
            self.refresh(layout=bool(text))

    def _piece(self, number: int, hint: KeyHint) -> Content:
        styles = ("bold $primary", "$foreground") if hint.enabled else ("$faint", "$faint")
        piece = Content.assemble((f" {hint.cap} ", styles[0]), (f"{hint.label} ", styles[1]))
        if self._text:
            piece = Content(" " + f"[ {hint.cap}: {hint.label} ]".replace(" ", "\N{NO-BREAK SPACE}"))
        return piece.stylize(Style.from_meta({"hint": number}))

    def render(self) -> Content:
        pieces = [self._piece(number, hint) for number, hint in enumerate(self._hints)]
        while len(pieces) > 2 and sum(piece.cell_length for piece in pieces) > self.size.width:
            del pieces[-3]  # The last two, help and the menu, lead to all the rest.
        return Content.assemble(self._text, *pieces)

    async def on_click(self, event: events.Click) -> None:
        number = event.style.meta.get("hint")
        if number is not None and number < len(self._hints):
            await self._hints[number].owner.run_action(self._hints[number].action)
