"""Slows guesses at the password and the key, without locking out a class that shares one address."""

import ipaddress
from collections import deque
from collections.abc import Callable
from contextlib import suppress

from tesoro_server.scheduling.clock import Clock

FREE_MISTAKES = 10
MISTAKE_SECONDS = 0.25
"""Once the free mistakes are used up, an address gets one wrong answer in this time."""
FORGET_SECONDS = 60.0

Check = Callable[[], bool]
"""Answers one hello, and returns whether it was a wrong guess."""


class _Source:
    def __init__(self) -> None:
        self.paid_until = 0.0
        self.waiting: deque[Check] = deque()
        self.newest_next = False
        self.spent_passes: set[str] = set()


def _source_of(address: str) -> str:
    """One machine can take any address of its IPv6 network."""
    with suppress(ValueError):
        ip = ipaddress.IPv6Address(address.partition("%")[0])
        return str(ip.ipv4_mapped or ipaddress.IPv6Network((ip, 64), strict=False))
    return address


class Guesses:
    """Only wrong answers add to the wait. Right ones wait too, or a delay would give the answer away."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._sources: dict[str, _Source] = {}

    def submit(self, address: str, check: Check, known_id: str | None) -> None:
        """Call `check` in its turn. Someone with a `known_id` skips the queue, until they are wrong."""
        key = _source_of(address)
        source = self._sources.get(key)
        if source is None:
            if check():
                self._charge(self._sources.setdefault(key, _Source()))
                self._clock.call_later(FORGET_SECONDS, lambda: self._forget(key))
        elif known_id is not None and known_id not in source.spent_passes:
            if check():
                source.spent_passes.add(known_id)
        else:
            source.waiting.append(check)
            if len(source.waiting) == 1:
                self._serve(source)

    def _charge(self, source: _Source) -> None:
        source.paid_until = max(source.paid_until, self._clock.time()) + MISTAKE_SECONDS

    def _serve(self, source: _Source) -> None:
        while source.waiting:
            wait = source.paid_until - (FREE_MISTAKES - 1) * MISTAKE_SECONDS - self._clock.time()
            if wait > 0.001:
                self._clock.call_later(wait, lambda: self._serve(source))
                return
            # The newest and the oldest take turns, so that no pile of guesses keeps a pupil waiting long.
            check = source.waiting.pop() if source.newest_next else source.waiting.popleft()
            if check():
                source.newest_next = not source.newest_next
                self._charge(source)

    def _forget(self, key: str) -> None:
        source = self._sources[key]
        if source.waiting or source.paid_until > self._clock.time():
            self._clock.call_later(FORGET_SECONDS, lambda: self._forget(key))
        else:
            del self._sources[key]
