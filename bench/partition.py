"""Play a game between network namespaces, and part one player from the server in the middle of it.

The server, the players and a switch each get a namespace, joined to nothing else. Each of the two
players has a LAN of their own to the server. One is unplugged inside the switch, so packets vanish
and neither end is told, until both ends have noticed. The other player sees when the server does.

Needs Linux, root and `ip`. bench/chaos.py runs this too.
"""

import argparse
import asyncio
import os
import random
import shutil
import subprocess
import sys
import time
from contextlib import ExitStack

import harness
from harness import Failed, progress
from player import Player, Table, finish, playing, within
from server_process import Server

LANS = (1, 2)
SERVER, PLAYERS = 1, 2
"""The last byte of their addresses."""


def _address(lan, machine):
    return f"10.0.{lan}.{machine}"


def _ip(command):
    done = subprocess.run(["ip", *command.split()], capture_output=True, text=True, timeout=30)
    if done.returncode:
        raise Failed(f"`ip {command}` said: {done.stderr.strip()}")


def _build(stack):
    """Make the namespaces and wire them up. Returns their names."""
    names = server, players, switch = [f"tesoro-{os.getpid()}-{n}" for n in ("server", "players", "switch")]
    for name in names:
        _ip(f"netns add {name}")
        stack.callback(_ip, f"netns delete {name}")
    for lan in LANS:
        _ip(f"-n {switch} link add name lan{lan} up type bridge")
        for name, machine in ((server, SERVER), (players, PLAYERS)):
            port = f"port{lan}{machine}"
            _ip(f"-n {switch} link add name {port} type veth peer name eth{lan} netns {name}")
            _ip(f"-n {switch} link set dev {port} master lan{lan} up")
            _ip(f"-n {name} address add {_address(lan, machine)}/24 dev eth{lan}")
            _ip(f"-n {name} link set dev eth{lan} up")
    return names


async def _play(port, switch):
    """The part that runs in the players' namespace."""
    table = Table(think=0.1)
    table.last_game = True
    parted, other = (Player(table, f"{_address(lan, SERVER)}:{port}", resends=True).client for lan in LANS)
    cable = f"-n {switch} link set dev port{LANS[0]}{PLAYERS}"

    def is_away():
        return other.state.seats[parted.seat].away

    async def seconds_until(what, condition):
        began = time.monotonic()
        if not await within(60, condition):
            raise Failed(f"{what} within a minute")
        return time.monotonic() - began

    async with playing([table]):
        cut_at = random.randint(3, 12)
        await seconds_until("the game did not get going", lambda: table.judge.step >= cut_at)
        progress(f"partition: unplugged at step {table.judge.step}")
        _ip(f"{cable} nomaster")
        unplugged = time.monotonic()
        client_knew, server_knew = await asyncio.gather(
            seconds_until("the client did not notice", lambda: not parted.online),
            seconds_until("the server did not notice", is_away),
        )
        await asyncio.sleep(random.uniform(1, 3))
        _ip(f"{cable} master lan{LANS[0]}")
        lasted = time.monotonic() - unplugged
        progress("partition: both sides have noticed; plugged in again")
        back = await seconds_until("the player did not return", lambda: parted.online and not is_away())
        counts, faults = await finish([table])

    rows = [
        ["The client noticed after (s)", f"{client_knew:.1f}"],
        ["The server noticed after (s)", f"{server_knew:.1f}"],
        ["Back in the seat, once it ended, after (s)", f"{back:.1f}"],
        ["Moves in the game", counts["moves"]],
        ["Moves lost", counts["lost"]],
        ["Moves doubled", counts["doubled"]],
        *([f"Fault: {fault}", count] for fault, count in faults.items()),
    ]
    harness.print_table([f"A partition of {lasted:.0f} s between network namespaces", ""], rows)
    return not (counts["lost"] or counts["doubled"] or faults)


async def run():
    """Print the report, and return whether all was well. Where it cannot run, say so and return True."""
    with ExitStack() as stack:
        try:
            if sys.platform != "linux" or os.geteuid() != 0 or not shutil.which("ip"):
                raise Failed("it needs Linux, root and the `ip` command")
            at_server, at_players, switch = _build(stack)
        except Failed as reason:
            print(f"The partition between network namespaces was skipped: {reason}.")
            return True
        inside = ("ip", "netns", "exec")
        async with Server("--no-announce", host="0.0.0.0", prefix=(*inside, at_server)) as server:
            players = await asyncio.create_subprocess_exec(
                *inside, at_players, sys.executable, __file__, "--inside", str(server.port), switch
            )
            try:
                return await players.wait() == 0 and not server.errors()
            finally:
                if players.returncode is None:
                    players.kill()
                    await players.wait()


if __name__ == "__main__":
    parser = harness.parser(__doc__)
    parser.add_argument("--inside", nargs=2, help=argparse.SUPPRESS)
    args = parser.parse_args()
    harness.run(_play(*args.inside) if args.inside else run())
