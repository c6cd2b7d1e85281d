"""Dialogs, and passing intents up to the app. While a dialog is open, no key reaches the game."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import cast

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical, VerticalScroll
from textual.content import Content
from textual.dom import DOMNode
from textual.message import Message
from textual.screen import ModalScreen
from textual.widget import Widget

from tesoro_client import wording as words
from tesoro_client.model.intents import Intent, Named
from tesoro_client.presenters.menus import Choice, Question
from tesoro_client.tui.widgets.basic import Menu, Text, TextBox
from tesoro_client.tui.widgets.context import HasContext, ViewContext
from tesoro_client.tui.widgets.pickers import PiratePicker


@dataclass
class Requested(Message):
    intent: Intent


def request(sender: DOMNode, intent: Intent) -> None:
    """Pass an intent up to the app."""
    # A message would queue behind keys that are already typed, and those are meant for the new dialog.
    if isinstance(intent, Choice):
        sender.app.push_screen(ChoiceDialog(intent))
    elif isinstance(intent, Question):
        sender.app.push_screen(QuestionDialog(intent, cast(HasContext, sender.app).context))
    else:
        sender.app.post_message(Requested(intent))


class Dialog(ModalScreen[None]):
    BINDINGS = [("escape", "cancel")]

    def __init__(self, title: str, body: Iterable[Widget], if_cancelled: Intent | None = None) -> None:
        super().__init__()
        self._box = Vertical(*body, classes="box")
        self._box.border_title = Content(title)
        self._box.border_subtitle = Content(words.ESC_CLOSES())
        self._if_cancelled = if_cancelled

    def compose(self) -> ComposeResult:
        yield self._box

    def on_mount(self) -> None:
        self.focus_next()

    def close(self, then: Intent | None = None) -> None:
        if self.is_active:
            self.dismiss()
            if then:
                request(self, then)

    def action_cancel(self) -> None:
        self.close(self._if_cancelled)

    def on_click(self, event: events.Click) -> None:
        box = self._box.region
        inside = box.contains_point(event.screen_offset)
        on_esc_label = inside and event.screen_y == box.bottom - 1
        if on_esc_label or not (inside or self._if_cancelled):
            self.action_cancel()


class ChoiceDialog(Dialog):
    BINDINGS = [("down", "point(1)"), ("up", "point(-1)")]

    def __init__(self, choice: Choice) -> None:
        self._choice, self._menu = choice, Menu(choice.items)
        self._search = TextBox(choice.search, words.TYPE_TO_NARROW())
        self._menu.set_class(choice.searchable, "-searched")
        self._menu.can_focus = not choice.searchable
        lead = [Text(choice.text, classes="lead")] if choice.text else []
        search = [self._search] if choice.searchable else []
        super().__init__(choice.title, [*lead, *search, self._menu], choice.if_cancelled)

    def action_point(self, by: int) -> None:
        (self._menu.action_cursor_down if by > 0 else self._menu.action_cursor_up)()

    def on_input_changed(self, event: TextBox.Changed) -> None:
        found = self._choice.narrowed(event.value)
        self._menu.fill(found or [item for item in self._choice.items if item.id == "claim"])

    def on_input_submitted(self) -> None:
        self._menu.action_select()

    def on_menu_chosen(self, event: Menu.Chosen) -> None:
        chosen, typed = event.intent, self._search.value
        # Letters that found no free name go on to the list of those that are taken.
        if isinstance(chosen, Choice) and chosen.searchable and chosen.narrowed(typed):
            chosen = replace(chosen, search=typed)
        self.close(chosen)


class QuestionDialog(Dialog):
    BINDINGS = [Binding("tab", "pirate(1)", priority=True), Binding("shift+tab", "pirate(-1)", priority=True)]

    def __init__(self, question: Question, context: ViewContext) -> None:
        self._pirates = None if question.look is None else PiratePicker(context, question.look)
        self._question = question
        self._problem = Text(classes="problem")
        box = TextBox(question.default, password=question.secret)
        body = [Text(question.text, classes="lead"), box, *filter(None, [self._pirates]), self._problem]
        super().__init__(question.title, body, question.if_cancelled)

    def action_pirate(self, by: int) -> None:
        if self._pirates:
            self._pirates.choose(self._pirates.chosen + by)

    def on_input_submitted(self, event: TextBox.Submitted) -> None:
        try:
            intent = self._question.answer(event.value)
        except ValueError as error:
            self._problem.show(str(error))
        else:
            if self._pirates and isinstance(intent, Named):
                intent = replace(intent, look=self._pirates.chosen)
            self.close(intent)


class Page(Dialog):
    """Something to read, which scrolls."""

    BINDINGS = [("enter,q,question_mark,f1,l", "cancel")]

    def __init__(self, title: str, body: Widget) -> None:
        scroller = body if isinstance(body, VerticalScroll) else VerticalScroll(body)
        scroller.can_focus = True
        super().__init__(title, [scroller])
        self.add_class("-page")
