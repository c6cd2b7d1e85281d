"""Passes the connections' messages to the model, carries out its effects, and hands on its events."""

import asyncio
import time
from collections.abc import Callable
from contextlib import AsyncExitStack, suppress
from datetime import date
from typing import TYPE_CHECKING

from tesoro_client.model import events
from tesoro_client.model.intents import Intent
from tesoro_client.model.play_options import PlayOptions
from tesoro_client.model.record import RecordPage
from tesoro_client.model.session import Outputs, RememberedSeat, SessionModel
from tesoro_client.net.connection import Client, Offline, Refused
from tesoro_client.presenters.notices import refusal_text
from tesoro_client.presenters.status import Leaving
from tesoro_client.presenters.table.session_status import leaving
from tesoro_client.session.seat_keeping import SeatKeepingClient
from tesoro_client.storage.seats import SavedGuest, Seats
from tesoro_client.storage.settings import Settings
from tesoro_protocol.commands import Command, SetLook, SetName
from tesoro_protocol.messages import Delta, Welcome
from tesoro_protocol.record_messages import FORGOTTEN
from tesoro_protocol.text import fold

if TYPE_CHECKING:
    from tesoro_client.session.embedded import EmbeddedServer

RETRY_SECONDS = 1.0


class SessionEnded(Exception):
    """The session cannot go on. The text says why, to the player."""

    def __init__(self, reason: events.SentAway) -> None:
        super().__init__(reason.text)
        self.reason = reason


class Session:
    def __init__(
        self,
        options: PlayOptions,
        settings: Settings,
        on_event: Callable[[events.SessionEvent], None],
        now: Callable[[], float] = time.monotonic,
    ) -> None:
        self._model = SessionModel(options)
        self.state = self._model.state
        self._settings, self._on_event, self._now = settings, on_event, now
        self._client: SeatKeepingClient | None = None
        self._guests: dict[int, tuple[Client, asyncio.Task[None]]] = {}
        self._sending: set[asyncio.Task[bool]] = set()
        self._embedded: EmbeddedServer | None = None
        self._over = False

    @property
    def leaving(self) -> Leaving:
        server = self._embedded
        hosts_others = server is not None and server.connections() > 1 + len(self._guests)
        return leaving(self.state, hosts_others, saved=server is None or server.saves)

    @property
    def hosted(self) -> "EmbeddedServer | None":
        """The server inside this client, if others can reach it."""
        return None if self.state.options.is_local else self._embedded

    def act(self, intent: Intent) -> None:
        if isinstance(intent, RecordPage):
            self._carry_out(self._model.open_record(intent, date.today()))
        else:
            self._carry_out(self._model.act(intent))

    async def run(self) -> None:
        """Play until cancelled or, on this computer, until the table is left. Raises SessionEnded."""
        options = self.state.options
        async with AsyncExitStack() as stack:
            try:
                if options.place:
                    from tesoro_client.session.embedded import hosting  # Only then is the server loaded.

                    server = hosting(options, self._settings.complaints)
                    self._embedded = await stack.enter_async_context(server)
                    options = self._embedded.options
                client = await stack.enter_async_context(SeatKeepingClient(options, Seats(self._settings)))
            except ValueError as error:
                raise SessionEnded(events.SentAway(str(error))) from None
            self._client = client
            stack.push_async_callback(self._disconnect_guests)
            try:
                await self._listen(client)
            except Refused as refusal:
                text = refusal_text(refusal.code, bool(client.password))
                reason = events.SentAway(text, refusal.code, refusal.names, refusal.taken)
                if self.hosted:  # The desk has sent the host away, which must not stop everyone's server.
                    self._carry_out(self._model.lose_link("refused"))
                    self._on_event(reason)
                    await asyncio.Event().wait()
                raise SessionEnded(reason) from None

    async def _listen(self, client: SeatKeepingClient) -> None:
        async for message in client:
            if isinstance(message, Offline):
                client.search()
                self._carry_out(self._model.lose_link(message.cause))
                continue
            if isinstance(message, Welcome):
                self._on_welcome(client)
            self._carry_out(self._model.receive(message, self._now()))
            if self._over:
                await asyncio.gather(*self._sending)
                client.save(())
                return
            self._save_seat()

    def _on_welcome(self, client: SeatKeepingClient) -> None:
        remembered = RememberedSeat()
        if seat := client.found:
            guests = [(each.name, each.token) for each in seat.guests]
            remembered = RememberedSeat(seat.table, seat.playing, guests, seat.name == FORGOTTEN)
        self._carry_out(self._model.reach_server(client.address, remembered))
        if not self.state.options.place:
            self._settings.remember_server(client.address)

    async def _listen_for_guest(self, guest: int, client: Client) -> None:
        with suppress(Refused):
            async with client:
                async for message in client:
                    if isinstance(message, Offline):
                        self._carry_out(self._model.lose_guest_link(guest))
                    elif not isinstance(message, Delta):  # The player's own connection brings those too.
                        self._carry_out(self._model.receive_for_guest(guest, message))
                        self._save_seat()
                    if guest not in self._guests:
                        return
        self._carry_out(self._model.lose_guest_link(guest, for_good=True))

    def _carry_out(self, outputs: Outputs) -> None:
        for output in outputs:
            match output:
                case events.Transmit(command, guest):
                    self._send(command, guest)
                case events.NameGiven(name, guest):
                    self._client_of(guest).name, self._client_of(guest).unnamed = name, False
                    self._on_event(output)
                case events.NameForgotten(name, guest):
                    self._erase(name, self._client_of(guest))
                    self._on_event(output)
                case events.BecomeGuest(guest):
                    assert self._client
                    self._client.become(self._client_of(guest))
                case events.RetryLater(ref):
                    asyncio.get_running_loop().call_later(RETRY_SECONDS, self._retry, ref)
                case events.ConnectGuest(guest, name, token, look):
                    assert self._client
                    client = self._client.guest_client(name, token, look)
                    self._guests[guest] = client, asyncio.create_task(self._listen_for_guest(guest, client))
                case events.DisconnectGuest(guest):
                    del self._guests[guest]
                case events.EndSession():
                    self._over = True
                case _:
                    self._on_event(output)

    def _client_of(self, guest: int | None) -> Client:
        assert self._client
        return self._client if guest is None else self._guests[guest][0]

    def _send(self, command: Command, guest: int | None) -> None:
        client = self._client_of(guest)
        if isinstance(command, SetName):
            self._name(client, command.name)
        elif isinstance(command, SetLook):
            client.look = command.look
        sending = asyncio.create_task(client.send(command))
        self._sending.add(sending)
        sending.add_done_callback(self._sending.discard)

    def _name(self, client: Client, name: str) -> None:
        client.name, client.unnamed = name, name == FORGOTTEN
        if isinstance(client, SeatKeepingClient):
            client.own_name = name

    def _erase(self, name: str, client: Client) -> None:
        """Take a forgotten name out of the settings and every seat, with the others that it went by."""
        typed = client.own_name if isinstance(client, SeatKeepingClient) else name
        names = {fold(each) for each in (name, typed, client.name)}
        self._name(client, FORGOTTEN)
        self._save_seat()
        Seats(self._settings).erase(names)
        if fold(self._settings.name or "") in names:
            self._settings.remember(name=None)

    def _retry(self, ref: int) -> None:
        self._carry_out(self._model.retry(ref))

    def _save_seat(self) -> None:
        if self._client:
            clients = [client for client, _task in self._guests.values()]
            self._client.save(tuple(SavedGuest(each.name, each.token) for each in clients if each.token))

    async def _disconnect_guests(self) -> None:
        tasks = [task for _client, task in self._guests.values()]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
