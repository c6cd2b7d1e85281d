"""Value iteration. The chest never grows, so each size is solved from the smaller ones."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from tesoro_server.game.odds import Variant
from tesoro_server.solver.deals import Values
from tesoro_server.solver.layer import Decide, Layer
from tesoro_server.solver.layout import CHESTS, Board

TOLERANCE = 1e-10
"""A layer has settled once a sweep changes no value by this much."""
MARGIN = 1e-9
"""Stopping must be better by this much. A mover who is indifferent can still decide which rival
wins, so a tie has to go the same way (roll) whatever the rounding errors."""
MAX_SWEEPS = 200
"""Far more than any layer takes. With three players or more, nothing guarantees that one settles."""

Stops = dict[Board, NDArray[np.bool_]]
"""For each board, the deals in which the mover stops."""


def settle(layer: Layer, decide: Decide, tolerance: float = TOLERANCE) -> None:
    """Sweep until the layer's values are those of playing by `decide`."""
    if layer.chest and not any(layer.sweep(decide) < tolerance for _ in range(MAX_SWEEPS)):
        raise ArithmeticError(f"the values for a chest of {layer.chest} do not settle")


def layers(variant: Variant) -> Iterator[Layer]:
    """Each layer in turn, from the empty chest up. Settle one before asking for the next."""
    players, _ = variant
    within_reach: dict[int, Layer] = {}
    for chest in CHESTS:
        within_reach[chest] = Layer(variant, chest, within_reach)
        # No roll takes more than a coin for each player.
        within_reach.pop(chest - players, None)
        yield within_reach[chest]


def solve(
    variant: Variant, tolerance: float = TOLERANCE, margin: float = MARGIN
) -> Iterator[tuple[Layer, Stops]]:
    """Each layer and its choices, when every player maximises their own chance of winning."""

    def stops(rolling: Values, stopping: Values) -> NDArray[np.bool_]:
        gain: NDArray[np.float64] = stopping[0] - rolling[0]
        return gain > margin

    def best(_: Board, rolling: Values, stopping: Values) -> Values:
        return np.where(stops(rolling, stopping), stopping, rolling)

    for layer in layers(variant):
        settle(layer, best, tolerance)
        yield layer, {board: stops(layer.rolling[board], layer.stopping(board)) for board in layer.boards}
