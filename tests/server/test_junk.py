"""Junk costs its sender an error, and nobody else anything. `running` fails a test on any traceback."""

import asyncio
import logging
import random
from contextlib import suppress

import msgpack
import pytest
from websockets.frames import Opcode

from tests.support.sockets import HANDSHAKE, frame, message, on_both_loops, running

PAGE = b"GET /healthz HTTP/1.1\r\nHost: a\r\n\r\n"
FRAMES = ["text", b"", b"\xc1", b"\x91" * 4000, b"\xdd\xff\xff\xff\xff" * 800, msgpack.packb({"t": "roll"})]


async def test_a_junk_frame_is_a_bad_message_and_the_connection_stays(tmp_path):
    async with running(tmp_path) as server:
        ann = await server.connect()
        assert {(await ann.exchange(junk))["code"] for junk in FRAMES} == {"bad_message"}
        assert (await ann.ask("create"))["t"] == "snapshot"


async def test_before_the_welcome_it_is_also_closed_with_4001(tmp_path):
    async with running(tmp_path) as server:
        for junk in [*FRAMES, msgpack.packb({"t": "create"})]:
            client = await server.dial()
            assert ((await client.exchange(junk))["code"], await client.close_code()) == ("bad_message", 4001)


async def test_what_follows_a_refused_hello_does_nothing(tmp_path):
    async with running(tmp_path) as server:
        hellos = message("hello", v=1, name="") + message("hello", v=1, name="Bob")
        assert b"bad_name" in await server.answer_to(HANDSHAKE + hellos + message("create"))
        assert await server.metric("tesoro_tables") == 0


async def test_a_frame_that_breaks_websockets_rules_is_closed_with_1002(tmp_path):
    async with running(tmp_path) as server:
        ann = await server.connect()
        ann.ws.transport.write(b"\x82\x01x")  # Not masked.
        assert await ann.close_code() == 1002


REQUESTS = {
    "not HTTP": (b"SSH-2.0-OpenSSH\r\n", 400),
    "TLS to a plain port": (b"\x16\x03\x01\x02\x00\x01\n", 400),
    "an endless line": (b"G" * 20_000, 414),
    "endless headers": (b"GET / HTTP/1.1\r\n" + b"A: b\r\n" * 500, 431),
    "a body": (b"POST / HTTP/1.1\r\nContent-Length: 2\r\n\r\nhi", 405),
    "a large body": (b"PUT /x HTTP/1.1\r\ncontent-length: 300000\r\n\r\n" + bytes(300_000), 405),
    "a chunked body": (b"POST / HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\n2\r\nhi\r\n0\r\n\r\n", 405),
    "a GET with a body": (b"GET / HTTP/1.1\r\nContent-Length: 2\r\n\r\nhi", 200),
    "long cookies": (b"GET / HTTP/1.1\r\nCookie: " + b"a" * 30_000 + b"\r\n\r\n", 200),
    "endless cookies": (b"GET / HTTP/1.1\r\nCookie: " + b"a" * 70_000, 431),
    "two requests at once": (PAGE * 2, 200),
    "junk after a request": (PAGE + b"\xff" * 50, 200),
    "a ping after a request": (PAGE + frame(opcode=Opcode.PING), 200),
    "junk after a handshake": (HANDSHAKE + b"\xff" * 50, 101),
    "a close after a handshake": (HANDSHAKE + frame(opcode=Opcode.CLOSE), 101),
    "a bad key": (HANDSHAKE.replace(b"dGhl", b"\xff\xfe"), 400),
    "an old version": (HANDSHAKE.replace(b": 13", b": 8"), 400),
    "a broken origin": (HANDSHAKE.replace(b"Host", b"Origin: http://[\r\nHost"), 403),
}


@on_both_loops
@pytest.mark.parametrize("kind", REQUESTS)
async def test_a_strange_request_gets_one_answer(tmp_path, kind):
    request, status = REQUESTS[kind]
    async with running(tmp_path) as server:
        answer = await server.answer_to(request)
        assert answer.startswith(b"HTTP/1.1 %d " % status)
        assert answer.count(b"HTTP/1.1 ") == 1


@on_both_loops
@pytest.mark.parametrize("secure", [False, True], ids=["ws", "wss"])
async def test_hundreds_of_mangled_connections_leave_a_game_and_the_log_alone(tmp_path, caplog, secure):
    chance = random.Random(1)
    pieces = [HANDSHAKE, message("hello", v=1, name="Eve"), message("review"), frame(b"x", fin=False)]
    pieces += [frame(b"x", opcode) for opcode in (Opcode.PING, Opcode.CONT, Opcode.TEXT)]
    async with running(tmp_path, secure=secure) as server:
        ann, _ = await server.table("Ann", "Bob")
        caplog.set_level(logging.DEBUG, "tesoro")
        for _ in range(150):
            data = bytearray(b"".join(pieces[: chance.randint(0, 2)] + chance.choices(pieces, k=3)))
            for _ in range(chance.randint(0, 2)):
                data[chance.randrange(len(data))] = chance.randrange(256)
            reader, writer = await asyncio.open_connection("127.0.0.1", server.port)
            with suppress(OSError):
                writer.write(data)
                writer.write_eof()
                await asyncio.wait_for(reader.read(), 30)
            writer.close()
        assert len(caplog.records) <= 3
        assert (await ann.ask("start"))["ev"] == {"kind": "start"}
