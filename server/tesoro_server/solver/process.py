"""Running the solver in a process that does not use the terminal and ends with its server."""

import asyncio
import os
import subprocess
import sys
from pathlib import Path
from typing import Any

from tesoro_server.game.odds import Variant


class SolverFailed(Exception):
    """The solver left no solution. The message is one line that says why."""


def command(folder: Path, variant: Variant) -> list[str]:
    players, rules = variant
    # -P: a stray numpy.py in the current directory must not run.
    return [sys.executable, "-P", "-m", "tesoro_server.solver", str(folder), str(players), rules]


def environment() -> dict[str, str]:
    # The solver does no linear algebra, so OpenBLAS need not start a thread for each core.
    return {**os.environ, "OPENBLAS_NUM_THREADS": "1"}


async def run_solver(folder: Path, variant: Variant) -> None:
    """Solve `variant` into `folder`, or raise SolverFailed or OSError. Cancelling ends the process."""
    # A process group of its own keeps Ctrl+C from the solver. A session of its own would too, but
    # Linux shares the processor between sessions without regard to niceness.
    apart: dict[str, Any]
    if sys.platform == "win32":
        apart = {"creationflags": subprocess.CREATE_NO_WINDOW | subprocess.BELOW_NORMAL_PRIORITY_CLASS}
    else:
        apart = {"process_group": 0}
    # Popen and a thread behave alike on every event loop, which asyncio's subprocesses do not.
    solver = subprocess.Popen(
        command(folder, variant),
        stdin=subprocess.PIPE,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        env=environment(),
        **apart,
    )
    ended = asyncio.get_running_loop().run_in_executor(None, _wait_for, solver)
    try:
        last_line = await asyncio.shield(ended)
    except asyncio.CancelledError:
        solver.kill()
        await ended
        raise
    if solver.returncode:
        raise SolverFailed(last_line or f"the solver ended with status {solver.returncode}")


def _wait_for(solver: "subprocess.Popen[bytes]") -> str:
    """Wait for the process to end, close its pipes, and return its last line on stderr."""
    assert solver.stderr is not None
    with solver:
        last_line = solver.stderr.read()
        solver.wait()  # First, because the solver exits as soon as its stdin is closed.
    return last_line.decode(errors="replace").strip().rpartition("\n")[2]
