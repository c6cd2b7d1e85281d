"""The plain HTTP pages, and what they and the log must keep to themselves."""

import base64
import logging

import pytest
from prometheus_client.parser import text_string_to_metric_families

from tests.support.rig import SEED, metric
from tests.support.sockets import running


@pytest.mark.parametrize(
    ("headers", "address"),
    [
        ({}, "games.example:5272"),
        ({"Host": "games.example"}, "games.example:80"),
        ({"Host": "[2001:db8::1]"}, "[2001:db8::1]:80"),
        ({"Host": "games.example", "X_Forwarded_Proto": "https"}, "wss://games.example:443"),
        ({"Host": "games.example", "X_Forwarded_Port": 8080}, "games.example:8080"),
        ({"X_Forwarded_Host": "a.example:81, b.example", "X_Forwarded_Prefix": "/3b"}, "a.example:81/3b/"),
        ({"Forwarded": 'for=x;host="a.example:8443";proto=https, host=b'}, "wss://a.example:8443"),
        ({"Host": "x; echo"}, "ADDRESS:PORT"),
        ({"Host": "x", "X_Forwarded_Port": "$(echo)", "X_Forwarded_Prefix": "/;echo"}, "x:80"),
    ],
)
async def test_the_front_page_gives_a_command_for_the_address_that_was_dialled(tmp_path, headers, address):
    async with running(tmp_path) as server:
        assert f"tesoro-client {address}\n".encode() in (await server.fetch("/", **headers)).body


async def test_under_tls_the_port_left_out_is_443(tmp_path):
    async with running(tmp_path, secure=True) as server:
        assert b"tesoro-client wss://pi.local:443\n" in (await server.fetch("/", Host="pi.local")).body


async def test_a_proxy_may_leave_its_path_on_or_keep_it_to_itself(tmp_path):
    async with running(tmp_path) as server:
        assert (await server.fetch("/3b/healthz", X_Forwarded_Prefix="/3b/")).body == b"ok\n"
        assert b"has a path, add it" in (await server.fetch("/", X_Forwarded_For="192.0.2.7")).body


async def test_health_and_what_is_not_served(tmp_path):
    async with running(tmp_path) as server:
        assert await server.get("/healthz?from=monitor") == (200, "ok\n")
        assert await server.get("/healthz", "HEAD") == (200, "")
        assert (await server.get("/tesoro.db"))[0] == 404
        assert (await server.get("/", "DELETE"))[0] == 405


async def test_metrics_count_what_happened(tmp_path):
    async with running(tmp_path) as server:
        ann, bob = await server.table("Ann", "Bob")
        await ann.ask("start", first=ann.id)
        await ann.ask("roll", step=0)
        await ann.ask("roll", step=0)
        await server.connect(token=bob.token)
        _, page = await server.get("/metrics")
    expected = {
        "connections": 2,
        "tables": 1,
        "moves_total": 1,
        "resumes_total": 1,
        'refusals_total{code="stale"}': 1,
        "move_latency_seconds_count": 1,
    }
    assert {name: metric(page, f"tesoro_{name}") for name in expected} == expected
    assert "histogram" in {family.type for family in text_string_to_metric_families(page)}


async def test_the_log_tells_a_tables_story_and_neither_it_nor_the_metrics_hold_a_secret(tmp_path, caplog):
    caplog.set_level(logging.DEBUG)
    async with running(tmp_path, password="swordfish") as server:
        await server.connect("Eve", password="swordfsh")
        ann = await server.connect("Ann", password="swordfish")
        await ann.ask("create", private=True)
        await ann.ask("add_bot")
        await ann.ask("start", first=ann.id)
        await ann.ask("say", text="between us")
        code = ann.code
        await ann.ws.close()
        await server.until_metric("tesoro_connections", 0)
        back = await server.connect(token=ann.token, password="swordfish")
        _, page = await server.get("/metrics")
        await back.ask("leave")

    lines = [record.getMessage() for record in caplog.records if not record.name.endswith(".client")]
    assert [line.removeprefix("table 1: ") for line in lines if line.startswith("table 1: ")] == [
        *("opened by 'Ann'", "game started for 2, printed rules", "'Ann' is away", "'Ann' is back"),
        *("'Ann' left", "closed, as its last player left"),
    ]
    seeds = (SEED.hex(), repr(SEED), base64.b64encode(SEED).decode())
    for secret in (code, ann.token, "swordf", "between us", *seeds):
        assert secret not in "\n".join([*lines, page])
