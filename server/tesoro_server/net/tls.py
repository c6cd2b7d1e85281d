"""Accepting connections under TLS.

The event loop could do it alone, but it would hide each socket until its handshake was over, and
enough that never begin one would use up every file that the server may open.
"""

import asyncio
import socket
import ssl
from contextlib import suppress

from tesoro_server.net.connection import HELLO_SECONDS, Connection
from tesoro_server.net.open_sockets import OpenSockets


class Handshake:
    """A socket that counts as open, and can be closed to make room, before it is a Connection."""

    def __init__(self, open_sockets: OpenSockets, sock: socket.socket, context: ssl.SSLContext) -> None:
        self._socket = sock
        self._task = asyncio.create_task(self._negotiate(open_sockets, context))
        open_sockets.add_handshake(self)

    async def _negotiate(self, open_sockets: OpenSockets, context: ssl.SSLContext) -> None:
        try:
            await asyncio.get_running_loop().connect_accepted_socket(
                lambda: Connection(open_sockets),
                self._socket,
                ssl=context,
                ssl_handshake_timeout=HELLO_SECONDS,
            )
        except OSError:
            open_sockets.count_cut("not_tls")
        finally:
            open_sockets.remove(self)

    def abort(self) -> None:
        # The event loop owns the socket, and closes it when it sees the end.
        with suppress(OSError):
            self._socket.shutdown(socket.SHUT_RDWR)


async def accept(listener: socket.socket, context: ssl.SSLContext, open_sockets: OpenSockets) -> None:
    """Take connections until cancelled."""
    loop = asyncio.get_running_loop()
    listener.setblocking(False)
    while True:
        try:
            sock, _ = await loop.sock_accept(listener)
        except OSError:  # The peer has already gone, or no file is free just now.
            await asyncio.sleep(0.05)
        else:
            Handshake(open_sockets, sock, context)
            await asyncio.sleep(0)  # With more waiting, accepting would not let anything else run.
