"""The server's solution and bots, without a server. No other module of the command may use them."""

import tempfile
from collections.abc import Callable
from pathlib import Path

from tesoro_client import wording as words
from tesoro_client.bot.faults import Problem
from tesoro_client.storage.files import path_text
from tesoro_server.folders import default_cache
from tesoro_server.game.bots import wants_to_stop
from tesoro_server.game.odds import Solution, Variant
from tesoro_server.solver.build import build
from tesoro_server.solver.lookup import load

__all__ = ["Solution", "solution_for", "wants_to_stop"]


def solution_for(variant: Variant, say: Callable[[str], None]) -> Solution:
    """From the cache that servers use too, solving it first if need be. Raises Problem."""
    cache = default_cache()
    if cache and (solution := load(cache, variant)):
        return solution
    say(words.SOLVING_FIRST())
    if cache:
        try:
            return _solve_into(cache, variant)
        except OSError as error:
            say(words.CANNOT_CACHE(path=path_text(cache), cause=error.strerror or error))
    try:
        # The mapping outlives the file. Windows will not delete a mapped file, so there it stays.
        with tempfile.TemporaryDirectory(prefix="tesoro-", ignore_cleanup_errors=True) as folder:
            return _solve_into(Path(folder), variant)
    except OSError as error:
        raise Problem(words.CANNOT_SOLVE(cause=error.strerror or error)) from None


def _solve_into(folder: Path, variant: Variant) -> Solution:
    build(folder, variant)
    if solution := load(folder, variant):
        return solution
    raise OSError("the file cannot be read back")
