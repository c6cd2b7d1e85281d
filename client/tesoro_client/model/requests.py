"""The requests that the server has yet to answer.

A server answers one connection's messages in order, but most successes carry no `ref`. So a `ping`
follows each request, and the request is over when the ping is answered. A server that knows no `ping`
refuses it with its `ref`, which serves as well. A move needs none, since the table's `step` tells.
"""

from itertools import count
from typing import TypeVar

from msgspec.structs import replace

from tesoro_protocol.commands import Command, Ping, Roll, Stop
from tesoro_protocol.messages import Error, Message, Pong

C = TypeVar("C", bound=Command)


def request_ended_by(message: Message) -> int | None:
    """The `ref` of the request whose ping this answers. A ping has that `ref`, negated."""
    return -message.ref if isinstance(message, Pong | Error) and message.ref and message.ref < 0 else None


class PendingRequests:
    def __init__(self) -> None:
        self._by_ref: dict[int | None, tuple[Command, int | None]] = {}
        """Each request, with the guest on whose connection it went."""
        self._refs = count(1)

    def __bool__(self) -> bool:
        return bool(self._by_ref)

    def add(self, command: Command, guest: int | None) -> list[Command]:
        """Note a request, and return the commands to send for it."""
        ref = next(self._refs)
        command = replace(command, ref=ref)
        self._by_ref[ref] = command, guest
        return [command] if isinstance(command, Roll | Stop) else [command, Ping(ref=-ref)]

    def get(self, ref: int | None) -> Command | None:
        return self._by_ref[ref][0] if ref in self._by_ref else None

    def oldest(self, kind: type[C]) -> C | None:
        return next((command for command, _ in self._by_ref.values() if isinstance(command, kind)), None)

    def end(self, ref: int | None) -> None:
        self._by_ref.pop(ref, None)

    @property
    def move(self) -> Command | None:
        """The roll or stop that is unanswered. There is never more than one."""
        return self.oldest(Roll) or self.oldest(Stop)

    def end_move(self) -> None:
        if move := self.move:
            self.end(move.ref)

    def give_up(self, guest: int | None = None) -> None:
        """Forget every request, or only those sent on one guest's connection."""
        self._by_ref = {ref: sent for ref, sent in self._by_ref.items() if guest not in (None, sent[1])}
