"""Frame size, rate, the deadline for hello, connections, and clients that do not read."""

import asyncio
import socket
import sys

import msgpack
import pytest
from websockets.frames import Opcode

from tesoro_server.net.rate import RateLimit
from tests.support.sockets import HANDSHAKE, frame, message, on_both_loops, running, servers_end
from tests.support.waiting import until

SLOW_READERS = 'tesoro_cuts_total{cause="slow_reader"}'


def padded(size):
    empty = len(msgpack.packb({"t": "leave", "pad": bytes(1000)})) - 1000
    return msgpack.packb({"t": "leave", "pad": bytes(size - empty)})


@on_both_loops
@pytest.mark.parametrize("fragments", [False, True])
async def test_a_message_over_4_kib_is_closed_with_1009(tmp_path, fragments):
    async with running(tmp_path) as server:
        ann, big = await server.connect(), padded(4097)
        assert (await ann.exchange(padded(4096)))["code"] == "not_seated"
        ann.ws.transport.write(
            frame(big[:99], fin=False) + frame(big[99:], Opcode.CONT) if fragments else frame(big)
        )
        assert await ann.close_code() == 1009
        assert await server.metric('tesoro_cuts_total{cause="too_big"}') == 1


async def test_a_burst_is_100_messages_and_50_more_are_allowed_each_second(tmp_path):
    async with running(tmp_path) as server:
        ann = await server.connect()
        for seconds, allowed in ((5, 100), (1, 50)):
            server.clock.advance(seconds)
            ann.inbox.clear()
            ann.ws.transport.write(b"".join(message("leave", ref=ref) for ref in range(120)))
            await ann.until(lambda: len(ann.inbox) == 120)
            expected = ["not_seated"] * allowed + ["too_fast"] * (120 - allowed)
            assert [(error["ref"], error["code"]) for error in ann.inbox] == list(enumerate(expected))


async def test_a_rate_of_0_lifts_the_limit(tmp_path):
    async with running(tmp_path, max_rate=0) as server:
        ann = await server.connect()
        ann.ws.transport.write(message("leave") * 1500)
        await ann.until(lambda: len(ann.inbox) == 1502)
        assert {error["code"] for error in ann.got("error")} == {"not_seated"}


@on_both_loops
@pytest.mark.parametrize("flood", [message("leave"), frame(opcode=Opcode.PING)], ids=["messages", "pings"])
async def test_a_flood_is_closed_with_1008(tmp_path, flood):
    async with running(tmp_path) as server:
        ann, bob = await server.table("Ann", "Bob")
        flooder = await server.connect()
        flooder.ws.transport.write(flood * 5000)
        assert await flooder.close_code() == 1008
        assert sum(error["code"] == "too_fast" for error in flooder.got("error")) in (0, 1000)
        assert (await ann.ask("start", first=bob.id))["ev"] == {"kind": "start"}


@on_both_loops
async def test_a_flood_that_ends_in_a_close_is_no_trouble(tmp_path):
    async with running(tmp_path) as server:
        flooder = await server.connect()
        flooder.ws.transport.write(frame(opcode=Opcode.PING) * 1200 + frame(b"\x03\xe8", Opcode.CLOSE))
        assert await flooder.close_code() in (1000, 1008)


def test_refusals_spread_over_more_than_ten_seconds_are_no_flood():
    limit = RateLimit(1, now=0)
    refused = sum(not limit.allows(tick / 50) for tick in range(5000))
    assert refused > 1000 and not limit.is_flooded


@on_both_loops
async def test_no_hello_within_10_seconds_is_closed_with_1013(tmp_path):
    async with running(tmp_path) as server:
        unfinished, _ = await server.stream(b"GET / HT")
        late, never = await server.dial(), await server.dial()
        server.clock.advance(9.9)
        await late.post("hello", v=1, name="Late")
        await late.until(lambda: late.lobby)
        server.clock.advance(0.2)
        assert await never.close_code() == 1013
        assert await asyncio.wait_for(unfinished.read(), 30) == b""
        assert (await late.ask("create"))["t"] == "snapshot"


async def test_a_full_server_closes_with_1013_and_has_room_again_when_someone_goes(tmp_path, caplog):
    async with running(tmp_path, policy={"max_connections": 1}) as server:
        ann, bob = await server.connect("Ann"), await server.connect("Bob")
        assert (bob.inbox[0]["code"], await bob.close_code()) == ("server_full", 1013)
        assert "--max-connections" in caplog.text
        await ann.ws.close()
        await server.until_metric("tesoro_connections", 0)
        assert (await server.connect("Bob")).lobby


async def stalled_player(server, host):
    """A bare connection that sits down at the host's table and never reads."""
    _, writer = await server.stream(HANDSHAKE + message("hello", v=1, name="Slow") + message("join"))
    await host.until(lambda: len(host.names) == 2)
    writer.transport.pause_reading()
    if sys.platform != "win32":  # A small buffer at the server's end is soon full.
        with socket.socket(fileno=socket.dup(servers_end(writer))) as theirs:
            theirs.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 4096)
    return writer


async def chatter(host, lines):
    seq = host.seq + lines
    host.ws.transport.write(message("say", text="🏴" * 200) * lines)
    await host.until(lambda: host.seq >= seq)
    host.inbox.clear()


@on_both_loops
@pytest.mark.parametrize("secure", [False, True], ids=["ws", "wss"])
async def test_a_client_that_stops_reading_is_dropped_and_its_socket_freed(tmp_path, secure):
    async with running(tmp_path, max_rate=0, secure=secure) as server:
        (ann,) = await server.table("Ann")
        slow = await stalled_player(server, ann)
        for _ in range(500):
            if not ann.away:
                await chatter(ann, 100)
        assert (ann.away, await server.metric(SLOW_READERS)) == (["Slow"], 1)
        server.clock.advance(1)
        await until(lambda: servers_end(slow) is None)


@on_both_loops
@pytest.mark.skipif(sys.platform == "win32", reason="needs the socket's descriptor")
async def test_a_client_that_half_closes_with_its_messages_unread_is_let_go(tmp_path):
    async with running(tmp_path, max_rate=0) as server:
        (ann,) = await server.table("Ann")
        slow = await stalled_player(server, ann)
        # Enough to fill the system's buffers, and too little to count as a slow reader.
        await chatter(ann, 200)
        slow.write_eof()
        await ann.until(lambda: ann.away == ["Slow"])
        server.clock.advance(1)
        await until(lambda: servers_end(slow) is None)


async def test_a_class_that_arrives_together_does_not_wait_a_pass_of_the_loop_each(tmp_path, monkeypatch):
    accepted = []
    monkeypatch.setattr("tesoro_server.net.accept.Handshake", lambda _, sock, _tls: accepted.append(sock))
    async with running(tmp_path) as server:
        pupils = [socket.create_connection(("127.0.0.1", server.port)) for _ in range(30)]
        async with asyncio.timeout(30):
            while not accepted:
                await asyncio.sleep(0)
        together = len(accepted)
        await until(lambda: len(accepted) == 30)
        for sock in pupils + accepted:
            sock.close()
    assert together > 10
