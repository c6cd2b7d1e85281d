"""Tells the LAN about this server, by mDNS."""

import asyncio
import logging
from contextlib import AsyncExitStack

from tesoro_protocol import MDNS_SERVICE
from tesoro_protocol.commands import VERSION
from tesoro_server.net.reachable import Endpoint, Reachable

log = logging.getLogger("tesoro")


async def announce(name: str, server_id: str, reachable: Reachable) -> None:
    """Announce the server's addresses until cancelled, following them as they change. Never fails."""
    changed = asyncio.Event()
    reachable.watch(lambda _: changed.set())
    while True:
        changed.clear()
        endpoints = [endpoint for endpoint in reachable.endpoints if not endpoint.ip.is_loopback]
        async with AsyncExitStack() as stack:
            if endpoints:
                await _register(stack, name, server_id, endpoints)
            await changed.wait()


async def _register(stack: AsyncExitStack, name: str, server_id: str, endpoints: list[Endpoint]) -> None:
    from zeroconf import ServiceInfo  # Not at the top: a server that does not announce starts sooner.
    from zeroconf.asyncio import AsyncZeroconf

    # A DNS label has no dots and at most 63 bytes. The id keeps two servers of one name apart.
    label = name.replace(".", " ").encode()[:48].decode(errors="ignore")
    errors: list[Exception] = []
    versions = sorted({endpoint.ip.version for endpoint in endpoints})
    # A responder for each version of IP, since some systems cannot multicast both from one socket.
    for version in versions:
        try:
            info = ServiceInfo(
                MDNS_SERVICE,
                f"{label} {server_id[:6]}.{MDNS_SERVICE}",
                port=endpoints[0].port,
                properties={
                    "id": server_id,
                    "name": name,
                    "v": str(VERSION),
                    "tls": f"{endpoints[0].secure:d}",
                },
                server=f"tesoro-{server_id[:12]}.local.",
                parsed_addresses=[str(endpoint.ip) for endpoint in endpoints],
            )
            interfaces = [str(endpoint.ip) for endpoint in endpoints if endpoint.ip.version == version]
            zeroconf = await stack.enter_async_context(AsyncZeroconf(interfaces=interfaces))
            # The id makes the name ours, so a stale record of it is no conflict to probe for.
            await zeroconf.async_register_service(info, cooperating_responders=True)
        except Exception as error:
            errors.append(error)
    if len(errors) < len(versions):
        log.info("announced on the LAN as %r", name)
    else:
        log.warning("cannot announce on the LAN (%r); players can still type the address", errors[0])
