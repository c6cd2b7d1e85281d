"""What goes around a view, as a value. It is apart from `status` because the first screen needs it."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from tesoro_client.model.intents import Intent


class Surroundings(NamedTuple):
    whereabouts: Sequence[str] = ()
    alert: str = ""
    """What needs the player's attention."""
    chat: Callable[[str], Intent] | None = None
    """Takes a typed line, and raises ValueError if it cannot be sent. None where there is no chat."""
    rule_set: str | None = None
    parting_words: str = ""
    """What someone who is about to quit should know."""
