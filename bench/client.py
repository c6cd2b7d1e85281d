"""The client's time from launch to its first screen, beside an empty Textual app's, and its idle CPU.

Each runs in a pseudo-terminal of 80 by 24, with a home folder of its own and no mDNS. Needs Unix.
"""

import argparse
import os
import pty
import select
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager

import psutil

EMPTY_APP = """
from textual.app import App
from textual.widgets import Static

class Empty(App):
    def compose(self):
        yield Static("ready")

Empty().run()
"""
CLIENT = ["-c", "from tesoro_client.cli import main; main()", "--no-discovery"]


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


@contextmanager
def launched(args, home):
    env = {name: value for name, value in os.environ.items() if not name.startswith("XDG_")}
    env |= {"HOME": home, "TERM": "xterm-256color", "COLUMNS": "80", "LINES": "24", "LANGUAGE": "en"}
    env.pop("PYTHONDONTWRITEBYTECODE", None)  # An installed package has its bytecode.
    ours, theirs = pty.openpty()
    process = subprocess.Popen([sys.executable, *args], stdin=theirs, stdout=theirs, stderr=theirs, env=env)
    try:
        yield Terminal(process, ours)
    finally:
        process.kill()
        process.wait()
        os.close(ours)
        os.close(theirs)


def seconds_to_show(args, home, text):
    began = time.perf_counter()
    with launched(args, home) as terminal:
        terminal.read(30, until=text)
        return time.perf_counter() - began


def idle_share(args, home, text, seconds):
    with launched(args, home) as terminal:
        terminal.read(30, until=text)
        terminal.read(min(2, seconds))
        process = psutil.Process(terminal.process.pid)
        before = sum(process.cpu_times()[:2])
        terminal.read(seconds)
        return (sum(process.cpu_times()[:2]) - before) / seconds


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=21)
    parser.add_argument("--idle", type=float, default=30, metavar="SECONDS")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as new, tempfile.TemporaryDirectory() as used:
        solo = ([*CLIENT, "--solo"], used, "a coin for everyone")
        home = (CLIENT, new, "Quick game")
        seconds_to_show(*solo)
        cases = {
            "Empty Textual app": (["-c", EMPTY_APP], new, "ready"),
            "Home screen": home,
            "Home screen, with a game to resume": (CLIENT, used, "Quick game"),
            "`--solo`, until the board is up": solo,
        }
        times = {name: [] for name in cases}
        for number in range(args.rounds):
            print(f"round {number + 1} of {args.rounds}", file=sys.stderr)
            for name, case in cases.items():
                times[name].append(seconds_to_show(*case))
        print("| From launch | Median (ms) | Ratio |\n|---|--:|--:|")
        for name, taken in times.items():
            ratios = [one / empty for one, empty in zip(taken, times["Empty Textual app"], strict=True)]
            print(f"| {name} | {1000 * statistics.median(taken):.0f} | {statistics.median(ratios):.2f} |")
        for name, case in (("on the home screen", home), ("in a solo game, its server included", solo)):
            print(f"\nIdle CPU {name}: {idle_share(*case, args.idle):.2%}", flush=True)


if __name__ == "__main__":
    main()
