"""The addresses that lead to the listening sockets, followed as they change."""

import asyncio
import socket
from collections.abc import Callable
from ipaddress import ip_address
from typing import NamedTuple

from tesoro_server.net.addresses import OwnAddress, own_addresses
from tesoro_server.net.interfaces import IP

RECHECK_SECONDS = 3.0


class Endpoint(NamedTuple):
    """One way to reach the server."""

    ip: IP
    via: str | None
    port: int
    secure: bool

    @property
    def _place(self) -> str:
        return f"[{self.ip}]:{self.port}" if self.ip.version == 6 else f"{self.ip}:{self.port}"

    @property
    def address(self) -> str:
        """What to give `tesoro-client`."""
        return f"wss://{self._place}" if self.secure else self._place

    @property
    def page(self) -> str:
        """What to open in a browser."""
        return f"{'https' if self.secure else 'http'}://{self._place}/"


class Reachable:
    def __init__(self, listeners: list[socket.socket], secure: bool) -> None:
        self._port: int = listeners[0].getsockname()[1]
        self._secure = secure
        self._fixed: list[IP] = []
        self._versions: set[int] = set()
        """Those of IP in which every interface is listened on."""
        for listener in listeners:
            ip = ip_address(listener.getsockname()[0])
            if not ip.is_unspecified:
                self._fixed.append(ip)
            elif ip.version == 6 and not listener.getsockopt(socket.IPPROTO_IPV6, socket.IPV6_V6ONLY):
                self._versions |= {4, 6}
            else:
                self._versions.add(ip.version)
        self._fixed.sort(key=lambda ip: (ip.is_loopback, ip.version))
        self._watchers: list[Callable[[list[Endpoint]], object]] = []
        self.endpoints = self._find()
        """The best first. There is always one."""

    @property
    def is_loopback_only(self) -> bool:
        return not self._versions and all(ip.is_loopback for ip in self._fixed)

    def watch(self, watcher: Callable[[list[Endpoint]], object]) -> None:
        """Give `watcher` the endpoints now, and again after each change."""
        self._watchers.append(watcher)
        watcher(self.endpoints)

    async def follow(self) -> None:
        """Look for changes until cancelled."""
        while self._versions:
            await asyncio.sleep(RECHECK_SECONDS)
            # In a thread, since a system can take tens of milliseconds to list its interfaces.
            if (found := await asyncio.to_thread(self._find)) != self.endpoints:
                self.endpoints = found
                for watcher in self._watchers:
                    watcher(found)

    def _find(self) -> list[Endpoint]:
        found = [OwnAddress(ip) for ip in self._fixed]
        if self._versions:
            found += [own for own in own_addresses() if own.ip.version in self._versions]
        loopback = OwnAddress(ip_address("127.0.0.1" if 4 in self._versions else "::1"))
        return [Endpoint(own.ip, own.via, self._port, self._secure) for own in found or [loopback]]
