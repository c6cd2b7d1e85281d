"""Whole games and dropped links over real sockets."""

import asyncio
import socket
import sys

import msgpack
import pytest

from tests.support.relay import Relay
from tests.support.sockets import Endpoint, on_both_loops, running, servers_end


@on_both_loops
async def test_four_play_to_the_end_before_a_watcher_and_then_again(tmp_path):
    async with running(tmp_path, max_rate=0) as server:
        players = await server.table("Ann", "Bob", "Cy", "Di", rules="harbour")
        wes = await server.connect("Wes")
        await wes.ask("watch", code=players[0].code)
        for game in (1, 2):
            await players[game].post("start")
            for client in (*players, wes):
                await client.until(lambda client=client: client.is_playing)
            results = await asyncio.gather(*(client.play() for client in (*players, wes)))
            assert all(result == wes.state["result"] for result in results)
            assert all(player.state == wes.state for player in players)
        assert await server.metric("tesoro_moves_total") == wes.state["step"]


@on_both_loops
async def test_a_game_against_bots_under_tls(tmp_path):
    async with running(tmp_path, secure=True, max_rate=0) as server:
        assert [each.address for each in server.running.reachable.endpoints] == [
            f"wss://127.0.0.1:{server.port}"
        ]
        (ann,) = await server.table("Ann")
        for level in ("easy", "normal"):
            await ann.ask("add_bot", level=level)
        await ann.post("start")
        assert len((await ann.play())["names"]) == 3


@on_both_loops
async def test_a_cut_link_shows_as_away_and_the_token_brings_the_seat_back(tmp_path):
    async with running(tmp_path) as server:
        ann, bob = await server.table("Ann", "Bob")
        await ann.ask("start", first=ann.id)
        ann.ws.transport.abort()
        await bob.until(lambda: bob.away == ["Ann"])
        assert (await server.connect(token=ann.token)).is_on_turn
        await bob.until(lambda: bob.away == [])
        assert await server.metric("tesoro_resumes_total") == 1


async def test_a_replaced_connection_is_closed_with_4000(tmp_path):
    async with running(tmp_path) as server:
        ann, bob = await server.table("Ann", "Bob")
        back = await server.connect(token=ann.token)
        assert await ann.close_code() == 4000
        await back.ask("say", text="hi")
        await bob.until(lambda: bob.events)
        assert [event["kind"] for event in bob.events] == ["say"]


async def test_a_silent_link_is_noticed_within_15_seconds_and_a_quiet_one_is_kept(tmp_path):
    async with running(tmp_path) as server, Relay(server.port) as relay:
        (ann,) = await server.table("Ann")
        far = Endpoint(relay.port)
        await (await far.connect("Bob")).ask("join")
        relay.freeze()
        for _ in range(3):
            server.clock.advance(5)
            await (await ann.ws.ping())
        await ann.until(lambda: ann.away == ["Bob"])
        assert await server.metric('tesoro_cuts_total{cause="silent"}') == 1
        far.hang_up()


async def test_the_server_pings_a_client_that_says_nothing(tmp_path):
    async with running(tmp_path) as server:
        ann, pings = await server.connect(), asyncio.Queue()
        ann.ws.process_event = pings.put_nowait
        server.clock.advance(10)
        assert (await asyncio.wait_for(pings.get(), 30)).opcode.name == "PING"


async def test_a_message_may_come_in_fragments_at_any_path(tmp_path):
    async with running(tmp_path) as server:
        client, hello = (
            await server.dial("/healthz?x=1"),
            msgpack.packb({"t": "hello", "v": 1, "name": "Ann"}),
        )
        assert (await client.exchange([hello[:3], hello[3:9], hello[9:]]))["t"] == "welcome"


@on_both_loops
async def test_stopping_tells_clients_to_come_back_and_they_find_the_same_server(tmp_path):
    async with running(tmp_path) as server:
        (ann,) = await server.table("Ann")
        server.hang_up = lambda: None
    assert await ann.close_code() == 1001
    async with running(tmp_path) as again:
        back = await again.connect(token=ann.token)
        assert back.state == ann.state
        ids = {client.ws.response.headers["Tesoro-Server"] for client in (ann, back)}
        assert ids == {again.running.server_id}


@on_both_loops
async def test_someone_still_shaking_hands_when_the_server_stops_is_not_left_hanging(tmp_path):
    async with running(tmp_path, secure=True) as server:
        reader, writer = await asyncio.open_connection("127.0.0.1", server.port)
        await server.connect()  # Connections are accepted in order, so the first now has been.
    assert await asyncio.wait_for(reader.read(), 5) == b""
    writer.close()


@on_both_loops
@pytest.mark.skipif(sys.platform == "win32", reason="needs the socket's descriptor")
@pytest.mark.parametrize("secure", [False, True], ids=["ws", "wss"])
async def test_small_messages_are_not_held_back(tmp_path, secure):
    async with running(tmp_path, secure=secure) as server:
        ann = await server.connect()
        with socket.socket(fileno=socket.dup(servers_end(ann.ws.transport))) as theirs:
            assert theirs.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)
