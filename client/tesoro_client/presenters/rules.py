"""How to play, in a few sentences."""

from collections.abc import Sequence
from typing import NamedTuple

from tesoro_client import wording as words
from tesoro_client.model.intents import SetRules
from tesoro_client.presenters.menus import MenuItem
from tesoro_protocol.rules import DEFAULT_RULES, RULE_SETS, RULES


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


class RuleChoice(NamedTuple):
    """The rule sets on offer where a game against bots begins."""

    items: Sequence[MenuItem]
    chosen: str
    look: int

    @property
    def next(self) -> SetRules:
        return SetRules(RULE_SETS[([item.id for item in self.items].index(self.chosen) + 1) % len(RULE_SETS)])


def rule_choice(chosen: str | None, look: int | None) -> RuleChoice:
    items = []
    for name, rules in RULES.items():
        stopping = words.STOP_AND_SAIL if rules.stopping_sails_ashore else words.STOP_AND_STAY
        items.append(MenuItem(name, words.RULE_SETS[name]().capitalize(), SetRules(name), stopping()))
    return RuleChoice(items, chosen or DEFAULT_RULES, look or 0)
