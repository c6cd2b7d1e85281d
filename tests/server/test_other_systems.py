"""Systems unlike a Linux desktop: a service with no home folder, and Windows by stand-ins."""

import asyncio
import errno
import os
import signal
import socket
import subprocess
import sys
from pathlib import Path

import pytest

from tesoro_server.net import listen
from tesoro_server.problems import PortInUse
from tesoro_server.server import Config, serve
from tests.support.sockets import Endpoint, running

ROOT = Path(__file__).parents[2]
unix_only = pytest.mark.skipif(sys.platform == "win32", reason="Unix users and signals")

AS_AN_UNKNOWN_USER = """
import pwd
def getpwuid(uid): raise KeyError(uid)
pwd.getpwuid = getpwuid
from tesoro_server.cli import main
main()
"""


def start_without_a_home(folder, *flags):
    env = {name: value for name, value in os.environ.items() if not name.startswith(("HOME", "XDG_"))}
    command = [sys.executable, "-c", AS_AN_UNKNOWN_USER, "--host", "127.0.0.1", "--port", "0", *flags]
    pipe = subprocess.PIPE
    return subprocess.Popen(command, cwd=folder, env=env, stdout=pipe, stderr=pipe, text=True)


@unix_only
@pytest.mark.parametrize("flag", ["--version", "--help"])
@pytest.mark.slow
def test_with_no_home_folder_it_describes_itself(tmp_path, flag):
    with start_without_a_home(tmp_path, flag) as server:
        out, log = server.communicate(timeout=60)
    assert (server.returncode, log) == (0, "") and "tesoro-server" in out


@unix_only
@pytest.mark.parametrize("flags", [("--data", "games"), ()])
@pytest.mark.slow
def test_with_no_home_folder_it_runs_and_says_if_it_cannot_save(tmp_path, flags):
    with start_without_a_home(tmp_path, *flags) as server:
        ready = server.stdout.readline()
        server.terminate()
        _, log = server.communicate(timeout=60)
    assert server.returncode == 0 and "is ready" in ready
    assert ("will NOT be saved" in log, "every game is saved" in log) == (not flags, bool(flags))
    assert [path.name for path in tmp_path.iterdir()] == list(flags[1:])


async def test_a_server_with_no_folders_plays_a_whole_game():
    async with serve(Config(data=None, cache=None, host="127.0.0.1", port=0, max_rate=0)) as started:
        server = Endpoint(started.port)
        ann, bob = await server.table("Ann", "Bob")
        await ann.ask("start")
        results = await asyncio.gather(ann.play(), bob.play())
        assert results[0] == results[1] and await server.get("/healthz") == (200, "ok\n")
        server.hang_up()


@pytest.mark.parametrize("secure", [False, True], ids=["ws", "wss"])
async def test_it_goes_on_accepting_after_a_peer_resets_as_on_windows(tmp_path, monkeypatch, secure):
    loop = asyncio.get_running_loop()
    accept, resets = loop.sock_accept, [OSError(22, "The specified network name is no longer available")] * 3

    async def accept_after_resets(listener):
        if resets:
            raise resets.pop()
        return await accept(listener)

    monkeypatch.setattr(loop, "sock_accept", accept_after_resets)
    async with running(tmp_path, secure=secure) as server:
        assert (await server.connect()).lobby and not resets


def test_a_port_that_windows_has_reserved_counts_as_in_use(monkeypatch):
    def forbidden(*_, **__):
        raise PermissionError(errno.EACCES, "An attempt was made to access a socket in a way forbidden")

    monkeypatch.setattr(socket, "create_server", forbidden)
    with pytest.raises(PortInUse, match="reserved port 5272"):
        listen.bind("127.0.0.1", 5272)


SLOW_TO_STOP = """
import signal, sys
signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
print("running", flush=True)
signal.sigwait([signal.SIGINT])
print("stopping", flush=True)
sys.exit(int(input()))
"""


@unix_only
@pytest.mark.slow
def test_on_windows_run_py_lets_its_child_stop_in_its_own_time():
    script = f"import run, sys; sys.exit(run.run_and_wait([sys.executable, '-c', {SLOW_TO_STOP!r}]))"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen(
        [sys.executable, "-c", script], cwd=ROOT, start_new_session=True, **pipes
    ) as parent:
        assert parent.stdout.readline() == "running\n"
        os.killpg(parent.pid, signal.SIGINT)  # As a console does: to the parent and the child.
        assert parent.stdout.readline() == "stopping\n"
        parent.communicate("7\n", timeout=60)
    assert parent.returncode == 7
