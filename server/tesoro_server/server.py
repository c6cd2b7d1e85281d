"""Puts the parts together into a running server, and takes them apart again."""

import asyncio
import logging
import os
import secrets
import socket
import tempfile
from collections.abc import AsyncIterator, Coroutine
from contextlib import AsyncExitStack, asynccontextmanager, closing, suppress
from dataclasses import dataclass, field
from pathlib import Path

from msgspec.structs import replace

from tesoro_protocol import DEFAULT_PORT
from tesoro_protocol.messages import ServerAddress
from tesoro_protocol.text import printable
from tesoro_server.core.chance import Entropy
from tesoro_server.core.settings import Policy
from tesoro_server.desk import desk_key
from tesoro_server.engine.engine import Engine
from tesoro_server.folders import default_cache
from tesoro_server.host.awake import Awake
from tesoro_server.http.routes import HttpRoutes
from tesoro_server.net import listen
from tesoro_server.net.accept import accept
from tesoro_server.net.announce import announce
from tesoro_server.net.connection import LINGER_SECONDS
from tesoro_server.net.open_sockets import OpenSockets
from tesoro_server.net.reachable import Endpoint, Reachable
from tesoro_server.problems import StartupError
from tesoro_server.scheduling.clock import Clock
from tesoro_server.solver.provider import SolutionProvider
from tesoro_server.storage.store import Store

log = logging.getLogger("tesoro")

MAX_SERVER_NAME = 40
_SPARE_SOCKETS = 4096
"""Beyond --max-connections: for seated players returning, and for those yet to say hello."""
_SPARE_FILES = 256


@dataclass(frozen=True)
class Config:
    data: Path | None = None
    """None for a server that saves nothing."""
    cache: Path | None = field(default_factory=default_cache)
    """None for a temporary folder."""
    host: str | None = None
    port: int = DEFAULT_PORT
    policy: Policy = field(default_factory=Policy)
    max_rate: float = 50
    password: str | None = field(default=None, repr=False)
    tls_cert: Path | None = None
    tls_key: Path | None = None
    origins: tuple[str, ...] = ()
    name: str | None = None
    announce: bool = True
    record_from: tuple[Path, ...] = ()
    """Data folders whose records a server with no `data` serves as one. They are only read."""
    desk_key: str | None = field(default_factory=lambda: os.environ.get("TESORO_DESK_KEY"), repr=False)
    """None for the one in the data folder."""


@dataclass(frozen=True)
class Running:
    engine: Engine
    server_id: str
    port: int
    reachable: Reachable
    desk_key: str = field(repr=False)

    @property
    def own_page(self) -> str:
        """The page's address for a browser on this machine."""
        endpoints = self.reachable.endpoints
        # Loopback outlasts a change of network, but a certificate names the address that players dial.
        return next((e for e in endpoints if e.ip.is_loopback and not e.secure), endpoints[0]).page

    @property
    def desk_link(self) -> str:
        """It holds the key, so it is for nobody but whoever runs the server."""
        return desk_key.link(self.own_page, self.desk_key)


def _for_others(endpoints: list[Endpoint]) -> tuple[ServerAddress, ...]:
    return tuple(ServerAddress(e.address, e.via) for e in endpoints if not e.ip.is_loopback)


def _fit_file_limit(policy: Policy) -> tuple[Policy, int]:
    """The policy and the number of sockets that the system's limit on open files leaves room for."""
    files = listen.raise_file_limit(policy.max_connections + _SPARE_SOCKETS + _SPARE_FILES)
    sockets = files - min(_SPARE_FILES, files // 4)
    most = sockets - sockets // 10
    if most < policy.max_connections and sockets < policy.max_connections + _SPARE_SOCKETS:
        log.info("the system allows %d open files, so at most %d may connect", files, most)
        policy = replace(policy, max_connections=most)
    return policy, sockets


def _temporary_folder(stack: AsyncExitStack) -> Path:
    try:
        folder = tempfile.TemporaryDirectory(prefix="tesoro-", ignore_cleanup_errors=True)
    except OSError:
        raise StartupError("There is no folder to write to.", "Choose one with --data.") from None
    return Path(stack.enter_context(folder))


async def _stop(engine: Engine, open_sockets: OpenSockets, listeners: list[socket.socket]) -> None:
    for listener in listeners:
        listener.close()
    engine.stop()
    open_sockets.close_all()
    with suppress(TimeoutError):
        async with asyncio.timeout(LINGER_SECONDS):
            while open_sockets.connections or open_sockets.handshakes:
                await asyncio.sleep(0.01)
    for connection in list(open_sockets.connections):
        connection.abort()


def _run_until_exit(stack: AsyncExitStack, work: Coroutine[None, None, None]) -> None:
    task = asyncio.create_task(work)

    async def cancel() -> None:
        task.cancel()
        await asyncio.wait([task], timeout=2)

    stack.push_async_callback(cancel)


@asynccontextmanager
async def serve(
    config: Config, *, clock: Clock | None = None, entropy: Entropy = secrets.token_bytes
) -> AsyncIterator[Running]:
    """Run a server for the length of the block. Raises StartupError."""
    loop = asyncio.get_running_loop()
    async with AsyncExitStack() as stack:
        context = listen.tls_context(config.tls_cert, config.tls_key) if config.tls_cert else None
        secure = context is not None
        sockets = listen.bind(config.host, config.port)
        for listener in sockets:
            stack.enter_context(listener)
        port = sockets[0].getsockname()[1]
        store = stack.enter_context(closing(Store(config.data)))
        if config.data is None and config.record_from:
            await asyncio.to_thread(store.copy_records, config.record_from)
        provider = SolutionProvider(
            config.cache or _temporary_folder(stack), lambda variant: engine.solved(variant)
        )
        stack.push_async_callback(provider.close)

        policy, max_sockets = _fit_file_limit(config.policy)
        engine: Engine = Engine(policy, store, clock or loop, entropy, provider)
        stack.push_async_callback(engine.record_for_desk.close)
        stack.enter_context(closing(Awake(engine.clock, engine.activity)))
        routes = HttpRoutes(engine, store.server_id, config.origins, secure)
        key = config.desk_key or desk_key.find_or_make(config.data)
        open_sockets = OpenSockets(engine, routes, config.password, key, config.max_rate, max_sockets)
        stack.push_async_callback(_stop, engine, open_sockets, sockets)
        # Sockets that are closed to make room keep their files for a few passes of the event loop.
        at_once = max(1, min(_SPARE_FILES, max_sockets // 3) // 8)
        for listener in sockets:
            listener.listen(listen.BACKLOG)
            _run_until_exit(stack, accept(listener, context, open_sockets, at_once))
        if store.path:
            waiting = len(engine.handler.registry.tables)
            log.info("games are saved in %s; tables waiting there: %d", store.path, waiting)

        reachable = Reachable(sockets, secure)
        reachable.watch(lambda endpoints: engine.computer.set_addresses(_for_others(endpoints)))
        _run_until_exit(stack, reachable.follow())
        if config.announce and not reachable.is_loopback_only:
            name = printable(config.name or socket.gethostname().partition(".")[0], MAX_SERVER_NAME)
            _run_until_exit(stack, announce(name, store.server_id, reachable))
        yield Running(engine, store.server_id, port, reachable, key)
