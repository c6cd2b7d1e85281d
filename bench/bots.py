"""Play the bot levels against each other and against simple habits, with 95% confidence intervals.

Each row's strategy takes one seat, and each column's takes all the others. Games run on the real
rules engine, the first player is drawn by lot, and a tie is split evenly.
"""

import argparse
import random
import statistics
import sys
import tempfile
from functools import partial
from pathlib import Path

from tesoro_protocol import rules
from tesoro_protocol.commands import LEVELS
from tesoro_server.core.bots import wants_to_stop
from tesoro_server.solver.build import build
from tesoro_server.solver.lookup import load


def leads(game, _solution):
    mine = game.gold[game.turn]
    return all(coins < mine for seat, coins in enumerate(game.gold) if seat != game.turn)


STRATEGIES = {
    **{level: partial(wants_to_stop, level) for level in LEVELS},
    "always-roll": lambda game, solution: False,
    "always-stop": lambda game, solution: True,
    # Two things that a thoughtful child might try.
    "stop-ahead": leads,
    "stop-at-sea": lambda game, solution: game.pirates[game.turn] != rules.ASHORE,
}


def play(strategies, rule_set, solution, rng):
    """Seat 0's share of the win in one game."""
    game = rules.new_game(len(strategies), rng.randrange(len(strategies)), rule_set)
    while not game.is_over:
        if game.may_stop and strategies[game.turn](game, solution):
            game, _ = rules.stop(game)
        else:
            game, _ = rules.roll(game, rng.choice(rules.FACES))
    _, winners = rules.score(game.gold, rng.sample(range(rules.COINS), rules.FAKES))
    return (0 in winners) / len(winners)


def match(one, others, variant, solution, games, seed):
    """The percentage that `one` wins, and the half-width of its interval."""
    players, rule_set = variant
    rng = random.Random(f"{seed} {one} {others} {players} {rule_set}")
    strategies = [STRATEGIES[one]] + [STRATEGIES[others]] * (players - 1)
    shares = [play(strategies, rule_set, solution, rng) for _ in range(games)]
    return 100 * statistics.fmean(shares), 196 * statistics.stdev(shares) / games**0.5


def report(variant, solution, args):
    print(f"\n{variant[0]} players, {variant[1]}: % won by the row, {args.games:,} games a cell")
    print(" " * 12 + "".join(f"{name:>13}" for name in args.against))
    for one in args.strategies:
        print(f"{one:12}", end="", flush=True)
        for others in args.against:
            cell = "-"
            if one != others:
                cell = "{:.1f} +-{:.1f}".format(*match(one, others, variant, solution, args.games, args.seed))
            print(f"{cell:>13}", end="", flush=True)
        print()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10_000, help="for each pairing (default: %(default)s)")
    parser.add_argument("--players", type=int, nargs="+", choices=(2, 3, 4), default=[2])
    parser.add_argument("--rules", nargs="+", choices=rules.RULE_SETS, default=rules.RULE_SETS)
    parser.add_argument("--strategies", nargs="+", choices=STRATEGIES, default=list(STRATEGIES), help="rows")
    parser.add_argument("--against", nargs="+", choices=STRATEGIES, default=LEVELS, help="columns")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    if args.games < 2:
        parser.error("an interval needs at least 2 games")
    with tempfile.TemporaryDirectory() as folder:
        for players in args.players:
            for rule_set in args.rules:
                variant = players, rule_set
                print(f"Solving {players} players, {rule_set}", file=sys.stderr)
                build(Path(folder), variant)
                report(variant, load(Path(folder), variant), args)


if __name__ == "__main__":
    main()
