"""Check every position of the solution: how exact is it, and what could a lone deviation gain?

error:  the largest difference between a chance as stored (32-bit) and a solve that runs to the
        limit of double precision with a far smaller margin for ties.
gain:   the most that one player gains, from any position, by playing the rest of the game as a
        best response while the others keep to the solution.
"""

import argparse

import numpy as np
from exact import against_solution

from tesoro_protocol.rules import RULE_SETS
from tesoro_server.solver.equilibrium import solve

TIGHT = 1e-14


def largest_error(variant):
    error = 0.0
    for (layer, stops), (exact, _) in zip(solve(variant), solve(variant, TIGHT, 10 * TIGHT), strict=True):
        for board in layer.boards:
            rolling = layer.rolling[board]
            choosing = np.where(stops[board], layer.stopping(board), rolling)
            for ours, theirs in (rolling, exact.rolling[board]), (choosing, exact.choosing[board]):
                error = max(error, np.abs(ours.astype(np.float32) - theirs).max())
    return error


def largest_gain(variant):
    policy = [stops for _, stops in solve(variant)]

    def loyal(layer):
        return lambda board, rolling, stopping: np.where(policy[layer.chest][board], stopping, rolling)

    def best(_layer):
        return lambda board, rolling, stopping: np.maximum(rolling, stopping)

    both = (against_solution(variant, policy, own_choice, TIGHT) for own_choice in (loyal, best))
    return max(
        (deviating.choosing[board] - keeping.choosing[board]).max()
        for keeping, deviating in zip(*both, strict=True)
        for board in keeping.boards
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--players", type=int, nargs="+", choices=(2, 3, 4), default=[2, 3, 4])
    parser.add_argument("--rules", nargs="+", choices=RULE_SETS, default=RULE_SETS)
    args = parser.parse_args()
    for rule_set in args.rules:
        for players in args.players:
            print(f"{players} players, {rule_set}:", end=" ", flush=True)
            print(f"error {largest_error((players, rule_set)):.1e},", end=" ", flush=True)
            print(f"gain {largest_gain((players, rule_set)):.1e}")


if __name__ == "__main__":
    main()
