"""Measure the server beside records of several sizes: starting, answering, working out skill, exporting.

The games are real ones among 1,000 names, for 2 to 4 players under both rule sets, 100 to a day.
While the server answers or works out skill, other tables take turns to move, about once a millisecond.

It takes about ten minutes. For a run of a few seconds: --games 20 --players 2 --repeats 1
"""

import asyncio
import gc
import os
import random
import shutil
import sys
import time
from contextlib import closing, suppress
from functools import partial
from itertools import cycle
from statistics import median

import harness
import psutil
from cup import KEY
from driver import keep_pinging, links_of, meanwhile, seated
from link import Link
from server_process import TESORO, Server

from tesoro_protocol.rules import RULE_SETS
from tesoro_server.game import match
from tesoro_server.game.roster import Entry, Roster
from tesoro_server.identity import Identity
from tesoro_server.record import recorded_games
from tesoro_server.storage.database_file import FILE_NAME
from tesoro_server.storage.store import Store

NAMES = [f"Player {number}" for number in range(1000)]
FIRST_ENDED = 1_700_000_000
SECONDS_A_GAME = 864
MIB = 1 << 20


def played_game(chance, number, most_players):
    names = tuple(chance.sample(NAMES, chance.randint(2, most_players)))
    roster = Roster(tuple(Entry(Identity(chance.getrandbits(63), name)) for name in names))
    game = match.begin(chance.randbytes(32), roster, 0, chance.choice(RULE_SETS))
    while not game.result:
        game, _ = match.play(game, "s" if game.game.may_stop and chance.random() < 0.5 else "r")
    return recorded_games.of_match(game, FIRST_ENDED + number * SECONDS_A_GAME)


def fill(folder, games, most_players):
    shutil.rmtree(folder)
    chance = random.Random(games)
    with closing(Store(folder)) as store:
        each = (played_game(chance, number, most_players) for number in range(games))
        store.change_record(partial(recorded_games.add_all, games=each))


def questions(games):
    # The worst `since` halves the first block, so that half a block is added up game by game.
    worst = FIRST_ENDED + min(games, recorded_games.BLOCK) // 2 * SECONDS_A_GAME
    return {
        "`games`": {"t": "games"},
        "`games` of one name": {"t": "games", "name": NAMES[1]},
        "`standings`": {"t": "standings"},
        "`standings`, worst `since`": {"t": "standings", "since": worst},
        "`standings`, last week": {"t": "standings", "since": FIRST_ENDED + (games - 700) * SECONDS_A_GAME},
        "`standings`, worst period": {
            "t": "standings",
            "since": worst,
            "until": worst + recorded_games.BLOCK * SECONDS_A_GAME,
        },
        "`profile`": {"t": "profile", "name": NAMES[1]},
        "`dice`": {"t": "dice"},
    }


async def waits_during(players, work):
    """The milliseconds that each move took until `work` was done."""
    task, waits = asyncio.ensure_future(work), []
    while not (waits and task.done()):
        waits.append(1e3 * await next(players).move())
        await asyncio.sleep(0.001)
    await task
    return waits


def spread(waits):
    return " / ".join(f"{harness.quantile(waits, share):.1f}" for share in (0.5, 0.99, 1))


async def measure_serving(server, games, repeats):
    figures, starts = {}, []
    for _ in range(repeats):
        await server.kill()
        starts.append(await server.start())
    figures["Start (s)"] = f"{median(starts):.2f}"
    figures["Memory at the start (MiB)"] = f"{server.memory() / MIB:.1f}"

    async def until_worked_out():
        while (await asker.ask({"t": "profile", "name": "Nobody"}, "profile"))["pending"]:
            await asyncio.sleep(0.2)

    async def ask_each(times):
        for label, question in questions(games).items():
            for _ in range(repeats):
                began = time.perf_counter()
                await asker.ask(question, question["t"])
                times.setdefault(label, []).append(1e3 * (time.perf_counter() - began))

    async def rename(player_id):
        """Each name has a history, and the player has just finished some games."""
        for name in NAMES[:repeats]:
            await asker.ask({"t": "rename", "id": player_id, "name": name, "ref": 1}, "done")
            await asyncio.sleep(0.05)

    with closing(Link()) as asker:
        await asker.open(server.port, "Asker", desk=KEY)
        async with seated(server, 25) as parties, meanwhile(keep_pinging([asker, *links_of(parties)])):
            gc.freeze()  # The driver's pauses would be taken for the server's.
            players, alone, label = cycle(parties), {}, "A move {}: median / p99 / worst (ms)"
            figures[label.format("alone")] = spread(await waits_during(players, asyncio.sleep(repeats / 3)))
            began = time.perf_counter()
            figures[label.format("beside skill")] = spread(await waits_during(players, until_worked_out()))
            figures["Working out all skill, solving included (s)"] = f"{time.perf_counter() - began:.0f}"
            figures[label.format("beside questions")] = spread(await waits_during(players, ask_each({})))
            figures[label.format("beside renames")] = spread(
                await waits_during(players, rename(parties[0].links[0].id))
            )
            await ask_each(alone)
    figures |= {f"{question} (ms)": f"{median(times):.1f}" for question, times in alone.items()}
    figures["Memory after all that, mapped files apart (MiB)"] = f"{own_memory(server.process.pid) / MIB:.1f}"
    return figures


def own_memory(pid):
    memory = psutil.Process(pid).memory_info()
    return memory.rss - getattr(memory, "shared", 0)


async def measure_export(folder, ending):
    command = (sys.executable, *TESORO, "--data", folder, "--export", folder.with_name(f"out.{ending}"))
    quiet = asyncio.subprocess.DEVNULL
    began, peak = time.perf_counter(), 0
    process = await asyncio.create_subprocess_exec(*command, stdout=quiet, stderr=quiet)
    try:
        while process.returncode is None:
            with suppress(psutil.Error):
                peak = max(peak, own_memory(process.pid))
            await asyncio.sleep(0.02)
    finally:
        with suppress(ProcessLookupError):
            process.kill()
    if process.returncode:
        raise harness.Failed(f"the export to .{ending} ended with status {process.returncode}")
    return f"{time.perf_counter() - began:.1f} s, {peak / MIB:.0f} MiB"


async def main(args):
    os.environ["TESORO_DESK_KEY"] = KEY
    core, columns = harness.split_cores(), []
    for games in (0, *args.games):
        async with Server("--max-rate", "0", core=core) as server:
            harness.progress(f"playing {games:,} games")
            await server.kill()
            await asyncio.to_thread(fill, server.data, games, args.players)
            harness.progress("serving them")
            figures = await measure_serving(server, games, args.repeats)
            await server.kill()
            with closing(Store(server.data)) as store:
                recorded = recorded_games.last_number(store.db)
            size = (server.data / FILE_NAME).stat().st_size
            figures["On disk, for each game (bytes)"] = f"{size / recorded:.0f}" if games else ""
            for ending in ("jsonl", "csv", "xlsx"):
                harness.progress(f"exporting to .{ending}")
                figures[f"Export to `.{ending}`"] = await measure_export(server.data, ending)
            columns.append(figures)
    print(f"Medians of {args.repeats}. {harness.machine(core)}\n")
    rows = [[label, *(column[label] for column in columns)] for label in columns[0]]
    harness.print_table(["Games in the record", *(f"{games:,}" for games in (0, *args.games))], rows)


if __name__ == "__main__":
    parser = harness.parser(__doc__)
    parser.add_argument("--games", type=int, nargs="+", default=[10_000, 100_000], help="sizes of the record")
    parser.add_argument("--players", type=int, choices=(2, 3, 4), default=4, help="the most in one game")
    parser.option("--repeats", 11, "starts, and times that each question is asked")
    harness.run(main(parser.parse_args()))
