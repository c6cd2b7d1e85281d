"""The command `tesoro-bot measure`, for a strategy that works."""

import codecs
import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

from tesoro_client.bot.cli import EXAMPLE
from tesoro_client.bot.measure.progress import MOST_PRINTED_LINES
from tesoro_protocol.rules import Game

ROOT = Path(__file__).parents[3]
MANUAL = (ROOT / "docs" / "bots.md").read_text(encoding="utf-8")
COIN_TOSS = """
    import random
    def choose(game):
        return random.choice(["roll", "stop"])
"""


@pytest.mark.slow
def test_the_manual_opens_with_three_lines_and_shows_their_real_report(tesoro_bot, save):
    source = re.search(r"```python\n(.*?)```", MANUAL, re.DOTALL)[1]
    assert source == EXAMPLE == (ROOT / "bench" / "strategies" / "stop_at_four.py").read_text()
    assert len(source.splitlines()) == 3
    command, report = re.search(r"\$ tesoro-bot (measure .*?)\n(.*?)…", MANUAL, re.DOTALL).groups()
    save(source, "four.py")
    status, out, err = tesoro_bot(*command.split())
    assert status == 0 and out.startswith(report) and "\n3. Chest: " in out and "\n4. " not in out
    assert "Chance to win" in err.splitlines()[-1]


@pytest.mark.parametrize("command", ["measure", "play"])
def test_the_manual_lists_every_flag(tesoro_bot, command):
    flags = set(re.findall(r"--[a-z-]+", tesoro_bot(command, "--help").out)) - {"--help"}
    assert "--games" in flags and [flag for flag in flags if f"`{flag}" not in MANUAL] == []


@pytest.mark.slow
def test_the_same_seed_gives_the_same_report_even_if_the_strategy_tosses_a_coin(tesoro_bot, save):
    arguments = ["measure", save(COIN_TOSS), "--games", "150", "--seed"]
    elsewhere = subprocess.check_output([sys.executable, "-m", "tesoro_client.bot", *arguments, "7"])
    assert tesoro_bot(*arguments, 7).out.splitlines() == elsewhere.decode().splitlines()
    assert tesoro_bot(*arguments, 8).out.splitlines()[1:] != elsewhere.decode().splitlines()[1:]


def test_json_is_one_object_whatever_the_strategy_prints(tesoro_bot, save):
    file = save('print("hello")\ndef choose(game):\n    print(game.chest)\n    return "stop"\n')
    status, out, err = tesoro_bot("measure", file, "--json", "--games", 200)
    report = json.loads(out)
    assert status == 0 and report["games"] == 200
    assert (report["against"], report["players"], report["rules"]) == ("perfect", 2, "printed")
    assert report["win"] == pytest.approx(0.21, abs=0.03) and 0 < report["interval"] < 0.03
    assert [name for name in report if f"`{name}`" not in MANUAL] == []
    costs = [loss["times"] * (loss["roll"] - loss["stop"]) for loss in report["positions"]]
    assert len(costs) == 3 and costs == sorted(costs, reverse=True) and costs[-1] > 0
    assert Game(**report["positions"][0]["game"]).may_stop
    assert "hello" in err and "is hidden" in err and len(err.splitlines()) < MOST_PRINTED_LINES + 20


@pytest.mark.slow
def test_the_strategy_is_asked_only_when_it_may_stop_in_every_seat_of_the_game_asked_for(tesoro_bot, save):
    file = save("""
        def choose(game):
            with open("asked", "a") as asked:
                print(type(game).__name__, game.rules, len(game.gold), game.may_stop, game.turn, file=asked)
            return "stop"
    """)
    _, out, _ = tesoro_bot("measure", file, "--players", 3, "--rules", "Harbour", "--games", 6)
    assert set(Path("asked").read_text().splitlines()) == {f"Game harbour 3 True {seat}" for seat in range(3)}
    assert "would have 33.3%" in out and "at least 100 games" in out


@pytest.mark.parametrize(("test", "said"), [("==", "It never stopped"), ("!=", "It stopped at every choice")])
def test_a_condition_that_never_changes_is_pointed_out(tesoro_bot, save, test, said):
    file = save(f"def choose(game): return 'stop' if game.gold {test} 4 else 'roll'")
    assert said in tesoro_bot("measure", file, "--games", 5).out


def test_the_report_is_in_polish_too(tesoro_bot, save):
    _, out, _ = tesoro_bot("measure", save(EXAMPLE), "--games", 102, "--lang", "pl")
    assert "102 gry" in out and re.search(r"Szansa na wygraną: \d\d,\d% ± \d,\d", out)


POLISH = 'def choose(game):\n    return "stop" if "żółw" == "\\u017c\\xf3\\u0142w" else "roll"\n'


@pytest.mark.parametrize(
    "saved",
    [
        codecs.BOM_UTF8 + POLISH.replace("\n", "\r\n").encode(),
        POLISH.replace("\n", "\r").encode(),
        POLISH.encode("utf-16"),
        POLISH.encode("cp1250"),
        f"# coding: iso-8859-2\n{POLISH}".encode("iso-8859-2"),
    ],
    ids=["Notepad", "old Mac", "PowerShell", "Polish Windows", "declared"],
)
def test_a_file_means_the_same_however_an_editor_saved_it(tesoro_bot, save, saved):
    def report(source):
        return tesoro_bot("measure", save(source, "mój bot.py"), "--games", 5, "--json").out

    assert report(saved) == report('def choose(game): return "stop"') != ""


@pytest.mark.parametrize(("encoding", "is_told"), [("cp1250", True), ("utf-16", False), ("utf-8", False)])
def test_the_author_is_told_when_the_encoding_had_to_be_guessed(tesoro_bot, save, encoding, is_told):
    assert (
        "Save it as UTF-8" in tesoro_bot("measure", save(POLISH.encode(encoding)), "--games", 1).err
    ) == is_told


def test_a_strategy_may_import_its_neighbours_but_they_hide_nothing_of_pythons(tesoro_bot, save):
    save("ANSWER = 'roll'", "my_answers.py")
    save("raise RuntimeError", "colorsys.py")
    file = save("import colorsys, my_answers\ndef choose(game): return my_answers.ANSWER")
    assert tesoro_bot("measure", file, "--games", 1).status == 0


@pytest.mark.slow
def test_it_measures_even_if_the_solution_cannot_be_cached(tesoro_bot, save, monkeypatch, tmp_path):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / save("", "not a folder")))
    status, out, err = tesoro_bot("measure", save(EXAMPLE), "--games", 1)
    assert status == 0 and "Chance to win" in out and "Cannot save the solution" in err


@pytest.mark.parametrize(
    ("flags", "said"),
    [
        ("--games 0", "from 1 to"),
        ("--games 1.000", "whole number"),
        ("--players 5", "from 2 to 4"),
        ("--seed -1", "from 0 to"),
        ("--against hard", "perfect"),
        ("--rules house", "harbour"),
    ],
)
def test_a_wrong_flag_is_told_what_would_do(tesoro_bot, save, flags, said):
    status, _, err = tesoro_bot("measure", save(EXAMPLE), *flags.split())
    assert status == 2 and said in err.splitlines()[-1]
