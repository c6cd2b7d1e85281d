"""Opens a WebSocket to a server as soon as it can be reached."""

import asyncio
import logging
import random
import socket
import ssl
from collections.abc import Callable, Sequence
from typing import Any

from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import InvalidMessage, InvalidStatus, WebSocketException

from tesoro_client.net.address import Address
from tesoro_client.net.tls import system_trust, unchecked
from tesoro_protocol import SERVER_HEADER

Route = tuple[str, int]
"""A host and a port."""

ATTEMPT_SECONDS = 8.0
PAUSE = (0.3, 0.7)
"""Between attempts. It varies, so that a whole class does not return at the same instant."""
KEEPALIVE = {"ping_interval": 3.0, "ping_timeout": 5.0, "close_timeout": 0.5}
_PROXY_CANNOT_REACH = (502, 503, 504)

# At debug level `websockets` would log every frame, tokens included.
_SILENT = logging.Logger("websockets", logging.CRITICAL + 1)


def server_id_of(link: ClientConnection) -> str:
    ids = link.response.headers.get_all(SERVER_HEADER) if link.response else []
    return ids[0][:200] if ids else ""


def _cause(error: BaseException) -> str:
    if isinstance(error, ssl.SSLCertVerificationError):
        return "certificate"
    if isinstance(error, socket.gaierror):
        return "no_such_name"
    if isinstance(error, InvalidStatus) and error.response.status_code in _PROXY_CANNOT_REACH:
        return "unreachable"
    if isinstance(error, ssl.SSLError) or (isinstance(error, WebSocketException) and not _is_reset(error)):
        return "not_tesoro"
    return "unreachable"


def _is_reset(error: WebSocketException) -> bool:
    return isinstance(error, InvalidMessage) and isinstance(error.__cause__, OSError | EOFError)


class _Connect(connect):
    def process_redirect(self, exc: Exception) -> Exception | str:
        """Follow none, since a token goes only where the player dialled. But add a slash if a proxy asks."""
        if isinstance(exc, InvalidStatus) and not self.uri.endswith("/") and self.ws_uri.path:
            places = exc.response.headers.get_all("Location")
            if any(place.endswith(f"{self.ws_uri.path}/") for place in places):
                return f"{self.uri}/"
        return exc


async def id_at(address: Address, seconds: float) -> str | None:
    """The id of the server at `address`, or None if none answers in time. It is told nothing."""
    tls = unchecked() if address.secure else None
    try:
        link = await _Connect(address.url, ssl=tls, proxy=None, open_timeout=seconds, logger=_SILENT)
    except (OSError, WebSocketException):
        return None
    link.transport.abort()
    return server_id_of(link)


class Dialler:
    """Attempts overlap, so one that hangs on a dead network does not delay the one that will work."""

    def __init__(self, address: Address, tls: ssl.SSLContext | None) -> None:
        self.address = address
        self.route: Route = address.host, address.port
        """The host and port that worked last."""
        self.server_id = ""
        """The id of the server reached last. Another route is taken only if it leads to the same one."""
        self.other_routes: Callable[[], Sequence[Route]] = tuple
        self._tls = (tls or system_trust()) if address.secure else None
        self._attempts: dict[asyncio.Task[ClientConnection], Route] = {}
        self._next_round = 0.0

    def for_same_server(self) -> "Dialler":
        """Another dialler for the same server, which goes wherever this one last found it."""
        other = Dialler(self.address, self._tls)
        other.server_id, other.other_routes = self.server_id, lambda: [self.route]
        return other

    async def dial(self) -> ClientConnection | str:
        """A new connection, or why an attempt at one failed. Call again to keep trying."""
        loop, dialled = asyncio.get_running_loop(), (self.address.host, self.address.port)
        while True:
            if loop.time() >= self._next_round:
                self._next_round = loop.time() + random.uniform(*PAUSE)
                for route in dict.fromkeys([self.route, dialled, *self.other_routes()]):
                    self._attempts[asyncio.create_task(self._attempt(route))] = route
            pause = max(0.0, self._next_round - loop.time())
            if not self._attempts:
                await asyncio.sleep(pause)
                continue
            done, _ = await asyncio.wait(self._attempts, timeout=pause, return_when=asyncio.FIRST_COMPLETED)
            for attempt in done:
                route = self._attempts.pop(attempt)
                if error := attempt.exception():
                    if route == self.route:
                        return _cause(error)
                elif route == dialled or server_id_of(attempt.result()) == self.server_id:
                    self.cancel_attempts()
                    self.route, self.server_id = route, server_id_of(attempt.result())
                    return attempt.result()
                else:
                    attempt.result().transport.abort()

    def cancel_attempts(self) -> None:
        """Give up the attempts that are under way."""
        for attempt in self._attempts:
            attempt.cancel()
            attempt.add_done_callback(_discard)
        self._attempts.clear()

    async def _attempt(self, route: Route) -> ClientConnection:
        options: dict[str, Any] = {"host": route[0], "port": route[1], "ssl": self._tls, **KEEPALIVE}
        return await _Connect(
            self.address.url,
            proxy=None,
            compression=None,
            open_timeout=ATTEMPT_SECONDS,
            max_size=256 * 1024,
            max_queue=1024,  # Deep enough that pings are still answered while the reader is busy.
            logger=_SILENT,
            **options,
        )


def _discard(attempt: asyncio.Task[ClientConnection]) -> None:
    if not attempt.cancelled() and not attempt.exception():
        attempt.result().transport.abort()
