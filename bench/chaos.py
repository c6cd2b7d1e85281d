"""Kill the server and cut links under live games, and count the moves that were lost or doubled.

The players are the real client, each behind a relay that resets its link: towards the client, the
server or both, at random moments and while a move is in flight. Half of them send an unanswered
move again on returning. The server gets `kill -9`, half of the time just after an intent has reached
it, and is restarted on the same data. Beside the ordinary tables, a class plays one tournament after
another, and a second is renamed, earns stars and votes. Then one game is played across a network partition.

A move is lost if a player was told of it and the game's final record has something else at that
step, or if a step went back. A move is doubled if the record has it and no intent for that step was
sent before it was announced. At the end the server's record is exported, and each game must be in it
once, as played. The standings of the record and of each tournament must be what those games add up to.
The exit status is 1 if anything is lost or doubled, or on any other fault.

For a run of a few seconds: --kills 2 --cuts 20 --tables 3 --entrants 5 --no-partition
"""

import asyncio
import os
import random
import time
from contextlib import AsyncExitStack, suppress

import audit
import harness
import partition
from cup import KEY, Cup, Entrant
from harness import Failed, progress
from lessons import Lessons
from player import Player, Table, finish, playing, within
from relay import TRAPS, Network, Relay
from server_process import Server

THINK = 0.02
UPTIME = (0.1, 2.0)
TRAPPED_MOVES = 0.12
CUTS_PER_LINK = 0.3
"""A second, at random moments."""


class Storm:
    """Kills and cuts, until there have been enough of both."""

    def __init__(self, server):
        self.network = Network(server)
        self.relays = []
        self.kills = self.startup_kills = 0
        self._start_seconds = 0.3
        self._server = server
        self._raging = False

    async def seat(self, stack, table, kind=Player):
        relay = await stack.enter_async_context(Relay(self.network))
        self.relays.append(relay)

        def before_move():
            trapped = self._raging and random.random() < TRAPPED_MOVES
            relay.expect_intent(random.choice(TRAPS) if trapped else None)

        kind(table, relay.address, len(self.relays) % 2 == 0, before_move)

    async def rage(self, kills, cuts, tables):
        self._raging, cutting = True, asyncio.create_task(self._keep_cutting())
        try:
            while self.kills < kills or self.network.cuts.total() < cuts:
                # On a slow machine, most kills would otherwise come before anyone is back.
                await within(10, lambda: self.network.cuts.total() >= cuts * min(1, self.kills / kills))
                await asyncio.sleep(random.uniform(*UPTIME))
                await self._kill_and_restart()
                if self.kills % 5 == 0:
                    moves = sum(table.judge.step for table in tables)
                    progress(f"{self.kills} kills, {self.network.cuts.total():,} cuts, {moves:,} moves")
        finally:
            self._raging = False
            cutting.cancel()

    async def _keep_cutting(self):
        while True:
            await asyncio.sleep(random.expovariate(CUTS_PER_LINK * len(self.relays)))
            random.choice(self.relays).cut()

    async def _kill_and_restart(self):
        server = self._server
        if server.process.returncode is not None:
            raise Failed("the server stopped by itself")
        if random.random() < 0.5:
            self.network.after_intent = self._kill_mid_move
            with suppress(TimeoutError):
                await asyncio.wait_for(server.process.wait(), 1)
            self.network.after_intent = None
        await server.kill()
        self.kills += 1
        if random.random() < 0.1:
            await server.spawn()
            await asyncio.sleep(random.uniform(0, self._start_seconds))
            await server.kill()
            self.startup_kills += 1
        self._start_seconds = await server.start()

    def _kill_mid_move(self):
        """About when the server decides, saves or announces it. No timer is fine enough for that."""
        self.network.after_intent = None
        moment = time.perf_counter() + random.uniform(0, 0.0004)
        while time.perf_counter() < moment:
            pass
        self._server.kill_now()


async def kills_and_cuts(args):
    harness.allow_sockets((args.tables * 4 + args.entrants) * 8)
    os.environ["TESORO_DESK_KEY"] = KEY
    async with AsyncExitStack() as stack:
        server = await stack.enter_async_context(Server("--max-rate", "0"))
        storm, tables = Storm(server), [Table(THINK) for _ in range(args.tables)]
        for number, table in enumerate(tables):
            for _ in range(2 + number % 3):
                await storm.seat(stack, table)
        cup = Cup(server, THINK)
        for _ in range(args.entrants):
            await storm.seat(stack, cup, Entrant)
        lessons = Lessons(server)
        await lessons.prepare()
        teaching = asyncio.create_task(lessons.run())
        stack.callback(teaching.cancel)
        async with playing([*tables, cup]), cup.running():
            progress(f"{len(storm.relays)} players are in")
            try:
                await asyncio.wait_for(storm.rage(args.kills, args.cuts, tables), 60 * args.minutes)
            except TimeoutError:
                raise Failed(f"too few kills or cuts after {args.minutes:g} minutes; see --minutes") from None
            progress("playing out the last games")
            lessons.goes_on = False
            await asyncio.wait_for(teaching, 120)
            await cup.finish()
            counts, faults = await finish(tables)
        found, other_faults = await audit.run(server, tables, cup)
        counts, faults = counts + found, faults + other_faults
        faults.update("the server logged an error" for _ in server.errors())

    cuts = storm.network.cuts
    rows = [
        ["Server kills during play", storm.kills],
        ["Further kills while it was starting", storm.startup_kills],
        ["Link cuts", cuts.total()],
        *([f"... {when}", count] for when, count in sorted(cuts.items())),
        ["Unanswered moves sent again", counts["resent"]],
        ["Moves refused as `stale`", counts["stale"]],
        ["Games finished", counts["games"]],
        ["... in tournaments", counts["tournament games"]],
        ["Tournaments", len(cup.results)],
        ["Rounds", sum(result["round"] for result in cup.results.values())],
        ["Points", counts["points"]],
        ["Moves in the games' records", counts["moves"]],
        ["... that reached a player as a delta", counts["announced"]],
        ["Moves lost", counts["lost"]],
        ["Moves doubled", counts["doubled"]],
        ["Games missing from the record, changed in it or there twice", counts["wrong games"]],
        ["Standings with a game, a win, a point or a coin too many or too few", counts["wrong rows"]],
        ["Renames", lessons.counts["renames"]],
        ["Votes", lessons.counts["votes"]],
        ["Right answers towards stars", lessons.counts["right"]],
        ["Renames, votes or right answers lost or doubled", lessons.counts["wrong"]],
        *([f"Fault: {fault}", count] for fault, count in faults.items()),
    ]
    head = [f"{len(tables)} tables and {args.entrants} entrants", ""]
    harness.print_table(head, [[label, f"{count:,}"] for label, count in rows])
    return not (
        counts["lost"]
        or counts["doubled"]
        or counts["wrong games"]
        or counts["wrong rows"]
        or lessons.counts["wrong"]
        or faults
    )


async def main(args):
    survived = await kills_and_cuts(args)
    return (args.no_partition or await partition.run()) and survived


if __name__ == "__main__":
    parser = harness.parser(__doc__)
    parser.option("--kills", 100, "kill the server at least this often")
    parser.option("--cuts", 10_000, "cut at least this many links")
    parser.option("--tables", 40, "tables, of two to four players")
    parser.option("--entrants", 22, "players in the tournaments, 2 to 200")
    parser.option("--minutes", 20.0, "give up after this long")
    parser.add_argument("--no-partition", action="store_true", help="leave out the game between namespaces")
    harness.run(main(parser.parse_args()))
