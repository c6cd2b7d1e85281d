"""The plain HTTP pages, and what they and the log must keep to themselves."""

import base64
import logging

from prometheus_client.parser import text_string_to_metric_families

from tests.support.rig import SEED, metric
from tests.support.sockets import running


async def test_the_front_page_gives_the_address_that_was_dialled_if_it_is_one(tmp_path):
    async with running(tmp_path) as server:
        status, page = await server.get("/")
        assert status == 200 and "tesoro-client games.example:5272\n" in page
        assert "tesoro-client ADDRESS:PORT\n" in (await server.get("/", host="x; echo"))[1]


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
