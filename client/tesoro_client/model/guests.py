"""The other people at this keyboard. Each is a player of their own, on a connection of their own."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import count

from tesoro_client.model.events import ClaimRefused, ConnectGuest, DisconnectGuest, Effect, Transmit
from tesoro_protocol.commands import Claim, Join, Leave, Watch
from tesoro_protocol.messages import Error, Lobby, Message, Snapshot, Welcome
from tesoro_protocol.state import TableState


@dataclass
class Guest:
    name: str
    is_new: bool
    """False for someone who comes back with a token."""
    needs_seat: bool
    asked_to_join: bool = False
    id: str | None = None
    online: bool = False
    seated: bool = False
    """Also true while they watch the table and wait for a seat that they have claimed."""
    claims: str | None = None


class Guests:
    def __init__(self, do: Callable[[Effect | ClaimRefused], None]) -> None:
        self.by_number: dict[int, Guest] = {}
        self._do = do
        self._numbers = count(1)

    def are_arriving(self, table: TableState) -> bool:
        return any(
            not guest.seated or (guest.is_new and not guest.claims and table.seat_of(guest.id) is None)
            for guest in self.by_number.values()
        )

    def number_of(self, player_id: str | None) -> int | None:
        return next((n for n, guest in self.by_number.items() if player_id and guest.id == player_id), None)

    def add(
        self, name: str, token: str | None = None, claims: str | None = None, look: int | None = None
    ) -> None:
        """Seat someone new at the player's table or, given a token, bring someone back."""
        number = next(self._numbers)
        self.by_number[number] = Guest(name, is_new=token is None, needs_seat=token is None, claims=claims)
        self._do(ConnectGuest(number, name, token, look))

    def leave_table(self) -> None:
        for number in self.by_number:
            self._do(Transmit(Leave(), number))

    def drop_stale_claims(self, table: TableState) -> None:
        """A guest stops watching once the seat that they claim is no longer to be had."""
        away = {seat.id for seat in table.seats if seat.away}
        for number, guest in list(self.by_number.items()):
            if table.seat_of(guest.id) is not None:
                guest.claims = None
            elif guest.claims and guest.claims not in away:
                self.remove(number)

    def receive(self, number: int, message: Message, table: str | None, player_online: bool) -> None:
        """Take in a message on a guest's connection. `table` is the code of the player's own table."""
        guest = self.by_number[number]
        match message:
            case Welcome():
                guest.id, guest.asked_to_join = message.id, False
                guest.needs_seat |= not message.resumed
            case Snapshot():
                if guest.claims and not guest.seated:
                    self._do(Transmit(Claim(guest.claims), number))
                guest.online, guest.seated, guest.needs_seat = True, True, False
                if table is None and player_online:
                    self._do(Transmit(Leave(), number))
            case Lobby(reason=reason) if table and (guest.needs_seat or reason == "timed_out"):
                if not guest.asked_to_join:
                    self._do(Transmit(Watch(table) if guest.claims else Join(table), number))
                guest.needs_seat, guest.asked_to_join, guest.seated = True, True, False
            case Lobby(reason=reason):
                if guest.claims and reason == "kicked":
                    self._do(ClaimRefused())
                self.remove(number)
            case Error() if not guest.seated:
                self.remove(number)

    def remove(self, number: int) -> None:
        if self.by_number.pop(number, None):
            self._do(DisconnectGuest(number))
