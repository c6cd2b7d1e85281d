"""Finds the servers that announce themselves on the LAN, by mDNS."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

import ifaddr
from zeroconf import ServiceStateChange
from zeroconf.asyncio import AsyncServiceBrowser, AsyncServiceInfo, AsyncZeroconf

from tesoro_client.net.address import Address, is_loopback
from tesoro_protocol import MDNS_SERVICE
from tesoro_protocol.text import printable

RECHECK_SECONDS = 5.0
MOST = 20


class Found(NamedTuple):
    name: str
    server_id: str
    address: Address


async def browse(report: Callable[[list[Found]], None]) -> None:
    """Report the servers that answer, whenever that may have changed, until cancelled. Never fails."""
    while True:
        with suppress(Exception):  # A blocked or missing network must cost nothing but the list.
            await _browse_this_network(report)
        await asyncio.sleep(RECHECK_SECONDS / 5)


def _own_addresses() -> list[str]:
    found = [entry.ip for adapter in ifaddr.get_adapters() for entry in adapter.ips]
    return [address for address in found if isinstance(address, str) and not is_loopback(address)]


async def _browse_this_network(report: Callable[[list[Found]], None]) -> None:
    """Returns when this computer's own addresses change."""
    own, names, changed = _own_addresses(), dict[str, None](), asyncio.Event()
    if not own:
        return

    def on_change(name: str, state_change: ServiceStateChange, **_: object) -> None:
        if state_change is ServiceStateChange.Removed:
            names.pop(name, None)
        else:
            names[name] = None
        changed.set()

    async with (
        AsyncZeroconf(interfaces=own) as zeroconf,
        AsyncServiceBrowser(zeroconf.zeroconf, MDNS_SERVICE, handlers=[on_change]),
    ):
        while _own_addresses() == own:
            changed.clear()
            servers = await asyncio.gather(*(_confirm(zeroconf, name) for name in list(names)[-MOST:]))
            report(sorted(server for server in servers if server))
            with suppress(TimeoutError):
                await asyncio.wait_for(changed.wait(), RECHECK_SECONDS)


async def _confirm(zeroconf: AsyncZeroconf, name: str) -> Found | None:
    """A server that has crashed stays announced for over an hour, so only one that answers counts."""
    try:
        info = AsyncServiceInfo(MDNS_SERVICE, name)
        if not await info.async_request(zeroconf.zeroconf, 1500) or not info.port:
            return None
    except Exception:  # One odd announcement must not hide the others.
        return None
    texts = {key: (value or b"").decode(errors="replace") for key, value in info.properties.items()}
    title = printable(texts.get(b"name") or name.removesuffix(f".{MDNS_SERVICE}"), 40)
    hosts = [host for host in info.parsed_addresses() if not is_loopback(host)][:8]
    answers = await asyncio.gather(*(_answers(host, info.port) for host in hosts))
    for host, answered in zip(hosts, answers, strict=True):
        if answered:
            return Found(title, texts.get(b"id", ""), Address(host, info.port, texts.get(b"tls") == "1"))
    return None


async def _answers(host: str, port: int) -> bool:
    try:
        _, writer = await asyncio.wait_for(asyncio.open_connection(host, port), 0.8)
    except (OSError, TimeoutError):
        return False
    writer.close()
    return True
