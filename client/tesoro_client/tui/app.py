"""The app: it carries out intents, and runs either the home screen or a session behind the main screen."""

import asyncio
import signal
import sys
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from textual import events
from textual.app import App
from textual.driver import Driver
from textual.filter import LineFilter
from textual.screen import Screen
from textual.widget import AwaitMount
from textual.worker import Worker

from tesoro_client import wording as words
from tesoro_client.model.intents import Intent, SetLook, SetName, SetRules
from tesoro_client.model.play_options import PlayOptions
from tesoro_client.presenters import home, intents
from tesoro_client.presenters.connecting import connecting
from tesoro_client.presenters.main_menu import ask_before_leaving, main_menu
from tesoro_client.presenters.status import Leaving, Status
from tesoro_client.session.choices import remember
from tesoro_client.storage.settings import Settings
from tesoro_client.tui.art.colours import THEMES, ArtStyle
from tesoro_client.tui.art.filters import AsciiFilter, Colours256
from tesoro_client.tui.controllers.home import HomeController
from tesoro_client.tui.keyboard.keys import binding_name, seconds_waited
from tesoro_client.tui.main_screen import WARNING_SECONDS, MainScreen
from tesoro_client.tui.views.base import USUAL_WIDTH
from tesoro_client.tui.views.connecting import ConnectingView
from tesoro_client.tui.widgets.context import ViewContext
from tesoro_client.tui.widgets.dialogs import Requested, request
from tesoro_client.tui.widgets.key_bar import key
from tesoro_words import language

if TYPE_CHECKING:
    from tesoro_client.tui.controllers.session import SessionController
    from tesoro_client.tui.controllers.tutorial import TutorialController

_QUIT_KEYS = "ctrl+c,ctrl+q"
_PLAY_STYLES = str(Path(__file__).with_name("play.tcss"))


class TesoroApp(App[str]):
    """It exits with a line to print, which may be empty."""

    CSS_PATH = "app.tcss"
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    BINDINGS = [key(_QUIT_KEYS, "quit")]
    HORIZONTAL_BREAKPOINTS = [(0, "-narrow"), (USUAL_WIDTH, "-usual"), (110, "-wide")]
    VERTICAL_BREAKPOINTS = [(0, "-short"), (22, "-medium"), (34, "-tall")]

    def __init__(
        self,
        options: PlayOptions,
        settings: Settings,
        ascii: bool = False,
        animation: bool = True,
        now: Callable[[], float] = time.monotonic,
    ) -> None:
        style = ArtStyle(settings.switch("light", False), ascii or settings.switch("ascii", False))
        self.context = ViewContext(style, False, now)
        self._ascii_filter, self._colour_filter = AsciiFilter(), Colours256()
        super().__init__()
        self._options, self._settings = options, settings
        self._may_animate = animation and self.animation_level != "none"
        self.context.style = replace(style, grey=self.no_color)
        self.context.animated = self._may_animate and settings.switch("animation", True)
        self._home: HomeController | None = None
        self._tutorial: TutorialController | None = None
        self.in_session: SessionController | None = None
        self._controller_task: Worker[None] | None = None
        self._controller_lock = asyncio.Lock()
        """Held while a controller runs, so that one session frees its seat before the next begins."""
        for theme in THEMES.values():
            self.register_theme(theme)
        self.theme = THEMES[style.light].name

    def get_driver_class(self) -> type[Driver]:
        if sys.platform == "win32":
            return super().get_driver_class()
        from tesoro_client.tui.keyboard.driver import TerminalDriver

        return TerminalDriver

    def get_default_screen(self) -> Screen[None]:
        self.main = MainScreen(self.context)
        return self.main

    def get_theme_variable_defaults(self) -> dict[str, str]:
        return THEMES[False].variables

    def get_line_filters(self) -> Sequence[LineFilter]:
        filters = list(super().get_line_filters())
        if self.console.color_system == "256" and not self.is_headless:
            filters.append(self._colour_filter)
        return [*filters, self._ascii_filter] if self.context.style.ascii else filters

    def on_mount(self) -> None:
        self._settings.complaints.deliver_to(self.main.warn)
        self._write_to_terminal("\x1b[22;0t")  # Save the window's title, to put it back at the end.
        self.watch(self, "title", lambda title: self._write_to_terminal(f"\x1b]0;{title}\x07"), init=False)
        if not self.is_headless:
            loop = asyncio.get_running_loop()
            # Quitting in the usual way leaves the terminal as it was found. Windows has no such handlers.
            with suppress(NotImplementedError):
                loop.add_signal_handler(signal.SIGTERM, self.call_later, self.action_quit)
        self._go(self._options)

    def on_unmount(self) -> None:
        self._write_to_terminal("\x1b]0;\x07\x1b[23;0t")

    def _write_to_terminal(self, sequence: str) -> None:
        # Textual has no public way to set the window's title.
        if self._driver and not self.is_headless:
            self._driver.write(sequence)

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.Key) and not event.is_forwarded:
            event.key = binding_name(event)
            if event.key not in _QUIT_KEYS.split(","):
                # Textual would give the key to a dialog or a view that is still being built, and lose it.
                await AwaitMount(self.screen, [self.screen, *filter(None, [self.main.view])])
                if self.main.takes_key(event.key, 0.0 if self.is_headless else seconds_waited(event)):
                    return
        await super().on_event(event)

    async def on_requested(self, event: Requested) -> None:
        await self._perform(event.intent)

    async def _perform(self, intent: Intent) -> None:
        match intent:
            case intents.Play(options):
                self._go(options)
            case intents.GoHome():
                self._go(self._options.to())
            case SetName() | SetLook() | SetRules():
                self._options = remember(intent, self._options, self._settings)
                if self.in_session and self.in_session.session.state.online:
                    self.in_session.perform(intent)
                elif isinstance(intent, SetName):
                    self._go(self._options)
                elif self._home:
                    self._home.take(self._options)
                    self._home.show()
            case intents.DropName():
                self._options = replace(self._options, name=None, exact_name=False)
            case intents.ChangeSetting(setting, value):
                self._change_setting(setting, value)
            case intents.ShowTutorialStep(code) if self._tutorial:
                self._tutorial.go_to(code)
            case intents.Quit():
                await self.action_quit()
            case _ if self.in_session:
                self.in_session.perform(intent)

    def stop_controller(self) -> None:
        if self.in_session:
            self.in_session.close()
        if self._controller_task:
            self._controller_task.cancel()
        self._home = self._tutorial = self.in_session = self._controller_task = None

    def _go(self, options: PlayOptions) -> None:
        """To the game that `options` lead to, asking for a name if need be, or else to the home screen."""
        self.stop_controller()
        self._options = options
        if options.tutorial:
            self._start_tutorial(options)
            return
        if not options.has_destination:
            self._controller_task = self.run_worker(self._run_home(options))
            return
        self.main.show(ConnectingView, connecting(), Status())
        if named := home.named(options):
            self._controller_task = self.run_worker(self._run_session(named))
        else:
            request(self, home.name_question(options))

    def _read_play_styles(self) -> None:
        if not self.stylesheet.has_source(_PLAY_STYLES):
            self.stylesheet.read(_PLAY_STYLES)

    def _start_tutorial(self, options: PlayOptions) -> None:
        from tesoro_client.tui.controllers.tutorial import TutorialController

        self._read_play_styles()
        self._settings.end_first_visit()
        self.clear_notifications()
        self._tutorial = TutorialController(self.main, options)
        self._tutorial.show(anew=True)

    async def _run_home(self, options: PlayOptions) -> None:
        async with self._controller_lock:
            self._home = HomeController(self.main, options, self._settings)
            self._home.show(anew=True)
            await self._home.run()

    async def _run_session(self, options: PlayOptions) -> None:
        await self.main.wait_for_refresh()  # The first screen is drawn before the network code is loaded.
        from tesoro_client.tui.controllers.session import SessionController

        self._read_play_styles()
        if self._settings.is_first_visit and options.solo:
            self.notify(words.TUTORIAL_IN_MENU(), timeout=WARNING_SECONDS, markup=False)
        self._settings.end_first_visit()
        async with self._controller_lock:
            self.in_session = SessionController(self.main, self.context, options, self._settings)
            self.in_session.show()
            await self.in_session.run()

    def _switches(self) -> dict[str, bool]:
        saved = {name: self._settings.switch(name, True) for name in ("animation", "bell")}
        return saved | {"light": self.context.style.light, "ascii": self.context.style.ascii}

    def _change_setting(self, setting: str, value: bool | str) -> None:
        self._settings.remember(**{setting: value})
        if isinstance(value, str):
            language.use(value)
        else:
            switches = self._switches() | {setting: value}
            self.context.style = replace(self.context.style, light=switches["light"], ascii=switches["ascii"])
            self.context.animated = self._may_animate and switches["animation"]
            self.theme = THEMES[switches["light"]].name
        if controller := self.in_session or self._tutorial or self._home:
            controller.show(anew=True)
        self.refresh_css()

    @property
    def _leaving(self) -> Leaving:
        return self.in_session.session.leaving if self.in_session else Leaving()

    def action_open_menu(self) -> None:
        own = self.main.view.menu_items() if self.main.view else ()
        request(self, main_menu(own, self._options, self._switches(), self._leaving))

    def action_ask_to_quit(self) -> None:
        request(self, ask_before_leaving(words.QUIT(), intents.Quit(), self._leaving))

    async def action_quit(self) -> None:
        self.exit(self._leaving.text)
