"""Compute, without dice, how often each strategy file wins when all its rivals are perfect.

The first player is drawn by lot. `worst` is the least that any way of playing can win. This is what
`tesoro-bot measure` is checked against. It suits only strategies that use no chance, and that treat
all ships and all seats alike.
"""

import argparse
import runpy
from pathlib import Path

import numpy as np

from tesoro_protocol import rules
from tesoro_server.solver.equilibrium import layers, settle, solve
from tesoro_server.solver.layout import Board

OPENING = Board(len(rules.OPENING_LOOT), at_sea=0)
STRATEGIES = sorted(Path(__file__).with_name("strategies").glob("*.py"))


def against_solution(variant, policy, own_choice, tolerance=1e-7):
    """Each layer's values, where row k is player k's chance if they alone leave `policy`.

    The rows are separate games that pass the turn in the same way, so one solve covers every
    seat. `own_choice(layer)` gives a function from a board and the mover's two values to one.
    """
    for layer in layers(variant):
        stops, choose = policy[layer.chest], own_choice(layer)

        def decide(board, rolling, stopping, stops=stops, choose=choose):
            values = np.where(stops[board], stopping, rolling)
            values[0] = choose(board, rolling[0], stopping[0])
            return values

        settle(layer, decide, tolerance)
        yield layer


def following(file):
    """An `own_choice` that asks a strategy file about every position."""
    choose = runpy.run_path(str(file))["choose"]

    def own_choice(layer):
        stops = {}
        for board in layer.boards:
            free = iter(rules.SHIPS)
            loot = tuple(next(free) for _ in range(board.loot))
            pirates = tuple(
                next(free) if board.at_sea >> seat & 1 else rules.ASHORE for seat in range(layer.players)
            )
            games = (
                rules.Game(layer.rules, 0, True, layer.chest, loot, pirates, gold)
                for gold in zip(*layer.gold(board).tolist(), strict=True)
            )
            stops[board] = np.array([choose(game) == "stop" for game in games])
        return lambda board, rolling, stopping: np.where(stops[board], stopping, rolling)

    return own_choice


def worst(_layer):
    return lambda board, rolling, stopping: np.minimum(rolling, stopping)


def chance_to_win(variant, policy, own_choice):
    for layer in against_solution(variant, policy, own_choice):
        if layer.chest == rules.OPENING_CHEST:
            return float(layer.rolling[OPENING].mean())
    raise AssertionError("the opening was not solved")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=Path, default=STRATEGIES, help="default: bench/strategies")
    parser.add_argument("--players", type=int, nargs="+", choices=(2, 3, 4), default=[2, 3, 4])
    parser.add_argument("--rules", nargs="+", choices=rules.RULE_SETS, default=rules.RULE_SETS)
    args = parser.parse_args()
    choices = {file.stem: following(file) for file in args.files}
    for rule_set in args.rules:
        for players in args.players:
            variant = players, rule_set
            print(f"{players} players, {rule_set}: perfect wins {100 / players:.2f}%", flush=True)
            policy = [stops for _, stops in solve(variant)]
            for name, own_choice in {**choices, "worst": worst}.items():
                print(f"  {name:18} {100 * chance_to_win(variant, policy, own_choice):5.2f}%", flush=True)


if __name__ == "__main__":
    main()
