"""Keeps the people in the lobby up to date, without ever holding up a game."""

from typing import Protocol

from tesoro_protocol.codec import encode
from tesoro_protocol.errors import Close
from tesoro_protocol.messages import Listing, Lobby
from tesoro_server.core.registry import Registry
from tesoro_server.scheduling.clock import Clock

INTERVAL = 0.5
SLICE = 10
SLICE_GAP = 0.02
"""Seconds between slices. A crowded lobby hears of changes later, at a fixed cost of 500 sends a second."""


class Recipient(Protocol):
    """A connection, as far as sending goes."""

    @property
    def is_local(self) -> bool:
        """Whether the peer is on the server's own machine."""

    def send(self, payload: bytes) -> None: ...

    def close(self, code: Close) -> None: ...


class LobbyFeed:
    def __init__(self, registry: Registry, clock: Clock) -> None:
        self._registry = registry
        self._clock = clock
        self.shown: dict[Recipient, tuple[Listing, ...]] = {}
        """Everyone in the lobby, and what they last saw of it."""
        self._waiting: list[Recipient] = []
        self._running = self._changed = False

    def changed(self) -> None:
        self._changed = True
        if self.shown and not self._running:
            self._running = True
            self._clock.call_later(INTERVAL, self._begin_round)

    def _begin_round(self) -> None:
        self._changed = False
        self._waiting = list(self.shown)
        self._send_slice()

    def _send_slice(self) -> None:
        listings, behind = self._registry.listings(), list[Recipient]()
        while self._waiting and len(behind) < SLICE:
            recipient = self._waiting.pop()
            if self.shown.get(recipient, listings) != listings:
                behind.append(recipient)
        payload = encode(Lobby(listings)) if behind else b""
        for recipient in behind:
            self.shown[recipient] = listings
            recipient.send(payload)
        if self._waiting:
            self._clock.call_later(SLICE_GAP, self._send_slice)
            return
        self._running = False
        if self._changed:
            self.changed()
