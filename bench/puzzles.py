"""Measure how long a puzzle takes, and how long a move waits beside puzzles and beside a lesson's trials.

For a run of a few seconds: --puzzles 2 --voters 3 --reveals 1
"""

import os
import time
from contextlib import ExitStack, closing
from itertools import cycle

import harness
from cup import KEY
from driver import keep_pinging, links_of, meanwhile, seated
from link import Link
from record import spread, waits_during
from server_process import Server

from tesoro_protocol.puzzles import ISLANDS


async def ask_puzzles(pupil, each, times):
    for island in [*range(len(ISLANDS))] * each:
        began = time.perf_counter()
        await pupil.ask({"t": "puzzle", "island": island}, "puzzle")
        times.append(1e3 * (time.perf_counter() - began))


async def teach(desk, pupils, reveals, times):
    for island in range(reveals):
        asked = await desk.ask({"t": "ask", "island": island % len(ISLANDS)}, "question")
        for pupil in pupils:
            await pupil.ask({"t": "vote", "id": asked["id"], "choice": "roll", "ref": 1}, "done")
        began = time.perf_counter()
        if (await desk.ask({"t": "reveal"}, "question"))["votes"]["roll"] != len(pupils):
            raise harness.Failed("a vote was lost")
        times.append(1e3 * (time.perf_counter() - began))


async def main(args):
    os.environ["TESORO_DESK_KEY"] = KEY
    core, puzzles, reveals = harness.split_cores(), [], []
    with ExitStack() as stack:
        desk, *pupils = [stack.enter_context(closing(Link())) for _ in range(args.voters + 1)]
        async with Server("--max-rate", "0", core=core) as server, seated(server, 25) as parties:
            await desk.open(server.port, "Desk", desk=KEY)
            for number, pupil in enumerate(pupils):
                await pupil.open(server.port, f"Pupil {number}")
            async with meanwhile(keep_pinging([desk, *pupils, *links_of(parties)])):
                await ask_puzzles(pupils[0], 1, [])  # These wait for the solver.
                await ask_puzzles(pupils[0], args.puzzles, puzzles)
                beside_puzzles = await waits_during(cycle(parties), ask_puzzles(pupils[0], args.puzzles, []))
                beside_lessons = await waits_during(
                    cycle(parties), teach(desk, pupils, args.reveals, reveals)
                )
    rows = {
        "A puzzle": puzzles,
        "A move beside puzzles": beside_puzzles,
        f"A reveal to {args.voters} voters, beside moves": reveals,
        "A move beside those lessons": beside_lessons,
    }
    print(harness.machine(core), end="\n\n")
    harness.print_table(
        ["", "Median / p99 / worst (ms)"], [[label, spread(ms)] for label, ms in rows.items()]
    )


if __name__ == "__main__":
    parser = harness.parser(__doc__)
    parser.option("--puzzles", 100, "puzzles of each island")
    parser.option("--voters", 200, "pupils who vote")
    parser.option("--reveals", 7, "questions asked and revealed")
    harness.run(main(parser.parse_args()))
