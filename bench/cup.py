"""One tournament after another, with a scripted desk and entrants who tell a judge of each game."""

import asyncio
import random
from collections import Counter, defaultdict
from contextlib import asynccontextmanager, suppress

import msgpack
from judge import Judge
from player import Player, within
from server_process import HOST
from websockets.asyncio.client import connect
from websockets.exceptions import WebSocketException

from tesoro_protocol.commands import Join, Leave
from tesoro_protocol.desk_messages import ServerNotice, TournamentNews
from tesoro_protocol.messages import Error, Lobby, Snapshot, Welcome

KEY = "the bench's key"


def dial(server):
    return connect(f"ws://{HOST}:{server.port}", proxy=None, max_size=None)


class Cup:
    """Stands in for a `player.Table`. With no clock and no grace limit, there are no stand-ins."""

    is_full = True

    def __init__(self, server, think):
        self.think = think
        self.players = []
        self.counts = Counter()
        self.judge = Judge()
        """For faults that belong to no game."""
        self.judges = defaultdict(Judge)
        """By commit."""
        self.games = defaultdict(set)
        """The commits, by tournament's code."""
        self.results = {}
        """By code, each tournament as the desk last saw it once it had begun."""
        self._server = server
        self._is_last = self._is_finished = False

    @asynccontextmanager
    async def running(self):
        task = asyncio.create_task(self._be_the_desk())
        try:
            yield
        finally:
            task.cancel()
            with suppress(asyncio.CancelledError):
                await task

    def is_over(self, code):
        return code in self.results and self.results[code]["phase"] == "over"

    async def finish(self):
        self._is_last = True
        if not await within(300, lambda: self._is_finished):
            self.judge.faults.append("a tournament was stuck")

    async def _be_the_desk(self):
        while True:
            await asyncio.sleep(0.05)
            if self._server.port:
                with suppress(OSError, WebSocketException):
                    await self._until_cut_off()

    async def _until_cut_off(self):
        async with dial(self._server) as ws:
            await ws.send(msgpack.packb({"t": "hello", "v": 1, "name": "Desk", "desk": KEY}))
            async for frame in ws:
                message = msgpack.unpackb(frame)
                # A command may be sent twice, and the second is then out of turn.
                if message["t"] == "error" and message["code"] != "wrong_phase":
                    self.judge.faults.append(f"the desk was refused as {message['code']}")
                elif message["t"] == "desk" and (command := self._decide(message["tournament"])):
                    await ws.send(msgpack.packb(command))

    def _decide(self, tournament):
        if self._is_finished:
            return None
        if tournament and tournament["round"]:
            self._note(tournament)
        if tournament is None or tournament["phase"] == "over":
            self._is_finished = self._is_last and tournament is not None
            opening = {"t": "new_tournament", "rounds": random.randint(2, 4), "clock": 0, "grace": 0}
            return None if self._is_finished else opening
        is_ready = tournament["phase"] != "playing" and tournament["entrants"] == len(self.players)
        return {"t": "next_round"} if is_ready else None

    def _note(self, tournament):
        before = self.results.get(tournament["code"], tournament)
        now = {row["id"]: row for row in tournament["standings"]}
        if any(now[row["id"]][key] < row[key] for row in before["standings"] for key in ("games", "points")):
            self.judge.faults.append("the desk saw a game or a point go back")
        self.results[tournament["code"]] = tournament


class Entrant(Player):
    _open = _entered = None
    """The codes of the tournament that can be entered, and of the one that this entrant is in."""
    _may_have_left = True
    _played_in = None

    async def _hear(self, message):
        cup = self._table
        match message:
            case Welcome():
                self._open = self._entered = None
            case ServerNotice(tournament=code):
                self._open = code
            case TournamentNews(tournament, you):
                self._entered = tournament.code if you else None
            case Snapshot(state=state) if self._judge is not cup.judges[state.commit]:
                self._judge, self._floor, self._unsure, self._asked = cup.judges[state.commit], 0, None, None
                self._may_have_left, self._played_in = False, state.tournament
                cup.games[state.tournament].add(state.commit)
            case Lobby() if self._may_have_left or cup.is_over(self._played_in):
                return  # A new tournament closes the last one's tables at which nobody is connected.
            case Error("entered" | "at_table" | "not_seated"):  # An entry that crossed with its own answer.
                return
        await super()._hear(message)

    async def act(self):
        await self._act_on_news()

    async def _decide(self, state):
        if self.client.my_turn:
            await super()._decide(state)
        elif self._open and self._open != self._entered and not (state and state.tournament):
            self._may_have_left = True
            await self._ask(Leave() if state else Join(self._open), (self._open, state is None))
