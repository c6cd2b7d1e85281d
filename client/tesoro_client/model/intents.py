"""What a player can ask of a session."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING

if TYPE_CHECKING:  # The first screen is drawn before the wire's types are loaded.
    from tesoro_client.model.history import FinishedGame
    from tesoro_protocol.commands import Command


class Intent:
    """Something that the player wants done. Those that are not for the session are in `presenters`."""


@dataclass(frozen=True)
class Send(Intent):
    command: "Command"
    guest: int | None = None
    """The number of the guest whom it is from, if not from the player."""


@dataclass(frozen=True)
class SendAll(Intent):
    commands: tuple["Command", ...]


@dataclass(frozen=True)
class Named(Intent):
    """Carries a name, and the pirate that was chosen beside it."""

    name: str
    look: int | None = field(default=None, kw_only=True)


@dataclass(frozen=True)
class SetName(Named):
    guest: int | None = None
    is_new: bool = field(default=True, compare=False)
    """False if the player left the name unchanged. It is then not saved, as a server may have given it."""


@dataclass(frozen=True)
class SetLook(Intent):
    look: int
    guest: int | None = None


@dataclass(frozen=True)
class SetRules(Intent):
    """Choose the rule set for the games that this player begins against bots."""

    rules: str


@dataclass(frozen=True)
class LeaveAlone(Intent):
    """Give up the player's own seat, while the others at this keyboard play on."""


@dataclass(frozen=True)
class Move(Intent):
    stop: bool = False


@dataclass(frozen=True)
class AddGuest(Named):
    """Seat someone else who is at this keyboard."""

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
