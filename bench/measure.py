"""How quick `tesoro-bot measure` is, what taking the luck out saves, and whether its intervals hold.

speed:     the whole command on the rule of thumb, with the solution cached. The aim is an interval
           of 0.2 points within 5 seconds. Needs Unix.
saving:    how many times more games a plain count of wins needs for the same interval.
coverage:  of how many seeds the 95% interval holds the value that exact.py computes.
rivals:    the same, with the next strategy's file as the rival.
levels:    each strategy's chance against the `easy` and `normal` bots.
"""

import argparse
import json
import os
import resource
import runpy
import statistics
import subprocess
import sys
import tempfile
import time

from exact import STRATEGIES, chance_to_win, following

from tesoro_client.bot.measure.measurement import Measurement
from tesoro_client.bot.measure.solved import solution_for, wants_to_stop
from tesoro_client.bot.options import MeasureOptions
from tesoro_protocol.rules import RULE_SETS
from tesoro_server.solver.equilibrium import solve

RULE_OF_THUMB = next(file for file in STRATEGIES if file.stem == "rule_of_thumb")


def children_cpu():
    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])


def speed(variant, _solution, args):
    players, rule_set = variant
    command = [sys.executable, "-m", "tesoro_client.bot", "measure", RULE_OF_THUMB, "--json"]
    command += ["--players", str(players), "--rules", rule_set]
    command += ["--games", str(args.games)] if args.games else []
    start, cpu = time.perf_counter(), children_cpu()
    report = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)
    seconds, cpu = time.perf_counter() - start, children_cpu() - cpu
    found = f"{100 * report['win']:.2f} +-{100 * report['interval']:.2f}"
    print(f"  {found} from {report['games']:,} games in {seconds:.1f} s ({cpu:.1f} s of CPU)")


def stops_of(file):
    choose = runpy.run_path(str(file))["choose"]
    return lambda game: choose(game) == "stop"


def sample_of(stops, variant, solution, games, seed=1, against="perfect"):
    measurement = Measurement(MeasureOptions(against, *variant, games, seed), stops, solution)
    measurement.run()
    return measurement.sample


def saving(variant, solution, args):
    for file in STRATEGIES:
        sample = sample_of(stops_of(file), variant, solution, args.games or 4000)
        win, interval = sample.estimate()
        times = 1.96**2 * statistics.variance(sample.shares) / len(sample) / interval**2
        print(f"  {file.stem:18} {100 * win:5.2f} +-{100 * interval:.2f}, {times:5.1f} times fewer games")


def coverage(variant, solution, args):
    policy = [stops for _, stops in solve(variant)]
    for file in STRATEGIES:
        stops, exact = stops_of(file), chance_to_win(variant, policy, following(file))
        samples = (sample_of(stops, variant, solution, args.games or 100, seed) for seed in range(args.seeds))
        held = sum(abs(win - exact) <= interval for win, interval in (each.estimate() for each in samples))
        print(f"  {file.stem:18} {held} of {args.seeds} intervals hold {100 * exact:.2f}", flush=True)


def rivals(variant, solution, args):
    layers = [layer for layer, _ in solve(variant)]
    for file, rival in zip(STRATEGIES, [*STRATEGIES[1:], STRATEGIES[0]], strict=True):
        choices = zip(layers, map(following(rival), layers), strict=True)
        policy = [{board: choice(board, False, True) for board in layer.boards} for layer, choice in choices]
        exact, held = chance_to_win(variant, policy, following(file)), 0
        for seed in range(args.seeds):
            options = MeasureOptions(str(rival), *variant, args.games or 100, seed)
            measurement = Measurement(options, stops_of(file), solution, stops_of(rival))
            measurement.run()
            win, interval = measurement.sample.estimate()
            held += abs(win - exact) <= interval
        print(
            f"  {file.stem} against {rival.stem}: {held} of {args.seeds} hold {100 * exact:.2f}", flush=True
        )


def levels(variant, solution, args):
    strategies = {"perfect": lambda game: wants_to_stop("perfect", game, solution)}
    for name, stops in (strategies | {file.stem: stops_of(file) for file in STRATEGIES}).items():
        cells = []
        for level in ("easy", "normal"):
            win, interval = sample_of(stops, variant, solution, args.games or 4000, against=level).estimate()
            cells.append(f"{100 * win:4.1f} +-{100 * interval:.1f} against {level}")
        print(f"  {name:18} {', '.join(cells)}", flush=True)


def main():
    parts = {part.__name__: part for part in (speed, saving, coverage, rivals, levels)}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--parts", nargs="+", choices=parts, default=["speed", "saving"])
    parser.add_argument("--players", type=int, nargs="+", choices=(2, 3, 4), default=[2])
    parser.add_argument("--rules", nargs="+", choices=RULE_SETS, default=RULE_SETS)
    parser.add_argument("--games", type=int, help="default: 4000, or 100 for coverage")
    parser.add_argument("--seeds", type=int, default=200)
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        os.environ["XDG_CACHE_HOME"] = folder
        for players in args.players:
            for rule_set in args.rules:
                solution = solution_for((players, rule_set), lambda _line: None)
                for name in args.parts:
                    print(f"{players} players, {rule_set}: {name}", flush=True)
                    parts[name]((players, rule_set), solution, args)


if __name__ == "__main__":
    main()
