"""Which certificates are trusted when none is given. macOS's own store is stood in for."""

import truststore

from tesoro_client import Client, Offline
from tesoro_protocol.messages import Welcome
from tests.support.sockets import running


async def first_message(server):
    async with Client(f"wss://127.0.0.1:{server.port}", "Ann") as client:
        return await anext(aiter(client))


async def test_a_certificate_that_the_system_does_not_know_is_refused(tmp_path):
    async with running(tmp_path, secure=True) as server:
        assert await first_message(server) == Offline("certificate")


async def test_the_systems_store_is_asked_and_not_pythons(tmp_path, monkeypatch):
    async with running(tmp_path, secure=True) as server:
        monkeypatch.setattr(truststore, "SSLContext", lambda _protocol: server.tls)
        assert isinstance(await first_message(server), Welcome)
