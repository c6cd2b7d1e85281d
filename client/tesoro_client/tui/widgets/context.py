"""What the app shares with its widgets, so that none of them needs to hold the app."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Protocol

from tesoro_client.terminal.repeat_guard import RepeatGuard
from tesoro_client.tui.art.colours import ArtStyle


@dataclass
class ViewContext:
    style: ArtStyle
    animated: bool
    now: Callable[[], float]
    guard: RepeatGuard = field(default_factory=RepeatGuard)


class HasContext(Protocol):
    """The app, as a dialog knows it."""

    context: ViewContext
