"""Compare the server, saving every move, with a bare `websockets` broadcast that saves nothing.

Both stay up with the same number of four-player tables and take short turns in alternating order,
so that a machine's drift hits them alike. Each figure is the median of the turns, and a ratio is
taken turn by turn. CPU is the server's user and system time, rematches included. The players
answer the servers' pings and send none; bench/scale.py measures what pings cost.

With --against, the other server is Tesoro from another checkout or commit, to show what a change costs.

For a run of a few seconds: --tables 4 --turns 1 --seconds 0.5
"""

from contextlib import AsyncExitStack
from dataclasses import dataclass, field
from pathlib import Path
from statistics import median

import harness
from driver import SEATS, Party, Turn, advance, play_turn, seated
from server_process import Server

BARE = (str(Path(__file__).with_name("bare_server.py")),)
FLAGS = ("--max-rate", "1000000")
"""The limit is checked, and never met."""
WARM_UP = range(20, 100)
"""Moves. Tables make different numbers, so that their games do not all end in the same turn."""


@dataclass
class Side:
    server: Server
    empty_memory: int
    parties: list[Party]
    paced: list[Turn] = field(default_factory=list)
    flat: list[Turn] = field(default_factory=list)

    def figures(self, rate):
        """By label: how many decimals to show, and the value in each turn."""
        grown = self.server.memory() - self.empty_memory
        return {
            "CPU per move, flat out (µs)": (0, [turn.micros_per_move() for turn in self.flat]),
            "Moves a second, flat out": (0, [turn.moves / turn.seconds for turn in self.flat]),
            "Server's core busy, flat out (%)": (0, [100 * turn.busy for turn in self.flat]),
            f"CPU per move, {rate:g} a second per table (µs)": (
                0,
                [turn.micros_per_move() for turn in self.paced],
            ),
            "Intent to last delta, paced, median (ms)": (2, [turn.millis(0.5) for turn in self.paced]),
            "Intent to last delta, paced, p99 (ms)": (2, [turn.millis(0.99) for turn in self.paced]),
            "Bytes per client per move": (0, [turn.bytes_read / turn.moves / SEATS for turn in self.flat]),
            "Memory per player (KiB)": (1, [grown / 1024 / SEATS / len(self.parties)]),
        }


async def main(args, other):
    harness.allow_sockets(2 * SEATS * args.tables)
    core = harness.split_cores()
    servers = {"Tesoro, saving": Server(*FLAGS, core=core)}
    if other:
        servers[args.against] = Server(*FLAGS, core=core, checkout=other)
    else:
        servers["Bare websockets"] = Server(program=BARE, core=core)
    async with AsyncExitStack() as stack:
        sides = []
        for name, server in servers.items():
            harness.progress(f"seating and warming up {args.tables} tables: {name}")
            await stack.enter_async_context(server)
            side = Side(server, server.memory(), await stack.enter_async_context(seated(server, args.tables)))
            await advance(side.parties, WARM_UP)
            sides.append(side)

        for number in range(args.turns):
            harness.progress(f"turn {number + 1} of {args.turns}")
            for side in reversed(sides) if number % 2 else sides:
                side.paced.append(await play_turn(side.server, side.parties, args.seconds, args.rate))
                side.flat.append(await play_turn(side.server, side.parties, args.seconds / 4))
        ours, bare = (side.figures(args.rate) for side in sides)

    rows = []
    for label, (decimals, mine) in ours.items():
        theirs = bare[label][1]
        medians = [f"{median(values):,.{decimals}f}" for values in (mine, theirs)]
        rows.append([label, *medians, harness.ratios(mine, theirs)])
    print(f"{args.tables} tables of {SEATS}, {args.turns} turns. {harness.machine(core)}\n")
    harness.print_table(["", *servers, "Ratio (quartiles)"], rows)


if __name__ == "__main__":
    parser = harness.parser(__doc__)
    parser.option("--tables", 250, "tables on each server")
    parser.option("--turns", 9, "turns that each server takes")
    parser.option("--seconds", 2.0, "paced play in a turn; a quarter as much is added flat out")
    parser.option("--rate", 2.0, "moves a second at each table, when paced")
    parser.add_argument("--against", metavar="VERSION", help="a commit or a checkout to compare with")
    args = parser.parse_args()
    with harness.checkout(args.against) as other:
        harness.run(main(args, other))
