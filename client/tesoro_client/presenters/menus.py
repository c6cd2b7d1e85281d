"""Menus and questions as values. As an intent, a menu or a question asks to be shown."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from tesoro_client import wording as words
from tesoro_client.model.intents import Intent
from tesoro_client.presenters.intents import DoNothing
from tesoro_client.presenters.typed import for_matching


class MenuItem(NamedTuple):
    id: str
    label: str = ""
    intent: Intent | None = None
    """None for a heading, or for what cannot be chosen just now."""
    detail: str | None = None
    """Words after the label. The label is bold unless this is None."""


GAP = MenuItem("gap")


@dataclass(frozen=True)
class Choice(Intent):
    title: str
    items: Sequence[MenuItem]
    text: str = ""
    if_cancelled: Intent | None = None
    searchable: bool = False
    """Whether typing narrows the items."""
    search: str = ""
    """What is typed already."""

    def narrowed(self, typed: str) -> list[MenuItem]:
        """The items with every typed word in them, whatever its case and accents."""
        parts = [for_matching(part) for part in typed.split()]
        return [item for item in self.items if all(part in for_matching(item.label) for part in parts)]


@dataclass(frozen=True)
class Question(Intent):
    title: str
    text: str
    answer: Callable[[str], Intent] = field(compare=False)
    """Takes what was typed. It raises ValueError, worded for the player, to have it typed again."""
    default: str = ""
    secret: bool = False
    if_cancelled: Intent | None = None
    look: int | None = None
    """With a question for a name: the pirate that is chosen at first."""


def confirmation(title: str, text: str, yes: str, intent: Intent, safe: bool = False) -> Choice:
    """A question of yes or no. No is listed first, unless saying yes is `safe`."""
    items = [MenuItem("yes", yes, intent), MenuItem("no", words.NO_STAY(), DoNothing())]
    return Choice(title, items if safe else items[::-1], text)


def confirmation_for_all(title: str, text: str, yes: str, intent: Intent) -> Choice:
    """A question before something that changes the game for everyone."""
    return Choice(title, [MenuItem("no", words.NOT_NOW(), DoNothing()), MenuItem("yes", yes, intent)], text)
