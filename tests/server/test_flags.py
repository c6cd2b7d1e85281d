"""What the command says to flags that it cannot use, and that the manual has every flag."""

import re
from pathlib import Path

import pytest

from tesoro_protocol import __version__
from tesoro_server.cli import main
from tests.support.process import run


def exit_of(*flags):
    with pytest.raises(SystemExit) as ended:
        main(["--host", "127.0.0.1", *flags])
    return ended.value.code


@pytest.mark.parametrize(
    "flags",
    [
        *("--port=65536", "--port=-1", "--port=http", "--bot-delay=nan", "--bot-delay=-1", "--bot-delay=1,5"),
        *(
            "--max-rate=inf",
            "--max-connections=0",
            "--max-tables=1.5",
            "--max-watchers=-1",
            "--log-level=loud",
        ),
        *(
            "--name= ",
            "--name=a\tb",
            "--name=" + "x" * 41,
            "--allow-origin=games.example",
            "--tls-key=key.pem",
        ),
    ],
)
def test_a_bad_flag_is_refused_by_name(flags, capsys):
    assert exit_of(flags) == 2
    assert flags.partition("=")[0] in capsys.readouterr().err.splitlines()[-1]


@pytest.mark.slow
def test_a_missing_certificate_is_one_line_and_a_failure(tmp_path):
    ended = run(tmp_path, "--tls-cert", tmp_path / "missing.pem")
    (line,) = ended.stderr.splitlines()
    assert ended.returncode == 1 and "--tls-cert" in line


def test_version(capsys):
    assert exit_of("--version") == 0
    assert capsys.readouterr().out == f"tesoro-server {__version__}\n"


def test_the_manual_has_every_flag(capsys):
    assert exit_of("--help") == 0
    flags = set(re.findall(r"\[(--[a-z-]+)", capsys.readouterr().out))
    manual = (Path(__file__).parents[2] / "docs" / "hosting.md").read_text(encoding="utf-8")
    assert "--port" in flags
    assert {flag for flag in flags if f"`{flag}" not in manual} == set()
