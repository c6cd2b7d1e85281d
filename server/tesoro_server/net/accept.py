"""Accepts connections, with or without TLS.

The event loop's own server would not do. It hides each socket until its TLS handshake is over, so
enough that never begin one would use up every file that the server may open. And on Windows it closes
the listener for good when a peer resets before it is accepted (CPython issue 93821).
"""

import asyncio
import socket
import ssl
from contextlib import suppress
from typing import Any

from tesoro_server.net.connection import ANSWER_SECONDS, HELLO_SECONDS, Connection
from tesoro_server.net.open_sockets import OpenSockets

_RETRY_SECONDS = 0.05
_PEER_IS_GONE = (59, 64, 10057)  # ERROR_UNEXP_NET_ERR, ERROR_NETNAME_DELETED and WSAENOTCONN


class Handshake:
    """A socket that counts as open, and can be closed to make room, before it is a Connection."""

    def __init__(self, open_sockets: OpenSockets, sock: socket.socket, tls: ssl.SSLContext | None) -> None:
        self._socket = sock
        self._task = asyncio.create_task(self._connect(open_sockets, tls))
        open_sockets.add_handshake(self)

    async def _connect(self, open_sockets: OpenSockets, tls: ssl.SSLContext | None) -> None:
        options: dict[str, Any] = {}
        if tls:
            options = {
                "ssl": tls,
                "ssl_handshake_timeout": HELLO_SECONDS,
                "ssl_shutdown_timeout": ANSWER_SECONDS,
            }
        try:
            await asyncio.get_running_loop().connect_accepted_socket(
                lambda: Connection(open_sockets), self._socket, **options
            )
        except OSError as error:
            # A peer that just hangs up was only checking the port, as monitors and discovery do.
            if tls and not isinstance(error, ConnectionResetError | BrokenPipeError):
                open_sockets.count_cut("not_tls")
        finally:
            open_sockets.remove(self)

    def abort(self) -> None:
        # The event loop owns the socket, and closes it when it sees the end.
        with suppress(OSError):
            self._socket.shutdown(socket.SHUT_RDWR)


async def accept(
    listener: socket.socket, tls: ssl.SSLContext | None, open_sockets: OpenSockets, at_once: int
) -> None:
    """Take connections until cancelled, up to `at_once` in a pass of the event loop."""
    loop = asyncio.get_running_loop()
    listener.setblocking(False)
    while True:
        try:
            Handshake(open_sockets, (await loop.sock_accept(listener))[0], tls)
            with suppress(BlockingIOError):
                for _ in range(at_once - 1):
                    Handshake(open_sockets, listener.accept()[0], tls)
        except OSError:  # The peer has already gone, or no file is free just now.
            await asyncio.sleep(_RETRY_SECONDS)
        else:
            await asyncio.sleep(0)  # With more waiting, accepting would not let anything else run.


def ignore_resets(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
    """An exception handler. Windows's event loop reports a peer that has reset as if it were a bug."""
    error = context.get("exception")
    if not (isinstance(error, ConnectionError) or getattr(error, "winerror", None) in _PEER_IS_GONE):
        loop.default_exception_handler(context)
