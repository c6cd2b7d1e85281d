"""One decision is one move: tells a fresh key press from a held key or a double tap."""

import math

FIRST_REPEAT = 0.72
"""Longer than a double tap, and than the wait before a held key starts to repeat."""
REPEAT_GAP = 0.4
"""A held key repeats faster than this."""
LONGEST_SILENCE = 0.8
"""A key that has plainly been held may be silent for this long, as over a poor link, and still be held."""
SHORTEST_VIEW = 0.35
"""How long a result must have been on screen, however late it arrived."""


class HeldKey:
    """Terminals do not say when a key is let go, so this goes by timing alone."""

    def __init__(self) -> None:
        self.repeats = 0
        self._pressed_at = -math.inf

    def is_repeat(self, now: float, waited: float = 0.0) -> bool:
        """Note a press, which may have `waited` this many seconds to be read."""
        gap, self._pressed_at = now - waited - self._pressed_at, now
        if gap < (REPEAT_GAP if self.repeats else FIRST_REPEAT):
            self.repeats += 1
        elif gap < LONGEST_SILENCE and self.repeats > 2:
            self.repeats = 1  # Only once in a row, or steady presses after a hold would never get through.
        else:
            self.repeats = 0
        return self.repeats > 0


class RepeatGuard:
    """Holds an action back just after it was taken, whichever key or click asks for it."""

    def __init__(self) -> None:
        self._acted = ""
        self.blocked_until = 0.0

    def blocks(self, action: str, now: float) -> bool:
        return action == self._acted and now < self.blocked_until

    def acted(self, action: str, now: float) -> None:
        self._acted, self.blocked_until = action, now + FIRST_REPEAT

    def result_shown(self, now: float) -> None:
        self.blocked_until = max(self.blocked_until, now + SHORTEST_VIEW)
