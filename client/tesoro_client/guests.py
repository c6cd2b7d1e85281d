"""The other people at this keyboard. Each is a player of their own, on a connection of their own."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from tesoro_client.connection import Client, Refused
from tesoro_client.returning import ReturningClient
from tesoro_client.seats import Guest
from tesoro_protocol.commands import Join, Leave
from tesoro_protocol.messages import Delta, Error, Lobby, Snapshot


class Guests:
    def __init__(
        self, owner: ReturningClient, changed: Callable[[], None], refused: Callable[[Error], None]
    ) -> None:
        self.clients: dict[Client, asyncio.Task[None]] = {}
        self._owner = owner
        self._changed = changed
        self._refused = refused

    @property
    def saved(self) -> tuple[Guest, ...]:
        return tuple(Guest(client.name, client.token) for client in self.clients if client.token)

    def add(self, name: str, token: str | None = None) -> None:
        """Seat someone new at the owner's table or, given a token, bring someone back."""
        if token is None or all(client.token != token for client in self.clients):
            client = self._owner.companion(name, token)
            self.clients[client] = asyncio.create_task(self._attend(client, joining=token is None))

    async def leave(self) -> None:
        for client in list(self.clients):
            await client.send(Leave())

    async def close(self) -> None:
        tasks = list(self.clients.values())
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    async def _attend(self, client: Client, joining: bool) -> None:
        with suppress(Refused):
            async with client:
                async for message in client:
                    table = self._owner.state
                    if isinstance(message, Error):
                        self._refused(message)
                    if isinstance(message, Lobby) and joining and table:
                        joining = False
                        await client.send(Join(table.code))
                    elif isinstance(message, Snapshot) and table is None and self._owner.online:
                        await client.send(Leave())
                    elif isinstance(message, Lobby | Error) and client.state is None:
                        break
                    if not isinstance(message, Delta):
                        self._changed()
        del self.clients[client]
        self._changed()
