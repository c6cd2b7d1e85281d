"""Accepting connections under TLS.

The event loop could do it alone, but it would hide each socket until its handshake was over, and
enough that never begin one would use up every file that the server may open.
"""

import asyncio
import socket
import ssl
from contextlib import suppress

from tesoro_server.net.connection import HELLO_SECONDS, Connection
from tesoro_server.net.gate import Gate


class Handshake:
    """A socket that counts at the gate, and can be crowded out, before it is a Connection."""

    def __init__(self, gate: Gate, sock: socket.socket, context: ssl.SSLContext) -> None:
        self._socket = sock
        self._task = asyncio.create_task(self._shake(gate, context))
        gate.expect(self)

    async def _shake(self, gate: Gate, context: ssl.SSLContext) -> None:
        try:
            await asyncio.get_running_loop().connect_accepted_socket(
                lambda: Connection(gate), self._socket, ssl=context, ssl_handshake_timeout=HELLO_SECONDS
            )
        except OSError:
            gate.count_cut("not_tls")
        finally:
            gate.release(self)

    def abort(self) -> None:
        # The event loop owns the socket, and closes it when it sees the end.
        with suppress(OSError):
            self._socket.shutdown(socket.SHUT_RDWR)


async def accept(listener: socket.socket, context: ssl.SSLContext, gate: Gate) -> None:
    """Take connections until cancelled."""
    loop = asyncio.get_running_loop()
    listener.setblocking(False)
    while True:
        try:
            sock, _ = await loop.sock_accept(listener)
        except OSError:  # The peer has already gone, or no file is free just now.
            await asyncio.sleep(0.05)
        else:
            Handshake(gate, sock, context)
            await asyncio.sleep(0)  # With more waiting, accepting would not let anything else run.
