import asyncio
import shutil
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import AsyncMock

import pytest

from tesoro_client.net import discovery
from tesoro_client.net.address import Address
from tesoro_client.net.dial import id_at
from tests.support.waiting import until
from tests.support.window import window

UNSHARE = ["unshare", "--map-root-user", "--net"]
SCENES = ["changing_address", "only_ipv6", "only_ipv6_here", "shared_address", "under_tls"]


@pytest.mark.slow
async def test_a_server_is_found_between_two_namespaces(tmp_path):
    tools = sys.platform == "linux" and all(map(shutil.which, ("unshare", "nsenter", "ip")))
    if not tools or subprocess.run([*UNSHARE, "ip", "link", "add", "type", "veth"]).returncode:
        pytest.skip("cannot make a network namespace")

    def complaint(scene):
        (tmp_path / scene).mkdir()
        command = [*UNSHARE, sys.executable, "-m", "tests.support.two_hosts", scene, tmp_path / scene]
        root = Path(__file__).parents[2]
        ended = subprocess.run(command, cwd=root, capture_output=True, text=True, timeout=240)
        return ended.returncode and f"{scene}: {ended.stderr}"

    # The scenes mostly wait for mDNS, and each has a network of its own, so they run together.
    complaints = await asyncio.gather(*(asyncio.to_thread(complaint, scene) for scene in SCENES))
    assert not any(complaints), "\n".join(filter(None, complaints))


async def test_an_announced_address_counts_only_if_the_announced_server_answers_there(lan, monkeypatch):
    async def confirm(server_id):
        announced = SimpleNamespace(
            async_request=AsyncMock(return_value=True),
            port=lan.port,
            properties={b"id": server_id.encode()},
            parsed_addresses=lambda: ["127.0.0.1"],
        )
        monkeypatch.setattr(discovery, "AsyncServiceInfo", lambda *_: announced)
        return await discovery._confirm(None, "Attic", [])

    monkeypatch.setattr(discovery, "is_loopback", lambda _: False)
    monkeypatch.setattr(discovery, "ANSWER_SECONDS", 30)
    here = Address("127.0.0.1", lan.port)
    assert (await confirm(await id_at(here, 30))).address == here
    assert await confirm("another") is None


async def test_when_discovery_fails_everything_else_works(monkeypatch):
    tried = asyncio.Event()

    def blocked(**_):
        tried.set()
        raise OSError("no multicast here")

    monkeypatch.setattr(discovery, "_own_addresses", lambda: ["192.0.2.1"])
    monkeypatch.setattr(discovery, "AsyncZeroconf", blocked)
    async with window(discovery=True) as ola:
        await until(tried.is_set)
        await ola.sees("none yet")
        await ola.click("Quick game")
        await ola.sees("Your turn!")


async def test_a_client_that_dialled_loopback_never_looks_on_the_lan(lan, monkeypatch):
    searches = []

    async def browse(report):
        searches.append(report)

    monkeypatch.setattr(discovery, "browse", browse)
    async with window(lan.port, discovery=True) as ola:
        await lan.game_for(ola)
        await lan.stop()
        await until(lambda: ola.session.offline_cause == "unreachable")
        await lan.start()
        await until(lambda: ola.session.online)
    assert searches == []
