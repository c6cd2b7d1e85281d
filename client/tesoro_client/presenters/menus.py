"""Menus and questions as values. A menu or a question is itself an intent: that of being shown it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from tesoro_client import wording as words
from tesoro_client.model.intents import Intent
from tesoro_client.presenters.intents import DoNothing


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


@dataclass(frozen=True)
class Question(Intent):
    title: str
    text: str
    answer: Callable[[str], Intent]
    """Takes what was typed. It raises ValueError, worded for the player, to have it typed again."""
    default: str = ""
    secret: bool = False
    if_cancelled: Intent | None = None


def confirmation(title: str, text: str, yes: str, intent: Intent, safe: bool = False) -> Choice:
    """Unless saying yes is `safe`, no comes first."""
    items = [MenuItem("yes", yes, intent), MenuItem("no", words.NO_STAY(), DoNothing())]
    return Choice(title, items if safe else items[::-1], text)
