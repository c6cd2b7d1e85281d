"""The `tesoro-server` command as a real process."""

import asyncio
import signal
import socket
import sys
from contextlib import suppress

import pytest
from websockets.exceptions import ConnectionClosed

from tesoro_protocol.rules import MOVE_KINDS
from tests.support.process import run, server_process
from tests.support.sockets import HANDSHAKE, LOOPS, certificate, message

pytestmark = pytest.mark.slow

unix_only = pytest.mark.skipif(sys.platform == "win32", reason="Unix signals")
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="Linux's limits on a process")


def moves_heard(client):
    return {delta["set"]["step"]: delta["ev"] for delta in client.got("delta") if "step" in delta["set"]}


async def play_until_cut(client):
    with suppress(EOFError, ConnectionClosed):
        await client.play()


@pytest.mark.parametrize("loop", LOOPS)
async def test_kill_9_under_playing_clients_loses_and_doubles_nothing(tmp_path, loop):
    flags, heard, server_ids = ("--max-rate", 0), {}, set()
    async with server_process(tmp_path, *flags, loop=loop) as server:
        players = await server.table("Ann", "Bob")
        await players[0].ask("start")
        commit = players[0].state["commit"]
    for last in (False, False, True):
        async with server_process(tmp_path, *flags, loop=loop) as server:
            ann, _ = players = [await server.connect(token=player.token) for player in players]
            server_ids.add(ann.ws.response.headers["Tesoro-Server"])
            # A move may have been saved in the instant before it could be announced.
            assert max(heard, default=0) <= ann.state["step"] <= max(heard, default=0) + 1
            assert ann.is_playing and ann.state["commit"] == commit
            logged = [event for event in ann.inbox[1]["log"] if event["kind"] in MOVE_KINDS]
            for step, event in enumerate(logged, ann.state["step"] - len(logged) + 1):
                assert heard.setdefault(step, event) == event

            playing = asyncio.gather(*map(play_until_cut, players))
            if not last:
                await ann.until(lambda ann=ann: len(moves_heard(ann)) >= 3)
                await server.kill()
            await playing
            for player in players:
                for step, event in moves_heard(player).items():
                    assert heard.setdefault(step, event) == event
            if last:
                await ann.post("review")
                await ann.until(lambda ann=ann: ann.got("record"))
    assert sorted(heard) == list(range(1, len(ann.got("record")[0]["moves"]) + 1))
    assert len(server_ids) == 1


@unix_only
@pytest.mark.parametrize("loop", LOOPS)
@pytest.mark.parametrize(("stop", "secure"), [(signal.SIGINT, False), (signal.SIGTERM, True)])
async def test_a_signal_stops_it_cleanly_even_with_a_client_that_does_not_read(tmp_path, loop, stop, secure):
    cert, key, trust = certificate(tmp_path)
    flags = ("--max-rate", 0, *(("--tls-cert", cert, "--tls-key", key) if secure else ()))
    async with server_process(tmp_path, *flags, loop=loop, tls=trust if secure else None) as server:
        (ann,) = await server.table("Ann")
        for name, stays in (("Dropped", False), ("Stalled", True)):
            _, writer = await server.stream(HANDSHAKE + message("hello", v=1, name=name) + message("join"))
            await ann.until(lambda name=name: name in ann.names)
            writer.transport.pause_reading()
            for _ in range(2 if stays else 500):
                if name not in ann.away:
                    seq = ann.seq + 100
                    ann.ws.transport.write(message("say", text="🏴" * 200) * 100)
                    await ann.until(lambda seq=seq: ann.seq >= seq)
        assert ann.away == ["Dropped"]
        server.process.send_signal(stop)
        assert (await server.exit_code(), await ann.close_code()) == (0, 1001)
        assert server.log.count("stopped reading") == 1
        assert server.log.endswith("stopped; every game is saved\n")


async def test_it_prints_how_to_join_and_a_second_server_says_what_is_in_the_way(tmp_path):
    async with server_process(tmp_path, "--log-level", "warning") as server:
        assert server.stdout.splitlines()[1:] == [f"tesoro-client 127.0.0.1:{server.port}"]
        same_port = await asyncio.to_thread(run, tmp_path / "other", "--port", server.port)
        same_data = await asyncio.to_thread(run, tmp_path)
        for second, flag in ((same_port, "--port"), (same_data, "--data")):
            (line,) = second.stderr.splitlines()
            assert (second.returncode, second.stdout) == (1, "") and flag in line
        assert (await server.connect()).lobby
        assert server.log == ""


async def test_flags_and_the_password_variable_take_effect(tmp_path):
    flags = (
        "--no-chat",
        "--max-tables",
        1,
        "--max-watchers",
        0,
        "--max-connections",
        2,
        "--allow-origin",
        "*",
    )
    async with server_process(tmp_path, *flags, env={"TESORO_PASSWORD": "ahoy"}) as server:
        assert (await server.connect()).inbox[0]["code"] == "bad_password"
        ann, bob, cy = [await server.connect(password="ahoy") for _ in range(3)]
        await ann.ask("create", private=True)
        errors = [
            await ann.ask("say", text="hi"),
            await bob.ask("create"),
            await bob.ask("watch", code=ann.code),
        ]
        codes = [error["code"] for error in [*errors, *cy.inbox]]
        assert codes == ["no_chat", "server_full", "table_full", "server_full"]
        assert (await server.dial(origin="https://any.example")).ws.response.status_code == 101


@linux_only
async def test_with_no_room_to_write_moves_wait_and_then_play_goes_on(tmp_path):
    import resource

    async with server_process(tmp_path, "--max-rate", 0) as server:
        ann, bob = await server.table("Ann", "Bob")
        await ann.ask("start", first=ann.id)
        before = dict(ann.state)
        size = (tmp_path / "data" / "tesoro.db-wal").stat().st_size
        room = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (size + 100, room[1]))
        assert (await ann.ask("roll", step=0))["code"] == "not_saved"
        assert (await server.get("/healthz"))[0] == 503
        ann = await server.connect(token=ann.token)
        assert ann.state == before

        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, room)
        async with asyncio.timeout(30):
            while (await server.get("/healthz"))[0] != 200:
                await asyncio.sleep(0.05)
        await asyncio.gather(ann.play(), bob.play())
        assert server.log.count("cannot save") == server.log.count("saving works again") == 1
    async with server_process(tmp_path) as server:
        assert (await server.connect(token=ann.token)).state["result"] == ann.state["result"]


@linux_only
@pytest.mark.parametrize("loop", LOOPS)
@pytest.mark.parametrize("secure", [False, True], ids=["ws", "wss"])
async def test_idle_sockets_at_the_file_limit_cannot_keep_a_player_out(tmp_path, loop, secure):
    import resource

    def few_files():
        resource.setrlimit(resource.RLIMIT_NOFILE, (128, 128))

    cert, key, trust = certificate(tmp_path)
    flags, tls = (("--tls-cert", cert, "--tls-key", key), trust) if secure else ((), None)
    async with server_process(tmp_path, *flags, loop=loop, tls=tls, preexec_fn=few_files) as server:
        (ann,) = await server.table("Ann")
        server.process.send_signal(signal.SIGSTOP)  # So that they all arrive at once.
        idle = [socket.create_connection(("127.0.0.1", server.port), timeout=30) for _ in range(300)]
        server.process.send_signal(signal.SIGCONT)
        assert (await server.connect(token=ann.token)).code == ann.code
        assert await server.metric('tesoro_cuts_total{cause="crowded_out"}') > 0
        assert len(server.log.splitlines()) < 10
        for sock in idle:
            sock.close()
