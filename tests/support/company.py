"""A real server in the test's own event loop, and other people to play with."""

import asyncio
import random
from contextlib import AsyncExitStack, asynccontextmanager, suppress

from tesoro_client import Client, Refused
from tesoro_client.model.intents import Send
from tesoro_protocol.commands import Create, Join, Start
from tesoro_server.core.settings import Policy
from tesoro_server.server import Config, serve
from tests.support.waiting import until


class Friend:
    """Someone on the library's client, who does only what the test says."""

    def __init__(self, client):
        self.client = client
        self.heard = []
        self.refused = None
        self.always_rolls = False

    @property
    def state(self):
        return self.client.state

    async def listen(self):
        try:
            async with self.client:
                async for message in self.client:
                    self.heard.append(message)
                    if self.always_rolls and self.client.my_turn:
                        await self.client.roll()
        except Refused as refusal:
            self.refused = refusal.code

    async def do(self, command):
        heard = len(self.heard)
        assert await self.client.send(command)
        await until(lambda: len(self.heard) > heard)

    async def sit(self, command):
        await self.client.send(command)
        return (await until(lambda: self.state)).code

    async def roll(self):
        await until(lambda: self.client.my_turn)
        step = self.state.step
        await self.client.roll()
        await until(lambda: self.state.step > step)

    async def keep_rolling(self):
        self.always_rolls = True
        if self.client.my_turn:
            await self.client.roll()

    async def drop_out(self):
        self.task.cancel()
        with suppress(asyncio.CancelledError):
            await self.task


class Company:
    def __init__(self, folder, stack):
        self.folder = folder
        self.cache = folder / "cache"
        self.port = 0
        self._stack = stack
        self._serving = stack.push_async_exit(AsyncExitStack())

    async def start(self, seed=1, data="data", policy=None, **config):
        policy = Policy(**{"bot_delay": 0, **(policy or {})})
        config = Config(self.folder / data, self.cache, "127.0.0.1", self.port, policy, 0, **config)
        self.server = await self._serving.enter_async_context(
            serve(config, entropy=random.Random(seed).randbytes)
        )
        self.port = self.server.port

    async def stop(self):
        await self._serving.aclose()

    async def friend(self, name="Jan", address=None, wait=True, **options):
        friend = Friend(Client(address or f"127.0.0.1:{self.port}", name, **options))
        friend.task = asyncio.create_task(friend.listen())
        self._stack.push_async_callback(friend.drop_out)
        if wait:
            await until(lambda: friend.client.online or friend.refused)
        return friend

    async def game_for(self, window, *names, first=True, **options):
        """Start a game between `window`, which must be on its way to the lobby, and some friends."""
        await until(lambda: window.session and window.session.lobby is not None)
        window.do(Send(Create(**options)))
        code = (await until(lambda: window.state)).code
        friends = [await self.friend(name) for name in names or ["Jan"]]
        for friend in friends:
            await friend.sit(Join(code))
        await friends[0].do(Start(window.session.my_id if first else friends[0].client.id))
        await until(lambda: window.state.is_playing)
        await window.pilot.pause()
        return friends


@asynccontextmanager
async def company(folder):
    async with AsyncExitStack() as stack:
        yield Company(folder, stack)
