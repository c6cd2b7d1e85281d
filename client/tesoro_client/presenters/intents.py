"""What a player can ask of the client itself. What they can ask of a session is in `model.intents`."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from tesoro_client.model.intents import Intent
from tesoro_client.model.play_options import PlayOptions

if TYPE_CHECKING:  # The first screen is drawn before the wire's types are loaded.
    from tesoro_client.model.history import FinishedGame


@dataclass(frozen=True)
class Play(Intent):
    options: PlayOptions


@dataclass(frozen=True)
class ChangeSetting(Intent):
    key: str
    value: bool | str


@dataclass(frozen=True)
class LookBack(Intent):
    """Show a finished game in place of the table: its result, or its review."""

    game: "FinishedGame"
    review: bool = False
    step: int | None = None
    """Where the review's figures open. Without it, the review is in words."""


@dataclass(frozen=True)
class ShowTutorialStep(Intent):
    code: str


@dataclass(frozen=True)
class PauseFirst(Intent):
    """Pause the game, and once the server has answered, do `then`."""

    then: Intent


class ShowTable(Intent):
    pass


class ShowLobby(Intent):
    """In place of a tournament, until its next round."""


class OpenDesk(Intent):
    pass


class Redraw(Intent):
    """Time has passed, so a countdown or a button may look different."""


class GoHome(Intent):
    pass


class Quit(Intent):
    pass


class DoNothing(Intent):
    pass


class DropName(Intent):
    """The player's name has been erased, so the client must not use it again."""
