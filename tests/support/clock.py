"""A clock that moves only when a test moves it."""

import heapq
from collections import deque
from itertools import count


class Alarm:
    def __init__(self, callback):
        self.callback = callback

    def cancel(self):
        self.callback = None

    def ring(self):
        if self.callback:
            self.callback()


class FakeClock:
    """Given an event loop, it leaves to the loop what is due at once. Otherwise that waits for `settle`."""

    def __init__(self, loop=None, now=1000.0):
        self._loop = loop
        self._now = now
        self._soon = deque()
        self._later = []
        self._order = count()

    def time(self):
        return self._now

    def call_soon(self, callback):
        alarm = Alarm(callback)
        self._soon.append(alarm)
        if self._loop:
            self._loop.call_soon(self._ring_next)
        return alarm

    def call_later(self, delay, callback):
        if delay <= 0:
            return self.call_soon(callback)
        alarm = Alarm(callback)
        heapq.heappush(self._later, (self._now + delay, next(self._order), alarm))
        return alarm

    def settle(self):
        """Run everything that is due at once."""
        while self._soon:
            self._ring_next()

    def advance(self, seconds):
        """Let time pass, ringing each alarm at its own moment."""
        end = self._now + seconds
        self.settle()
        while self._later and self._later[0][0] <= end:
            moment = self._later[0][0]
            self._now = max(self._now, moment)
            # As on an event loop, alarms that are due together ring before anything that they queue.
            while self._later and self._later[0][0] <= self._now:
                heapq.heappop(self._later)[2].ring()
            self.settle()
        self._now = end

    def jump(self, seconds):
        """Skip ahead, so that a repeating alarm rings only once. Days pass quickly this way."""
        self._now += seconds
        self.advance(0)

    def _ring_next(self):
        if self._soon:
            self._soon.popleft().ring()
