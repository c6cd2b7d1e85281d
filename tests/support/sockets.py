"""A server on loopback in this process, and raw clients for it or for a server process."""

import asyncio
import functools
import importlib.util
import inspect
import io
import socket
import ssl
from collections import namedtuple
from contextlib import asynccontextmanager, suppress
from http.client import parse_headers

import msgpack
import psutil
import pytest
import trustme
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed
from websockets.frames import Frame, Opcode

from tesoro_server.core.settings import Policy
from tesoro_server.server import Config, serve
from tests.support.clock import FakeClock
from tests.support.follower import Follower
from tests.support.rig import Entropy, metric
from tests.support.waiting import until

LOOPS = ["asyncio", "uvloop"] if importlib.util.find_spec("uvloop") else ["asyncio"]
PATIENCE = 30
HttpAnswer = namedtuple("HttpAnswer", "status headers body")

HANDSHAKE = (
    b"GET / HTTP/1.1\r\nHost: 127.0.0.1\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
    b"Sec-WebSocket-Key: dGhlIHNhbXBsZSBub25jZQ==\r\nSec-WebSocket-Version: 13\r\n\r\n"
)


def frame(payload=b"", opcode=Opcode.BINARY, fin=True):
    return Frame(opcode, payload, fin).serialize(mask=True)


def message(t, **fields):
    return frame(msgpack.packb({"t": t, **fields}))


def on_both_loops(test):
    """Run an async test once on plain asyncio and once on uvloop, where there is one."""

    @functools.wraps(test)
    def run(event_loop_name, **fixtures):
        factory = importlib.import_module(event_loop_name).new_event_loop
        with asyncio.Runner(loop_factory=factory) as runner:
            runner.run(test(**fixtures))

    extra = inspect.Parameter("event_loop_name", inspect.Parameter.POSITIONAL_OR_KEYWORD)
    run.__signature__ = inspect.Signature([extra, *inspect.signature(test).parameters.values()])
    del run.__wrapped__
    return pytest.mark.parametrize("event_loop_name", LOOPS)(run)


def certificate(folder):
    """Files for --tls-cert and --tls-key, and a client's context that trusts them."""
    authority = trustme.CA()
    issued = authority.issue_cert("127.0.0.1")
    cert, key = folder / "cert.pem", folder / "key.pem"
    issued.cert_chain_pems[0].write_to_path(cert)
    issued.private_key_pem.write_to_path(key)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    authority.configure_trust(context)
    return cert, key, context


def servers_end(transport):
    """The descriptor that this process holds for the other end of a client's connection, if any."""
    client = transport.get_extra_info("sockname")
    return next((link.fd for link in psutil.Process().net_connections() if link.raddr == client), None)


class Client(Follower):
    """A WebSocket that is read all the time."""

    def __init__(self, ws):
        super().__init__()
        self.ws = ws
        self._news = asyncio.Event()
        self._reader = asyncio.create_task(self._read())

    async def _read(self):
        try:
            with suppress(ConnectionClosed):
                async for payload in self.ws:
                    self.receive(payload)
                    self._news.set()
        finally:
            self._news.set()

    async def until(self, condition):
        """Wait for the message that makes `condition()` true. Raises EOFError if the link ends first."""
        async with asyncio.timeout(PATIENCE):
            while not condition():
                if self._reader.done():
                    raise EOFError(f"closed with {self.ws.close_code}")
                self._news.clear()
                await self._news.wait()

    async def post(self, t, **fields):
        await self.ws.send(msgpack.packb({"t": t, **fields}))

    async def exchange(self, payload):
        """Send a frame, and return the next message."""
        seen = len(self.inbox)
        await self.ws.send(payload)
        await self.until(lambda: len(self.inbox) > seen)
        return self.inbox[seen]

    async def ask(self, t, **fields):
        return await self.exchange(msgpack.packb({"t": t, **fields}))

    async def play(self):
        """Play the game that is on, or about to be, to its end: stop with an even pile, otherwise roll."""
        while True:
            await self.until(lambda: self.is_on_turn or self.state["result"])
            state, step = self.state, self.state["step"]
            if state["result"]:
                return state["result"]
            stops = state["may_stop"] and state["gold"][state["turn"]] % 2 == 0
            await self.post("stop" if stops else "roll", step=step)
            await self.until(lambda step=step: self.state["step"] > step)

    async def close_code(self):
        await asyncio.wait_for(asyncio.shield(self._reader), PATIENCE)
        return self.ws.close_code


class Endpoint:
    """Ways to reach a server on loopback. `hang_up` ends every connection that was made."""

    def __init__(self, port, tls=None):
        self.port = port
        self.tls = tls
        self._transports = []

    async def dial(self, path="/", **options):
        ws = await connect(
            f"{'wss' if self.tls else 'ws'}://127.0.0.1:{self.port}{path}",
            **{"ssl": self.tls, "proxy": None, "ping_interval": None, "open_timeout": PATIENCE, **options},
        )
        self._transports.append(ws.transport)
        return Client(ws)

    async def connect(self, name="Ann", **hello):
        """A client that has had its lobby, its snapshot or its error."""
        client = await self.dial()
        await client.post("hello", **{"v": 1, "name": name, **hello})
        await client.until(lambda: client.state or client.lobby or client.got("error"))
        return client

    async def table(self, *names, **options):
        host, *guests = clients = [await self.connect(name) for name in names]
        await host.post("create", **options)
        await host.until(lambda: host.state)
        for guest in guests:
            await guest.post("join", code=host.code)
            await guest.until(lambda guest=guest: guest.state)
        for client in clients:
            await client.until(lambda client=client: len(client.names) == len(names))
        return clients

    async def stream(self, data=b""):
        """A bare connection, with a small receive buffer, that has sent `data`."""
        sock = socket.socket()
        sock.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
        sock.connect(("127.0.0.1", self.port))
        name = "127.0.0.1" if self.tls else None
        reader, writer = await asyncio.open_connection(sock=sock, ssl=self.tls, server_hostname=name)
        self._transports.append(writer.transport)
        writer.write(data)
        return reader, writer

    async def answer_to(self, data):
        """Everything that the server says to `data` before it hangs up."""
        reader, writer = await self.stream(data)
        answer = await asyncio.wait_for(reader.read(), PATIENCE)
        writer.close()
        return answer

    async def fetch(self, path, method="GET", **headers):
        """An HTTP answer. Underscores in the headers' names stand for hyphens."""
        headers = {"Host": "games.example:5272", "Connection": "close", **headers}
        fields = "".join(f"{name.replace('_', '-')}: {value}\r\n" for name, value in headers.items())
        answer = io.BytesIO(await self.answer_to(f"{method} {path} HTTP/1.1\r\n{fields}\r\n".encode()))
        return HttpAnswer(int(answer.readline().split()[1]), parse_headers(answer), answer.read())

    async def get(self, path, method="GET"):
        answer = await self.fetch(path, method)
        return answer.status, answer.body.decode()

    async def metric(self, name):
        return metric((await self.get("/metrics"))[1], name)

    def hang_up(self):
        for transport in self._transports:
            transport.abort()


class Server(Endpoint):
    def __init__(self, running, clock, tls):
        super().__init__(running.port, tls)
        self.running = running
        self.clock = clock

    async def until_metric(self, name, value):
        await until(lambda: metric(self.running.engine.metrics.text(), name) == value)


@asynccontextmanager
async def running(folder, *, secure=False, policy=None, **config):
    """A server with a fake clock. The test fails if the event loop had an exception to report."""
    loop, troubles, tls = asyncio.get_running_loop(), [], None
    loop.set_exception_handler(lambda _, context: troubles.append(context))
    if secure:
        config["tls_cert"], config["tls_key"], tls = certificate(folder)
    policy = Policy(**{"bot_delay": 0, **(policy or {})})
    config = Config(folder / "data", folder / "cache", "127.0.0.1", 0, policy, **config)
    clock = FakeClock(loop)
    async with serve(config, clock=clock, entropy=Entropy()) as started:
        server = Server(started, clock, tls)
        try:
            yield server
        finally:
            server.hang_up()
    assert not troubles
