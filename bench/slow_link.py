"""Load the page many times at once over one shared 2 Mbit/s link, while a game is played over it too.

The link is the loopback of a new network namespace, shaped by `tc`, so both directions share it as on
Wi-Fi. Each load fetches the first path, and then the others together, as a browser does.

Needs Linux, `unshare`, `ip` and `tc`. bench/page.py runs this with the paths that Chromium asked for.
"""

import argparse
import asyncio
import gzip
import re
import subprocess
import sys
import time

import harness
from driver import keep_pinging, links_of, meanwhile, seated
from harness import progress, quantile
from server_process import HOST, Server

UNSHARE = ("unshare", "--map-root-user", "--net", "sh", "-c")
SHAPE = (
    "ip link set lo up mtu 1500 gso_max_size 1500"
    " && tc qdisc add dev lo root tbf rate 2mbit burst 4kb latency 400ms"
)
PATIENCE = 180


async def _fetch(port, path):
    """The body, or None unless all of it came."""
    try:
        async with asyncio.timeout(PATIENCE):
            reader, writer = await asyncio.open_connection(HOST, port)
            try:
                headers = f"Host: {HOST}:{port}\r\nAccept: text/html\r\nAccept-Encoding: gzip\r\n"
                writer.write(f"GET {path} HTTP/1.1\r\n{headers}\r\n".encode())
                head = await reader.readuntil(b"\r\n\r\n")
                body = await reader.readexactly(int(re.search(rb"Content-Length: (\d+)", head)[1]))
            finally:
                writer.close()
    except (OSError, EOFError):
        return None
    if not head.startswith(b"HTTP/1.1 200"):
        return None
    return gzip.decompress(body) if b"Content-Encoding: gzip" in head else body


async def _load(port, paths):
    """The bodies, and the seconds that they took."""
    began = time.perf_counter()
    first = await _fetch(port, paths[0])
    others = await asyncio.gather(*(_fetch(port, path) for path in paths[1:]))
    return [first, *others], time.perf_counter() - began


async def _measure(paths, pages):
    """The part that runs inside the namespace."""
    delays = []

    async def play(party):
        while True:
            delays.append(await party.move())
            if loads.done():
                return
            await asyncio.sleep(0.5)

    async with Server() as server, seated(server, 1) as parties, meanwhile(keep_pinging(links_of(parties))):
        expected, alone = await _load(server.port, paths)
        progress(f"loading {pages} pages together")
        loads = asyncio.gather(*(_load(server.port, paths) for _ in range(pages)))
        await asyncio.wait_for(play(parties[0]), 2 * PATIENCE)  # It fails if a player is cut off.
        bodies, seconds = zip(*await loads, strict=True)
    whole = sum(None not in files and files == expected for files in bodies)
    rows = [
        ["One page alone (s)", f"{alone:.1f}"],
        ["Pages that arrived whole", f"{whole} of {pages}"],
        ["The median page, and the last (s)", f"{quantile(seconds, 0.5):.1f}, {max(seconds):.1f}"],
        ["Moves meanwhile at a table of four", len(delays)],
        ["Until all had a move: median, slowest (s)", f"{quantile(delays, 0.5):.2f}, {max(delays):.2f}"],
    ]
    harness.print_table(["Over a shared 2 Mbit/s link", ""], rows)
    return whole == pages


async def run(paths, pages):
    """Print the report, and return whether all was well. Where it cannot run, say so and return True."""
    try:
        subprocess.run([*UNSHARE, SHAPE], capture_output=True, check=True)
    except (OSError, subprocess.CalledProcessError):
        print("The slow link was skipped: it needs Linux's network namespaces, `ip` and `tc`.")
        return True
    script = (sys.executable, __file__, "--inside", "--pages", str(pages), *paths)
    inside = await asyncio.create_subprocess_exec(*UNSHARE, f'{SHAPE} && exec "$@"', "sh", *script)
    try:
        return await inside.wait() == 0
    finally:
        if inside.returncode is None:
            inside.terminate()
            await inside.wait()


if __name__ == "__main__":
    parser = harness.parser(__doc__)
    parser.add_argument("paths", nargs="*", default=["/", "/page.js", "/page.css"])
    parser.add_argument("--inside", action="store_true", help=argparse.SUPPRESS)
    parser.option("--pages", 30, "pages that load together")
    args = parser.parse_args()
    harness.run((_measure if args.inside else run)(args.paths, args.pages))
