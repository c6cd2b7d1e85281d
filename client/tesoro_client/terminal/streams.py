"""Standard input and output, on a terminal that may stall or vanish."""

import os
import select
import time
from contextlib import suppress

POLL_SECONDS = 0.1


class InputWatch:
    """Waits for input, and knows when it came even if this process was not running then. Not for Windows."""

    def __init__(self, descriptor: int) -> None:
        self._descriptor = descriptor
        self._looked_at = time.monotonic()
        self.earliest_arrival = self._looked_at

    def is_ready(self) -> bool:
        """Waits for POLL_SECONDS at most, and takes nothing from the input."""
        # A wait that a signal interrupts may run out without looking again.
        ready = any(select.select([self._descriptor], [], [], seconds)[0] for seconds in (POLL_SECONDS, 0))
        before, self._looked_at = self._looked_at, time.monotonic()
        stalled = self._looked_at - before > 1.5 * POLL_SECONDS
        self.earliest_arrival = before if stalled else self._looked_at
        return ready

    def read(self) -> bytes:
        """Call it once `is_ready`. Empty at the end of the input, or if the terminal has gone."""
        with suppress(OSError):
            return os.read(self._descriptor, 65536)
        return b""


def discard_output() -> None:
    """Send all further output nowhere, so that no write fails or waits once the reader has gone."""
    nowhere = os.open(os.devnull, os.O_WRONLY)
    for descriptor in (1, 2):
        os.dup2(nowhere, descriptor)
