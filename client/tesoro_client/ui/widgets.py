"""The small widgets that views are made of. All take Content, so no player's text is read as markup."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from textual import events
from textual.content import Content
from textual.widget import Widget
from textual.widgets import Input, OptionList, Static
from textual.widgets.option_list import Option

Action = Callable[[], object]


@dataclass(frozen=True)
class Key:
    names: tuple[str, ...]
    """Textual's names for the keys that do this."""
    action: Action
    label: str = ""
    """With no label, it is left out of the bar."""
    enabled: bool = True

    @property
    def cap(self) -> str:
        name = self.names[0]
        return {"escape": "Esc", "question_mark": "?", "left": "←", "right": "→"}.get(name, name.capitalize())


class Text(Static):
    def __init__(self, text: str | Content = "", id: str | None = None, classes: str | None = None) -> None:
        self._shown = Content(text) if isinstance(text, str) else text
        super().__init__(self._shown, id=id, classes=classes, markup=False)

    def show(self, text: str | Content) -> None:
        content = Content(text) if isinstance(text, str) else text
        if not content.is_same(self._shown):
            self._shown = content
            self.update(content)


class Button(Text):
    """For the mouse. It never takes the focus, so no key can press it by surprise."""

    def __init__(
        self, action: Action, text: str = "", id: str | None = None, classes: str | None = None
    ) -> None:
        super().__init__(text, id=id, classes=classes)
        self.press = action

    def set(self, text: str, enabled: bool = True) -> None:
        # Brackets as well as colour tell a button that can be pressed.
        first, _, rest = text.partition("\n")
        self.show((f"[ {first} ]" if enabled else first) + (f"\n{rest}" if rest else ""))
        self.set_class(not enabled, "-off")

    def on_click(self, event: events.Click) -> None:
        event.stop()
        self.press()


class TextBox(Input):
    def __init__(
        self, value: str = "", placeholder: str = "", password: bool = False, id: str | None = None
    ) -> None:
        super().__init__(value, placeholder, password=password, id=id, compact=True)
        self.cursor_blink = False


@dataclass(frozen=True)
class Item:
    id: str
    label: str | Content
    action: Action | None = None
    """None for a heading, or for what cannot be chosen just now."""


class Menu(OptionList):
    def __init__(self, items: Sequence[Item] = ()) -> None:
        super().__init__(compact=True, markup=False)
        self._items: Sequence[Item] = ()
        self._labels: list[tuple[str, str, bool]] = []
        self.fill(items)

    @property
    def current(self) -> Item | None:
        return None if self.highlighted is None else self._items[self.highlighted]

    def fill(self, items: Sequence[Item]) -> None:
        """Show these items, leaving the highlight on the one that it was on."""
        labels = [(item.id, str(item.label), item.action is None) for item in items]
        current, self._items = self.current, items
        if labels != self._labels:
            self._labels = labels
            self.set_options([Option(self._prompt(item, False), disabled=not item.action) for item in items])
            usable = [number for number, item in enumerate(items) if item.action]
            kept = [number for number in usable if current and items[number].id == current.id]
            self.highlighted = next(iter(kept + usable), None)
            self._point()

    @staticmethod
    def _prompt(item: Item, highlighted: bool) -> Content:
        return Content.assemble("► " if highlighted else "  ", item.label)

    def _point(self) -> None:
        for number, item in enumerate(self._items):
            prompt = self._prompt(item, number == self.highlighted)
            if str(self.get_option_at_index(number).prompt) != prompt.plain:
                self.replace_option_prompt_at_index(number, prompt)

    def on_option_list_option_highlighted(self) -> None:
        self._point()

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        event.stop()
        if event.option_index < len(self._items) and (action := self._items[event.option_index].action):
            action()


class KeyBar(Widget):
    """The keys that work just now. Each can be clicked."""

    def __init__(self) -> None:
        super().__init__()
        self._keys: list[Key] = []

    def show(self, keys: Sequence[Key]) -> None:
        self._keys = [key for key in keys if key.label]
        self.refresh()

    def _pieces(self) -> list[tuple[Key, Content]]:
        def piece(key: Key) -> Content:
            styles = ("bold $primary", "$foreground") if key.enabled else ("$faint", "$faint")
            return Content.assemble((f" {key.cap} ", styles[0]), (f"{key.label} ", styles[1]))

        pieces = [(key, piece(key)) for key in self._keys]
        while len(pieces) > 2 and sum(content.cell_length for _, content in pieces) > self.size.width:
            del pieces[-3]  # The last two, help and the menu, lead to all the rest.
        return pieces

    def render(self) -> Content:
        return Content("").join(content for _, content in self._pieces())

    def on_click(self, event: events.Click) -> None:
        x = event.x
        for key, content in self._pieces():
            if (x := x - content.cell_length) < 0:
                key.action()
                return
