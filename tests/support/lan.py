"""Scenes that tests/server/test_lan.py runs inside a network namespace. Each prints what it saw, as JSON."""

import asyncio
import json
import re
import socket
import subprocess
import sys
from contextlib import AsyncExitStack
from pathlib import Path

import msgpack
from websockets.asyncio.client import connect
from zeroconf import ServiceStateChange
from zeroconf.asyncio import AsyncServiceBrowser, AsyncZeroconf

from tesoro_protocol import MDNS_SERVICE
from tesoro_server.net.interfaces import connected_interfaces
from tesoro_server.problems import StartupError
from tesoro_server.server import Config, serve
from tests.support.process import server_process
from tests.support.waiting import until


async def every_interface(folder):
    answers = {}
    async with serve(Config(folder, folder, announce=False)) as server:
        for address in (endpoint.address for endpoint in server.reachable.endpoints):
            async with connect(f"ws://{address}", proxy=None, open_timeout=30) as ws:
                await ws.send(msgpack.packb({"t": "hello", "v": 1, "name": "Ann"}))
                answers[address] = msgpack.unpackb(await ws.recv())["t"]
    return answers


async def cannot_listen(folder):
    async def complaint(**where):
        try:
            async with serve(Config(folder, folder, announce=False, **where)):
                return "it started"
        except StartupError as error:
            return str(error)

    with (
        socket.create_server(("127.0.0.1", 5001)),
        socket.create_server(("::1", 5002), family=socket.AF_INET6),
    ):
        places = [{"port": 5001}, {"port": 5002}, {"host": "192.0.2.9"}, {"host": "a..b"}]
        return [await complaint(**where) for where in places]


def ip(*commands):
    for words in commands:
        subprocess.run(["ip", *words.split()], check=True)


async def changing_address(folder):
    cards = {"docker0": "172.17.0.1", "tun0": "10.8.0.6", "odd0": "192.168.77.20", "eth9": "192.168.5.5"}
    for name, address in cards.items():
        ip(f"link add {name} type veth peer name {name}-end", f"addr add {address}/24 dev {name}")
        ip(f"link set {name} up", f"link set {name}-end {'down' if name == 'eth9' else 'up'}")
    ip("route add default via 192.168.77.1 metric 600", "route add default via 10.8.0.1 metric 50")
    await until(lambda: {"tesoro0", "docker0", "tun0", "odd0"} <= {i.name for i in connected_interfaces()})
    async with server_process(folder, "--host", "0.0.0.0", "--port", 5272, "--no-announce") as server:
        host = await server.connect()
        ip("addr add 192.168.78.5/24 dev odd0", "route add default via 192.168.78.1 metric 700")
        ip("addr del 192.168.77.20/24 dev odd0")
        await host.until(lambda: host.got("addresses") and "77.20" not in str(host.got("addresses")[-1]))
        await until(lambda: server.stdout.count("127.0.0.1") == 1 + len(host.got("addresses")))
        printed = re.findall("^tesoro-client (.*)", server.stdout, re.MULTILINE)
        return {
            "welcome": host.inbox[0]["addresses"],
            "changed": host.got("addresses")[-1]["addresses"],
            "printed": printed[:5] + printed[-5:],
        }


async def announcing(folder):
    listed, found, ours = set(), {}, set()

    def note(name, state_change, **_):
        (listed.discard if state_change is ServiceStateChange.Removed else listed.add)(name)

    configs = [
        {"name": "Loopback", "host": "127.0.0.1"},
        {"name": "Quiet", "announce": False},
        {"name": "Żółw. [b]"},
        {"name": "IPv4 only", "host": "192.0.2.1"},
    ]
    async with AsyncZeroconf(interfaces=["192.0.2.1"]) as zeroconf:
        browser = AsyncServiceBrowser(zeroconf.zeroconf, MDNS_SERVICE, handlers=[note])
        async with AsyncExitStack() as stack:
            for number, config in enumerate(configs):
                server = await stack.enter_async_context(
                    serve(Config(folder / str(number), port=0, **config))
                )
                ours.add((server.server_id, server.port))
            await until(lambda: len(listed) >= 2, 60)
            for name in list(listed):
                info = await zeroconf.async_get_service_info(MDNS_SERVICE, name, 30_000)
                text = dict(info.decoded_properties)
                is_ours = (text.pop("id"), info.port) in ours
                shown = text.pop("name")
                found[shown] = {"addresses": info.parsed_addresses(), "is_ours": is_ours} | text
        await until(lambda: not listed)
        await browser.async_cancel()
    return {"found": found, "left": sorted(listed)}


if __name__ == "__main__":
    if "tesoro0" not in dict(socket.if_nameindex()).values():
        sys.exit("This listens on every interface, so it runs only in the test's own namespace.")
    print(json.dumps(asyncio.run(globals()[sys.argv[1]](Path(sys.argv[2])))))
