import asyncio
import random
from contextlib import AsyncExitStack
from functools import partial

import pytest

from tesoro_client.net import dial
from tesoro_client.session import embedded
from tesoro_server.folders import default_cache
from tesoro_words import language
from tests.support.company import company
from tests.support.plain import Plain, installed


@pytest.fixture(autouse=True)
def on_loopback_in_english(monkeypatch, shared_cache):
    monkeypatch.setattr(embedded, "LAN_HOST", "127.0.0.1")
    monkeypatch.setattr(embedded, "serve", partial(embedded.serve, entropy=random.Random(1).randbytes))
    monkeypatch.setattr(dial, "PAUSE", (0.03, 0.06))
    monkeypatch.setattr(dial, "ATTEMPT_SECONDS", 2)
    language.use("en")
    yield
    language.use("en")


@pytest.fixture
async def idle_lan(tmp_path):
    """A place for a server, which the test starts."""
    async with company(tmp_path) as lan:
        lan.cache = default_cache()
        yield lan


@pytest.fixture
async def lan(idle_lan):
    await idle_lan.start()
    return idle_lan


@pytest.fixture
async def plain():
    async with AsyncExitStack() as stack:

        async def start(*args):
            command = [installed("tesoro-client"), "--plain", "--no-discovery", *args]
            client = Plain(await asyncio.create_subprocess_exec(*command, stdin=-1, stdout=-1, stderr=-2))
            stack.push_async_callback(client.kill)
            return client

        yield start
