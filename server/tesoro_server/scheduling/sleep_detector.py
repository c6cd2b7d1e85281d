"""Notices that the machine has been asleep, as a host's laptop is overnight."""

from collections.abc import Callable

from tesoro_server.scheduling.clock import Clock

INTERVAL = 2.0


class SleepDetector:
    """Calls `on_waking` after a sleep of at least `seconds`. It shows as a gap between two regular checks."""

    def __init__(
        self, clock: Clock, wall_clock: Callable[[], float], seconds: float, on_waking: Callable[[], None]
    ) -> None:
        self._clock = clock
        self._wall_clock = wall_clock
        self._seconds = seconds
        self._on_waking = on_waking
        self._last_check = wall_clock()
        self._alarm = clock.call_later(INTERVAL, self._check)

    def stop(self) -> None:
        self._alarm.cancel()

    def _check(self) -> None:
        self._alarm = self._clock.call_later(INTERVAL, self._check)
        before, self._last_check = self._last_check, self._wall_clock()
        if self._last_check - before >= self._seconds:
            self._on_waking()
