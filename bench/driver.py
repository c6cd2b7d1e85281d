"""Tables of four scripted players, and timed turns of play at them."""

import asyncio
import gc
import random
import time
from contextlib import asynccontextmanager
from dataclasses import dataclass

from harness import Failed, quantile
from link import Link

from tesoro_client.net.dial import KEEPALIVE

NAMES = ("Ann", "Bob", "Cat", "Dan")
SEATS = len(NAMES)
PING_SECONDS = KEEPALIVE["ping_interval"]
PATIENCE = 300
"""Seconds that any one stage may overrun."""
_LEAD_PER_TABLE = 0.0001
_KEPT = ("code", "phase", "step", "turn", "may_stop", "chest", "loot", "pirates", "gold", "commit")


class Party:
    """The players at one table. They make one move at a time, and wait until all have heard of it."""

    def __init__(self):
        self.links = []
        self.state = {}
        self._heard = 0
        self._all_heard = self._trouble = None

    async def sit(self, port):
        self.links = [Link(self._on_delta, self._on_trouble) for _ in NAMES]
        for link, name in zip(self.links, NAMES, strict=True):
            await link.open(port, name)
            arrive = {"t": "join", "code": self.state["code"]} if self.state else {"t": "create"}
            self.state = (await link.ask(arrive, "snapshot"))["state"]

    async def resume(self, port):
        """Come back with the same tokens. Returns how many found their seat, and the game as it was."""
        self.close()
        before, intact = self.links, 0
        self.links, self._trouble = [Link(self._on_delta, self._on_trouble) for _ in NAMES], None
        for seat, (old, link) in enumerate(zip(before, self.links, strict=True)):
            state = (await link.open(port, NAMES[seat], old.token)).get("state")
            if state and link.id == old.id == state["seats"][seat]["id"]:
                intact += all(state.get(field) == self.state.get(field) for field in _KEPT)
        return intact

    async def start(self):
        await self._act(0, {"t": "start"})

    async def move(self):
        """Make a move, after a rematch if need be. Returns the seconds until the last player had it."""
        if not self.playing:
            await self.start()
        state = self.state
        kind = "stop" if state["may_stop"] and random.random() < 0.5 else "roll"
        return await self._act(state["turn"], {"t": kind, "step": state["step"]})

    async def leave(self):
        for link in self.links:
            await link.ask({"t": "leave"}, "lobby")

    @property
    def playing(self):
        return self.state["phase"] == "playing"

    def close(self):
        for link in self.links:
            link.close()

    async def _act(self, seat, message):
        if self._trouble:
            raise self._trouble
        self._heard, self._all_heard = 0, asyncio.get_running_loop().create_future()
        sent = time.perf_counter()
        self.links[seat].send(message)
        return await self._all_heard - sent

    def _on_delta(self, delta):
        if delta["ev"]["kind"] not in ("seats", "say"):
            self._heard += 1
            if self._heard == SEATS and not self._all_heard.done():
                self._all_heard.set_result(time.perf_counter())
                self.state.update(delta["set"])

    def _on_trouble(self, trouble):
        self._trouble = trouble
        if self._all_heard and not self._all_heard.done():
            self._all_heard.set_exception(trouble)


async def for_each(items, work, at_once=100, seconds=0):
    """Await `work(item)` for every item, so many at a time, and return the results in no fixed order."""
    waiting, results = iter(items), []

    async def worker():
        for item in waiting:
            results.append(await work(item))

    try:
        async with asyncio.timeout(seconds + PATIENCE), asyncio.TaskGroup() as group:
            for _ in range(at_once):
                group.create_task(worker())
    except TimeoutError:
        raise Failed("the server has stopped answering") from None
    except ExceptionGroup as group:
        raise group.exceptions[0] from None
    return results


@asynccontextmanager
async def seated(server, tables):
    """That many parties, each at a table that has yet to start."""
    parties = [Party() for _ in range(tables)]
    try:
        await for_each(parties, lambda party: party.sit(server.port))
        yield parties
    finally:
        for party in parties:
            party.close()


async def advance(parties, moves):
    """Make that many moves at each table. With a range, each table draws its own number."""

    async def play(party):
        for _ in range(random.choice(moves) if isinstance(moves, range) else moves):
            await party.move()

    await for_each(parties, play)


def links_of(parties):
    return [link for party in parties for link in party.links]


@asynccontextmanager
async def meanwhile(work):
    """Run a coroutine for the length of the block."""
    task = asyncio.create_task(work)
    try:
        yield
        if task.done():
            task.result()
    finally:
        task.cancel()


async def keep_pinging(links):
    """Ping as often as the real client does, spread evenly. The server then sends no pings itself."""
    began, sent = time.perf_counter(), 0
    while True:
        await asyncio.sleep(0.002)
        while sent < (time.perf_counter() - began) / PING_SECONDS * len(links):
            links[sent % len(links)].ping()
            sent += 1


@dataclass
class Turn:
    """What one stretch of play cost. Times are in seconds."""

    seconds: float
    cpu: float
    bytes_read: int
    latencies: list[float]

    @property
    def moves(self):
        return len(self.latencies)

    @property
    def busy(self):
        """The share of a core that the server used."""
        return self.cpu / self.seconds

    def micros_per_move(self, idle=None):
        """Server CPU, less what it uses in the same time when `idle`, which is a turn without moves."""
        return 1e6 * (self.cpu - (idle.busy * self.seconds if idle else 0)) / self.moves

    def millis(self, share):
        """A quantile of the time from an intent until the last client had the delta."""
        return 1e3 * quantile(self.latencies, share)


async def play_turn(server, parties, seconds, rate=None):
    """Play at `rate` moves a second at each table, or flat out. With no parties, just let time pass."""
    latencies, links = [], links_of(parties)

    async def flat_out(party):
        while time.perf_counter() < began + seconds:
            latencies.append(await party.move())

    async def paced(party):
        due = began + random.random() / rate
        while max(due, time.perf_counter()) < began + seconds:
            await asyncio.sleep(due - time.perf_counter())
            latencies.append(await party.move())
            due += 1 / rate

    async def cpu_at_start():
        if rate:
            await asyncio.sleep(max(0, began - time.perf_counter()))
        return server.cpu()

    gc.disable()  # The driver's pauses would be taken for the server's.
    try:
        bytes_before = sum(link.bytes_read for link in links)
        # Setting thousands of tasks going holds the driver up, so that is over before the first move.
        began = time.perf_counter() + (len(parties) * _LEAD_PER_TABLE if rate else 0)
        cpu_before, _ = await asyncio.gather(
            cpu_at_start(), for_each(parties, paced if rate else flat_out, len(parties), seconds)
        )
        if parties and not latencies:  # A very short turn may have been nobody's.
            latencies += await for_each(parties[:1], Party.move, 1)
        await asyncio.sleep(max(0, began + seconds - time.perf_counter()))
        cpu, elapsed = server.cpu() - cpu_before, time.perf_counter() - began
    finally:
        gc.enable()
    return Turn(elapsed, cpu, sum(link.bytes_read for link in links) - bytes_before, latencies)
