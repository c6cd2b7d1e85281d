"""For a chaos run: a class that is renamed, earns stars and votes, and checks that all of it lasts.

Whatever was not answered is sent again on a new connection, so each thing should happen exactly once.
"""

import asyncio
import random
from collections import Counter
from itertools import count

import msgpack
from cup import KEY, dial
from websockets.exceptions import WebSocketException

CHOICES = ("roll", "stop")


class Device:
    def __init__(self, server, name, **hello):
        self.name, self.id = name, None
        self.latest = {}
        """The last message of each kind."""
        self.tries = 0
        """How often the last command was sent."""
        self._server, self._hello, self._ws, self._refs = server, hello, None, count()

    async def ask(self, t, **fields):
        self.tries = 0
        while True:
            self.tries += 1
            try:
                if self._ws is None:
                    self._ws = await dial(self._server)
                    await self._ws.send(msgpack.packb({"t": "hello", "v": 1, "name": "Pupil", **self._hello}))
                ref = next(self._refs)
                await self._ws.send(msgpack.packb({"t": t, "ref": ref, **fields}))
                while True:
                    message = msgpack.unpackb(await self._ws.recv())
                    self.latest[message["t"]] = message
                    if message["t"] == "welcome":
                        self.id, self._hello["token"] = message["id"], message["token"]
                    if message["t"] in ("welcome", "renamed"):
                        self.name = message.get("name", self.name)
                    if message.get("ref") == ref:
                        return message
            except (OSError, ValueError, WebSocketException):
                self._ws = None
                await asyncio.sleep(0.05)


class Lessons:
    def __init__(self, server, pupils=4):
        self.counts = Counter()
        self.goes_on = True
        self._desk = Device(server, "Desk", desk=KEY)
        self._voters, self._sailors = ([Device(server, "Pupil") for _ in range(pupils)] for _ in range(2))
        self._names = (f"Pupil {number}" for number in count(100))
        self._right = Counter()

    async def prepare(self):
        """Before the kills begin, since a server that lives a second or two would never finish solving."""
        for pupil in self._voters + self._sailors:
            await self._rename(pupil)
        await self._solve(self._sailors[0])

    async def run(self):
        await asyncio.gather(self._hold_votes(), *map(self._sail, self._sailors))

    async def _sail(self, pupil):
        while self.goes_on:
            await self._solve(pupil)
            await asyncio.sleep(0.1)

    async def _hold_votes(self):
        while self.goes_on or not self.counts["votes"]:
            await self._desk.ask("ask", island=0)
            question, votes = self._desk.latest["question"]["id"], {}
            for pupil in self._voters * 3:
                votes[pupil] = random.choice(CHOICES)
                await pupil.ask("vote", id=question, choice=votes[pupil])
                await self._rename(pupil)
                await asyncio.sleep(0.1)
            await self._desk.ask("reveal")
            counted, cast = self._desk.latest["question"]["votes"], Counter(votes.values())
            self.counts.update(votes=3 * len(votes), wrong=sum(abs(counted[c] - cast[c]) for c in CHOICES))

    async def _rename(self, pupil):
        name, is_first = next(self._names), pupil.id is None
        await pupil.ask("ping")
        # Until the desk has named them, a restart makes the server forget a pupil who has no seat.
        while (await self._desk.ask("rename", id=pupil.id, name=name))["t"] == "error" and is_first:
            await pupil.ask("ping")
        await pupil.ask("ping")
        self.counts.update(renames=1, wrong=pupil.name != name)

    async def _solve(self, pupil):
        puzzle, choice = await pupil.ask("puzzle", island=0), random.choice(CHOICES)
        answer = await pupil.ask("solve", id=puzzle["id"], choice=choice)
        # A restart loses the puzzle, but not an answer that was saved just before it.
        may_count = pupil.tries > 1 and answer["t"] == "error"
        island = (await pupil.ask("voyage"))["islands"][0]
        gained = island["rolls"] + island["stops"] - self._right[pupil]
        self._right[pupil] += gained
        is_as_told = gained == (answer.get("best") == choice) or (may_count and gained == 1)
        self.counts.update(right=gained, wrong=not is_as_told)
