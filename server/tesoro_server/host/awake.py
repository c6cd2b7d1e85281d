"""Keeps the server's computer from sleeping while people play."""

import logging
import threading
from collections.abc import Callable
from contextlib import AbstractContextManager

from tesoro_server.scheduling.clock import Clock

log = logging.getLogger("tesoro")

LOOK_EVERY = 5.0
QUIET_SECONDS = 1800.0
"""After this long with no move and no arrival, a tab that was left open no longer counts as play."""


def _keep_running() -> AbstractContextManager[object]:
    import wakepy  # Not at the top: it would add to every start of the server.

    return wakepy.keep.running(on_fail=lambda _result: log.debug("cannot keep this computer awake"))


class Awake:
    def __init__(
        self,
        clock: Clock,
        activity: Callable[[], object],
        keep_running: Callable[[], AbstractContextManager[object]] = _keep_running,
    ) -> None:
        """`activity` is None with nobody connected, and otherwise changes as people come, go and move."""
        self._clock = clock
        self._activity = activity
        self._keep_running = keep_running
        self._seen: object = None
        self._since = clock.time()
        self._release: threading.Event | None = None
        self._alarm = clock.call_later(LOOK_EVERY, self._look)

    def close(self) -> None:
        self._alarm.cancel()
        self._set(False)

    def _look(self) -> None:
        self._alarm = self._clock.call_later(LOOK_EVERY, self._look)
        now, activity = self._clock.time(), self._activity()
        if activity != self._seen:
            self._seen, self._since = activity, now
        self._set(activity is not None and now - self._since < QUIET_SECONDS)

    def _set(self, wanted: bool) -> None:
        if wanted and self._release is None:
            self._release = threading.Event()
            # In a thread, since asking the system can take a while.
            threading.Thread(target=self._hold, args=[self._release], name="awake", daemon=True).start()
        elif self._release and not wanted:
            self._release.set()
            self._release = None

    def _hold(self, release: threading.Event) -> None:
        with self._keep_running():
            release.wait()
