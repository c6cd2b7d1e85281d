"""Scripted players on the real `tesoro_client.Client`, who tell a judge all that they send and hear."""

import asyncio
import random
from collections import Counter
from contextlib import asynccontextmanager

from harness import Failed
from judge import Judge

from tesoro_client import Client, Offline, Refused
from tesoro_protocol.commands import Create, Join, Review, Roll, Start, Stop
from tesoro_protocol.dice import commitment
from tesoro_protocol.messages import Delta, Error, Lobby, Record, Snapshot
from tesoro_protocol.rules import MOVE_KINDS, RULE_SETS


class Table:
    """Players who play one game after another, each reviewed before the next, until `last_game` is set."""

    def __init__(self, think):
        self.think = think
        """The most seconds that a player waits before acting."""
        self.players = []
        self.judge = Judge()
        self.counts = Counter()
        self.code = None
        self.last_game = False

    @property
    def is_full(self):
        return all(p.client.state and len(p.client.state.seats) == len(self.players) for p in self.players)

    @property
    def is_finished(self):
        """Everyone is connected, and has seen the end of a game whose record is in."""
        clients = [player.client for player in self.players]
        last = next(reversed(self.judge.records), None)
        return last and all(
            c.online and c.state and c.state.result and c.state.commit == last for c in clients
        )


class Player:
    """One who `resends` sends an unanswered move again on returning, whatever the snapshot says."""

    def __init__(self, table, address, resends, before_move=lambda: None):
        self.client = Client(address, f"{type(self).__name__} {len(table.players) + 1}")
        self._table, self._judge = table, table.judge
        self._resends, self._before_move = resends, before_move
        self._is_host = not table.players
        self._news = asyncio.Event()
        self._unsure = self._asked = None
        self._floor = 0
        table.players.append(self)

    async def listen(self):
        async with self.client:
            try:
                async for message in self.client:
                    await self._hear(message)
                    self._news.set()
            except Refused as refusal:
                self._judge.faults.append(f"a player was shut out: {refusal.code}")

    async def _hear(self, message):
        state = self.client.state
        match message:
            case Offline(cause):
                # The next snapshot is yet to be made, so it must hold all that anyone has been told.
                self._floor, self._asked = self._judge.step, None
                if cause == "garbled":
                    self._judge.faults.append("a client could not follow the server")
            case Snapshot():
                self._table.code = state.code
                self._see(state, None)
                if self._unsure and self._resends:
                    self._table.counts["resent"] += 1
                    await self._move(self._unsure)
            case Delta(ev=event):
                self._see(state, event if event.kind in MOVE_KINDS else None)
                if self._unsure and state.step > self._unsure.step:
                    self._unsure = None
            case Record(seed=seed):
                if self._judge.records.setdefault(commitment(seed), message).moves != message.moves:
                    self._judge.faults.append("a game has two different records")
            case Error("stale"):
                self._table.counts["stale"] += 1
                self._unsure = None
            case Error(code) if code != "wrong_phase":  # That answers a `start` that was sent twice.
                self._judge.faults.append(f"a message was refused as {code}")
            case Lobby() if self._floor:
                self._judge.faults.append("a player lost their seat")

    def _see(self, state, event):
        self._judge.sees(state, event, self._floor)
        self._floor = max(self._floor, state.step)

    async def act(self):
        await until(lambda: self.client.online and (self._is_host or self._table.code))
        # With no grace limit there are no stand-ins.
        create = Create(rules=random.choice(RULE_SETS), grace=0)
        await self.client.send(create if self._is_host else Join(self._table.code))
        await until(lambda: self._table.is_full)
        await self._act_on_news()

    async def _act_on_news(self):
        while True:
            await self._news.wait()
            await asyncio.sleep(random.uniform(0, self._table.think))
            self._news.clear()
            if self.client.online:
                await self._decide(self.client.state)

    async def _decide(self, state):
        if self.client.my_turn:
            if self._asked != state.step:
                await self._move((Stop if state.may_stop and random.random() < 0.5 else Roll)(state.step))
        elif self._is_host and state and not state.is_playing:
            if state.result and state.commit not in self._judge.records:
                await self._ask(Review(solve=False), ("review", state.commit))
            elif not (state.result and self._table.last_game):
                await self._ask(Start(), ("start", state.commit))

    async def _ask(self, command, key):
        if self._asked != key:
            self._asked = key
            await self.client.send(command)

    async def _move(self, move):
        self._unsure, self._asked = move, move.step
        self._judge.intends(move.step, self.client.seat, "stop" if isinstance(move, Stop) else "roll")
        self._before_move()
        await self.client.send(move)


async def until(condition):
    while not condition():
        await asyncio.sleep(0.01)


async def within(seconds, condition):
    """Whether the condition came true in time."""
    try:
        await asyncio.wait_for(until(condition), seconds)
    except TimeoutError:
        return False
    return True


@asynccontextmanager
async def playing(tables):
    """Seat everyone, and let them play for the length of the block."""
    players = [player for table in tables for player in table.players]
    tasks = [asyncio.create_task(work()) for player in players for work in (player.listen, player.act)]
    try:
        if not await within(30, lambda: all(table.is_full for table in tables)):
            raise Failed("the players could not sit down")
        yield
    finally:
        for task in tasks:
            task.cancel()
        for outcome in await asyncio.gather(*tasks, return_exceptions=True):
            if isinstance(outcome, Exception):
                raise outcome


async def finish(tables, seconds=60):
    """Play out the games under way. Returns the counts of all the tables, and their other faults."""
    for table in tables:
        table.last_game = True
    # Twice, since a `start` may be on its way the first time.
    for _ in range(2):
        await asyncio.sleep(1)
        if not await within(seconds, lambda: all(table.is_finished for table in tables)):
            break
    counts, faults = Counter(), Counter()
    for table in tables:
        counts += table.counts + table.judge.verdict()
        faults.update(table.judge.faults + ([] if table.is_finished else ["a table was stuck"]))
    return counts, faults
