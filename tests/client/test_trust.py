"""Which certificates are trusted, and with what. macOS's own store is stood in for."""

import pytest
import trustme
import truststore

from tesoro_client import Client, Offline
from tesoro_client.model.play_options import PlayOptions
from tesoro_client.net.address import parse_address
from tesoro_client.session.seat_keeping import SeatKeepingClient
from tesoro_client.storage.seats import Seats
from tesoro_client.storage.settings import Settings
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


@pytest.mark.parametrize(
    ("address", "ca", "is_sent"),
    [
        ("127.0.0.1", "ca.pem", False),
        ("wss://localhost", "other.pem", False),
        ("wss://localhost", "ca.pem", True),
        ("wss://127.0.0.1", "other.pem", True),
    ],
)
async def test_what_was_saved_under_tls_goes_only_to_a_server_that_proves_itself(
    tmp_path, address, ca, is_sent
):
    """One server stands for the true one and for an impostor with its id."""
    authority = trustme.CA()
    authority.issue_cert("127.0.0.1", "localhost").private_key_and_cert_chain_pem.write_to_path(
        tmp_path / "tls"
    )
    for name in ("ca.pem", "other.pem"):
        authority.cert_pem.write_to_path(tmp_path / name)

    async def visit(address, ca, password=None):
        tls = tmp_path / "tls" if address.startswith("wss") else None
        async with running(tmp_path, tls_cert=tls) as server:
            at = parse_address(f"{address}:{server.port}")
            options = PlayOptions(at, name="Ann", password=password, tls_ca=tmp_path / ca)
            async with SeatKeepingClient(options, Seats(Settings())) as client:
                await anext(aiter(client))
                client.save(())
                return client

    await visit("wss://127.0.0.1", "ca.pem", "rum")
    client = await visit(address, ca)
    assert (client.found is not None, client.password) == (is_sent, "rum" if is_sent else None)
