import sys
from collections import namedtuple
from pathlib import Path
from textwrap import dedent

import pytest

from tesoro_client.bot import cli

Ended = namedtuple("Ended", "status out err")


@pytest.fixture(scope="session")
def solved_folder(tmp_path_factory):
    return tmp_path_factory.mktemp("solved")


@pytest.fixture(autouse=True)
def in_own_folder(own_home, solved_folder, tmp_path, monkeypatch):
    """All tests share one cache, so each variant is solved once."""
    monkeypatch.setenv("XDG_CACHE_HOME", str(solved_folder))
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
