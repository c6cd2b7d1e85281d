"""What the author of a faulty strategy is told."""

import signal
import subprocess
import sys
from pathlib import Path

import pytest

from tesoro_client.bot.cli import EXAMPLE
from tesoro_client.bot.source import MAX_MEGABYTES


@pytest.mark.parametrize(
    ("body", "line", "said"),
    [
        ("x = 1\nreturn x / 0", 3, "ZeroDivisionError"),
        ("return stop", 2, "Put the answer in quotes"),
        ("return 'stop' if game.gold >= 4 else 'roll'", 2, "game.gold[game.turn]"),
        ("return 'stop' if game.coins >= 4 else 'roll'", 2, "game.gold[game.turn]"),
        ("return 'stop' if game.Chest < 4 else 'roll'", 2, "Did you mean game.chest?"),
        ("if game.chest:\n    return 'Stop'\nreturn 'roll'", 3, "choose returned 'Stop'"),
        ("return Roll", 2, "Put the answer in quotes"),
        ("return 'stop' if coins > 3 else 'roll'", 2, "game.gold[game.turn]"),
        ("return 'stop' if game.gold(0) > 3 else 'roll'", 2, "game.gold[game.turn]"),
        ("return 'stop' if chest < 3 else 'roll'", 2, "Did you mean game.chest?"),
        ("return random.choice(['roll', 'stop'])", 2, "import random"),
        ("return True", 2, "choose returned True"),
        ("return ['stop'] * 10**6", 2, "choose returned ['stop', "),
        ("print('stop')", 2, "choose returned None"),
        ("raise SystemExit", 2, 'write: return "stop"'),
        ("return choose(game)", 2, "RecursionError"),
        ("raise ValueError('a\\x1b[2J\\nb')", 2, "ValueError: a"),
    ],
)
def test_a_fault_in_a_choice_names_the_file_the_line_and_the_position(tesoro_bot, save, body, line, said):
    lines = ["def choose(game):", *(f"    {each}" for each in body.split("\n"))]
    status, out, err = tesoro_bot("measure", save("\n".join(lines)))
    assert (status, out) == (1, "")
    assert f"mine.py, line {line}:\n    {lines[line - 1].strip()}\n" in err and said in err
    assert "The position:\n    Chest: " in err and "Game(rules='printed'" in err
    assert "Traceback" not in err and "\x1b" not in err and len(err) < 1000


@pytest.mark.parametrize(
    ("source", "place", "said"),
    [
        ("def choose(game)\n    return 'roll'", "mine.py, line 1:", "expected ':'"),
        ("def choose(game):\nreturn 'roll'", "mine.py, line 2:", "IndentationError"),
        ("def choose(game):\n    return “roll”", "mine.py, line 2:", "Type this line again"),
        ("def choose(game):\n\xa0\xa0return 'roll'", "mine.py, line 2:", "Type this line again"),
        ("import no_such_thing", "mine.py, line 1:", "No module named 'no_such_thing'"),
        ("", "mine.py:", "no function choose"),
        ("x = 1\ndef chose(game):\n    return 'roll'", "mine.py, line 2:", "no function choose"),
        ("def choose():\n    return 'roll'", "mine.py, line 1:", "one argument"),
        ("async def choose(game):\n    return 'roll'", "mine.py, line 1:", "plain function"),
        ("choose = 'roll'", "mine.py, line 1:", "plain function"),
    ],
)
@pytest.mark.parametrize("command", ["measure mine.py", "play mine.py 127.0.0.1:1"])
def test_a_file_that_cannot_play_is_reported_before_anything_else(
    tesoro_bot, save, command, source, place, said
):
    save(source)
    status, _, err = tesoro_bot(*command.split())
    assert status == 1 and err.startswith(place) and said in err and "position" not in err


def test_a_fault_in_a_neighbour_names_both_files(tesoro_bot, save):
    save("def half(game):\n    return game.gold[9]", "my_sums.py")
    _, _, err = tesoro_bot("measure", save("from my_sums import half\ndef choose(game):\n    half(game)"))
    assert err.index("mine.py, line 3:") < err.index("my_sums.py, line 2:") < err.index("IndexError")


@pytest.mark.parametrize(("saved", "typed"), [("four.py", "four"), ("four.py.txt", "four.py")])
def test_a_missing_file_gets_the_nearest_name(tesoro_bot, save, saved, typed):
    save(EXAMPLE, saved)
    status, _, err = tesoro_bot("measure", typed)
    assert status == 1 and f"no file {typed}" in err and f"Did you mean {saved}?" in err


@pytest.mark.parametrize(
    ("saved", "said"),
    [
        (lambda: b"PK\3\4\0\0", "not plain text"),
        (lambda: b"{\\rtf1 def choose", "not plain text"),
        (lambda: b"#" * (MAX_MEGABYTES * 1_000_000 + 1), "is over"),
    ],
)
def test_a_file_that_is_no_program_is_refused(tesoro_bot, save, saved, said):
    status, _, err = tesoro_bot("measure", save(saved()))
    assert status == 1 and said in err


def test_a_folder_is_refused(tesoro_bot):
    Path("bots").mkdir()
    assert "bots is a folder" in tesoro_bot("measure", "bots").err


ENDLESS = """
    import time
    def choose(game):
        time.sleep(0.25)
        print("thinking")
        while True:
            try:
                while True: pass
            except BaseException: pass
"""


def command(seconds):
    setup = "from tesoro_client.bot import cli; from tesoro_client.bot.measure import command; "
    setup += f"command.CHOICE_SECONDS = {seconds}; cli.main()"
    return [sys.executable, "-c", setup, "measure", "mine.py"]


@pytest.mark.slow
def test_an_endless_loop_is_found_and_ended(save):
    save(ENDLESS)
    ended = subprocess.run(command(0.3), capture_output=True, text=True, timeout=60, check=False)
    assert ended.returncode == 1
    assert all(said in ended.stderr for said in ("mine.py, line ", "endless loop", "The position:"))


@pytest.mark.skipif(sys.platform == "win32", reason="Ctrl+C cannot be sent to one process")
@pytest.mark.slow
def test_ctrl_c_ends_even_a_strategy_that_catches_everything(save):
    save(ENDLESS)
    with subprocess.Popen(
        command(60),
        stderr=subprocess.PIPE,
        text=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        assert "thinking\n" in process.stderr
        process.send_signal(signal.SIGINT)
        assert "when you pressed Ctrl+C" in process.stderr.read()
    assert process.returncode == 130
