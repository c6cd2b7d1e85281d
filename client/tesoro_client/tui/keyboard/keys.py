"""What every key goes through before any binding sees it."""

from collections import defaultdict

from textual import events
from textual._time import get_time

from tesoro_client.terminal.layouts import on_latin_layout
from tesoro_client.terminal.repeat_guard import HeldKey

MOVE_KEYS = {"r": "roll", "space": "roll", "s": "stop", "backspace": "stop"}
"""These never skip the end of a game, as an eager player is still pressing them when it comes."""

_DECISIONS = {**MOVE_KEYS, "p": "pause", "o": "coach"}
"""A repeat of one of these would make another move, or undo the first press for the whole table."""
_NAMES = {"?": "question_mark", " ": "space"}
_SAME_WITH_SHIFT = ("space", "backspace", "enter", "escape")


def binding_name(event: events.Key) -> str:
    """The key's name in any layout and case. A text box goes by `event.character`, which stays as typed."""
    *modifiers, name = event.key.split("+")
    typed = event.character or name
    if len(typed) == 1 and (latin := on_latin_layout(typed)) != typed:
        name = _NAMES.get(latin, latin)
    if modifiers == ["shift"] and (name in _SAME_WITH_SHIFT or (len(name) == 1 and name.isalpha())):
        return name
    return "+".join([*modifiers, name])


def seconds_waited(event: events.Key) -> float:
    return get_time() - event.time


class RepeatFilter:
    """Follows the keys that decide something, wherever they are pressed, and picks out their repeats."""

    def __init__(self) -> None:
        self._held: defaultdict[str, HeldKey] = defaultdict(HeldKey)
        self._enter_decided = False

    def is_tapped_too_quickly(self, key: str) -> bool:
        """Whether a move's key keeps coming too quickly to count."""
        return key in MOVE_KEYS and self._held[MOVE_KEYS[key]].repeats > 2

    def drops(self, key: str, now: float, waited: float, is_typing: bool, enter_decides: bool) -> bool:
        if key != "enter":
            self._enter_decided = False
            return key in _DECISIONS and self._held[_DECISIONS[key]].is_repeat(now, waited) and not is_typing
        # Elsewhere two quick Enters are two choices, unless the first one led there from a decision.
        is_repeat = self._held[key].is_repeat(now, waited)
        self._enter_decided = enter_decides or (is_repeat and self._enter_decided)
        return is_repeat and self._enter_decided
