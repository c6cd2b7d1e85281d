"""What a player can ask of a session."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

if TYPE_CHECKING:  # The first screen is drawn before the wire's types are loaded.
    from tesoro_client.model.history import FinishedGame
    from tesoro_protocol.commands import Command


class Intent:
    """Something that the player wants done. Those that are not for the session are in `presenters`."""


@dataclass(frozen=True)
class Send(Intent):
    command: "Command"


@dataclass(frozen=True)
class Move(Intent):
    stop: bool = False


@dataclass(frozen=True)
class AddGuest(Intent):
    """Seat someone else who is at this keyboard."""

    name: str
    claims: str | None = None
    """The id of an away seat to ask the host for, in place of a new one."""


@dataclass(frozen=True)
class AnnounceWinner(Intent):
    """The coins have been turned on the screen, so the log may say who won."""

    game: "FinishedGame"


class Rematch(Intent):
    """Start another game, which the youngest begins if the last one was started that way here."""


class AskForReview(Intent):
    """Get the last game's chances, which may take the server a few seconds."""
