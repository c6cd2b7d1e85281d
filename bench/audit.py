"""After a chaos run: holds the server's record and its tournaments against the games that players saw."""

import asyncio
import json
import sqlite3
import sys
from collections import Counter, defaultdict
from contextlib import closing
from fractions import Fraction

import msgpack
from cup import dial
from harness import Failed

from tesoro_protocol import dice, rules
from tesoro_protocol.messages import Record
from tesoro_server.record import recorded_tournaments


async def _exported(server):
    target = server.data.with_name("record.jsonl")
    command = ["-m", "tesoro_server", f"--data={server.data}", f"--export={target}"]
    export = await asyncio.create_subprocess_exec(sys.executable, *command, stdout=asyncio.subprocess.DEVNULL)
    if await export.wait():
        raise Failed("the record could not be exported")
    return [json.loads(line) for line in target.read_text(encoding="utf-8").splitlines()]


async def _standings(server):
    async with dial(server) as ws:
        for command in ({"t": "hello", "v": 1, "name": "Audit"}, {"t": "standings"}):
            await ws.send(msgpack.packb(command))
        async for message in ws:
            if (answer := msgpack.unpackb(message))["t"] == "standings":
                return {row["name"]: (row["games"], row["wins"]) for row in answer["rows"]}
    raise Failed("the server gave no standings")


def _record_of(line):
    return Record(
        line["rules"], tuple(line["names"]), line["first"], bytes.fromhex(line["seed"]), line["moves"]
    )


def _scores(record):
    """For each seat, by playing the game again: the name, the points and the real coins."""
    opening = rules.new_game(len(record.names), record.first, record.rules)
    *_, (game, _) = dice.replay(opening, record.seed, record.moves)
    skulls, winners = rules.score(game.gold, dice.fakes(record.seed))
    for seat, name in enumerate(record.names):
        yield (
            name,
            Fraction(len(record.names) * (seat in winners), len(winners)),
            game.gold[seat] - skulls[seat],
        )


def _totals(records):
    """By name: games, wins, points and real coins."""
    totals = defaultdict(lambda: (0, 0, 0, 0))
    for record in records:
        for name, points, gold in _scores(record):
            totals[name] = tuple(map(sum, zip(totals[name], (1, points > 0, points, gold), strict=True)))
    return totals


def _differences(expected, found):
    return sum(expected.get(name) != found.get(name) for name in expected.keys() | found.keys())


async def run(server, tables, cup):
    """Counts, with those of the tournaments' games, and any other faults."""
    lines = await _exported(server)
    recorded = {bytes.fromhex(line["commit"]): _record_of(line) for line in lines}
    counts, faults = Counter(cup.counts), Counter(cup.judge.faults)
    reviewed = {commit: record for table in tables for commit, record in table.judge.records.items()}
    counts["wrong games"] += len(lines) - len(recorded) + len(recorded.keys() ^ {*reviewed, *cup.judges})
    counts["wrong games"] += sum(recorded[c].moves != reviewed[c].moves for c in recorded.keys() & reviewed)
    for commit, judge in cup.judges.items():
        if commit in recorded:
            judge.records[commit] = recorded[commit]
        counts += judge.verdict()
        counts["tournament games"] += 1
        faults.update(judge.faults)

    expected = {name: total[:2] for name, total in _totals(recorded.values()).items()}
    counts["wrong rows"] += _differences(expected, await _standings(server))
    with closing(sqlite3.connect(server.data / "tesoro.db")) as db:
        kept = [each.tournament for each in recorded_tournaments.read_all(db)]
    if len(kept) != len(cup.results):
        faults["the record has too many tournaments or too few"] += 1
    for (code, seen), past in zip(cup.results.items(), kept, strict=False):
        totals = _totals(recorded[commit] for commit in cup.games[code] if commit in recorded)
        counts["points"] += int(sum(points for _, _, points, _ in totals.values()))
        expected = {
            name: (seen["rounds"], float(points), gold) for name, (_, _, points, gold) in totals.items()
        }
        at_desk = {row["name"]: (row["games"], row["points"], row["gold"]) for row in seen["standings"]}
        in_record = {row.name: (row.games, row.points, row.gold) for _, row in past.rows}
        counts["wrong rows"] += _differences(expected, at_desk) + _differences(expected, in_record)
    return counts, faults
