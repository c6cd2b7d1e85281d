"""A real server on loopback, whose every game has the same short run of dice."""

import asyncio
import random
import secrets
from contextlib import AsyncExitStack, asynccontextmanager
from itertools import count, repeat

from tesoro_protocol.dice import SEED_BYTES
from tesoro_server.core.settings import Policy
from tesoro_server.server import Config, serve
from tests.support.sockets import Endpoint

SEED = (5636).to_bytes(SEED_BYTES)
"""The first player takes ship 4's coin, rolls a six and pays ship 5. The second then rolls five sixes."""
DESK_KEY = "a-key-for-the-tests"


class GameServer(Endpoint):
    def __init__(self, folder, cache):
        super().__init__(0)
        self._folder, self._cache = folder, cache
        self._running = AsyncExitStack()
        self.seeds = repeat(SEED)
        self._lots = random.Random(1)

    def _entropy(self, size):
        """The dice and a tournament's pairing are the same in each run."""
        if size > SEED_BYTES:
            return self._lots.randbytes(size)
        return next(self.seeds) if size == SEED_BYTES else secrets.token_bytes(size)

    def vary_dice(self):
        """From now on each game has other dice, since the record takes a seed only once."""
        self.seeds = (number.to_bytes(SEED_BYTES) for number in count(int.from_bytes(next(self.seeds)) + 1))

    async def start(self, data="data", policy=None, **config):
        """On the same port as before."""
        policy = Policy(**{"bot_delay": 0, **(policy or {})})
        config = {"desk_key": DESK_KEY, "max_rate": 0, **config}
        config = Config(self._folder / data, self._cache, "127.0.0.1", self.port, policy, **config)
        started = await self._running.enter_async_context(serve(config, entropy=self._entropy))
        self.port, self.computer = started.port, started.engine.computer
        self.computer.is_reached = True  # Or the desk would offer help in the middle of a slow test.

    async def stop(self):
        self.hang_up()
        await self._running.aclose()

    async def restart(self, **config):
        await self.stop()
        await self.start(**config)


@asynccontextmanager
async def game_server(folder, cache):
    server = GameServer(folder, cache)
    await server.start()
    try:
        yield server
    finally:
        await server.stop()


async def game_with(server, tab, first="Ola", **options):
    """Jan, on a bare socket, hosts a game against Ola on the page. Returns Jan."""
    (jan,) = await server.table("Jan", **options)
    await tab.sit(jan.code)
    await jan.until(lambda: len(jan.names) == 2)
    await jan.post("start", first=jan.state["seats"][jan.names.index(first)]["id"])
    await jan.until(lambda: jan.is_playing)
    await tab.is_on("game")
    return jan


async def an_evening(server, names, games, **options):
    """Players on bare sockets finish some games, each with other dice. Returns them and the results."""
    server.vary_dice()
    players, results = await server.table(*names, **options), []
    for _ in range(games):
        await players[0].post("start", first=players[0].state["seats"][0]["id"])
        for player in players:
            await player.until(lambda player=player: player.is_playing)
        results.append((await asyncio.gather(*(player.play() for player in players)))[0])
    return players, results
