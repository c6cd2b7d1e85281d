"""Each module shares one browser, so its tests share one event loop: see `pytestmark` in each."""

import pytest
import pytest_asyncio

from tesoro_words import language
from tests.page.game_server import game_server
from tests.support.browser import HURRY, NO_ART, Devices, chromium, find_chromium, need


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Every test in a browser is slow, except for the one game that `--quick` plays."""
    for item in items:
        if "browser" in item.fixturenames and item.path.name != "test_one_game.py":
            item.add_marker(pytest.mark.slow)


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def browser():
    need(find_chromium(), "Chromium")
    async with chromium() as launched:
        yield launched


@pytest_asyncio.fixture(loop_scope="module")
async def server(tmp_path, cache_home):
    async with game_server(tmp_path, cache_home / "tesoro") as started:
        yield started


@pytest_asyncio.fixture(loop_scope="module")
async def devices(browser, server):
    opened = Devices(browser, server.port, [HURRY, NO_ART])
    yield opened
    await opened.close()


@pytest.fixture(autouse=True)
def in_english():
    language.use("en")
    yield
    language.use("en")


@pytest.fixture(params=language.LANGUAGES)
def either_language(request, in_english):
    language.use(request.param)
