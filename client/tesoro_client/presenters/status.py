"""What is said around a view. These values are kept apart from sessions, as the home screen needs them."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from tesoro_client.model.intents import Intent
from tesoro_client.presenters.menus import MenuItem


class Banner(NamedTuple):
    """Something that stays in view for as long as it is true, with what can be done about it."""

    text: str
    answers: Sequence[MenuItem] = ()


class Status(NamedTuple):
    location: Sequence[str] = ()
    alert: str = ""
    """What needs the player's attention."""
    chat: Callable[[str], Intent] | None = None
    """Takes a typed line, and raises ValueError if it cannot be sent. None where there is no chat."""
    rule_set: str | None = None
    banner: Banner | None = None


class Leaving(NamedTuple):
    """What someone who is about to quit should know, and whether to offer a pause to those who stay."""

    text: str = ""
    can_pause: bool = False
