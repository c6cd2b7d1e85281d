"""Measure the server at scale. Name the parts to run, or none for all.

  memory   resident memory for each seated player, once every table has played
  tables   CPU per move at many tables against a tenth as many, at the same total rate
  lobby    CPU per move and latency with a crowd in a changing lobby against nobody
  restart  the time to start with saved games, and whether every player finds theirs
  expiry   memory, open files and database size over rounds of tables that come and go

`tables` and `lobby` run two servers in alternating turns, each suspended during the other's. Their
players ping as the real client does; the CPU of a stretch with pings alone, in the same turn, is
subtracted and shown apart. Figures are medians of the turns, and ratios are taken turn by turn.

For a run of a few seconds: --tiny
"""

import asyncio
import time
from contextlib import AsyncExitStack
from dataclasses import dataclass, field
from pathlib import Path
from statistics import median

import harness
from driver import (
    PING_SECONDS,
    SEATS,
    Party,
    Turn,
    advance,
    for_each,
    keep_pinging,
    links_of,
    meanwhile,
    play_turn,
    seated,
)
from harness import Failed, progress
from link import Link
from server_process import Server

from tesoro_protocol.messages import LOG_LENGTH
from tesoro_server.storage.database_file import FILE_NAME
from tesoro_server.table.timers import UNATTENDED_GAME_LASTS

JUMPING = (str(Path(__file__).with_name("jumping_server.py")),)
MIB = 1024 * 1024
WARM_UP = range(1, 60)
"""Moves. Tables make different numbers, so that their games do not all end in the same turn."""
TINY = {"tables": 10, "crowd": 10, "turns": 1, "seconds": 0.5, "starts": 1, "rounds": 2, "round_tables": 4}


def tesoro(args, core):
    """A server whose limits are checked, and never met."""
    limits = ("--max-rate", "1000000", "--max-tables", "100000")
    return Server(*limits, "--max-connections", str(SEATS * args.tables + args.crowd + 1), core=core)


async def memory(args, core):
    players = SEATS * args.tables
    async with tesoro(args, core) as server:
        sizes = {"Empty": server.memory()}
        progress(f"memory: seating {players:,} players")
        async with seated(server, args.tables) as parties, meanwhile(keep_pinging(links_of(parties))):
            sizes["All seated"] = server.memory()
            progress("memory: playing until every table's log is full")
            await advance(parties, LOG_LENGTH + 10)
            sizes[f"After {LOG_LENGTH + 10} moves at each table"] = server.memory()
            if (connected := (await server.metrics())["connections"]) != players:
                raise Failed(f"only {connected:.0f} of {players} players stayed connected")
    print(f"Memory, with {players:,} players at {args.tables:,} tables:\n")
    rows = [
        [when, f"{size / MIB:.1f}", f"{(size - sizes['Empty']) / 1024 / players:.1f}"]
        for when, size in sizes.items()
    ]
    harness.print_table(["", "Resident (MiB)", "Per player (KiB)"], rows)


@dataclass
class Side:
    """One of two servers that are compared."""

    server: Server
    parties: list[Party]
    crowd: list[Link]
    visitor: Link | None
    """Someone who keeps changing the lobby during play."""
    idle: list[Turn] = field(default_factory=list)
    played: list[Turn] = field(default_factory=list)
    lobbies: list[float] = field(default_factory=list)

    @classmethod
    async def open(cls, stack, server, tables, crowd=0, visitor=False):
        await stack.enter_async_context(server)
        parties = await stack.enter_async_context(seated(server, tables))
        await advance(parties, WARM_UP)
        links = [Link() for _ in range(crowd + visitor)]
        for link in links:
            stack.callback(link.close)
        await for_each(links, lambda link: link.open(server.port, "Eve"))
        return cls(server, parties, links[:crowd], links[crowd] if visitor else None)

    async def take_turn(self, seconds, total_rate):
        links = links_of(self.parties) + self.crowd + ([self.visitor] if self.visitor else [])
        async with meanwhile(keep_pinging(links)):
            # Long enough for timers that fell due meanwhile, and for the lobby's last changes to go out.
            await self._settle(seconds)
            self.idle.append(await play_turn(self.server, [], seconds))
            async with meanwhile(self._change_lobby()):
                await asyncio.sleep(min(seconds, 1) if self.visitor else 0)
                before, rate = self._lobbies_read(), total_rate / len(self.parties)
                self.played.append(await play_turn(self.server, self.parties, seconds, rate))
                self.lobbies.append((self._lobbies_read() - before) / self.played[-1].seconds)
        if trouble := next((link.trouble for link in links if link.trouble), None):
            raise trouble

    def _lobbies_read(self):
        return sum(link.lobbies_read for link in self.crowd)

    async def _settle(self, seconds):
        for _ in range(20):
            before = self._lobbies_read()
            await asyncio.sleep(min(seconds, 0.7) if self.crowd else 0.2)
            if self._lobbies_read() == before:
                return

    async def _change_lobby(self):
        """Swap one open table for another, four times a second."""
        while self.visitor:
            self.visitor.send({"t": "create"})
            try:
                await asyncio.sleep(0.25)
            finally:
                self.visitor.send({"t": "leave"})

    def figures(self):
        """By label: how many decimals to show, and the value in each turn."""
        pairs = list(zip(self.played, self.idle, strict=True))
        return {
            "Moves a second": (0, [turn.moves / turn.seconds for turn in self.played]),
            "CPU per move, pings apart (µs)": (0, [turn.micros_per_move(idle) for turn, idle in pairs]),
            "CPU per move, pings included (µs)": (0, [turn.micros_per_move() for turn in self.played]),
            "Pings alone (% of a core)": (1, [100 * idle.busy for idle in self.idle]),
            "Intent to last delta, median (ms)": (2, [turn.millis(0.5) for turn in self.played]),
            "Intent to last delta, p99 (ms)": (2, [turn.millis(0.99) for turn in self.played]),
        }


async def compare(part, base, other, args):
    """Let two sides take turns, and return the rows of a table."""
    for number in range(args.turns):
        progress(f"{part}: turn {number + 1} of {args.turns}")
        for side, waiting in [(base, other), (other, base)][:: -1 if number % 2 else 1]:
            with waiting.server.suspended():
                await side.take_turn(args.seconds, args.rate * len(base.parties))
    rows, others = [], other.figures()
    for label, (decimals, first) in base.figures().items():
        second = others[label][1]
        medians = [f"{median(values):,.{decimals}f}" for values in (first, second)]
        rows.append([label, *medians, harness.ratios(second, first)])
    return rows


async def tables(args, core):
    few = max(1, args.tables // 10)
    progress(f"tables: seating and warming up {few:,} tables and {args.tables:,}")
    async with AsyncExitStack() as stack:
        base = await Side.open(stack, tesoro(args, core), few)
        rows = await compare("tables", base, await Side.open(stack, tesoro(args, core), args.tables), args)
    print(f"More tables at the same total rate, each player pinging every {PING_SECONDS:g} s:\n")
    harness.print_table(["", f"{few:,} tables", f"{args.tables:,} tables", "Ratio (quartiles)"], rows)


async def lobby(args, core):
    few = max(1, args.tables // 10)
    progress(f"lobby: seating and warming up {few:,} tables twice, and {args.crowd:,} in one lobby")
    async with AsyncExitStack() as stack:
        empty = await Side.open(stack, tesoro(args, core), few, visitor=True)
        crowded = await Side.open(stack, tesoro(args, core), few, args.crowd, visitor=True)
        rows = await compare("lobby", empty, crowded, args)
    rows.append(["Lobby updates a second", 0, f"{median(crowded.lobbies):,.0f}", ""])
    print(f"{few:,} tables, and a lobby that changes four times a second; its cost is put on the moves:\n")
    harness.print_table(["", "Nobody there", f"{args.crowd:,} there", "Ratio (quartiles)"], rows)


async def restart(args, core):
    players = SEATS * args.tables

    async def into_a_game(party):
        while not party.playing:
            await party.move()

    progress(f"restart: playing at {args.tables:,} tables")
    async with tesoro(args, core) as empty, tesoro(args, core) as full, seated(full, args.tables) as parties:
        await advance(parties, WARM_UP)
        await for_each(parties, into_a_game)
        times = {empty: [], full: []}
        for number in range(args.starts):
            progress(f"restart: kill -9 and start {number + 1} of {args.starts}")
            for server, seconds in times.items():
                await full.kill()
                await empty.kill()
                seconds.append(await server.start())
        progress(f"restart: resuming {players:,} players")
        began = time.perf_counter()
        intact = sum(await for_each(parties, lambda party: party.resume(full.port)))
        resuming = time.perf_counter() - began
        if intact == players:
            await advance(parties, 1)
    print(f"Restart after kill -9, with {args.tables:,} games under way:\n")
    rows = [
        ["Serving, with no games (s)", f"{median(times[empty]):.2f}"],
        ["Serving, with the games (s)", f"{median(times[full]):.2f}"],
        ["Ratio (quartiles)", harness.ratios(times[full], times[empty])],
        ["Players back in their seat, with the game as last announced", f"{intact:,} of {players:,}"],
        ["Until all were back (s)", f"{resuming:.1f}"],
    ]
    harness.print_table(["", f"Median of {args.starts}"], rows)
    return intact == players


async def _come_and_go(server, count):
    """A quarter each: never started, dropped mid-game, finished and dropped, finished and left."""

    async def finish(party):
        await party.start()
        while party.playing:
            await party.move()

    async with seated(server, count) as parties:
        await advance(parties[1::4], range(1, 30))
        await for_each(parties[2::4] + parties[3::4], finish)
        await for_each(parties[3::4], Party.leave)


async def _until_none(server, gauges, jump=0):
    for _ in range(300):
        metrics = await server.metrics()
        if not any(metrics[gauge] for gauge in gauges):
            return
        server.process.stdin.write(f"{jump}\n".encode())
        await asyncio.sleep(0.1)
    raise Failed("the server still has " + " and ".join(f"{metrics[g]:.0f} {g}" for g in gauges))


async def expiry(args, core):
    rows = []
    async with Server(program=JUMPING, core=core) as server:
        for number in range(args.rounds + 1):
            if number:
                progress(f"expiry: round {number} of {args.rounds}")
                await _come_and_go(server, args.round_tables)
            await _until_none(server, ["connections"])
            abandoned = (await server.metrics())["tables"]
            await _until_none(server, ["tables", "players"], UNATTENDED_GAME_LASTS)
            await asyncio.sleep(0.1)  # For the server to close the connection that asked.
            files = [server.data / (FILE_NAME + suffix) for suffix in ("", "-wal")]
            sizes = [f"{file.stat().st_size / 1024:,.0f}" for file in files]
            rows.append(
                [number, f"{abandoned:.0f}", f"{server.memory() / MIB:.1f}", server.open_files(), *sizes]
            )
    print(f"After each round of {args.round_tables:,} tables, once no table or player is left:\n")
    head = ["Round", "Tables expired", "Resident (MiB)", "Open files", "Database (KiB)", "Its WAL (KiB)"]
    harness.print_table(head, rows)


PARTS = {part.__name__: part for part in (memory, tables, lobby, restart, expiry)}


async def main(args):
    harness.allow_sockets(SEATS * max(args.tables + args.tables // 10, args.round_tables) + args.crowd)
    core = harness.split_cores()
    print(f"{harness.machine(core)}\n", flush=True)
    return False not in [await PARTS[name](args, core) for name in args.parts or PARTS]


if __name__ == "__main__":
    parser = harness.parser(__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(PARTS))
    parser.add_argument("--tiny", action="store_true", help="make every size tiny, unless it is given")
    parser.option("--tables", 2500, "tables of four; `lobby` has a tenth as many")
    parser.option("--crowd", 1000, "people in the lobby")
    parser.option("--rate", 2.0, "moves a second at each table, where there are a tenth as many")
    parser.option("--turns", 7, "turns that each of two compared servers takes")
    parser.option("--seconds", 3.0, "play in a turn, and as much again with pings alone")
    parser.option("--starts", 5, "starts to time, with games and without")
    parser.option("--rounds", 10, "rounds of `expiry`")
    parser.option("--round-tables", 500, "tables in each round")
    if parser.parse_args().tiny:
        parser.set_defaults(**TINY)
    arguments = parser.parse_args()
    if unknown := set(arguments.parts) - set(PARTS):
        parser.error(f"there is no part {min(unknown)!r}; choose from {', '.join(PARTS)}")
    harness.run(main(arguments))
