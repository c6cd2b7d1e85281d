"""The bottom line, which shows the keys that work just now."""

from collections.abc import Sequence
from typing import NamedTuple

from textual import events
from textual.binding import Binding
from textual.content import Content
from textual.widget import Widget

_CAPS = {"escape": "Esc", "question_mark": "?", "left": "←", "right": "→"}


def key(keys: str, action: str) -> Binding:
    """A binding that runs as soon as its key arrives, so that keys take effect in the order typed."""
    return Binding(keys, action, priority=True)


class KeyHint(NamedTuple):
    """It stands in for a binding's own description, which is fixed and so cannot follow the language."""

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

    def __init__(self) -> None:
        super().__init__()
        self._hints: Sequence[KeyHint] = ()

    def show(self, hints: Sequence[KeyHint]) -> None:
        self._hints = hints
        self.refresh()

    def _pieces(self) -> list[tuple[KeyHint, Content]]:
        def piece(hint: KeyHint) -> Content:
            styles = ("bold $primary", "$foreground") if hint.enabled else ("$faint", "$faint")
            return Content.assemble((f" {hint.cap} ", styles[0]), (f"{hint.label} ", styles[1]))

        pieces = [(hint, piece(hint)) for hint in self._hints]
        while len(pieces) > 2 and sum(content.cell_length for _, content in pieces) > self.size.width:
            del pieces[-3]  # The last two, help and the menu, lead to all the rest.
        return pieces

    def render(self) -> Content:
        return Content("").join(content for _, content in self._pieces())

    async def on_click(self, event: events.Click) -> None:
        x = event.x
        for hint, content in self._pieces():
            if (x := x - content.cell_length) < 0:
                await hint.owner.run_action(hint.action)
                return
