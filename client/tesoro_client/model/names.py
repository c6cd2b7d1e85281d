"""The part of a session that follows who the people at this keyboard are: their names and their pirates."""

from collections.abc import Callable
from dataclasses import replace

from tesoro_client.model import events
from tesoro_client.model.intents import SetName
from tesoro_client.model.state import SessionState
from tesoro_protocol import commands as c
from tesoro_protocol.record_messages import FORGOTTEN


class Names:
    """`guest` is always a guest's number, or None for the player."""

    def __init__(
        self,
        state: SessionState,
        request: Callable[[c.Command, int | None], None],
        emit: Callable[[events.SessionEvent], None],
    ) -> None:
        self._state, self._request, self._emit = state, request, emit

    def choose(self, chosen: SetName) -> None:
        # Sending the same name again would make the player another person.
        if chosen.name != self._name_of(chosen.guest) or (self._state.options.unnamed and not chosen.guest):
            self._request(c.SetName(chosen.name), chosen.guest)
        if chosen.look is not None:
            self.choose_look(chosen.look, chosen.guest)

    def choose_look(self, look: int, guest: int | None) -> None:
        state = self._state
        if guest is None:
            state.options = replace(state.options, look=look)
        self._request(c.SetLook(look), guest)
        for seat in state.table.seats if state.table else ():
            is_own = seat.id == state.my_id if guest is None else state.guests.number_of(seat.id) == guest
            if seat.look == look and not (is_own or seat.bot):
                self._emit(events.PirateTaken())

    def take(self, name: str, guest: int | None) -> None:
        """Take in a name that the server has given."""
        old = self._name_of(guest)
        self.keep(name, guest)
        if name == FORGOTTEN:
            self._state.history.wipe()
            self._emit(events.NameForgotten(old, guest))
        elif name != old:
            self._emit(events.NameGiven(name, guest))

    def keep(self, name: str, guest: int | None) -> None:
        state = self._state
        if guest is None:
            state.options = replace(state.options, name=name, unnamed=name == FORGOTTEN)
        else:
            state.guests.by_number[guest].name = name

    def _name_of(self, guest: int | None) -> str:
        known = self._state.guests.by_number.get(guest or 0)
        return known.name if known else self._state.options.name or ""
