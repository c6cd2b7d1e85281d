"""A client finds a server by mDNS, and finds it again when its address changes.

tests/client/test_discovery.py runs this inside a network namespace of its own. The server gets a
second one, and a cable joins the two.
"""

import asyncio
import subprocess
import sys
from pathlib import Path

from tesoro_client.net.address import Address
from tests.support.process import command
from tests.support.waiting import until
from tests.support.window import window


def ip(*commands, inside=None):
    prefix = ["nsenter", "--net", "--target", str(inside)] if inside else []
    for words in commands:
        subprocess.run([*prefix, "ip", *words.split()], check=True)


async def main(folder):
    serving = command("--data", folder, "--name", "Attic [b]")
    waiting = ["unshare", "--net", "sh", "-c", 'echo && read _ && exec "$@"', "sh", *serving]
    server = subprocess.Popen(waiting, stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0)
    try:
        server.stdout.readline()
        ip(f"link add here type veth peer name there netns {server.pid}")
        ip("link set lo up", "addr add 192.0.2.1/24 dev here", "link set here up")
        ip("link set lo up", "addr add 192.0.2.2/24 dev there", "link set there up", inside=server.pid)
        server.stdin.write(b"\n")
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
        print("found, and found again")
    finally:
        server.kill()
        server.wait()


if __name__ == "__main__":
    if any(Path(f"/proc/self/net/{name}").read_text().count("\n") > 1 for name in ("route", "arp")):
        sys.exit("This sends mDNS, so it runs only in a new network namespace.")
    asyncio.run(main(sys.argv[1]))
