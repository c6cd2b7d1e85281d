"""Each release, taken from the git history, beside today's code: bots, clients, servers, saved data."""

import asyncio
import hashlib
import importlib
import os
import re
import shutil
import subprocess
import sys
import tomllib
from contextlib import AsyncExitStack, closing, suppress
from pathlib import Path
from typing import NamedTuple

import pytest

from tesoro_client import Client
from tesoro_server.problems import DataInUse
from tesoro_server.storage.folder_lock import FolderLock
from tesoro_server.storage.store import Store
from tests.support.process import run, server_process
from tests.support.releases import assert_same
from tests.support.sockets import running
from tests.support.waiting import until

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("shared_cache")]

RELEASES = FIRST_RELEASE, _ = "85b9bee", "7786d5e"
ROOT = Path(__file__).parents[1]
ROLLS = ["r"] * 400
"""More than a game takes. A client drops those that are left over."""


class Version(NamedTuple):
    name: str
    source: Path
    env: dict
    """What makes Python import this version."""


TODAY = Version("today", ROOT, {})


@pytest.fixture(scope="module", params=RELEASES)
def release(request, tmp_path_factory):
    folder, packages = tmp_path_factory.mktemp("release"), ("protocol", "server", "client")
    paths = ("pyproject.toml", "docs/bots.md", *packages)
    archive = ["git", "archive", "--output", folder / "source.zip", request.param, *paths]
    if not shutil.which("git") or subprocess.run(archive, cwd=ROOT, capture_output=True).returncode:
        pytest.skip(f"there is no git history here that holds release {request.param}")
    shutil.unpack_archive(folder / "source.zip", folder)
    env = {"PYTHONPATH": os.pathsep.join(str(folder / package) for package in packages)}
    # Otherwise these tests could pass by playing today's code against itself.
    where = "import importlib.util, sys; print(*(importlib.util.find_spec(n).origin for n in sys.argv[1:]))"
    command = [sys.executable, "-c", where, *(f"tesoro_{package}" for package in packages)]
    assert subprocess.check_output(command, env=os.environ | env, text=True).count(str(folder)) == 3
    return Version(request.param, folder, env)


class Program:
    """A Python process, and all that it has printed."""

    def __init__(self, process):
        self._process, self.said = process, ""
        self._reading = asyncio.create_task(self._read())

    async def _read(self):
        async for line in self._process.stdout:
            self.said += line.decode()

    def type(self, *lines):
        self._process.stdin.write("".join(f"{line}\n" for line in lines).encode())

    async def says(self, text):
        with suppress(TimeoutError):
            await until(lambda: text in self.said or self._reading.done(), 90)
        assert text in self.said and "Traceback" not in self.said

    async def kill(self):
        with suppress(ProcessLookupError):
            self._process.kill()
        await self._process.wait()
        await self._reading


@pytest.fixture
async def python():
    async with AsyncExitStack() as stack:

        async def start(version, *args):
            env = os.environ | {"PYTHONUTF8": "1", "PYTHONUNBUFFERED": "1"} | version.env
            pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
            program = Program(await asyncio.create_subprocess_exec(sys.executable, *args, env=env, **pipes))
            stack.push_async_callback(program.kill)
            return program

        yield start


@pytest.fixture
def client(python):
    return lambda version, *args: python(version, "-m", "tesoro_client", "--plain", "--no-discovery", *args)


def serving(version, folder):
    """Today's server runs in this process."""
    if version is TODAY:
        return running(folder, max_rate=0, desk_key="key")
    return server_process(folder, "--no-announce", "--max-rate", 0, env=version.env)


async def test_todays_client_plays_and_asks_for_the_record_on_the_releases_server(release, client, tmp_path):
    async with serving(release, tmp_path) as server:
        (ann,) = await server.table("Ann")
        nina = await client(TODAY, f"127.0.0.1:{server.port}", "--table", ann.code, "--name", "Nina")
        await ann.until(lambda: "Nina" in ann.names)
        await ann.post("say", text="avast")
        await ann.post("start")
        await nina.says("A new game begins")
        nina.type("say ahoy", *ROLLS)
        await ann.play()
        await nina.says("Dice verified")
        assert re.search("Ann.*avast", nina.said) and "ahoy" in [event.get("text") for event in ann.events]

        nina.type("leave", "standings", "games", "profile", "dice", "new", "recorded on")
        if release.name == FIRST_RELEASE:
            await nina.says("This server keeps no record")
            assert nina.said.count("of an older version") == 4
        else:
            await nina.says("Face 6:")
            assert all(text in nina.said for text in ("Nina: 1 game", "printed rules: Ann", "Rival: Ann"))


async def test_the_releases_client_sits_through_what_has_been_added(release, client, tmp_path):
    async with serving(TODAY, tmp_path) as server:
        ann, bob, cy = await server.table("Ann", "Bob", "Cy")
        old = await client(release, f"127.0.0.1:{server.port}", "--table", ann.code, "--name", "Olga")
        await ann.until(lambda: "Olga" in ann.names)
        await ann.ask("kick", id=cy.id)
        await ann.ask("set_name", name="Anna")
        await ann.ask("start", first=ann.id)
        await ann.ask("configure", paused=True)
        await bob.ws.close()
        await cy.post("watch", code=ann.code)
        await ann.until(lambda: ann.away and ann.state["watchers"])
        await cy.post("claim", id=bob.id)
        await ann.until(lambda: ann.state["watchers"][0].get("claims"))
        await ann.ask("reseat", id=bob.id, to=cy.id)
        await old.says("A new game begins")
        await ann.post("say", text="avast")
        old.type("say ahoy", *ROLLS)
        await asyncio.gather(ann.play(), cy.play())
        await old.says("Dice verified")
        assert re.search("Anna.*avast", old.said) and re.search("Olga.*ahoy", old.said)
        assert not ann.got("error") and await server.metric("tesoro_resumes_total") == 0


async def test_the_releases_client_plays_a_tournament(release, client, tmp_path):
    async with serving(TODAY, tmp_path) as server:
        desk, ann = await server.connect(desk="key"), await server.connect("Ann")
        await desk.post("new_tournament", rounds=2)
        await ann.until(lambda: ann.got("notice"))
        code = ann.got("notice")[0]["tournament"]
        await ann.post("join", code=code)
        old = await client(release, f"127.0.0.1:{server.port}", "--table", code, "--name", "Olga")

        def standings():
            server.clock.advance(0.5)  # The desk is told of changes twice a second.
            return (desk.got("desk")[-1]["tournament"] or {}).get("standings", [])

        await until(lambda: len(standings()) == 2, 90)
        for number in (1, 2):
            await desk.post("next_round")
            await ann.until(lambda: ann.is_playing)
            await until(lambda number=number: old.said.count("A new game begins") == number, 90)
            old.type(*ROLLS)
            await ann.play()
            await until(lambda number=number: old.said.count("Dice verified") == number, 90)
        await until(lambda: [row["games"] for row in standings()] == [2, 2])
        assert not any(event.get("auto") for event in ann.events) and "Traceback" not in old.said


@pytest.mark.parametrize("server_is", ["today's", "the release's"])
async def test_the_bot_in_the_releases_manual_plays_with_todays_library(release, python, tmp_path, server_is):
    manual = (release.source / "docs" / "bots.md").read_text(encoding="utf-8")
    program = re.search(r"```python\n(import asyncio.*?)```", manual, re.DOTALL)[1]
    async with serving(TODAY if server_is == "today's" else release, tmp_path) as server:
        (ann,) = await server.table("Ann")
        polly = await python(TODAY, "-c", program, f"127.0.0.1:{server.port}")
        await ann.until(lambda: "Polly" in ann.names)
        await ann.post("start")
        result = await ann.play()
        await polly.says(" ".join(["Won by", *(result["names"][seat] for seat in result["winners"])]))


def test_every_name_in_the_releases_manual_is_still_there(release):
    manual = (release.source / "docs" / "bots.md").read_text(encoding="utf-8")
    client, protocol = manual.split("### `tesoro_protocol`")
    for module, names in re.findall(r"^\| `(\w+)` \| (.*)", protocol, re.MULTILINE):
        found = importlib.import_module(f"tesoro_protocol.{module}")
        for name in re.findall(r"`(\w+)", names):
            assert hasattr(getattr(found, "TableState", found) if name.islower() else found, name)
    polly = Client("127.0.0.1", "Polly", token=None, password=None, tls=None)
    attributes = re.findall(r"[` ]client\.(\w+)", client)
    assert "my_turn" in attributes and all(hasattr(polly, name) for name in attributes)


def test_every_flag_of_the_release_is_still_there(release, capsys):
    commands = tomllib.loads((release.source / "pyproject.toml").read_text("utf-8"))["project"]["scripts"]
    for module in (entry.removesuffix(":main") for entry in commands.values()):
        ask = [sys.executable, "-c", f"from {module} import main; main()", "--help"]
        then = subprocess.check_output(ask, env=os.environ | release.env, text=True)
        with pytest.raises(SystemExit):
            importlib.import_module(module).main(["--help"])
        assert "--version" in flags_in(then) <= flags_in(capsys.readouterr().out)


def flags_in(text):
    return set(re.findall(r"--[a-z][a-z-]*[a-z](?![a-z-])", text))


async def test_todays_server_and_the_releases_keep_each_other_out_of_a_folder(release, tmp_path):
    async with serving(release, tmp_path):
        with pytest.raises(DataInUse):
            Store(tmp_path / "data")
    shutil.rmtree(tmp_path / "data")  # So that the release could not be refusing a newer format instead.
    with closing(FolderLock(tmp_path / "data")):
        refused = run(tmp_path, "--no-announce", env=release.env)
    assert refused.returncode == 1 and "Another Tesoro server is using" in refused.stderr


@pytest.mark.parametrize("killed", [False, True], ids=["stopped", "killed"])
async def test_what_the_releases_server_saved_opens_whole(release, tmp_path, caplog, killed):
    async with serving(release, tmp_path) as server:
        (waiting,) = await server.table("Żaneta", private=True, clock=600, grace=0)
        await waiting.ask("add_bot", level="easy")
        finished = await server.table("Cy", "Di")
        await finished[0].ask("start")
        await asyncio.gather(*(player.play() for player in finished))
        record = await finished[0].ask("review", solve=False)
        playing = await server.table("Ann", "Bob", rules="harbour")
        await playing[0].ask("start")
        for step in range(5):
            for player in playing:
                await player.until(lambda p=player, step=step: p.is_playing and p.state["step"] == step)
            await next(player for player in playing if player.is_on_turn).post("roll", step=step)
        for player in playing:
            await player.until(lambda player=player: player.state["step"] == 5)
        players = [waiting, *finished, *playing]
        before = [dict(player.state) for player in players]
        server_id = waiting.ws.response.headers["Tesoro-Server"]
        server.process.kill() if killed else server.process.terminate()
        await server.exit_code()

    async with serving(TODAY, tmp_path) as server:
        back = [await server.connect(token=player.token) for player in players]
        for player, was, state in zip(back, players, before, strict=True):
            await player.until(lambda player=player: not player.away)
            assert (player.id, player.ws.response.headers["Tesoro-Server"]) == (was.id, server_id)
            assert_same(player.state, state)
        assert record.items() <= (await back[1].ask("review", solve=False)).items()
        result, _ = await asyncio.gather(back[3].play(), back[4].play())
        assert hashlib.sha256(result["seed"]).digest() == before[3]["commit"]
        assert len((await back[1].ask("games"))["games"]) == 2
    assert not caplog.records


async def test_a_seat_that_the_releases_client_saved_is_taken_up_by_todays(release, client, tmp_path):
    async with serving(TODAY, tmp_path) as server:
        (ann,) = await server.table("Ann")
        old = await client(release, f"127.0.0.1:{server.port}", "--table", ann.code, "--name", "Olga")
        await ann.until(lambda: "Olga" in ann.names)
        await ann.post("start")
        await old.says("A new game begins")
        await old.kill()
        await ann.until(lambda: ann.away == ["Olga"])
        await client(TODAY, f"127.0.0.1:{server.port}")
        await ann.until(lambda: not ann.away)
        assert ann.names == ["Ann", "Olga"]


async def test_a_solo_game_that_the_release_saved_is_finished_today(release, client):
    old = await client(release, "--solo", "--name", "Olga", "--bot-delay", "0")
    old.type("r")
    await old.says("Olga rolls")
    await old.kill()
    new = await client(TODAY, "--solo", "--bot-delay", "0")
    await new.says("You are back in your seat")
    new.type(*ROLLS)
    await new.says("Dice verified")
