"""`tesoro-bot measure FILE --against OTHER.py`."""

import json
from pathlib import Path

import pytest

ROLLS = "def choose(game):\n    return 'roll'\n"
STOPS = ROLLS.replace("roll", "stop")


@pytest.mark.parametrize("files", [("rolls.py", "Stops.py"), ("Stops.py", "rolls.py")])
def test_it_names_the_better_of_two_strategies(tesoro_bot, save, files):
    save(ROLLS, "rolls.py"), save(STOPS, "Stops.py")
    assert (
        "rolls.py is the better" in tesoro_bot("measure", files[0], "--against", files[1], "--games", 100).out
    )


def test_a_strategy_is_level_with_itself(tesoro_bot, save):
    assert "cannot tell" in tesoro_bot("measure", save(ROLLS), "--against", "mine.py", "--games", 100).out


def test_each_strategy_has_its_own_neighbours(tesoro_bot, save):
    for folder, source in (("a", ROLLS), ("b", STOPS)):
        Path(folder).mkdir()
        save(source, f"{folder}/twin.py"), save("from twin import choose", f"{folder}/mine.py")
    assert (
        json.loads(
            tesoro_bot("measure", "a/mine.py", "--against", "b/mine.py", "--games", 100, "--json").out
        )["win"]
        > 0.7
    )


def test_a_fault_of_the_rival_names_the_rivals_file(tesoro_bot, save):
    ended = tesoro_bot(
        "measure", save(ROLLS), "--against", save(ROLLS.replace("'roll'", "1 / 0"), "other.py")
    )
    assert ended.status == 1 and "other.py, line 2:" in ended.err and "mine.py" not in ended.err
