"""The real server, run inside the client. This is the only module of the client that knows it."""

import asyncio
import logging
import re
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager, closing
from contextvars import copy_context
from dataclasses import replace
from typing import NamedTuple

import platformdirs

from tesoro_client import wording as words
from tesoro_client.model.play_options import HOSTED, LOCAL, RECORD, VOYAGE, PlayOptions
from tesoro_client.net.address import Address
from tesoro_client.storage.files import NO_FOLDER, Complain, path_text, user_folder
from tesoro_client.storage.game_folders import game_folders
from tesoro_protocol.record_commands import AskStandings
from tesoro_protocol.text import printable
from tesoro_server.core.settings import Policy
from tesoro_server.host.invitation import open_in_browser
from tesoro_server.problems import DataInUse, DataUnreadable, PortInUse, StartupError
from tesoro_server.record import queries
from tesoro_server.server import Config, serve
from tesoro_server.storage.store import Store

LOOPBACK = "127.0.0.1"
LAN_HOST: str | None = None
"""Every interface."""

# Without a handler, the server's warnings would be printed over the board.
logging.getLogger("tesoro").addHandler(logging.NullHandler())


class EmbeddedServer(NamedTuple):
    options: PlayOptions
    """For reaching it."""
    connections: Callable[[], int]
    saves: bool
    desk_link: str

    def open_desk(self, show_link: Callable[[str], None]) -> None:
        """In a browser or, if none starts, by calling `show_link`."""
        loop, link, context = asyncio.get_running_loop(), self.desk_link, copy_context()
        open_in_browser(link, lambda: loop.call_soon_threadsafe(show_link, link, context=context))


def _config(options: PlayOptions) -> Config:
    policy = Policy() if options.bot_delay is None else Policy(bot_delay=options.bot_delay)
    if options.is_local:
        folders = game_folders() if options.is_record else ()
        return Config(host=LOOPBACK, port=0, policy=policy, announce=False, record_from=folders)
    return Config(
        host=LAN_HOST, policy=policy, name=options.name, announce=options.discovery, password=options.password
    )


def wins_on_this_computer() -> list[tuple[str, int]]:
    """Each name in the record and its wins, the most first. It blocks, and works out no skill."""
    with closing(Store(None)) as store:
        store.copy_records(game_folders())
        standings = queries.at_once(queries.standings(lambda: store.db, AskStandings(programs=False)))
    return [(row.name, row.wins) for row in standings.rows]


@asynccontextmanager
async def hosting(options: PlayOptions, complain: Complain) -> AsyncIterator[EmbeddedServer]:
    """Run the server for `options.place`. Raises ValueError, worded for the player, if it cannot start."""
    kind = VOYAGE if options.is_voyage else LOCAL if options.is_local else HOSTED
    saved = re.fullmatch(rf"{kind}-(\d+)", options.place or "")
    number, config = int(saved[1]) if saved else 1, _config(options)
    folders = user_folder(platformdirs.user_data_path)
    cannot_save = words.NO_HOME() if folders == NO_FOLDER and not options.is_record else ""
    async with AsyncExitStack() as stack:
        while True:
            place = RECORD if options.is_record else f"{kind}-{number}"
            data = None if cannot_save or options.is_record else folders / place
            try:
                server = await stack.enter_async_context(serve(replace(config, data=data)))
                break
            except DataInUse:  # Another window has a game going. This one gets a folder of its own.
                number += 1
            except DataUnreadable:
                complain(words.GAME_UNREADABLE(path=path_text(folders / place)))
                number += 1
            except StartupError as error:
                # The error's advice is left out, as it names flags that only `tesoro-server` has.
                cause = printable(error.cause, 1000)
                if isinstance(error, PortInUse) and config.port:
                    config = replace(config, port=0)
                elif data:
                    cannot_save = words.GAME_NOT_SAVED(cause=cause)
                else:
                    raise ValueError(words.CANNOT_HOST(cause=cause)) from None
        if cannot_save:
            complain(cannot_save)
        if server.engine.store.found_loss:
            complain(words.SAVES_LOST(path=path_text(folders / place)))
        reaching = replace(options, address=Address(LOOPBACK, server.port), place=place)
        yield EmbeddedServer(
            reaching, lambda: len(server.engine.handler.registry.by_link), not cannot_save, server.desk_link
        )
