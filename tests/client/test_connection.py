import asyncio
import re
import ssl
import sys
from pathlib import Path

import pytest
import trustme

from tesoro_client import Offline
from tesoro_client.net import dial
from tesoro_client.net.tls import trusting
from tesoro_protocol.commands import AddBot, Create, Join, Start
from tesoro_protocol.messages import Lobby, Snapshot
from tests.support.impostor import WELCOME, impostor, snapshot
from tests.support.relay import Relay
from tests.support.waiting import until


async def test_it_waits_for_a_server_that_is_not_there_yet_and_ignores_proxies(lan, monkeypatch):
    for name in ("http_proxy", "https_proxy", "ws_proxy", "all_proxy"):
        monkeypatch.setenv(name, "http://127.0.0.1:9")
    monkeypatch.delenv("no_proxy", raising=False)
    await lan.stop()
    jan = await lan.friend(wait=False)
    await until(lambda: jan.heard)
    assert not await jan.client.send(Create())
    await lan.start()
    await until(lambda: jan.client.online)
    assert (jan.heard[0], jan.heard[-1]) == (Offline("unreachable"), Lobby(()))


async def test_an_attempt_that_hangs_does_not_hold_up_the_next(lan, monkeypatch):
    monkeypatch.setattr(dial, "ATTEMPT_SECONDS", 3600)
    await lan.stop()
    held = []
    black_hole = await asyncio.start_server(lambda _, writer: held.append(writer), "127.0.0.1", lan.port)
    jan = await lan.friend(wait=False)
    await until(lambda: held)
    black_hole.close()
    await lan.start()
    assert await until(lambda: jan.client.online)
    for writer in held:
        writer.close()


@pytest.mark.slow
async def test_a_silent_link_is_noticed_and_the_seat_taken_back_before_the_server_notices(lan, monkeypatch):
    assert sum(dial.KEEPALIVE.values()) < 15
    monkeypatch.setattr(dial, "KEEPALIVE", {"ping_interval": 0.1, "ping_timeout": 1, "close_timeout": 0.1})
    async with Relay(lan.port) as relay:
        jan, eva = await lan.friend(address=f"127.0.0.1:{relay.port}"), await lan.friend("Eva")
        await eva.sit(Join(await jan.sit(Create())))
        await eva.do(Start(jan.client.id))
        await until(lambda: jan.client.my_turn)
        relay.freeze("down")
        await jan.client.roll()
        await until(lambda: Offline("lost") in jan.heard and jan.client.online)
        assert isinstance(jan.heard[-1], Snapshot)
        assert (jan.client.seat, jan.state.step, eva.state.step) == (0, 1, 1)


async def test_a_gap_in_the_deltas_brings_a_new_snapshot(idle_lan):
    gap = {"t": "delta", "seq": 2, "ev": {"kind": "seats"}, "set": {"chest": 1}}
    async with impostor([WELCOME, snapshot(), gap], [WELCOME, snapshot(chest=9)]) as (port, hellos):
        jan = await idle_lan.friend(address=f"127.0.0.1:{port}")
        await until(lambda: jan.state.chest == 9)
        assert [hello.get("token") for hello in hellos] == [None, "secret"]


@pytest.mark.parametrize(
    ("code", "why"), [(4000, "replaced"), (4001, "refused"), (1008, "flooding"), (1009, "too_big")]
)
async def test_some_closes_are_for_good(idle_lan, code, why):
    async with impostor([WELCOME], close=code) as (port, hellos):
        jan = await idle_lan.friend(address=f"127.0.0.1:{port}")
        assert (jan.refused, len(hellos)) == (why, 1)


async def test_a_full_server_is_tried_again(idle_lan):
    await idle_lan.start(policy={"max_connections": 1})
    jan, eva = await idle_lan.friend(), await idle_lan.friend("Eva", wait=False)
    await until(lambda: Offline("server_full") in eva.heard)
    await jan.drop_out()
    assert await until(lambda: eva.client.online)


async def test_a_private_certificate_works_only_once_it_is_trusted(idle_lan, tmp_path):
    authority = trustme.CA()
    authority.cert_pem.write_to_path(tmp_path / "ca.pem")
    authority.issue_cert("127.0.0.1").private_key_and_cert_chain_pem.write_to_path(tmp_path / "server.pem")
    await idle_lan.start(tls_cert=tmp_path / "server.pem")
    address = f"wss://127.0.0.1:{idle_lan.port}"
    wary = await idle_lan.friend(address=address, wait=False, tls=ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT))
    await until(lambda: Offline("certificate") in wary.heard)
    assert (await idle_lan.friend(address=address, tls=trusting(tmp_path / "ca.pem"))).client.online


@pytest.mark.slow
async def test_the_bot_in_the_docs_is_short_and_plays_a_whole_game(lan, tmp_path):
    page = (Path(__file__).parents[2] / "docs" / "bots.md").read_text(encoding="utf-8")
    source = re.findall(r"```python\n(.*?)```", page, re.DOTALL)[-1]
    assert len(source.splitlines()) < 40
    jan = await lan.friend()
    await jan.sit(Create())
    await jan.do(AddBot())
    bot = await asyncio.create_subprocess_exec(
        sys.executable, "-c", source, f"127.0.0.1:{lan.port}", stdout=-1
    )
    try:
        await until(lambda: len(jan.state.seats) == 3)
        await jan.keep_rolling()
        await jan.do(Start())
        printed, _ = await asyncio.wait_for(bot.communicate(), 60)
    finally:
        if bot.returncode is None:
            bot.kill()
    result = (await until(lambda: jan.state.result and jan.state)).result
    assert bot.returncode == 0 and result.names[result.winners[0]] in printed.decode()
