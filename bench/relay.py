"""A TCP relay between one player and the server, which cuts the link in chosen ways."""

import asyncio
import random
import socket
import struct
from collections import Counter
from contextlib import suppress

from server_process import HOST

ANY_TIME = "at a random moment"
INTENT_LOST = "with an intent on its way"
INTENT_LATE = "with an intent that arrives late"
DELTA_LOST = "between an intent and its delta"
TRAPS = (INTENT_LOST, INTENT_LATE, DELTA_LOST)
_LINGER = struct.pack("ii", 1, 0)
_UNAWARE_SECONDS = 0.6


class Network:
    """What all the relays share."""

    def __init__(self, server):
        self.server = server
        self.cuts = Counter()
        self.after_intent = None
        """Called as soon as an intent has been passed to the server."""


class _End(asyncio.Protocol):
    def __init__(self, on_data, on_lost):
        self.data_received, self._on_lost = on_data, on_lost
        self.transport = None

    def connection_made(self, transport):
        self.transport = transport

    def connection_lost(self, exc):
        self._on_lost()

    @property
    def is_open(self):
        return self.transport is not None and not self.transport.is_closing()

    def write(self, data):
        if self.is_open:
            self.transport.write(data)

    def close(self):
        if self.is_open:
            self.transport.close()

    def reset(self):
        if self.is_open:
            with suppress(OSError):
                self.transport.get_extra_info("socket").setsockopt(
                    socket.SOL_SOCKET, socket.SO_LINGER, _LINGER
                )
            self.transport.abort()


class _Pipe:
    """One connection through the relay."""

    def __init__(self, network):
        self._network = network
        self.client = _End(self._from_client, self._lost)
        self._server = _End(self._from_server, self._lost)
        self.intent_due, self.trap = False, None
        self._awaiting_delta = self._over = False
        self._early = b""
        self._dialling = asyncio.get_running_loop().create_task(self._dial())

    async def _dial(self):
        if port := self._network.server.port:
            with suppress(OSError):
                await asyncio.get_running_loop().create_connection(lambda: self._server, HOST, port)
        await asyncio.sleep(0)  # By now the client's end has its transport.
        if self._over or not self._server.is_open:
            self._over = True
            self.client.reset()
            self._server.reset()
        self._server.write(self._early)
        self._early = None

    def _from_client(self, data):
        if self._over:
            return
        if self._early is not None:
            self._early += data
        elif not self.intent_due or data[0] != 0x82:  # Pings and pongs are not binary frames.
            self._server.write(data)
        else:
            self.intent_due = False
            self._pass_intent(data)

    def _pass_intent(self, data):
        if self.trap == INTENT_LOST:
            self._server.write(data[: random.randrange(len(data))])
            self.cut(INTENT_LOST)
        elif self.trap == INTENT_LATE:
            # It races the player's return, and perhaps the same move sent again.
            delay = _UNAWARE_SECONDS * random.random() ** 4
            asyncio.get_running_loop().call_later(delay, self._server.write, data)
            self.cut(INTENT_LATE, {self.client: 0, self._server: delay + 0.05})
        else:
            self._server.write(data)
            self._awaiting_delta = self.trap == DELTA_LOST
            if self._network.after_intent:
                self._network.after_intent()

    def _from_server(self, data):
        if self._over:
            return
        if self._awaiting_delta:
            self.client.write(data[: random.randrange(len(data))])
            self.cut(DELTA_LOST)
        else:
            self.client.write(data)

    def cut(self, when, delays=None):
        """Reset both ends, or one at once while the other hears nothing for a while."""
        if self._over or not (self.client.is_open and self._server.is_open):
            return
        self._over = True
        self._network.cuts[when] += 1
        if delays is None:
            later = random.uniform(0, _UNAWARE_SECONDS)
            pair = random.choice([(0, 0), (0, later), (later, 0)])
            delays = dict(zip((self.client, self._server), pair, strict=True))
        for end, delay in delays.items():
            asyncio.get_running_loop().call_later(delay, end.reset)

    def _lost(self):
        if not self._over:
            self._over = True
            self.client.close()
            self._server.close()


class Relay:
    """Use with `async with`. The player dials `address`, which stays the same when the server restarts."""

    def __init__(self, network):
        self._network = network
        self._pipe = None

    async def __aenter__(self):
        self._listener = await asyncio.get_running_loop().create_server(self._accept, HOST, 0)
        self.address = f"{HOST}:{self._listener.sockets[0].getsockname()[1]}"
        return self

    async def __aexit__(self, *_):
        self._listener.close()

    def cut(self):
        if self._pipe:
            self._pipe.cut(ANY_TIME)

    def expect_intent(self, trap=None):
        """The next message from the player is a move. A `trap` says how to cut the link then."""
        if self._pipe:
            self._pipe.intent_due, self._pipe.trap = True, trap

    def _accept(self):
        self._pipe = _Pipe(self._network)
        return self._pipe.client
