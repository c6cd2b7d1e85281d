"""Running the solver in a process that does not use the terminal and ends with its server."""

import os
import sys
from pathlib import Path

from tesoro_server.game.odds import Variant
from tesoro_server.scheduling.background import in_process


def command(folder: Path, variant: Variant) -> list[str]:
    players, rules = variant
    # -P: a stray numpy.py in the current directory must not run.
    return [sys.executable, "-P", "-m", "tesoro_server.solver", str(folder), str(players), rules]


def environment() -> dict[str, str]:
    # The solver does no linear algebra, so OpenBLAS need not start a thread for each core.
    return {**os.environ, "OPENBLAS_NUM_THREADS": "1"}


async def run_solver(folder: Path, variant: Variant) -> None:
    """Solve `variant` into `folder`, or raise OSError. Cancelling ends the process."""
    await in_process("the solver", command(folder, variant), environment())
