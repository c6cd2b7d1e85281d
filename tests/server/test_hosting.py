"""The host's own computer: who has reached it, its sleep, its console, and the start by double click."""

import asyncio
import io
import os
import re
import socket
import subprocess
import sys
import threading
from contextlib import ExitStack, contextmanager, suppress

import pytest

from tesoro_protocol import DEFAULT_PORT
from tesoro_protocol.messages import ServerAddress
from tesoro_server import launcher
from tesoro_server.host import awake, console
from tesoro_server.net.accept import ignore_resets
from tests.support.classroom import KEY, DeskPeer
from tests.support.process import command
from tests.support.sockets import Endpoint, running
from tests.support.waiting import until


def test_the_desk_is_told_after_a_minute_that_nobody_has_come(rig):
    desk = DeskPeer(rig)
    rig.connect("Someone at this computer", is_local=True)
    assert desk.view["hosting"]["reach"] == "waiting"
    rig.clock.advance(60)
    assert desk.view["hosting"]["reach"] == "nobody"


async def test_only_another_device_counts_as_having_reached_the_server(tmp_path):
    async with running(tmp_path) as server:
        await server.connect()
        await server.fetch("/healthz")
        assert server.running.engine.computer.view().reach == "waiting"
        await server.fetch("/", X_Forwarded_For="192.0.2.1")
        assert server.running.engine.computer.view().reach == "reached"


@pytest.mark.parametrize("target", ["http://host/healthz", "HTTPS://host:5272/healthz?x=/y", "http://host"])
async def test_a_request_may_name_the_whole_address(tmp_path, target):
    async with running(tmp_path) as server:
        assert (await server.fetch(target)).status == 200


def test_the_desk_chooses_the_address_for_every_screen_on_this_computer(rig):
    lan, vpn = ServerAddress("192.168.1.20:5272"), ServerAddress("10.8.0.6:5272", "VPN")
    rig.engine.computer.set_addresses((lan, vpn))
    desk, screen = DeskPeer(rig), rig.connect(is_local=True, screen=True)
    assert desk.order("use_address", address="192.0.2.1:5272") == "bad_message"
    desk.must("use_address", address=vpn.address)
    rig.engine.computer.set_addresses((lan, vpn))
    (told,) = screen.got("addresses")
    assert [each["address"] for each in told["addresses"]] == [vpn.address, lan.address]


def test_a_server_inside_a_client_is_not_the_desks_to_stop(rig):
    desk = DeskPeer(rig)
    assert (desk.view["hosting"]["can_stop"], desk.order("stop_server")) == (False, "wrong_phase")


async def test_the_computer_stays_awake_while_people_play_and_not_for_a_tab_left_open(rig):
    holds = []

    @contextmanager
    def keep_running():
        holds.append("held")
        yield
        holds.append("released")

    awake.Awake(rig.clock, rig.engine.activity, keep_running)
    DeskPeer(rig)
    rig.clock.advance(60)
    ann, bob = rig.game("Ann", "Bob")
    for _ in range(3):
        rig.play(ann, bob, moves=1)
        rig.clock.advance(awake.QUIET_SECONDS - 60)
    assert await until(lambda: holds) == ["held"]
    rig.clock.advance(120)
    await until(lambda: holds == ["held", "released"])
    rig.play(ann, bob, moves=1)
    rig.clock.advance(awake.LOOK_EVERY)
    await until(lambda: len(holds) == 3)
    ann.drop(), bob.drop()
    rig.clock.advance(awake.LOOK_EVERY)
    await until(lambda: holds == ["held", "released"] * 2)


def test_a_held_console_keeps_so_many_lines_and_says_how_many_it_left_out(monkeypatch):
    monkeypatch.setattr(console, "MAX_WAITING", 3)
    stream, is_writing, may_go_on = io.StringIO(), threading.Event(), threading.Event()
    stream.flush = lambda: (is_writing.set(), may_go_on.wait(30))
    held = console.Console(stream)
    held.write("first\n")
    assert is_writing.wait(30)
    for number in range(10):
        held.write(f"{number}\n")
    may_go_on.set()
    held.finish()
    assert stream.getvalue() == "first\n0\n1\n2\n7 lines were left out, as nothing was reading them.\n"


@pytest.mark.parametrize(("error", "is_logged"), [(ConnectionResetError(), False), (KeyError(), True)])
async def test_a_peer_that_resets_is_no_bug(caplog, error, is_logged):
    ignore_resets(asyncio.get_running_loop(), {"message": "Exception in callback", "exception": error})
    assert bool(caplog.records) == is_logged


@pytest.fixture
def start(tmp_path):
    """Starts a program with pipes that nobody need read. A browser that it opens only notes the address."""
    (tmp_path / "browser.py").write_text("import sys; print(sys.argv[2], file=open(sys.argv[1], 'a'))")
    (tmp_path / "opened").touch()
    browser = " ".join(f'"{path}"' for path in (sys.executable, tmp_path / "browser.py", tmp_path / "opened"))
    env = {**os.environ, "BROWSER": browser.replace("\\", "/") + " %s", "TESORO_DESK_KEY": KEY}
    with ExitStack() as stack:

        def start(program, *flags):
            flags = ("--host", "127.0.0.1", "--data", str(tmp_path / "data"), "--max-rate=0", *flags)
            pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
            process = stack.enter_context(subprocess.Popen([*program, *flags], env=env, text=True, **pipes))
            stack.callback(process.kill)
            return process

        yield start


@pytest.mark.slow
async def test_play_goes_on_and_the_server_stops_though_nobody_reads_its_log(start):
    process = start(command(), "--port=0")
    line = await asyncio.to_thread(lambda: process.stdout.readline() and process.stdout.readline())
    server = Endpoint(int(line.rpartition(":")[2]))
    ann = await server.connect("A" * 20)
    for _ in range(700):  # Their lines are twice what a pipe holds.
        await ann.ask("create"), await ann.ask("leave")
    await (await server.connect(desk=KEY)).post("stop_server")
    assert await until(lambda: process.poll() == 0)
    server.hang_up()


@pytest.mark.slow
async def test_a_double_click_opens_the_desk_on_a_free_port_and_a_second_opens_the_same(start, tmp_path):
    program, opened = [sys.executable, "-m", "tesoro_server.launcher"], tmp_path / "opened"
    with ExitStack() as other_program:
        with suppress(OSError):  # Then some other program has it already.
            other_program.enter_context(socket.create_server(("127.0.0.1", DEFAULT_PORT)))
        both = start(program), start(program)
        await until(lambda: opened.read_text().count("\n") == 2, 60)
    (link,) = set(opened.read_text().split())
    server = Endpoint(int(re.fullmatch(rf"http://127.0.0.1:(\d+)/#desk={KEY}", link)[1]))
    assert server.port != DEFAULT_PORT
    await until(lambda: {process.poll() for process in both} == {0, None})
    desk = await server.connect(desk=KEY)
    await desk.post("stop_server", ref=1)
    await desk.until(lambda: desk.got("done"))
    await until(lambda: [process.poll() for process in both] == [0, 0])
    start(program)
    await until(lambda: opened.read_text().split() == [link] * 3, 60)
    server.hang_up()


@pytest.mark.parametrize(("flag", "said"), [("--colour", "--colour"), ("--host=...", "not an address")])
def test_a_failure_stays_on_the_screen(tmp_path, monkeypatch, capsys, flag, said):
    shown = []
    monkeypatch.setattr("builtins.input", lambda _prompt: shown.append(capsys.readouterr().err))
    with pytest.raises(SystemExit) as ended:
        launcher.main(["--host=127.0.0.1", f"--data={tmp_path}", flag])
    assert ended.value.code and said in shown[0] and "Traceback" not in shown[0]
