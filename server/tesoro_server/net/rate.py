"""How fast one connection may send."""

from collections import deque

FLOOD_REFUSALS = 1000
FLOOD_SECONDS = 10.0


class RateLimit:
    """A bucket that fills at `rate` a second and holds two seconds' worth."""

    __slots__ = ("_filled_at", "_rate", "_refused_at", "_size", "_tokens")

    def __init__(self, rate: float, now: float) -> None:
        self._rate = rate
        self._size = self._tokens = max(1.0, 2 * rate)
        self._filled_at = now
        self._refused_at: deque[float] | None = None

    def allows(self, now: float) -> bool:
        self._tokens = min(self._size, self._tokens + (now - self._filled_at) * self._rate)
        self._filled_at = now
        if self._tokens >= 1:
            self._tokens -= 1
            return True
        if self._refused_at is None:
            self._refused_at = deque(maxlen=FLOOD_REFUSALS)
        self._refused_at.append(now)
        return False

    @property
    def is_flooded(self) -> bool:
        refused = self._refused_at
        return (
            refused is not None
            and len(refused) == FLOOD_REFUSALS
            and refused[-1] - refused[0] <= FLOOD_SECONDS
        )
