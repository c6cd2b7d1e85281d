"""Each benchmark once, at a tiny size, to keep it working. No timing is asserted."""

import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.slow

BENCH = Path(__file__).parents[1] / "bench"


@pytest.mark.skipif(sys.platform != "linux", reason="the benchmarks are run on Linux")
@pytest.mark.parametrize(
    ("command", "reported"),
    [
        ("load.py --tables 4 --turns 1 --seconds 0.5", "CPU per move"),
        ("move_path.py --tables 4 --turns 2", "Taken out"),
        ("stalls.py --bursts 1 --watchers 5", "Longest wait"),
        ("record.py --games 20 --players 2 --repeats 1", "Export to"),
        ("puzzles.py --puzzles 2 --voters 3 --reveals 1", "A puzzle"),
        ("scale.py --tiny", "Memory, with 40 players"),
        ("chaos.py --kills 2 --cuts 20 --tables 3 --entrants 5 --no-partition", "doubled"),
        ("exact.py --players 2 --rules printed", "48.22%"),
        ("measure.py --parts speed saving coverage levels --rules printed --games 20 --seeds 1", "of CPU"),
        ("client.py --rounds 1 --idle 0.1", "Idle CPU"),
    ],
)
def test_a_benchmark_runs_and_reports(command, reported, cache_home, monkeypatch):
    (cache_home / "tesoro").mkdir(mode=0o700, parents=True, exist_ok=True)
    monkeypatch.setenv("TESORO_BENCH_SOLVED", str(cache_home / "tesoro"))
    script, *flags = command.split()
    ended = subprocess.run(
        [sys.executable, BENCH / script, *flags], capture_output=True, text=True, timeout=300
    )
    assert ended.returncode == 0, ended.stderr
    assert reported in ended.stdout
