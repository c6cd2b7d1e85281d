"""Menus and questions as values. A menu or a question is itself an intent: that of being shown it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from tesoro_client import wording as words
from tesoro_client.model.intents import Intent
from tesoro_client.presenters.intents import DoNothing
from tesoro_client.presenters.typed import bare


class MenuItem(NamedTuple):
    id: str
    label: str = ""
    intent: Intent | None = None
    """None for a heading, or for what cannot be chosen just now."""
    detail: str | None = None
    """With one, even an empty one, the label stands out."""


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
        parts = [bare(part) for part in typed.split()]
        return [item for item in self.items if all(part in bare(item.label) for part in parts)]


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
    """Unless saying yes is `safe`, no comes first."""
    items = [MenuItem("yes", yes, intent), MenuItem("no", words.NO_STAY(), DoNothing())]
    return Choice(title, items if safe else items[::-1], text)


def asking_first(title: str, text: str, yes: str, intent: Intent) -> Choice:
    """Before something that changes the game for everyone."""
    return Choice(title, [MenuItem("no", words.NOT_NOW(), DoNothing()), MenuItem("yes", yes, intent)], text)
