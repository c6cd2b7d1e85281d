"""Getting solutions when the tables want them: from the cache, or else from a solver process."""

import asyncio
import logging
from collections import defaultdict
from collections.abc import Callable
from pathlib import Path
from time import monotonic

from tesoro_server.game.odds import Solution, Variant
from tesoro_server.solver.lookup import load
from tesoro_server.solver.process import run_solver

log = logging.getLogger("tesoro")

FIRST_RETRY_SECONDS = 30
LONGEST_RETRY_SECONDS = 3600


class SolutionProvider:
    """The solutions that are ready, and a way to ask for more. It costs nothing until asked."""

    def __init__(self, folder: Path, on_ready: Callable[[Variant], None]) -> None:
        self.ready: dict[Variant, Solution] = {}
        self._folder = folder
        self._on_ready = on_ready
        self._fetching: dict[Variant, asyncio.Task[None]] = {}
        # One solver at a time for each number of players: that bounds the memory, and a small
        # game never waits for a large one.
        self._solver_locks: defaultdict[int, asyncio.Lock] = defaultdict(asyncio.Lock)
        self._retry_at: dict[Variant, float] = {}
        self._retry_delay: dict[Variant, int] = {}
        self._closed = False

    def want(self, variant: Variant) -> None:
        """Start getting `variant`, unless it is ready, on its way, or failed a short while ago.

        Call this on the event loop. `on_ready` is called there later, once `ready` has the variant.
        """
        if variant in self.ready or variant in self._fetching or self._closed:
            return
        if variant not in self._retry_at or monotonic() >= self._retry_at[variant]:
            self._fetching[variant] = asyncio.create_task(self._fetch(variant))

    async def close(self) -> None:
        """End every solver and wait until it is gone. `on_ready` is not called after this."""
        self._closed = True
        tasks = list(self._fetching.values())
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    async def _fetch(self, variant: Variant) -> None:
        try:
            self.ready[variant] = await self._load_or_solve(variant)
        except Exception as error:
            self._delay_retry(variant, error)
        else:
            self._on_ready(variant)
        finally:
            del self._fetching[variant]

    async def _load_or_solve(self, variant: Variant) -> Solution:
        solution = await asyncio.to_thread(load, self._folder, variant)
        if solution is None:
            players, _ = variant
            async with self._solver_locks[players]:
                await run_solver(self._folder, variant)
            solution = await asyncio.to_thread(load, self._folder, variant)
        if solution is None:
            raise OSError("the solver's file cannot be read back")
        return solution

    def _delay_retry(self, variant: Variant, error: Exception) -> None:
        delay = self._retry_delay.get(variant, FIRST_RETRY_SECONDS)
        self._retry_at[variant] = monotonic() + delay
        self._retry_delay[variant] = min(2 * delay, LONGEST_RETRY_SECONDS)
        log.warning(
            "No odds for %d players under %s rules: could not solve into %s (%s). Next try in %d s or more.",
            *variant,
            self._folder,
            error,
            delay,
            # Anything else is a bug of ours.
            exc_info=None if isinstance(error, OSError) else error,
        )
