"""Shows the home screen, with the saved games, the wins so far and the servers found on the LAN."""

import asyncio
import importlib
from contextlib import suppress

from tesoro_client.model.play_options import PlayOptions
from tesoro_client.net.address import Address, parse_address
from tesoro_client.presenters.home import home
from tesoro_client.presenters.status import Status
from tesoro_client.session.resume import past_wins, saved_games
from tesoro_client.storage.settings import Settings
from tesoro_client.tui.main_screen import MainScreen
from tesoro_client.tui.views.home import HomeView

MOST_SAVED = 4


class HomeController:
    def __init__(self, screen: MainScreen, options: PlayOptions, settings: Settings) -> None:
        self._screen, self._settings = screen, settings
        self.take(options)
        self._first_visit = settings.is_first_visit
        self._found: dict[Address, str] = {}
        self._wins: list[tuple[str, int]] = []
        self._recent = []
        for text in settings.recent:
            with suppress(ValueError):
                self._recent.append(parse_address(text))

    def take(self, options: PlayOptions) -> None:
        self._options, self._saved = options, saved_games(options, self._settings)[:MOST_SAVED]

    def show(self, anew: bool = False) -> None:
        self._screen.show(
            HomeView,
            home(self._options, self._saved, self._found, self._recent, self._first_visit, self._wins),
            Status(),
            anew,
        )

    async def run(self) -> None:
        await self._screen.wait_for_refresh()
        await asyncio.gather(self._read_record(), self._find_servers())

    async def _read_record(self) -> None:
        if wins := await asyncio.to_thread(past_wins):
            self._wins = wins
            self.show()

    async def _find_servers(self) -> None:
        if not self._options.discovery:
            return
        await asyncio.to_thread(importlib.import_module, "tesoro_client.net.discovery")
        from tesoro_client.net.discovery import Found, browse

        def report(servers: list[Found]) -> None:
            self._found = {server.address: server.name for server in servers}
            self.show()

        await browse(report)
