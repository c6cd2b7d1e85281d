"""The provider and its solver processes. Holding a variant's lock keeps its solver waiting."""

import asyncio
import os
import signal
import subprocess
import sys
from contextlib import suppress

import psutil
import pytest

from tesoro_protocol.rules import new_game
from tesoro_server.solver import cache
from tesoro_server.solver import provider as provider_module
from tesoro_server.solver.build import build, lock
from tesoro_server.solver.provider import FIRST_RETRY_SECONDS, SolutionProvider
from tests.support.waiting import until

pytestmark = pytest.mark.slow

SMALL = (2, "harbour")
LARGE = (4, "harbour")
PATIENCE = 60

unix_only = pytest.mark.skipif(sys.platform == "win32", reason="Unix signals and priorities")

SERVER = """
import asyncio, signal, sys
from pathlib import Path
from tesoro_server.solver.provider import SolutionProvider

async def serve():
    ready = asyncio.Event()
    provider = SolutionProvider(Path(sys.argv[1]), lambda variant: ready.set())
    provider.want((2, "harbour"))
    try:
        await ready.wait()
    finally:
        await provider.close()
    print("ready, numpy loaded:", "numpy" in sys.modules)

signal.signal(signal.SIGINT, signal.default_int_handler)  # Background jobs start with it ignored.
try:
    __import__(sys.argv[2]).run(serve())
except KeyboardInterrupt:
    pass
"""


def solvers(folder):
    """The live solver processes that this test caused."""
    found = []
    for child in psutil.Process().children(recursive=True):
        with suppress(psutil.Error, OSError):
            if {"tesoro_server.solver", str(folder)} <= set(child.cmdline()):
                found.append(child)
    return found


def is_gone(process):
    try:
        return not process.is_running() or process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def first_players_chance(provider):
    return round(provider.ready[SMALL].chances(new_game(2, 0, "harbour"))[0], 5)


@pytest.fixture
async def open_provider():
    """Makes a provider and the list of what it announces."""
    providers = []

    def open_provider(folder):
        announced = []
        providers.append(SolutionProvider(folder, announced.append))
        return providers[-1], announced

    yield open_provider
    for provider in providers:
        await provider.close()


@pytest.fixture
def start_server(tmp_path):
    """Starts a process that wants one small solution, in a terminal session of its own."""
    servers = []

    def start_server(loop="asyncio"):
        command = [sys.executable, "-P", "-c", SERVER, str(tmp_path), loop]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
        servers.append(subprocess.Popen(command, cwd=tmp_path, start_new_session=True, **pipes))
        return servers[-1]

    yield start_server
    for server in servers:
        with server:
            server.kill()


async def test_a_provider_that_nobody_asks_does_nothing(tmp_path, open_provider):
    tasks = asyncio.all_tasks()
    provider, _ = open_provider(tmp_path / "odds")
    assert asyncio.all_tasks() == tasks
    await provider.close()
    assert list(tmp_path.iterdir()) == []


async def test_a_wanted_variant_is_announced_once_and_later(tmp_path, open_provider):
    provider, announced = open_provider(tmp_path / "odds")
    provider.want(SMALL)
    provider.want(SMALL)
    assert (provider.ready, announced) == ({}, [])
    await until(lambda: announced)
    provider.want(SMALL)
    assert len(asyncio.all_tasks()) == 1
    assert announced == [SMALL]
    assert first_players_chance(provider) == 0.50817


async def test_a_cached_variant_needs_no_solver(tmp_path, open_provider):
    build(tmp_path, SMALL)
    provider, announced = open_provider(tmp_path)
    with lock(tmp_path, SMALL):
        provider.want(SMALL)
        await until(lambda: announced)
    assert first_players_chance(provider) == 0.50817


async def test_a_damaged_cache_is_rebuilt(tmp_path, open_provider):
    build(tmp_path, SMALL)
    file = cache.path_of(tmp_path, SMALL)
    sound = file.read_bytes()
    file.write_bytes(sound[:-100] + bytes(8) + sound[-92:])
    provider, announced = open_provider(tmp_path)
    provider.want(SMALL)
    await until(lambda: announced)
    assert file.read_bytes() == sound


async def test_two_servers_share_a_folder(tmp_path, open_provider, caplog):
    both = [open_provider(tmp_path / "odds") for _ in range(2)]
    for provider, _ in both:
        provider.want(SMALL)
    await until(lambda: all(announced for _, announced in both))
    assert [first_players_chance(provider) for provider, _ in both] == [0.50817] * 2
    assert caplog.messages == []


async def test_a_small_variant_does_not_wait_for_a_large_one(tmp_path, open_provider):
    provider, announced = open_provider(tmp_path)
    with lock(tmp_path, LARGE):
        provider.want(LARGE)
        await until(lambda: solvers(tmp_path))
        provider.want(SMALL)
        assert await until(lambda: announced) == [SMALL]
        await provider.close()


async def test_closing_ends_the_solver_quietly_and_for_good(tmp_path, open_provider, caplog):
    provider, announced = open_provider(tmp_path)
    with lock(tmp_path, SMALL):
        provider.want(SMALL)
        solver, *_ = await until(lambda: solvers(tmp_path))
        await provider.close()
        assert not solver.is_running()
    provider.want(SMALL)
    assert len(asyncio.all_tasks()) == 1
    assert (announced, caplog.messages) == ([], [])


@unix_only
async def test_the_solver_gives_way_to_the_server(tmp_path, open_provider):
    provider, _ = open_provider(tmp_path)
    with lock(tmp_path, SMALL):
        provider.want(SMALL)
        (solver,) = await until(lambda: solvers(tmp_path))
        await until(lambda: solver.num_threads() > 1)
        assert solver.nice() > min(psutil.Process().nice(), 18)
        assert os.getpgid(solver.pid) != os.getpgid(0)


async def test_an_unusable_folder_is_reported_and_tried_again_less_and_less_often(
    tmp_path, open_provider, caplog, monkeypatch
):
    now = 0
    monkeypatch.setattr(provider_module, "monotonic", lambda: now)
    in_the_way = tmp_path / "odds"
    in_the_way.write_text("a file, which stops even root")
    provider, announced = open_provider(in_the_way)
    provider.want(SMALL)
    (line,) = await until(lambda: caplog.messages)
    assert "2 players under harbour" in line
    assert str(in_the_way) in line
    assert "Traceback" not in caplog.text

    provider.want(SMALL)
    assert len(asyncio.all_tasks()) == 1

    now += FIRST_RETRY_SECONDS
    provider.want(SMALL)
    (second,) = await until(lambda: caplog.messages[1:])
    assert f"Next try in {2 * FIRST_RETRY_SECONDS} s" in second

    in_the_way.unlink()
    now += 2 * FIRST_RETRY_SECONDS
    provider.want(SMALL)
    assert await until(lambda: announced) == [SMALL]
    assert caplog.messages == [line, second]


async def test_a_solver_that_dies_is_reported(tmp_path, open_provider, caplog):
    provider, _ = open_provider(tmp_path)
    with lock(tmp_path, SMALL):
        provider.want(SMALL)
        solver, *_ = await until(lambda: solvers(tmp_path))
        solver.kill()
        (line,) = await until(lambda: caplog.messages)
    assert "the solver ended with status" in line
    assert provider.ready == {}


@pytest.mark.parametrize("loop", ["asyncio", "uvloop"])
def test_the_server_loads_no_numpy_and_the_solver_nothing_from_the_current_folder(
    loop, tmp_path, start_server
):
    pytest.importorskip(loop)
    (tmp_path / "numpy.py").write_text("raise SystemExit('the wrong numpy')")
    assert start_server(loop).communicate(timeout=PATIENCE)[0] == "ready, numpy loaded: False\n"


async def test_the_solver_does_not_outlive_a_killed_server(tmp_path, start_server):
    with lock(tmp_path, SMALL):
        server = start_server()
        solver, *_ = await until(lambda: solvers(tmp_path))
        server.kill()
        await until(lambda: is_gone(solver))
    assert not cache.path_of(tmp_path, SMALL).exists()


@unix_only
async def test_ctrl_c_prints_nothing_and_leaves_no_solver(tmp_path, start_server):
    with lock(tmp_path, SMALL):
        server = start_server()
        (solver,) = await until(lambda: solvers(tmp_path))
        os.killpg(server.pid, signal.SIGINT)
        assert server.communicate(timeout=PATIENCE)[0] == ""
        assert is_gone(solver)
