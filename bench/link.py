"""A WebSocket client light enough for 10,000 connections on one core.

It reads frames itself, since a driver that costs more for each move than the server does could
never make the server run flat out.
"""

import asyncio
import base64
import os

import msgpack
from harness import Failed
from server_process import HOST
from websockets.frames import Frame, Opcode

_BINARY, _PING = 0x82, 0x89
"""First bytes of whole frames. The servers here send no fragments, and nothing as long as 64 KiB."""


class Link(asyncio.Protocol):
    """`on_delta` gets each delta, and `on_trouble` a Failed after an error or the link's loss."""

    def __init__(self, on_delta=None, on_trouble=None):
        self.id = self.token = None
        self.bytes_read = self.lobbies_read = 0
        self.trouble = None
        self._on_delta, self._on_trouble = on_delta, on_trouble
        self._transport = None
        self._buffer = b""
        self._upgraded = False
        self._wanted = self._answer = None

    async def open(self, port, name, token=None, desk=None):
        """Connect and say hello. Returns the lobby or, for a player who is resumed at a table, a snapshot."""
        await asyncio.get_running_loop().create_connection(lambda: self, HOST, port)
        self._transport.write(
            f"GET / HTTP/1.1\r\nHost: {HOST}:{port}\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
            f"Sec-WebSocket-Key: {base64.b64encode(os.urandom(16)).decode()}\r\n"
            "Sec-WebSocket-Version: 13\r\n\r\n".encode()
        )
        await self._expect("upgrade")
        hello = {"t": "hello", "v": 1, "name": name, "token": token, "desk": desk}
        return await self.ask(hello, "lobby", "snapshot", "desk")

    def send(self, message):
        self._write(Opcode.BINARY, msgpack.packb(message))

    async def ask(self, message, *answers):
        """Send a message, and return the next one that is of a kind in `answers`."""
        self.send(message)
        return await self._expect(*answers)

    def ping(self):
        self._write(Opcode.PING, b"ping")

    def close(self):
        self._on_trouble = None
        if self._transport:
            self._transport.abort()

    def connection_made(self, transport):
        self._transport = transport

    def connection_lost(self, exc):
        self._fail(f"a connection was lost ({exc or 'closed by the server'})")

    def data_received(self, data):
        self.bytes_read += len(data)
        data, at = self._buffer + data, 0
        if not self._upgraded:
            if b"\r\n\r\n" not in data:
                self._buffer = data
                return
            head, _, data = data.partition(b"\r\n\r\n")
            if not head.startswith(b"HTTP/1.1 101"):
                self._fail(f"a handshake was refused: {head.splitlines()[0]}")
                return
            self._upgraded = True
            self._take({"t": "upgrade"})
        while at + 2 <= len(data):
            start, length = at + 2, data[at + 1]
            if length >= 126:
                start += 2 if length == 126 else 8
                length = int.from_bytes(data[at + 2 : start])
            if start + length > len(data):
                break
            kind, at = data[at], start + length
            if kind == _BINARY:
                self._read(data[start:at])
            elif kind == _PING:
                self._write(Opcode.PONG, data[start:at])
        self._buffer = data[at:]

    def _read(self, payload):
        # Decoding a crowd's lobbies would hold up the driver, and be taken for the server's latency.
        if self._answer is None and payload.startswith(b"\xa1t\xa5lobby", 1):
            self.lobbies_read += 1
        else:
            self._take(msgpack.unpackb(payload))

    def _take(self, message):
        kind = message["t"]
        if kind == "delta":
            if self._on_delta:
                self._on_delta(message)
        elif kind == "welcome":
            self.id, self.token = message["id"], message["token"]
        elif kind == "error":
            self._fail(f"the server refused a message as {message['code']}")
        elif self._answer and kind in self._wanted and not self._answer.done():
            self._answer.set_result(message)

    async def _expect(self, *kinds):
        if self.trouble:
            raise self.trouble
        self._wanted, self._answer = kinds, asyncio.get_running_loop().create_future()
        try:
            return await self._answer
        finally:
            self._answer = None

    def _write(self, opcode, payload):
        if not self._transport.is_closing():
            self._transport.write(Frame(opcode, payload).serialize(mask=True))

    def _fail(self, text):
        self.trouble = self.trouble or Failed(text)
        if self._answer and not self._answer.done():
            self._answer.set_exception(self.trouble)
        if self._on_trouble:
            self._on_trouble(self.trouble)
