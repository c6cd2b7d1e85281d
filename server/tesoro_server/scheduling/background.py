"""Runs slow work beside the event loop, in a thread or in a process."""

import asyncio
import subprocess
import sys
from collections.abc import Callable
from typing import Any

Background = Callable[[Callable[[], Any]], asyncio.Future[Any]]
"""`in_thread`, or a test's version of it that needs no event loop."""


def in_thread(work: Callable[[], Any]) -> asyncio.Future[Any]:
    return asyncio.get_running_loop().run_in_executor(None, work)


async def in_process(name: str, command: list[str], env: dict[str, str] | None = None) -> None:
    """Run a command away from the terminal. Cancelling ends it.

    Raises OSError, or if the command fails, ChildProcessError with its last line on stderr.
    """
    # A process group of its own keeps Ctrl+C from it. A session of its own would too, but
    # Linux shares the processor between sessions without regard to niceness.
    apart: dict[str, Any]
    if sys.platform == "win32":
        apart = {"creationflags": subprocess.CREATE_NO_WINDOW | subprocess.BELOW_NORMAL_PRIORITY_CLASS}
    else:
        apart = {"process_group": 0}
    # Popen and a thread behave alike on every event loop, which asyncio's subprocesses do not.
    child = subprocess.Popen(
        command,
        stdin=subprocess.PIPE,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        env=env,
        **apart,
    )
    ended = asyncio.get_running_loop().run_in_executor(None, _wait_for, child)
    try:
        last_line = await asyncio.shield(ended)
    except asyncio.CancelledError:
        child.kill()
        await ended
        raise
    if child.returncode:
        raise ChildProcessError(last_line or f"{name} ended with status {child.returncode}")


def _wait_for(child: "subprocess.Popen[bytes]") -> str:
    """Wait for the process to end, close its pipes, and return its last line on stderr."""
    assert child.stderr is not None
    with child:
        last_line = child.stderr.read()
        child.wait()  # First, because a solver exits as soon as its stdin is closed.
    return last_line.decode(errors="replace").strip().rpartition("\n")[2]
