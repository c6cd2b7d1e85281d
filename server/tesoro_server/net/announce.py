"""Tells the LAN about this server, by mDNS."""

import asyncio
import logging
from collections.abc import Callable

from tesoro_protocol import MDNS_SERVICE
from tesoro_protocol.commands import VERSION
from tesoro_server.net.listen import IP

log = logging.getLogger("tesoro")

RECHECK_SECONDS = 5.0


async def announce(
    name: str, server_id: str, port: int, secure: bool, addresses: Callable[[], list[IP]]
) -> None:
    """Announce the server's LAN addresses until cancelled, following them as they change. Never fails."""

    def on_the_lan() -> list[str]:
        return [str(address) for address in addresses() if not address.is_loopback]

    async def until_changed(current: list[str]) -> None:
        while on_the_lan() == current:
            await asyncio.sleep(RECHECK_SECONDS)

    from zeroconf import ServiceInfo
    from zeroconf.asyncio import AsyncZeroconf

    # A DNS label has no dots and at most 63 bytes. The id keeps two servers of one name apart.
    label = name.replace(".", " ").encode()[:48].decode(errors="ignore")
    properties = {"id": server_id, "name": name, "v": str(VERSION), "tls": str(int(secure))}
    while True:
        current = on_the_lan()
        try:
            if current:
                info = ServiceInfo(
                    MDNS_SERVICE,
                    f"{label} {server_id[:6]}.{MDNS_SERVICE}",
                    port=port,
                    properties=properties,
                    server=f"tesoro-{server_id[:12]}.local.",
                    parsed_addresses=current,
                )
                interfaces = [address for address in current if ":" not in address] or current
                async with AsyncZeroconf(interfaces=interfaces) as zeroconf:
                    # The id makes the name ours, so a stale record of it is no conflict to probe for.
                    await zeroconf.async_register_service(info, cooperating_responders=True)
                    log.info("announced on the LAN as %r", name)
                    await until_changed(current)
        except Exception as error:
            log.warning("cannot announce on the LAN (%r); players can still type the address", error)
        await until_changed(current)
