"""A client that finds its seat again after its process has ended, and its server after that has moved."""

import asyncio
from typing import Self

from websockets.asyncio.client import ClientConnection

from tesoro_client.address import is_loopback
from tesoro_client.connection import Client
from tesoro_client.dial import Route
from tesoro_client.plan import Plan, trusting
from tesoro_client.seats import FORMAT, Claim, Guest, SavedSeat, Seats


class ReturningClient(Client):
    def __init__(self, plan: Plan, seats: Seats) -> None:
        assert plan.address and plan.name
        self._tls = trusting(plan.tls_ca) if plan.tls_ca else None
        super().__init__(plan.address, plan.name, password=plan.password, tls=self._tls)
        self.plan = plan
        self.found: SavedSeat | None = None
        """The saved seat as it was when this client took it."""
        self._seats = seats
        self._claim: Claim | None = None
        self._claimed_on: str | None = None
        self._search: asyncio.Task[None] | None = None
        self._routes: list[Route] = []
        self._dialler.other_routes = lambda: self._routes
        known = (seat for seat in seats.waiting() if str(plan.address) in (seat.address, seat.dialled))
        if seat := next((seat for seat in known if seat.on_lan), None):
            self._dialler.server_id = seat.server
        self._on_lan = seat is not None and not is_loopback(plan.address.host)

    async def __aenter__(self) -> Self:
        # An address that nobody has any more may take many seconds to fail.
        self.search(after=1.0)
        return self

    async def __aexit__(self, *details: object) -> None:
        await super().__aexit__(*details)
        self._stop_searching()
        if self._claim:
            self._claim.release()

    @property
    def address(self) -> str:
        """Where the server was last reached."""
        dialler = self._dialler
        host, port = dialler.route
        # A certificate is for the name that was dialled, wherever the server is now.
        return str(
            dialler.address if dialler.address.secure else dialler.address._replace(host=host, port=port)
        )

    def companion(self, name: str, token: str | None) -> Client:
        """A connection to the same server, for someone else at this keyboard."""
        other = Client(self._dialler.address, name, token=token, password=self.password, tls=self._tls)
        other._dialler.server_id = self._dialler.server_id
        other._dialler.other_routes = lambda: [self._dialler.route]
        return other

    def _reached(self, link: ClientConnection) -> None:
        self._stop_searching()
        self._on_lan = not is_loopback((link.remote_address or ("localhost",))[0])
        server = self._server
        if server == self._claimed_on:
            return
        if self._claim:
            self._claim.release()
        plan = self.plan
        self._claim = self._seats.claim(
            server, self.name, exactly=plan.exactly, table=plan.table, watch=plan.watch
        )
        self._claimed_on, self.found = server, self._claim.seat
        self.token = self.found.token if self.found else None
        if self.found:
            self.password = self.password or self.found.password
            self.name = self.found.name if self.found.table else self.name

    @property
    def _server(self) -> str:
        return self._dialler.server_id or str(self._dialler.address)

    def save(self, guests: tuple[Guest, ...]) -> None:
        """Write down the token and, once the server has said, where this player sits."""
        if not (self._claim and self.token):
            return
        old, state = self._claim.seat, self.state if self.seat is not None else None
        table, playing, names = (old.table, old.playing, old.names) if old else (None, False, ())
        if self.online:
            table, playing = state.code if state else None, bool(state and state.is_playing)
            names = tuple(seat.name for seat in state.seats) if state else ()
        self._claim.save(
            SavedSeat(
                format=FORMAT,
                server=self._server,
                name=self.name,
                token=self.token,
                password=self.password,
                guests=guests,
                address=self.address,
                dialled=old.dialled if old and self.plan.resuming else str(self.plan.address),
                on_lan=self._on_lan,
                tls_ca=str(self.plan.tls_ca.resolve()) if self.plan.tls_ca else None,
                place=self.plan.place,
                watch=self.plan.watch or bool(old and old.watch and old.table and table),
                table=table,
                playing=playing,
                names=names,
                saved_at=0.0,
            )
        )

    def search(self, after: float = 0.0) -> None:
        """Look on the LAN for this server under another address, until it is reached."""
        if not self._search and self.plan.discovery and self._on_lan and self._dialler.server_id:
            self._search = asyncio.create_task(self._browse(after))

    async def _browse(self, after: float) -> None:
        await asyncio.sleep(after)
        from tesoro_client.discovery import Found, browse

        def take(servers: list[Found]) -> None:
            ours = [server.address for server in servers if server.server_id == self._dialler.server_id]
            self._routes = [(address.host, address.port) for address in ours]

        await browse(take)

    def _stop_searching(self) -> None:
        if self._search:
            self._search.cancel()
        self._search, self._routes = None, []
