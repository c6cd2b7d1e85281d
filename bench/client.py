"""The client's time from launch to its first screen, beside an empty Textual app's, and its idle CPU.
Then the time to draw the board, with and without each of the caches that drawing has.

Each runs in a pseudo-terminal of 80 by 24, with a home folder of its own and no mDNS. Needs Unix.
With --against, it takes turns with another version of Tesoro instead of the empty app.
"""

import os
import pty
import select
import statistics
import sys
import tempfile
import time
import timeit
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import NamedTuple
from unittest.mock import patch

import harness
import psutil

from tesoro_client.presenters.game.playing import PlayerRow
from tesoro_client.tui.art import canvas, colours, filters, motion, scene
from tesoro_protocol import rules

EMPTY_APP = """
from textual.app import App
from textual.widgets import Static

class Empty(App):
    def compose(self):
        yield Static("ready")

Empty().run()
"""
CLIENT = ["-c", "from tesoro_client.cli import main; main()", "--no-discovery"]
HOME, SOLO = "The home screen", "The board of `--solo`, its server started"


class Terminal:
    def __init__(self, process, screen):
        self.process, self._screen = process, screen

    def read(self, seconds, until=None):
        """Drain the output for `seconds`, or until it has shown `until`."""
        seen, deadline = b"", time.monotonic() + seconds
        while (left := deadline - time.monotonic()) > 0:
            if select.select([self._screen], [], [], left)[0]:
                seen += os.read(self._screen, 65536)
            if until and until.encode() in seen:
                return
        if until:
            sys.exit(f"never saw {until!r}")


class Launch(NamedTuple):
    args: list[str]
    home: Path
    checkout: Path
    shows: str


@contextmanager
def launched(launch):
    """Yields once its screen is up."""
    env = {k: value for k, value in harness.importing(launch.checkout).items() if not k.startswith("XDG_")}
    env |= {"HOME": launch.home, "TERM": "xterm-256color", "COLUMNS": "80", "LINES": "24", "LANGUAGE": "en"}
    ours, theirs = pty.openpty()
    process = psutil.Popen(
        [sys.executable, *launch.args], stdin=theirs, stdout=theirs, stderr=theirs, env=env
    )
    try:
        terminal = Terminal(process, ours)
        terminal.read(60, until=launch.shows)
        yield terminal
    finally:
        process.kill()
        process.wait()
        os.close(ours)
        os.close(theirs)


def time_to_show(launch):
    """Seconds on the clock, and of CPU."""
    began = time.perf_counter()
    with launched(launch) as terminal:
        return time.perf_counter() - began, harness.cpu_seconds(terminal.process)


def idle_share(launch, seconds):
    with launched(launch) as terminal:
        terminal.read(min(2, seconds))
        before = harness.cpu_seconds(terminal.process)
        terminal.read(seconds)
        return (harness.cpu_seconds(terminal.process) - before) / seconds


def launches(checkout, folder):
    """By label. Each has been run once, which leaves bytecode and a game to resume."""
    found = {
        HOME: Launch(CLIENT, folder / "new", checkout, "Quick game"),
        SOLO: Launch([*CLIENT, "--solo"], folder / "used", checkout, "a coin for everyone"),
        "The home screen, with a game to resume": Launch(CLIENT, folder / "used", checkout, "Quick game"),
    }
    for launch in found.values():
        launch.home.mkdir(parents=True, exist_ok=True)
        time_to_show(launch)
    return found


def draw_board():
    """As for one frame of an animation, on a terminal with 256 colours."""
    cells, frame = canvas.Canvas(80, 14, colours.ArtStyle()), motion.AnimationFrame(rules.new_game(4), 3)
    scene.draw(cells, frame, [PlayerRow("Ola", 0)] * 4)
    return [filters.Colours256().apply(list(strip), None) for strip in cells.strips()]


def drawing_time(rounds, without=None):
    with ExitStack() as stack:
        for name, module in list(sys.modules.items()) if without else ():
            if name.startswith("tesoro_client") and vars(module).get(without.__name__) is without:
                stack.enter_context(patch.object(module, without.__name__, without.__wrapped__))
        return f"{1000 * min(timeit.repeat(draw_board, number=1, repeat=rounds)):.1f}"


def main(args, other, folder):
    ours = launches(harness.ROOT, folder / "ours")
    empty = Launch(["-c", EMPTY_APP], ours[HOME].home, harness.ROOT, "ready")
    theirs = launches(other, folder / "theirs") if other else dict.fromkeys(ours, empty)
    times = {label: ([], []) for label in ours}
    for number in range(args.rounds):
        harness.progress(f"round {number + 1} of {args.rounds}")
        for label, results in times.items():
            for side in (1, 0) if number % 2 else (0, 1):
                results[side].append(time_to_show((ours, theirs)[side][label]))
    rows = []
    for label, results in times.items():
        clock, cpu = ([[taken[kind] for taken in side] for side in results] for kind in (0, 1))
        medians = [f"{1000 * statistics.median(side):.0f}" for side in clock]
        rows.append([label, *medians, harness.ratios(*clock), harness.ratios(*cpu)])
    beside = f"{args.against or 'An empty app'} (ms)"
    harness.print_table(["From launch to", "Median (ms)", beside, "Ratio (quartiles)", "Ratio of CPU"], rows)
    for where, label in (("on the home screen", HOME), ("in a solo game, its server included", SOLO)):
        print(f"Idle CPU {where}: {idle_share(ours[label], args.idle):.2%}", flush=True)
    caches = (canvas._style, colours.blend, filters._in_256_colours)
    rows = [
        [f"Without the cache of `{cache.__name__}`", drawing_time(args.rounds, cache)] for cache in caches
    ]
    harness.print_table(
        ["A frame of the board", "Least (ms)"], [["As it is", drawing_time(args.rounds)], *rows]
    )


if __name__ == "__main__":
    parser = harness.parser(__doc__)
    parser.option("--rounds", 21, "launches of each kind")
    parser.option("--idle", 30.0, "seconds to leave it idle")
    parser.add_argument("--against", metavar="VERSION", help="a commit or a checkout to compare with")
    args = parser.parse_args()
    with harness.checkout(args.against) as other, tempfile.TemporaryDirectory() as folder:
        main(args, other, Path(folder))
