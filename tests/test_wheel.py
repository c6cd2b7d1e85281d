import os
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

pytestmark = pytest.mark.slow

ROOT = Path(__file__).parents[1]


def test_the_wheel_holds_everything_and_plays_in_polish_away_from_the_checkout(tmp_path):
    subprocess.run(
        [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path], cwd=ROOT, check=True
    )
    (wheel,) = tmp_path.glob("tesoro_game-*.whl")
    with zipfile.ZipFile(wheel) as archive:
        assert {f"tesoro_client/tui/{name}.tcss" for name in ("app", "play")} <= set(archive.namelist())
        archive.extractall(tmp_path / "site")
    script = "import tesoro_client.cli as cli; print(cli.__file__); cli.main()"
    command = [sys.executable, "-c", script, "--plain", "--solo", "--lang", "pl"]
    env = {**os.environ, "PYTHONPATH": str(tmp_path / "site"), "PYTHONUTF8": "1"}
    played = subprocess.check_output(
        command, input="rzut\n", cwd=tmp_path, env=env, encoding="utf-8", timeout=90
    )
    assert played.startswith(str(tmp_path / "site")) and "Kapitan rzuca" in played
