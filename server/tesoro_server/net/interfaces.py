"""Asks the system which network interfaces are connected. Nothing here sends a packet."""

import sys
from contextlib import suppress
from ipaddress import IPv4Address, IPv6Address, ip_address
from typing import NamedTuple

from tesoro_server.net.gateways import default_routes

IP = IPv4Address | IPv6Address


class Interface(NamedTuple):
    name: str
    addresses: tuple[IP, ...]
    metric: int | None = None
    """Of its default route, if it has one."""
    is_tunnel: bool = False
    description: str = ""
    """The adapter's make, on Windows."""


def connected_interfaces(platform: str = sys.platform) -> list[Interface]:
    import ifaddr  # Not at the top: a server on loopback starts sooner without these.
    import psutil

    adapters, links = [], {}
    with suppress(OSError):  # A sandbox may forbid either question.
        adapters = [adapter for adapter in ifaddr.get_adapters() if adapter.ips]
        links = psutil.net_if_stats()
    routes = default_routes(platform, frozenset(str(entry.ip) for a in adapters for entry in a.ips))
    interfaces = []
    for adapter in adapters:
        # On Windows an adapter's own name is a GUID. On Linux, eth0:1 is a further address of eth0.
        name = adapter.ips[0].nice_name if platform == "win32" else adapter.name.partition(":")[0]
        link = links.get(name)
        if link and not link.isup:
            continue
        texts = [entry.ip if isinstance(entry.ip, str) else entry.ip[0] for entry in adapter.ips]
        interfaces.append(
            Interface(
                name,
                tuple(map(ip_address, texts)),
                metric=next((routes[key] for key in (name, *texts) if key in routes), None),
                is_tunnel=link is not None and "pointopoint" in link.flags,
                description=adapter.nice_name if platform == "win32" else "",
            )
        )
    return interfaces
