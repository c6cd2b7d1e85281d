"""Spreads work over passes of the event loop, so that a burst of it holds up no game."""

from collections import deque
from collections.abc import Callable

from tesoro_server.scheduling.clock import Clock


class OneAtATime:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._waiting: deque[Callable[[], None]] = deque()

    def add(self, work: Callable[[], None]) -> None:
        self._waiting.append(work)
        if len(self._waiting) == 1:
            self._clock.call_soon(self._do_next)

    def _do_next(self) -> None:
        work = self._waiting.popleft()
        if self._waiting:
            self._clock.call_soon(self._do_next)
        work()
