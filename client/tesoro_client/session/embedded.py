"""The real server, run inside the client. This is the only module of the client that knows it."""

import logging
import re
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import replace

from tesoro_client import wording as words
from tesoro_client.model.options import HOSTED, LOCAL, PlayOptions
from tesoro_client.net.address import Address
from tesoro_client.storage.files import Complain
from tesoro_protocol.text import printable
from tesoro_server.core.command_handler import Policy
from tesoro_server.problems import DataInUse, DataUnreadable, PortInUse, StartupError
from tesoro_server.server import Config, default_data, serve

LOOPBACK = "127.0.0.1"
LAN_HOST: str | None = None
"""Every interface."""

# Without a handler, the server's warnings would be printed over the board.
logging.getLogger("tesoro").addHandler(logging.NullHandler())


@asynccontextmanager
async def hosting(options: PlayOptions, complain: Complain) -> AsyncIterator[tuple[PlayOptions, list[str]]]:
    """Run the server for `options.place`. Yields the options for reaching it, and the addresses for others.

    Raises ValueError, worded for the player, if it cannot start.
    """
    kind = LOCAL if options.is_local else HOSTED
    saved = re.fullmatch(rf"{kind}-(\d+)", options.place or "")
    number = int(saved[1]) if saved else 1
    policy = Policy() if options.bot_delay is None else Policy(bot_delay=options.bot_delay)
    config = Config(host=LOOPBACK, port=0, policy=policy, announce=False)
    if kind == HOSTED:
        config = Config(
            host=LAN_HOST,
            policy=policy,
            name=options.name,
            announce=options.discovery,
            password=options.password,
        )
    async with AsyncExitStack() as stack:
        while True:
            place = f"{kind}-{number}"
            try:
                server = await stack.enter_async_context(
                    serve(replace(config, data=default_data().with_name(place)))
                )
                break
            except DataInUse:  # Another window has a game going. This one gets a folder of its own.
                number += 1
            except DataUnreadable:
                complain(words.GAME_UNREADABLE(path=printable(str(default_data().with_name(place)), 500)))
                number += 1
            except StartupError as error:
                if isinstance(error, PortInUse) and config.port:
                    config = replace(config, port=0)
                    continue
                # The error's advice is left out, as it names flags that only `tesoro-server` has.
                raise ValueError(words.CANNOT_HOST(cause=printable(error.cause, 1000))) from None
        on_the_lan = [text for text in server.addresses if not text.startswith(("127.", "[::1]"))]
        others = [] if kind == LOCAL else on_the_lan or server.addresses
        yield replace(options, address=Address(LOOPBACK, server.port), place=place), others
