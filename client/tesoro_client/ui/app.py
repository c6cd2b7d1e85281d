"""The app: which view is shown, where each key goes, and the life of the session behind them."""

import asyncio
import signal
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, ClassVar

from textual import events
from textual.app import App
from textual.binding import Binding, BindingType
from textual.filter import LineFilter
from textual.screen import Screen
from textual.widget import AwaitMount
from textual.widgets import Input

from tesoro_client.i18n import _
from tesoro_client.plan import Plan
from tesoro_client.settings import Settings
from tesoro_client.ui.filters import AsciiFilter, Colours256
from tesoro_client.ui.frame import Frame
from tesoro_client.ui.keygate import KeyGate
from tesoro_client.ui.look import THEMES, Look
from tesoro_client.ui.views.base import View
from tesoro_client.ui.widgets import Item, Key

if TYPE_CHECKING:
    from tesoro_client.session import Session
    from tesoro_client.story import Outcome
    from tesoro_client.ui.visit import Visit

# Modules that the first screen does not need are imported where they are used, so that it comes sooner.


class TesoroApp(App[str]):
    """It exits with a line to print, which may be empty."""

    CSS_PATH = "app.tcss"
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+c,ctrl+q", "quit", priority=True)]
    HORIZONTAL_BREAKPOINTS = [(0, "-narrow"), (72, "-usual"), (110, "-wide")]
    VERTICAL_BREAKPOINTS = [(0, "-short"), (22, "-medium"), (34, "-tall")]

    def __init__(
        self,
        plan: Plan,
        settings: Settings,
        ascii: bool = False,
        animation: bool = True,
        now: Callable[[], float] = time.monotonic,
    ) -> None:
        self.look = Look(settings.switch("light", False), ascii or settings.switch("ascii", False))
        super().__init__()
        self.look = replace(self.look, grey=self.no_color)
        self.plan, self.settings, self.now = plan, settings, now
        self.gate = KeyGate()
        self.visit: Visit | None = None
        self._animation = animation
        self._ascii_filter = AsciiFilter()
        self._colour_filter = Colours256()
        self.one_visit = asyncio.Lock()
        """Held by a visit until it has let go of its seat and its embedded server."""
        self._opening: AwaitMount | None = None
        self._window_title = ""
        for theme in THEMES.values():
            self.register_theme(theme)
        if self.look.light:
            self.theme = THEMES[True].name
        else:  # Dark like Textual's own, so the styles need not be read a second time, as a change would.
            self.set_reactive(TesoroApp.theme, THEMES[False].name)
            self.stylesheet.set_variables(self.get_css_variables())

    @property
    def session(self) -> "Session | None":
        return self.visit.session if self.visit else None

    @property
    def animated(self) -> bool:
        return self._animation and self.animation_level != "none" and self.settings.switch("animation", True)

    def get_default_screen(self) -> Screen[None]:
        self.frame = Frame(lambda text: self.visit is not None and self.visit.say(text))
        return self.frame

    def get_theme_variable_defaults(self) -> dict[str, str]:
        return THEMES[False].variables

    def get_line_filters(self) -> Sequence[LineFilter]:
        filters = list(super().get_line_filters())
        if self.console.color_system == "256" and not self.is_headless:
            filters.append(self._colour_filter)
        return [*filters, self._ascii_filter] if self.look.ascii else filters

    def on_mount(self) -> None:
        self.settings.complaints.deliver_to(self.warn)
        self._write_to_terminal("\x1b[22;0t")  # Save the window's title, to put it back at the end.
        if not self.is_headless:
            with suppress(
                NotImplementedError
            ):  # Windows. Elsewhere this leaves the terminal as it was found.
                asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, self.call_later, self._quit)
        if self.plan.has_destination:
            self.go(self.plan)
        else:
            self.go_home()

    def on_unmount(self) -> None:
        self._write_to_terminal("\x1b]0;\x07\x1b[23;0t")

    def _write_to_terminal(self, sequence: str) -> None:
        # Textual has no public way to set the window's title.
        if self._driver and not self.is_headless:
            self._driver.write(sequence)

    def warn(self, text: str) -> None:
        self.notify(text, severity="warning", timeout=7, markup=False)

    def open(self, dialog: Screen[None]) -> None:
        self._opening = self.push_screen(dialog)

    def put(self, view: View) -> None:
        self.frame.put(view)

    def _end_visit(self) -> None:
        if self.visit:
            self.visit.end()
        self.visit = None
        self.frame.close_chat()

    def go_home(self) -> None:
        from tesoro_client.ui.views.home import HomeView

        self._end_visit()
        self.plan = self.plan.to()
        self.put(HomeView(self))

    def go(self, plan: Plan) -> None:
        """Set out for a game, asking first for a name if there is none."""
        from tesoro_client.ui.views.connecting import ConnectingView

        self._end_visit()
        self.plan = plan
        self.put(ConnectingView(self))
        if plan.name or plan.solo:
            self.call_after_refresh(self._set_out, plan)
        else:
            from tesoro_client.ui.preferences import ask_name

            ask_name(self, lambda: self.go(self.plan), cancelled=self.go_home)

    def _set_out(self, plan: Plan) -> None:
        from tesoro_client.ui.visit import Visit

        if plan is self.plan and self.visit is None:
            self.visit = Visit(self, replace(plan, name=plan.name or _("Captain")))
            self.sync()

    def show_table(self) -> None:
        if self.visit:
            self.visit.look_at(None)

    def show_result(self, outcome: "Outcome") -> None:
        if self.visit:
            self.visit.look_at(outcome)

    def show_review(self, outcome: "Outcome") -> None:
        if self.visit:
            self.visit.look_at(outcome, review=True)

    def restyle(self, look: Look) -> None:
        """Draw everything anew, in this look and the current language."""
        self.look, self.theme = look, THEMES[look.light].name
        if self.visit:
            self.visit.arrange(anew=True)
        elif not self.plan.has_destination:
            self.go_home()
        self.refresh_css()

    def sync(self) -> None:
        view, visit = self.frame.view, self.visit
        if view is None or not view.is_attached:
            return
        view.sync()
        alert = visit.alert if visit else ""
        self.frame.show(visit.whereabouts if visit else (), alert, self._keys(view))
        self.title = f"{alert} - Tesoro" if alert else "Tesoro"
        if self.title != self._window_title:
            self._window_title = self.title
            self._write_to_terminal(f"\x1b]0;{self.title}\x07")

    def _keys(self, view: View) -> list[Key]:
        session = self.session
        can_chat = (
            session is not None and session.state is not None and session.chat and not session.plan.is_local
        )
        return [
            *view.keys(),
            *([Key(("c", "t"), self.frame.open_chat, _("Chat"))] if can_chat else ()),
            Key(("q",), self._ask_to_quit, _("Quit")),
            Key(("question_mark", "f1", "h"), self._open_help, _("Help")),
            Key(("m", "escape"), self._open_menu, _("Menu")),
        ]

    async def on_event(self, event: events.Event) -> None:
        # Keys are dealt with here, in the order typed, and not as they bubble up. Otherwise the letters
        # that follow C at speed would reach the game before the chat box had the focus.
        if isinstance(event, events.Key) and not event.is_forwarded:
            if opening := self._opening:
                self._opening = None
                await opening
            if self.screen is self.frame and self._take_key(event.key):
                return
        await super().on_event(event)

    def _take_key(self, name: str) -> bool:
        frame, view = self.frame, self.frame.view
        if view is None or not view.is_attached or name in ("ctrl+c", "ctrl+q"):
            return False
        if frame.is_chatting or isinstance(frame.focused, Input):
            if name == "escape":
                frame.close_chat()
            elif frame.is_chatting:
                frame.focus_view()
            return name == "escape"
        if view.skip(name.lower()):
            return True
        key = next((key for key in self._keys(view) if name.lower() in key.names), None)
        if key is None or (name == "enter" and frame.focused):  # A menu takes Enter in turn with its arrows.
            return False
        key.action()
        return True

    def _open_help(self) -> None:
        from tesoro_client.ui.help import help_page

        state = self.session.state if self.session else None
        self.open(
            help_page(state.rules if state else None, self._keys(self.frame.view) if self.frame.view else ())
        )

    def _open_menu(self) -> None:
        from tesoro_client.ui import preferences
        from tesoro_client.ui.dialogs import Choose

        own = [item for item in (self.frame.view.menu_items() if self.frame.view else ()) if item.action]
        ways_out = [Item("quit", _("Quit"), self._ask_to_quit)]
        if self.plan.has_destination:
            ways_out.insert(
                0, Item("home", _("Home screen"), partial(self._ask_before, _("Home screen"), self.go_home))
            )
        gap = Item("gap", "")
        self.open(Choose(_("Menu"), [*own, *[gap] * bool(own), *preferences.items(self), gap, *ways_out]))

    def _ask_to_quit(self) -> None:
        self._ask_before(_("Quit"), self._quit)

    def _ask_before(self, title: str, action: Callable[[], None]) -> None:
        from tesoro_client.ui.dialogs import confirm

        if text := self.session and self.session.parting_words():
            self.open(confirm(title, text, _("Yes, go"), action, safe=True))
        else:
            action()

    def _quit(self) -> None:
        self.exit(self.session.parting_words() if self.session else "")

    async def action_quit(self) -> None:
        self._quit()
