"""One decision is one move: tells a fresh key press from a held key or a double tap."""

MOVE_KEYS = ("r", "space", "s")
"""These never skip the end of a game, as an eager player is still pressing them when it comes."""
REPEAT_GAP = 0.12
"""A held key repeats faster than this, and a finger does not."""
DOUBLE_TAP = 0.7
"""Longer than a double tap, and than the wait before a held key starts to repeat."""
GLANCE = 0.35
"""How long a result must have been on screen, however late it arrived."""


class RepeatGuard:
    """Terminals do not say when a key is let go, so this goes by timing alone."""

    def __init__(self) -> None:
        self._pressed: tuple[str, float] = ("", 0.0)
        self._acted = ""
        self.blocked_until = 0.0

    def is_fresh(self, action: str, now: float) -> bool:
        """Note a press, whether or not it can do anything, and say if it is a new decision."""
        (last, at), self._pressed = self._pressed, (action, now)
        return not (action == last and now - at < REPEAT_GAP) and not self.blocks(action, now)

    def blocks(self, action: str, now: float) -> bool:
        return action == self._acted and now < self.blocked_until

    def acted(self, action: str, now: float) -> None:
        self._acted, self.blocked_until = action, now + DOUBLE_TAP

    def result_shown(self, now: float) -> None:
        self.blocked_until = max(self.blocked_until, now + GLANCE)
