"""What stays around every view: the top line, the chat box and the key bar."""

from collections.abc import Sequence
from typing import Any

from textual import events
from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.content import Content
from textual.screen import Screen

from tesoro_client import wording as words
from tesoro_client.model.intents import Intent
from tesoro_client.presenters.rules import how_to_play
from tesoro_client.presenters.status import Status
from tesoro_client.tui.keyboard.keys import RepeatFilter
from tesoro_client.tui.views.base import View
from tesoro_client.tui.widgets.basic import Menu, Text, TextBox
from tesoro_client.tui.widgets.context import ViewContext
from tesoro_client.tui.widgets.dialogs import request
from tesoro_client.tui.widgets.help import help_page
from tesoro_client.tui.widgets.key_bar import KeyBar, KeyHint, key
from tesoro_protocol.text import MAX_CHAT

WARNING_SECONDS = 7.0
MOST_WARNINGS = 5


class MainScreen(Screen[None]):
    """Views are swapped inside one screen, since a dialog or half a chat line must outlive a view."""

    AUTO_FOCUS = ""
    BINDINGS = [
        key("c,t", "chat"),
        key("q", "app.ask_to_quit"),
        key("question_mark,f1,h", "help"),
        key("m", "app.open_menu"),
        key("escape", "stop_typing"),
        key("i", "answer('claim')"),
        key("a", "answer('allow')"),
        key("x", "answer('refuse')"),
        key("n", "answer('quick')"),
        key("j", "answer('switch')"),
        key("z", "answer('question')"),
    ]

    def __init__(self, context: ViewContext) -> None:
        super().__init__()
        self.view: View[Any] | None = None
        self.status = Status()
        self.context = context
        self._where = Text(id="where")
        self._alert = Text(id="alert")
        self._banner = KeyBar(id="banner")
        self._keys = KeyBar(id="keys")
        self._chat = TextBox(id="chat", limit=MAX_CHAT)
        self._chat.display = False
        self._warned_at: dict[str, float] = {}
        self._repeats = RepeatFilter()

    def compose(self) -> ComposeResult:
        yield Horizontal(self._where, self._alert, id="top")
        yield self._banner
        yield self._chat
        yield self._keys

    def show(self, kind: type[View[Any]], value: object, status: Status, anew: bool = False) -> None:
        """Draw `value` in a view of this kind, which replaces the present view if that is of another."""
        self.status = status
        parts = [f" · {part}" for part in status.location]
        self._where.show(Content.assemble(("TESORO", "bold $primary"), *parts))
        self._alert.show(status.alert)
        self._alert.display = bool(status.alert)
        self._banner.display = status.banner is not None
        if banner := status.banner:
            self._banner.show(
                [KeyHint(self, f"answer('{a.id}')", a.label) for a in banner.answers], banner.text
            )
        self.app.title = f"{status.alert} - Tesoro" if status.alert else "Tesoro"
        if self._chat.display and not status.chat:
            self.action_stop_typing()
        if isinstance(self.view, kind) and not anew:
            self.view.show(value)
            return
        if self.view:
            self.view.display = False
            self.view.remove()
        self.view = kind(self.context, value)
        self.mount(self.view)

    def warn(self, text: str) -> None:
        """Show a toast, unless the same one is showing already."""
        now = self.context.now()
        self._warned_at = {shown: at for shown, at in self._warned_at.items() if now - at < WARNING_SECONDS}
        if text not in self._warned_at and len(self._warned_at) < MOST_WARNINGS:
            self._warned_at[text] = now
            self.notify(text, severity="warning", timeout=WARNING_SECONDS, markup=False)

    @property
    def is_typing(self) -> bool:
        return self._chat.display or isinstance(self.focused, TextBox)

    def takes_key(self, key: str, waited: float) -> bool:
        """Called before any binding. True if the key is only being held, or only cut an animation short."""
        if self.is_active and (self._chat.display or not self.is_typing):
            self.restore_focus()
        view = self.view if self.is_active and not self.is_typing else None
        enter_decides = view is not None and view.ENTER_DECIDES
        if self._repeats.drops(key, self.context.now(), waited, view is None, enter_decides):
            if view and view.awaits_move and self._repeats.is_tapped_too_quickly(key):
                self.warn(words.LET_GO())
            return True
        return view is not None and view.skip_animation(key)

    def _hints(self) -> Sequence[KeyHint]:
        return [
            *(self.view.key_hints() if self.view else ()),
            *([KeyHint(self, "chat", words.CHAT())] if self.status.chat else ()),
            KeyHint(self, "app.ask_to_quit", words.QUIT()),
            KeyHint(self, "help", words.HELP()),
            KeyHint(self, "app.open_menu", words.MENU()),
        ]

    def refresh_bindings(self) -> None:
        super().refresh_bindings()
        self._keys.show(self._hints())

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "stop_typing":
            return self.is_typing
        if action == "answer" and self._answer(parameters[0]) is None:
            return False
        return not self.is_typing and (action != "chat" or self.status.chat is not None)

    def _answer(self, id: object) -> Intent | None:
        banner = self.status.banner
        return next((item.intent for item in banner.answers if item.id == id), None) if banner else None

    def action_answer(self, id: str) -> None:
        if intent := self._answer(id):
            request(self, intent)

    def action_help(self) -> None:
        self.app.push_screen(help_page(how_to_play(self.status.rule_set), self._hints()))

    def action_chat(self) -> None:
        self._chat.placeholder = words.CHAT_HINT()
        self._chat.display, self._keys.display = True, False
        self.set_focus(self._chat)

    def action_stop_typing(self) -> None:
        """What was typed is kept for next time."""
        self._chat.display, self._keys.display = False, True
        self.restore_focus()

    def restore_focus(self) -> None:
        """To the chat box while it is open, and otherwise to the view, whose keys need the focus."""
        menus = self.view.query(Menu) if self.view else ()
        self.set_focus(self._chat if self._chat.display else next(iter(menus), self.view))

    def on_view_ready(self) -> None:
        self.restore_focus()

    def on_input_submitted(self, event: TextBox.Submitted) -> None:
        # The box stays open after a line, so that typing a second one cannot roll the die.
        if not (event.value.strip() and self.status.chat):
            self.action_stop_typing()
            return
        try:
            request(self, self.status.chat(event.value))
        except ValueError as error:
            self.warn(str(error))
        else:
            self._chat.value = self._chat.value.removeprefix(event.value)

    def on_descendant_blur(self, event: events.DescendantBlur) -> None:
        if event.widget is self._chat and self._chat.display and self.is_active and self.focused is not None:
            self.action_stop_typing()

    def on_click(self) -> None:
        if self.view:
            self.view.skip_animation()
