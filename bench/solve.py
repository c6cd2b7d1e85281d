"""Solve each variant in the real solver process, and report its cost and the opening chances.

Times are CPU time. The solver's includes starting Python and writing the file. Needs Unix.
"""

import argparse
import os
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from tesoro_protocol import rules
from tesoro_server.solver import cache, process
from tesoro_server.solver.layout import offsets
from tesoro_server.solver.lookup import load

LOOKUPS = 50_000


def run_solver(folder, variant):
    """The solver's CPU seconds and its peak resident megabytes."""
    command = process.command(folder, variant)
    with subprocess.Popen(command, stdin=subprocess.PIPE, env=process.environment()) as solver:
        _, status, usage = os.wait4(solver.pid, 0)
    if status:
        sys.exit(f"the solver failed on {variant}")
    unit = 1 if sys.platform == "darwin" else 1024
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss * unit / 1e6


def decisions(variant):
    """Positions from random games in which the player on turn has a choice."""
    players, rule_set = variant
    rng, found = random.Random(1), []
    while len(found) < LOOKUPS:
        game = rules.new_game(players, 0, rule_set)
        while not game.is_over:
            game, _ = rules.roll(game, rng.choice(rules.FACES))
            if game.may_stop:
                found.append(game)
    return found


def microseconds(look_up, games):
    start = time.process_time()
    for game in games:
        look_up(game)
    return 1e6 * (time.process_time() - start) / len(games)


def report(folder, variant):
    players, rule_set = variant
    print(f"{players} players, {rule_set}: {offsets(players)[1]:,} positions", flush=True)
    seconds, megabytes = run_solver(folder, variant)
    size = cache.path_of(folder, variant).stat().st_size / 1e6
    print(f"  solver   {seconds:.2f} s, {megabytes:.0f} MB at its peak, a file of {size:.2f} MB")
    start = time.process_time()
    solution = load(folder, variant)
    print(f"  loading  {1000 * (time.process_time() - start):.0f} ms")
    games = decisions(variant)
    chances, choices = microseconds(solution.chances, games), microseconds(solution.choices, games)
    print(f"  lookups  {chances:.1f} us for chances, {choices:.1f} us for choices")
    print(
        "  opening ", *(f"{chance:.5f}" for chance in solution.chances(rules.new_game(players, 0, rule_set)))
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, nargs="+", choices=(2, 3, 4), default=[2, 3, 4])
    parser.add_argument("--rules", nargs="+", choices=rules.RULE_SETS, default=rules.RULE_SETS)
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        # Small variants first: a child's peak memory starts from that of this process, which grows.
        for players in args.players:
            for rule_set in args.rules:
                report(Path(folder), (players, rule_set))


if __name__ == "__main__":
    main()
