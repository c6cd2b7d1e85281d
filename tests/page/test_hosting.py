"""The desk's first view, as a parent meets it after a double click."""

import pytest

from tesoro_client.wording import page as page_words
from tesoro_client.wording import page_desk as words
from tesoro_server.desk import host_computer
from tests.page.classroom import first_view
from tests.page.game_server import DESK_KEY

pytestmark = [pytest.mark.slow, pytest.mark.asyncio(loop_scope="module")]


async def test_a_family_scans_plays_here_and_stops(devices, server):
    stops = []
    server.computer.stop = lambda: stops.append(True)
    desk = await first_view(devices, server)
    assert await desk.scan() == "http://192.168.1.20:5272/"
    async with desk.page.context.expect_page() as opened:
        await desk.tap(words.PLAY_ON_THIS_COMPUTER())
    player = await opened.value
    await player.get_by_role("textbox", name=page_words.YOUR_NAME()).wait_for()
    assert DESK_KEY not in await player.evaluate("JSON.stringify(sessionStorage)")
    await desk.tap(words.STOP_TESORO(), words.YES_STOP_TESORO())
    await desk.sees(words.HAS_STOPPED())
    assert stops == [True]


async def test_when_nobody_comes_the_steps_show_until_someone_does(devices, server, monkeypatch):
    monkeypatch.setattr(host_computer, "_SYSTEM", "windows")
    desk = await first_view(devices, server)
    await desk.sees(words.NOT_REACHED())
    monkeypatch.setattr(host_computer, "PATIENCE", 0)
    await desk.sees(words.CONNECTION_STEPS["public"]())
    await desk.tap("10.8.0.6:5272 (VPN)")
    await desk.sees("http://10.8.0.6:5272/")
    assert await desk.scan() == "http://10.8.0.6:5272/"
    await server.fetch("/", X_Forwarded_For="10.8.0.7")
    await desk.sees(words.REACHED())
    await desk.sees(words.NO_TABLES_AT_DESK())
