"""The shortcut for short frames reads what `websockets` would, wherever the network cuts the bytes."""

import random
from itertools import pairwise

import msgpack
from websockets.frames import Opcode

from tesoro_server.net import framing
from tests.support.sockets import frame, message, running


async def connected(server):
    """A client, and what takes its bytes at the server."""
    ann = await server.connect()
    (connection,) = server.running.engine.handler.registry.by_link
    return ann, connection.data_received


async def test_messages_arrive_once_and_in_order_however_they_are_cut(tmp_path, monkeypatch):
    chance, frames = random.Random(1), []
    for ref in range(300):
        payload = msgpack.packb(
            {"t": "ping", "ref": ref, "x": bytes(chance.choice([0, 0, 107, 108, 109, 3000]))}
        )
        pieces = [frame(payload[:5], fin=False), frame(b"", Opcode.PING), frame(payload[5:], Opcode.CONT)]
        frames += pieces if chance.random() < 0.2 else [frame(payload)]
    async with running(tmp_path, max_rate=0) as server:
        ann, receive = await connected(server)
        while frames:
            count = chance.randint(1, 2)
            data, frames = b"".join(frames[:count]), frames[count:]
            cuts = sorted(chance.sample(range(1, len(data)), chance.choice([0, 0, 1, 2])))
            for start, end in pairwise([0, *cuts, len(data)]):
                receive(data[start:end])
        await ann.until(lambda: len(ann.got("pong")) == 300)
        assert [pong["ref"] for pong in ann.got("pong")] == list(range(300))

        monkeypatch.setattr(framing, "short_message", lambda _: msgpack.packb({"t": "create"}))
        assert (await ann.ask("ping"))["t"] == "snapshot", "the shortcut is no longer taken"


async def test_what_looks_like_a_frame_inside_another_is_not_one(tmp_path):
    inner = message("create")
    payload = msgpack.packb({"t": "ping", "x": inner})
    outer = bytes([0x82, 0x80 + len(payload)]) + bytes(4) + payload
    async with running(tmp_path) as server:
        ann, receive = await connected(server)
        receive(outer.removesuffix(inner))
        receive(inner)
        await ann.until(lambda: ann.got("pong"))
        assert ann.state is None


async def test_a_whole_message_between_the_pieces_of_another_is_refused(tmp_path):
    async with running(tmp_path) as server:
        ann, receive = await connected(server)
        receive(frame(b"x", fin=False))
        receive(message("create"))
        assert await ann.close_code() == 1002 and ann.state is None
