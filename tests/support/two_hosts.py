"""Scenes in which a client looks for a server by mDNS. Each fails unless it finds the right one.

tests/client/test_discovery.py runs one inside a network namespace of its own. The server gets a
second one, and a cable joins the two.
"""

import asyncio
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

from tesoro_client.net import dial
from tesoro_client.net.address import Address
from tesoro_client.net.discovery import browse
from tesoro_server.server import Config, serve
from tests.support.process import command
from tests.support.sockets import certificate
from tests.support.waiting import until


def ip(*commands, inside=None):
    prefix = ["nsenter", "--net", "--target", str(inside)] if inside else []
    for words in commands:
        subprocess.run([*prefix, "ip", *words.split()], check=True)


@contextmanager
def other_host(folder, ours, theirs, *flags):
    """A server at the other end of a cable. Each end gets its list of addresses."""
    serving = command("--data", folder / "attic", "--name", "Attic [b]", *flags)
    waiting = ["unshare", "--net", "sh", "-c", 'echo && read _ && exec "$@"', "sh", *serving]
    with (folder / "log").open("wb") as log:
        server = subprocess.Popen(
            waiting, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=log, bufsize=0
        )
    try:
        server.stdout.readline()
        ip(f"link add here type veth peer name there netns {server.pid}")
        for card, addresses, inside in (("here", ours, None), ("there", theirs, server.pid)):
            adding = [f"addr add {address} dev {card}{' nodad' * (':' in address)}" for address in addresses]
            ip("link set lo up", *adding, f"link set {card} up", inside=inside)
        server.stdin.write(b"\n")
        yield server
    finally:
        server.kill()
        server.wait()


async def found():
    """The addresses in the first list that has a server."""
    lists = []
    browsing = asyncio.create_task(browse(lists.append))
    servers = await until(lambda: next(filter(None, lists), None), 60)
    browsing.cancel()
    await asyncio.wait([browsing])
    return [str(server.address) for server in servers]


async def changing_address(folder):
    from tests.support.window import window  # Slow to load, and the other scenes do without it.

    dial.KEEPALIVE.update(ping_interval=0.2, ping_timeout=2)
    with other_host(folder, ["192.0.2.1/24"], ["192.0.2.2/24"]) as server:
        async with window(discovery=True) as ola:
            await until(lambda: "Attic [b]  192.0.2.2:5272" in ola.text, 60)
            await ola.click("Attic [b]")
            await ola.click("Open a new table")
            seated = await until(lambda: ola.state)
            ip("addr flush dev there", "addr add 192.0.2.3/24 dev there", inside=server.pid)
            await until(lambda: ola.session.online and ola.session.dialled == "192.0.2.3:5272", 90)
            assert (ola.state.code, ola.session.my_id) == (seated.code, seated.host)
        for _ in range(2):
            async with window(address=Address("192.0.2.2"), discovery=True) as ola:
                await ola.sees("You are back in your seat")


async def only_ipv6(folder):
    with other_host(folder, ["192.0.2.1/24", "2001:db8::1/64"], ["2001:db8::2/64"]):
        assert await found() == ["[2001:db8::2]:5272"]


async def only_ipv6_here(folder):
    with other_host(folder, ["2001:db8::1/64"], ["192.0.2.2/24", "2001:db8::2/64"]):
        assert await found() == ["[2001:db8::2]:5272"]


async def shared_address(folder):
    """Both machines have one address, and a server on the same port. Only the other's is announced."""
    with other_host(folder, ["192.0.2.1/24", "10.0.0.1/32"], ["192.0.2.2/24", "10.0.0.1/32"]):
        async with serve(Config(cache=folder, announce=False)):
            assert await found() == ["192.0.2.2:5272"]


async def under_tls(folder):
    cert, key, _ = certificate(folder)
    with other_host(folder, ["192.0.2.1/24"], ["192.0.2.2/24"], "--tls-cert", cert, "--tls-key", key):
        assert await found() == ["wss://192.0.2.2:5272"]
    assert "connection" not in (folder / "log").read_text()


if __name__ == "__main__":
    if any(Path(f"/proc/self/net/{name}").read_text().count("\n") > 1 for name in ("route", "arp")):
        sys.exit("This sends mDNS, so it runs only in a new network namespace.")
    asyncio.run(globals()[sys.argv[1]](Path(sys.argv[2])))
