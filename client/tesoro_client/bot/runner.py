"""Runs a strategy on a thread of its own.

The main thread so stays free to answer a server's pings, to notice an endless loop, and to obey
Ctrl+C even if the strategy catches every exception.
"""

import asyncio
import sys
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, TypeVar

from tesoro_client.bot.faults import Problem
from tesoro_client.bot.strategy import Strategy

T = TypeVar("T")

TICK_SECONDS = 0.1
LOAD_SECONDS = 60
_NOTICEABLE_SECONDS = 0.2


class Runner:
    def __init__(self, strategy: Strategy, rival: Strategy | None = None) -> None:
        self.strategy, self.rival = strategy, rival
        self._all = [strategy, rival] if rival else [strategy]
        self._pool = ThreadPoolExecutor(1)
        self._job: Future[Any] = self._pool.submit(threading.get_ident)
        self._thread: int = self._job.result()

    @property
    def is_busy(self) -> bool:
        """A thread cannot be stopped, so while this is true Python cannot exit in the usual way."""
        return not self._job.done()

    async def load(self, seed: int | None = None) -> None:
        await self.run(lambda: self.strategy.load(seed), LOAD_SECONDS)
        if rival := self.rival:
            with self.strategy.neighbours_hidden():
                await self.run(rival.load, LOAD_SECONDS)

    @property
    def _calls(self) -> int:
        return sum(each.calls for each in self._all)

    @property
    def _last_called(self) -> Strategy:
        return max(self._all, key=lambda each: each.called_at)

    async def run(self, job: Callable[[], T], seconds: float) -> T:
        """The result of `job`. Raises Problem if any one call of the strategy takes over `seconds`."""
        self._job = self._pool.submit(job)
        result: asyncio.Future[T] = asyncio.wrap_future(self._job)
        # Ticks are counted in place of reading a clock, so that a suspended process is not taken for stuck.
        calls, ticks = self._calls, 0
        try:
            while not (await asyncio.wait([result], timeout=TICK_SECONDS))[0]:
                calls, ticks = self._calls, ticks + 1 if calls == self._calls else 0
                if ticks * TICK_SECONDS >= seconds and (problem := self._where("slow", seconds)):
                    raise problem
            return result.result()
        finally:
            result.cancel()

    def interrupted(self) -> Problem | None:
        """Where Ctrl+C found the strategy, if it had been in one call long enough to be the reason."""
        is_slow = time.monotonic() - self._last_called.called_at > _NOTICEABLE_SECONDS
        return self._where("interrupted") if is_slow else None

    def _where(self, fault: str, detail: object = "") -> Problem | None:
        """The line that the strategy is at just now, or None if it is not running."""
        frame = sys._current_frames()[self._thread]
        return self._last_called.faults.running(fault, frame, self._last_called.position, detail)
