import asyncio
import sys
from collections import namedtuple
from contextlib import suppress
from pathlib import Path
from textwrap import dedent

import pytest

from tesoro_client.bot import cli, play
from tesoro_client.bot.faults import Problem
from tesoro_client.bot.options import SeatOptions
from tesoro_client.bot.runner import Runner
from tesoro_client.bot.strategy import Strategy
from tesoro_client.net.address import parse_address

Ended = namedtuple("Ended", "status out err")


@pytest.fixture(autouse=True)
def in_own_folder(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "path", sys.path.copy())
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def save():
    def save(source, name="mine.py"):
        Path(name).write_bytes(source if isinstance(source, bytes) else dedent(source).lstrip("\n").encode())
        return name

    return save


@pytest.fixture
def tesoro_bot(capsys):
    """Runs the command in this process."""

    def run(*arguments):
        with pytest.raises(SystemExit) as ended:
            cli.main(list(map(str, arguments)))
        return Ended(ended.value.code, *capsys.readouterr())

    return run


@pytest.fixture
async def program(idle_lan, monkeypatch):
    """Starts `tesoro-bot play` as a task of this process."""
    monkeypatch.setattr(play, "START_SECONDS", 0.01)
    tasks = []

    def start(table=None, games=None, source=cli.EXAMPLE, name="Polly", port=None):
        options = SeatOptions(parse_address(f"127.0.0.1:{port or idle_lan.port}"), name, table, games)
        tasks.append(asyncio.create_task(play.play(Runner(Strategy(Path("mine.py"), source)), options)))
        return tasks[-1]

    yield start
    for task in tasks:
        task.cancel()
        with suppress(asyncio.CancelledError, Problem):
            await task


@pytest.fixture
def said(capsys):
    """All that has been printed so far."""
    parts = []

    def said():
        parts.extend(capsys.readouterr())
        return "".join(parts)

    return said
