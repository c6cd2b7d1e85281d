"""What the desk is shown of the server's own computer, and what it can do there."""

import sys
from collections.abc import Callable
from typing import assert_never

from tesoro_protocol.codec import encode
from tesoro_protocol.desk_commands import HostCommand, StopServer, UseAddress
from tesoro_protocol.desk_messages import Done, Hosting
from tesoro_protocol.messages import Addresses, Error, Message, ServerAddress
from tesoro_server.core.registry import Registry
from tesoro_server.scheduling.clock import Clock

PATIENCE = 60.0
"""Seconds without another device after which the desk offers help."""
_SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, "linux")


class HostComputer:
    def __init__(self, registry: Registry, clock: Clock) -> None:
        self._registry = registry
        self._clock = clock
        self._started = clock.time()
        self._preferred: str | None = None
        self.addresses: tuple[ServerAddress, ...] | None = None
        """How others can reach the server, the best first."""
        self.is_reached = False
        self.stop: Callable[[], object] | None = None
        """Stops the server. None where that is another program's business."""

    def view(self) -> Hosting:
        unreached = "waiting" if self._clock.time() - self._started < PATIENCE else "nobody"
        return Hosting(_SYSTEM, "reached" if self.is_reached else unreached, self.stop is not None)

    def set_addresses(self, found: tuple[ServerAddress, ...]) -> None:
        """Tell the peers on this machine of a change."""
        addresses = tuple(sorted(found, key=lambda each: each.address != self._preferred))
        if addresses != self.addresses:
            self.addresses, payload = addresses, encode(Addresses(addresses))
            for link in [link for link in self._registry.by_link if link.is_local]:
                link.send(payload)

    def carry_out(self, command: HostCommand) -> Message | None:
        """Returns the answer, if there is one."""
        match command:
            case UseAddress():
                if all(each.address != command.address for each in self.addresses or ()):
                    return Error("bad_message", "That is not one of the server's addresses.", command.ref)
                self._preferred = command.address
                self.set_addresses(self.addresses or ())
            case StopServer():
                if self.stop is None:
                    return Error("wrong_phase", "This server stops with the game that hosts it.", command.ref)
                self.stop()
            case _:
                assert_never(command)
        return None if command.ref is None else Done(command.ref)
