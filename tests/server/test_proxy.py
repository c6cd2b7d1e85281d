"""The manual's proxy set-up, on a real nginx on loopback."""

import re
import shutil
import socket
import subprocess
from contextlib import asynccontextmanager
from pathlib import Path

import pytest
from websockets.exceptions import InvalidStatus

from tesoro_client import Client, Offline
from tesoro_protocol.messages import Lobby, Welcome
from tesoro_server.http import page_files
from tests.support.sockets import Endpoint, certificate, running
from tests.support.waiting import until

NGINX = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")
MANUAL = (Path(__file__).parents[2] / "docs" / "hosting.md").read_text(encoding="utf-8")
LOCATION = re.search(r"```nginx\n(.*?)```", MANUAL, re.DOTALL)[1]

pytestmark = [pytest.mark.slow, pytest.mark.skipif(not NGINX, reason="nginx is not installed")]


def listens(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@asynccontextmanager
async def nginx(folder, server, location=LOCATION, secure=False):
    cert, key, trust = certificate(folder)
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    buffers = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    (folder / "nginx.conf").write_text(
        f"""daemon off; master_process off; pid nginx.pid; error_log stderr; events {{}}
        http {{ access_log off; {" ".join(f"{name}_temp_path {name};" for name in buffers)}
            server {{ listen 127.0.0.1:{port} {"ssl" if secure else ""};
                ssl_certificate {cert}; ssl_certificate_key {key};
                {location.replace(":5272", f":{server.port}")} }} }}"""
    )
    proxy = Endpoint(port, trust if secure else None)
    with subprocess.Popen([NGINX, "-p", folder, "-c", "nginx.conf"]) as process:
        try:
            await until(lambda: listens(port))
            yield proxy
        finally:
            proxy.hang_up()
            process.kill()


@pytest.mark.parametrize("secure", [False, True], ids=["http", "https"])
async def test_the_page_and_its_socket_work_under_the_proxys_path(tmp_path, monkeypatch, secure):
    (tmp_path / "index.html").write_text("<title>Tesoro</title>")
    monkeypatch.setattr(page_files, "FOLDER", tmp_path)
    async with running(tmp_path) as server, nginx(tmp_path, server, secure=secure) as proxy:
        host = f"127.0.0.1:{proxy.port}"
        page = await proxy.fetch("/tesoro/?table=BCDF", Host=host, Accept="text/html")
        assert page.body == b"<title>Tesoro</title>"
        assert f"wss://{host}" in page.headers["Content-Security-Policy"]
        text = (await proxy.fetch("/tesoro/", Host=host)).body.decode()
        assert text.endswith(f"tesoro-client {'wss://' if secure else ''}{host}/tesoro/\n")
        player = await proxy.dial("/tesoro/", origin=f"{'https' if secure else 'http'}://{host}")
        welcome = await player.ask("hello", v=1, name="Ann")
        assert welcome["t"] == "welcome" and "addresses" not in welcome


@pytest.mark.parametrize("path", ["/tesoro/", "/tesoro", "/tesoro/?table=BCDF"])
async def test_the_client_reaches_the_lobby_under_the_proxys_path(tmp_path, path):
    async with (
        running(tmp_path) as server,
        nginx(tmp_path, server, secure=True) as proxy,
        Client(f"https://127.0.0.1:{proxy.port}{path}", "Ann", tls=proxy.tls) as client,
    ):
        messages = aiter(client)
        assert [type(await anext(messages)) for _ in range(2)] == [Welcome, Lobby]


async def test_a_proxy_whose_server_is_down_is_not_taken_for_another_program(tmp_path):
    async with running(tmp_path) as server:
        pass
    async with nginx(tmp_path, server) as proxy, Client(f"127.0.0.1:{proxy.port}/tesoro/", "Ann") as client:
        assert await anext(aiter(client)) == Offline("unreachable")


async def test_when_the_proxy_drops_the_port_the_log_names_the_setting(tmp_path, caplog):
    usual = LOCATION.replace("$http_host", "$host")
    async with running(tmp_path) as server, nginx(tmp_path, server, usual, secure=True) as proxy:
        with pytest.raises(InvalidStatus, match="403"):
            await proxy.dial("/tesoro/", origin=f"https://127.0.0.1:{proxy.port}")
    assert "proxy_set_header Host $http_host" in caplog.text and "--allow-origin" in caplog.text
