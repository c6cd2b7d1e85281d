"""Keeps track of the open sockets: limits their number, checks secrets and looks for silent links."""

import hashlib
import hmac
import logging
import unicodedata
from itertools import cycle
from typing import Protocol

from tesoro_protocol.commands import Hello
from tesoro_protocol.errors import Close, Refusal
from tesoro_server.core.admission import hashed
from tesoro_server.engine.engine import Engine
from tesoro_server.http.routes import HttpRoutes
from tesoro_server.net.guesses import Check, Guesses
from tesoro_server.scheduling.one_at_a_time import OneAtATime

_GROUPS = 5
"""Connections are checked for silence in this many groups, so that their pings do not all go at once."""

_CUTS = {
    "no_hello": (logging.INFO, "closed a connection that sent no hello in time"),
    "not_http": (logging.INFO, "closed a connection that did not speak HTTP"),
    "not_tls": (logging.INFO, "a connection failed the TLS handshake; did it use wss:// and --tls-ca?"),
    "too_big": (logging.INFO, "closed a connection that sent a message over 4 KiB"),
    "silent": (logging.INFO, "closed a connection that had gone silent"),
    "slow_reader": (logging.WARNING, "dropped a client that had stopped reading"),
    "flooding": (logging.WARNING, "dropped a client that kept sending too fast; see --max-rate"),
    "crowded_out": (logging.WARNING, "too many sockets are open; closed the oldest that had sent no hello"),
}


class Socket(Protocol):
    def abort(self) -> None: ...


class ConnectedSocket(Socket, Protocol):
    """A socket that is past any TLS handshake."""

    def close(self, code: Close) -> None: ...

    def check_silence(self) -> None: ...


def _digest(password: str) -> bytes:
    # Equal lengths keep the comparison's time from telling the password's length.
    return hashlib.sha256(unicodedata.normalize("NFC", password).encode(errors="replace")).digest()


class OpenSockets:
    def __init__(
        self,
        engine: Engine,
        routes: HttpRoutes,
        password: str | None,
        desk_key: str,
        max_rate: float,
        max_sockets: int,
    ) -> None:
        self.engine = engine
        self.clock = engine.clock
        self.routes = routes
        self.http_answers = OneAtATime(self.clock)
        self.max_rate = max_rate
        self.connections: dict[Socket, set[ConnectedSocket]] = {}
        """Each connection, and the group that it is checked with."""
        self.handshakes: set[Socket] = set()
        """Sockets that have been accepted and are not connections yet."""
        self._ungreeted: dict[Socket, None] = {}
        """Oldest first."""
        self._stopped = False
        self._password = _digest(password) if password else None
        self._desk_key = _digest(desk_key)
        self._guesses = Guesses(self.clock)
        self._max_sockets = max_sockets
        self._groups = [set[ConnectedSocket]() for _ in range(_GROUPS)]
        self._to_join, self._to_check = cycle(self._groups), cycle(self._groups)
        self._alarm = self.clock.call_later(1 / _GROUPS, self._check_next_group)

    @property
    def ungreeted_count(self) -> int:
        """Sockets that have not said hello, which includes all that are being sent an HTTP answer."""
        return len(self._ungreeted)

    def add(self, connection: ConnectedSocket) -> None:
        group = self.connections[connection] = next(self._to_join)
        group.add(connection)
        self._make_room(connection)

    def add_handshake(self, handshake: Socket) -> None:
        self.handshakes.add(handshake)
        self._make_room(handshake)

    def _make_room(self, newcomer: Socket) -> None:
        self._ungreeted[newcomer] = None
        if self._stopped:
            newcomer.abort()
        # The newest stays, since it may be a seated player, and nobody can tell before its hello.
        elif len(self.connections) + len(self.handshakes) > self._max_sockets:
            oldest = next(iter(self._ungreeted))
            del self._ungreeted[oldest]
            self.count_cut("crowded_out")
            oldest.abort()

    def remove(self, gone: Socket) -> None:
        self.connections.pop(gone, set()).difference_update([gone])
        self.handshakes.discard(gone)
        self._ungreeted.pop(gone, None)

    def in_turn(self, address: str, hello: Hello, check: Check) -> None:
        """Call `check` now or, if the hello could be one of many guesses, later."""
        if hello.desk is None and not (self._password and hello.password):
            check()
            return
        known = self.engine.handler.registry.by_token.get(hashed(hello.token)) if hello.token else None
        # Anyone who is let in can get any number of tokens, so a player's is no pass for guessing the key.
        known_id = known.id if known and (hello.desk is None or known.role == "desk") else None
        self._guesses.submit(address, check, known_id)

    def check_hello(self, connection: Socket, hello: Hello) -> None:
        """Let a hello through to the engine, or raise Refusal."""
        if hello.desk is not None:
            if not hmac.compare_digest(self._desk_key, _digest(hello.desk)):
                self.engine.throttle.log(self.clock.time(), logging.WARNING, "someone gave a wrong desk key")
                raise Refusal("bad_key", ref=hello.ref)
        elif self._password and not hmac.compare_digest(self._password, _digest(hello.password or "")):
            if hello.password:
                self.engine.throttle.log(self.clock.time(), logging.WARNING, "someone gave a wrong password")
            raise Refusal("bad_password", ref=hello.ref)
        self._ungreeted.pop(connection, None)

    def count_cut(self, cause: str) -> None:
        if not self._stopped:
            self.engine.metrics.cuts[cause] += 1
            self.engine.throttle.log(self.clock.time(), *_CUTS[cause])

    def close_all(self) -> None:
        """Tell every peer that the server is going away, and let no more in."""
        self._stopped = True
        self._alarm.cancel()
        for handshake in list(self.handshakes):
            handshake.abort()
        for connection in [connection for group in self._groups for connection in group]:
            connection.close(Close.GOING_AWAY)

    def _check_next_group(self) -> None:
        self._alarm = self.clock.call_later(1 / _GROUPS, self._check_next_group)
        for connection in list(next(self._to_check)):
            connection.check_silence()
