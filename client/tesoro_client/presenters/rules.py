"""How to play, in a few sentences."""

from collections.abc import Sequence
from typing import NamedTuple

from tesoro_client import wording as words
from tesoro_protocol.rules import RULE_SETS


class HowToPlay(NamedTuple):
    aim: str
    rolls: Sequence[tuple[str, str]]
    """Each kind of roll, and what it does."""
    choice: str
    stopping: Sequence[tuple[str, str]]
    """The name of a rule set, and what stopping does under it."""


def how_to_play(rule_set: str | None) -> HowToPlay:
    """With no table's `rule_set` to go by, or an unknown one, all are described."""
    sets = [rule_set] if rule_set and rule_set in RULE_SETS else RULE_SETS
    return HowToPlay(
        words.AIM(),
        [(kind(), words.ROLL_EFFECTS[key]()) for key, kind in words.ROLL_KINDS.items()],
        words.AFTER_A_ROLL(),
        [(words.RULE_SETS[name]().capitalize(), words.STOPPING[name]()) for name in sets],
    )
