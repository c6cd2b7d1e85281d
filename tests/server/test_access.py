"""Passwords, origins and certificates."""

import asyncio
import logging
import ssl

import pytest
from websockets.exceptions import InvalidStatus

from tesoro_server.problems import StartupError
from tests.support.sockets import HANDSHAKE, certificate, message, on_both_loops, running


@pytest.mark.parametrize("given", [None, "", "Żółw", "żółw "])
async def test_without_the_password_nobody_gets_in_even_with_a_token(tmp_path, given):
    async with running(tmp_path, password="żółw") as server:
        ann = await server.connect(password="żółw")
        other = await server.connect(password=given, token=ann.token, ref=2)
        assert await other.close_code() == 4001
        assert [(error["code"], error["ref"]) for error in other.inbox] == [("bad_password", 2)]
        assert (await ann.ask("create"))["t"] == "snapshot"


async def test_a_password_matches_however_its_accents_are_encoded(tmp_path):
    async with running(tmp_path, password="café") as server:
        assert (await server.connect(password="cafe\u0301")).lobby


async def test_a_connection_gets_one_guess(tmp_path):
    async with running(tmp_path, password="right") as server:
        guesses = b"".join(message("hello", v=1, name="Eve", password=word) for word in ("wrong", "right"))
        answer = await server.answer_to(HANDSHAKE + guesses)
        assert b"bad_password" in answer and b"welcome" not in answer


async def test_a_server_without_a_password_ignores_one(tmp_path):
    async with running(tmp_path) as server:
        assert (await server.connect(password="old")).lobby


@pytest.mark.parametrize(
    ("allowed", "origin", "status"),
    [
        ((), None, 101),
        ((), "http://127.0.0.1:{port}", 101),
        ((), "ws://127.0.0.1:{port}", 101),
        ((), "http://127.0.0.1:1", 403),
        ((), "https://other.example", 403),
        ((), "null", 403),
        (("https://games.example",), "https://Games.Example:443", 101),
        (("https://games.example",), "http://games.example", 403),
        (("https://games.example",), "https://games.example.other.example", 403),
        (("*",), "null", 101),
    ],
)
async def test_only_the_servers_own_origin_and_those_allowed_may_connect(tmp_path, allowed, origin, status):
    async with running(tmp_path, origins=allowed) as server:
        try:
            response = (await server.dial(origin=origin and origin.format(port=server.port))).ws.response
        except InvalidStatus as refusal:
            response = refusal.response
        assert response.status_code == status


async def test_frames_sent_along_with_a_refused_handshake_do_nothing(tmp_path):
    async with running(tmp_path) as server:
        request = HANDSHAKE.replace(b"Host", b"Origin: https://other.example\r\nHost")
        answer = await server.answer_to(request + message("hello", v=1, name="Eve") + message("create"))
        assert answer.startswith(b"HTTP/1.1 403")
        assert await server.metric("tesoro_tables") == 0


async def test_a_private_certificate_has_to_be_trusted(tmp_path):
    async with running(tmp_path, secure=True) as server:
        with pytest.raises(ssl.SSLCertVerificationError):
            await server.dial(ssl=ssl.create_default_context())
        assert (await server.connect()).lobby


@pytest.mark.parametrize("key", ["missing.pem", "cert.pem", None])
async def test_a_certificate_without_its_key_is_one_clear_line(tmp_path, key):
    cert, _, _ = certificate(tmp_path)
    with pytest.raises(StartupError, match="Check --tls-cert and --tls-key"):
        async with running(tmp_path, tls_cert=cert, tls_key=key and tmp_path / key):
            pass


@on_both_loops
async def test_a_look_at_the_tls_port_is_no_trouble_but_plain_text_is_logged(tmp_path, caplog):
    caplog.set_level(logging.INFO, "tesoro")
    async with running(tmp_path, secure=True) as server:
        for sent, counted in ((b"", False), (HANDSHAKE, True)):
            reader, writer = await asyncio.open_connection("127.0.0.1", server.port)
            writer.write(sent)
            writer.write_eof()
            await asyncio.wait_for(reader.read(), 30)
            writer.close()
            _, metrics = await server.get("/metrics")
            assert ("not_tls" in metrics, "TLS handshake" in caplog.text) == (counted, counted)


@pytest.mark.parametrize(
    ("headers", "told"),
    [({}, True), ({"X-Forwarded-For": "192.0.2.7"}, False), ({"Via": "1.1 proxy"}, False)],
)
async def test_the_servers_addresses_are_not_told_through_a_proxy(tmp_path, headers, told):
    async with running(tmp_path) as server:
        client = await server.dial(additional_headers=headers)
        assert ("addresses" in await client.ask("hello", v=1, name="Ann")) == told
