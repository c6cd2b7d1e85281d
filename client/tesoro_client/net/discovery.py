"""Finds the servers that announce themselves on the LAN, by mDNS."""

import asyncio
from collections.abc import Callable
from contextlib import AsyncExitStack, suppress
from ipaddress import ip_address
from typing import NamedTuple

import ifaddr
from zeroconf import ServiceStateChange, Zeroconf
from zeroconf.asyncio import AsyncServiceBrowser, AsyncServiceInfo, AsyncZeroconf

from tesoro_client.net.address import Address, is_loopback
from tesoro_client.net.dial import id_at
from tesoro_protocol import MDNS_SERVICE
from tesoro_protocol.text import printable

RECHECK_SECONDS = 5.0
ANSWER_SECONDS = 1.0
MOST = 20
MOST_ADDRESSES = 16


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
    entries = [entry.ip for adapter in ifaddr.get_adapters() for entry in adapter.ips]
    found = [entry if isinstance(entry, str) else entry[0] for entry in entries]
    return [address for address in found if _can_be_dialled(address)]


def _can_be_dialled(host: str) -> bool:
    """An IPv6 link-local address needs an interface's name as well, which an announcement does not give."""
    return not is_loopback(host) and not (":" in host and ip_address(host).is_link_local)


async def _browse_this_network(report: Callable[[list[Found]], None]) -> None:
    """Returns when this computer's own addresses change."""
    own, heard_by, changed = _own_addresses(), dict[str, Zeroconf](), asyncio.Event()

    def on_change(zeroconf: Zeroconf, name: str, state_change: ServiceStateChange, **_: object) -> None:
        if state_change is ServiceStateChange.Removed:
            heard_by.pop(name, None)
        else:
            heard_by[name] = zeroconf
        changed.set()

    async with AsyncExitStack() as stack:
        browsers = []
        # A browser for each version of IP, since some systems cannot multicast both from one socket.
        for version in {ip_address(address).version for address in own}:
            interfaces = [address for address in own if ip_address(address).version == version]
            with suppress(OSError, RuntimeError):  # The other version may still work.
                mdns = await stack.enter_async_context(AsyncZeroconf(interfaces=interfaces))
                browser = AsyncServiceBrowser(mdns.zeroconf, MDNS_SERVICE, handlers=[on_change])
                browsers.append(await stack.enter_async_context(browser))
        while browsers and _own_addresses() == own:
            changed.clear()
            newest = list(heard_by.items())[-MOST:]
            servers = await asyncio.gather(*(_confirm(zeroconf, name, own) for name, zeroconf in newest))
            report(sorted(server for server in servers if server))
            with suppress(TimeoutError):
                await asyncio.wait_for(changed.wait(), RECHECK_SECONDS)


async def _confirm(zeroconf: Zeroconf, name: str, own: list[str]) -> Found | None:
    """A server that has crashed stays announced for over an hour, so only one that answers counts."""
    try:
        info = AsyncServiceInfo(MDNS_SERVICE, name)
        if not await info.async_request(zeroconf, 1500) or not info.port:
            return None
    except Exception:  # One odd announcement must not hide the others.
        return None
    texts = {key: (value or b"").decode(errors="replace") for key, value in info.properties.items()}
    title = printable(texts.get(b"name") or name.removesuffix(f".{MDNS_SERVICE}"), 40)
    server_id = texts.get(b"id", "")
    hosts = [host for host in info.parsed_addresses() if _can_be_dialled(host)]
    hosts.sort(key=lambda host: (host in own, ":" in host, host.startswith("172."), host))  # Docker's last.
    addresses = [Address(host, info.port, texts.get(b"tls") == "1") for host in hosts[:MOST_ADDRESSES]]
    # Many machines have the same address on a virtual network, so an answer may be another server's.
    ids = await asyncio.gather(*(id_at(address, ANSWER_SECONDS) for address in addresses))
    for address, answered in zip(addresses, ids, strict=True):
        if answered is not None and server_id in (answered, ""):
            return Found(title, server_id, address)
    return None
