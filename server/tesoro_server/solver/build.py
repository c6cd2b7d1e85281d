"""Filling the cache folder, which other servers' solvers may be filling too."""

from pathlib import Path

import numpy as np
from filelock import BaseFileLock, FileLock

from tesoro_server.game.odds import Variant
from tesoro_server.solver import cache
from tesoro_server.solver.equilibrium import Stops, solve
from tesoro_server.solver.layer import Layer


def build(folder: Path, variant: Variant) -> None:
    """Solve `variant` into `folder`, unless it is there already or another process gets there first."""
    _make_private_folder(folder)
    with lock(folder, variant):
        cache.partial_path_of(folder, variant).unlink(missing_ok=True)
        if cache.read(folder, variant) is None:
            cache.write(folder, variant, [_records(layer, stops) for layer, stops in solve(variant)])


def lock(folder: Path, variant: Variant) -> BaseFileLock:
    """The right to write a variant's files. The system takes it back from a process that dies."""
    return FileLock(cache.path_of(folder, variant).with_suffix(".lock"), mode=0o600)


def _make_private_folder(folder: Path) -> None:
    # mkdir(parents=True) would leave the parents that it makes open to everyone.
    for path in (*reversed(folder.parents), folder):
        if not path.is_dir():
            path.mkdir(mode=0o700, exist_ok=True)


def _records(layer: Layer, stops: Stops) -> bytes:
    """One chest size in `cache.record_format`."""
    rolling = np.concatenate([layer.rolling[board] for board in layer.boards], axis=1)
    records = np.empty(rolling.shape[1], dtype=[("rolling", "<f4", layer.players), ("stops", "?")])
    records["rolling"] = rolling.T
    records["stops"] = np.concatenate([stops[board] for board in layer.boards])
    return records.tobytes()
