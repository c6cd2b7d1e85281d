"""What the model gives back: events for whoever shows the session, and effects for whoever runs it."""

from dataclasses import dataclass, field

from tesoro_client.model.history import FinishedGame
from tesoro_client.model.log import LogEntry
from tesoro_protocol.commands import Command
from tesoro_protocol.rules import Event, Game


@dataclass(frozen=True)
class Logged:
    entry: LogEntry


@dataclass(frozen=True)
class Moved:
    before: Game
    event: Event
    after: Game


@dataclass(frozen=True)
class Finished:
    game: FinishedGame


@dataclass(frozen=True)
class RoundBegun:
    """The player has been seated at a tournament's table."""


@dataclass(frozen=True)
class RequestRefused:
    code: str
    english: str
    """The server's own text, for a code that this client does not know."""
    request: Command | None
    names: tuple[str, ...] = ()
    """With `bad_name`, those on a class list that are still free."""


@dataclass(frozen=True)
class SeatLost:
    reason: str | None
    """None if the server no longer knows the seat at all."""


@dataclass(frozen=True)
class StillSeated:
    """The player asked for one table, and has a seat at this other one."""

    code: str


@dataclass(frozen=True)
class NameGiven:
    """The server or its desk has named the player."""

    name: str
    guest: int | None = None


@dataclass(frozen=True)
class NameForgotten:
    """The desk has erased this name, so the client must too, and then ask for another."""

    name: str = field(repr=False)
    guest: int | None = None


@dataclass(frozen=True)
class LogWiped:
    """Someone's name has been erased, and must leave the screen."""


@dataclass(frozen=True)
class PirateTaken:
    pass


@dataclass(frozen=True)
class ClaimRefused:
    pass


@dataclass(frozen=True)
class ChatSwitched:
    on: bool


@dataclass(frozen=True)
class SentAway:
    """Why the player cannot go on. As an event, it comes from a hosted server that still serves others."""

    text: str
    code: str = ""
    names: tuple[str, ...] = ()
    """Those on a class list that would be let in."""
    taken: tuple[str, ...] = ()
    """The others on it, which can be asked for."""


@dataclass(frozen=True)
class Changed:
    """A message has been taken in whole, so this is a good moment to draw."""


Notice = RequestRefused | SeatLost | StillSeated | NameGiven | ChatSwitched | PirateTaken | ClaimRefused
SessionEvent = Logged | Moved | Finished | RoundBegun | SentAway | NameForgotten | LogWiped | Notice | Changed


@dataclass(frozen=True)
class Transmit:
    command: Command
    guest: int | None = None
    """The number of the guest whose connection it goes on, or None for the player's own."""


@dataclass(frozen=True)
class RetryLater:
    """Call `retry` with this `ref` in a moment."""

    ref: int


@dataclass(frozen=True)
class ConnectGuest:
    guest: int
    name: str
    token: str | None = field(repr=False)
    look: int | None = None


@dataclass(frozen=True)
class BecomeGuest:
    """The player has left the game, so their connection is to come back as this guest."""

    guest: int


@dataclass(frozen=True)
class DisconnectGuest:
    guest: int


@dataclass(frozen=True)
class EndSession:
    """The player has left the table on this computer, so there is nothing more to show."""


Effect = Transmit | RetryLater | ConnectGuest | DisconnectGuest | BecomeGuest | EndSession
