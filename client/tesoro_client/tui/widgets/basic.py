"""The small widgets that views are made of. All take Content, so no player's text is read as markup."""

from collections.abc import Sequence
from dataclasses import dataclass

from textual import events
from textual.containers import Horizontal
from textual.content import Content
from textual.message import Message
from textual.widgets import Input, OptionList, Static
from textual.widgets.option_list import Option

from tesoro_client import wording as words
from tesoro_client.model.intents import Intent
from tesoro_client.presenters.menus import MenuItem
from tesoro_client.tui.widgets.key_bar import KeyHint
from tesoro_protocol.text import printable

LONGEST_ANSWER = 1000


def with_bullet(bullet: str | Content, text: Content, width: int) -> Content:
    """`text` after `bullet`, wrapped so that all its lines begin in one column. `width` is 0 if unknown."""
    room = max(8, width - len(bullet))
    lines = text.wrap(room) if width and text.cell_length > room else [text]
    return Content.assemble(bullet, Content("\n" + " " * len(bullet)).join(lines))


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
    """For the mouse. Unlike Textual's, it never takes the focus, so no key can press it by surprise."""

    @dataclass
    class Pressed(Message):
        action: str

    def __init__(self, action: str) -> None:
        """`action` is one of its view's, and is its id too."""
        super().__init__(id=action)
        self._action = action

    def set(self, text: str, enabled: bool = True) -> None:
        # Brackets as well as colour tell a button that can be pressed.
        self.show(f"[ {text} ]" if enabled else text)
        self.set_class(not enabled, "-off")

    def on_click(self, event: events.Click) -> None:
        event.stop()
        self.post_message(self.Pressed(self._action))


class ButtonRow(Horizontal):
    def __init__(self, *actions: str) -> None:
        self._buttons = {action: Button(action) for action in actions}
        super().__init__(*self._buttons.values(), id="choices")

    def show(self, hints: Sequence[KeyHint]) -> None:
        """Only the buttons whose actions are among `hints` are shown."""
        by_action = {hint.action: hint for hint in hints}
        for action, button in self._buttons.items():
            button.display = action in by_action
            if hint := by_action.get(action):
                button.set(hint.label, hint.enabled)


class TextBox(Input):
    """One line of at most `limit` characters. A longer paste is cut, where Textual's refuses it all."""

    def __init__(
        self,
        value: str = "",
        placeholder: str = "",
        password: bool = False,
        id: str | None = None,
        limit: int = LONGEST_ANSWER,
    ) -> None:
        super().__init__(value, placeholder, password=password, id=id, compact=True)
        self.cursor_blink = False
        self._limit = limit
        self._was_cut = False

    def replace(self, text: str, start: int, end: int) -> None:
        """All typing and pasting comes through here."""
        room = max(0, self._limit - len(self.value) + abs(end - start))
        if len(text) > room and not self._was_cut:
            self.notify(words.TEXT_CUT(most=self._limit), severity="warning")
        self._was_cut = len(text) > room
        super().replace(printable(text.replace("\t", " "), room), start, end)

    def paste(self, text: str) -> None:
        """The first line that holds anything."""
        self.replace(next((line for line in text.splitlines() if line.strip()), ""), *self.selection)

    def on_paste(self, event: events.Paste) -> None:
        event.prevent_default().stop()
        self.paste(event.text)


class Menu(OptionList):
    @dataclass
    class Chosen(Message):
        intent: Intent

    def __init__(self, items: Sequence[MenuItem] = ()) -> None:
        super().__init__(compact=True, markup=False)
        self._items: Sequence[MenuItem] = ()
        self._drawn: list[object] = []
        self.fill(items)

    @property
    def current(self) -> MenuItem | None:
        return None if self.highlighted is None else self._items[self.highlighted]

    def fill(self, items: Sequence[MenuItem]) -> None:
        """Show these items, leaving the highlight on the one that it was on."""
        drawn: list[object] = [(item.id, item.label, item.detail, item.intent is None) for item in items]
        current, self._items = self.current, items
        if drawn != self._drawn:
            self._drawn = drawn
            self.set_options([Option(self._prompt(item, False), disabled=not item.intent) for item in items])
            usable = [number for number, item in enumerate(items) if item.intent]
            kept = [number for number in usable if current and items[number].id == current.id]
            self.highlighted = next(iter(kept + usable), None)
            self._update_prompts()

    def _prompt(self, item: MenuItem, highlighted: bool) -> Content:
        label = (item.label, "" if item.detail is None else "bold")
        line = Content.assemble(label, f"  {item.detail}" if item.detail else "")
        return with_bullet("► " if highlighted else "  ", line, self.scrollable_content_region.width)

    def _update_prompts(self) -> None:
        """After the pointer has moved, or the width has changed."""
        for number, item in enumerate(self._items):
            prompt = self._prompt(item, number == self.highlighted)
            if str(self.get_option_at_index(number).prompt) != prompt.plain:
                self.replace_option_prompt_at_index(number, prompt)

    def on_option_list_option_highlighted(self) -> None:
        self._update_prompts()

    def on_resize(self) -> None:
        self._update_prompts()

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        event.stop()
        if event.option_index < len(self._items) and (intent := self._items[event.option_index].intent):
            self.post_message(self.Chosen(intent))
