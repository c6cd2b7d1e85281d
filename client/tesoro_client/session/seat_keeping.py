"""A client that finds its seat again after its process has ended, and its server after that has moved."""

import asyncio
from contextlib import suppress
from typing import Self

from websockets.asyncio.client import ClientConnection

from tesoro_client.model.play_options import PlayOptions
from tesoro_client.net.address import is_loopback, parse_address
from tesoro_client.net.connection import Client, Refused
from tesoro_client.net.dial import Dialler, Route
from tesoro_client.net.tls import trusting
from tesoro_client.storage.seats import FORMAT, SavedGuest, SavedSeat, SeatFile, Seats
from tesoro_protocol.text import fold


class _GuestClient(Client):
    def __init__(self, dialler: Dialler, name: str, token: str | None, password: str | None) -> None:
        super().__init__(dialler.address, name, token=token, password=password)
        self._dialler, self._server = dialler, dialler.server_id

    def _reached(self, link: ClientConnection) -> None:
        if self._dialler.server_id != self._server:  # The guest's seat and password were for another server.
            raise Refused("refused")


class SeatKeepingClient(Client):
    def __init__(self, options: PlayOptions, seats: Seats) -> None:
        assert options.address and options.name
        tls = trusting(options.tls_ca) if options.tls_ca else None
        super().__init__(options.address, options.name, password=options.password, tls=tls)
        self.options = options
        self.look, self.unnamed, self.claim = options.look, options.unnamed, options.claim
        self.own_name = options.name
        """The name that the player gave. `name` is the one that they have on this server."""
        self.found: SavedSeat | None = None
        """The saved seat as it was when this client took it."""
        self._seats = seats
        self._file: SeatFile | None = None
        self._file_server: str | None = None
        self._search: asyncio.Task[None] | None = None
        self._routes: list[Route] = []
        self._dialler.other_routes = lambda: self._routes
        known = (seat for seat in seats.waiting() if str(options.address) in (seat.address, seat.dialled))
        if seat := next((seat for seat in known if seat.on_lan), None):
            self._dialler.server_id = seat.server
        self._on_lan = seat is not None and not is_loopback(options.address.host)

    async def __aenter__(self) -> Self:
        # An address that nobody has any more may take many seconds to fail.
        self.search(after=1.0)
        return self

    async def __aexit__(self, *details: object) -> None:
        await super().__aexit__(*details)
        self._stop_searching()
        if self._file:
            self._file.release()

    @property
    def address(self) -> str:
        """Where the server was last reached."""
        dialler = self._dialler
        host, port = dialler.route
        # A certificate is for the name that was dialled, wherever the server is now.
        return str(
            dialler.address if dialler.address.secure else dialler.address._replace(host=host, port=port)
        )

    def guest_client(self, name: str, token: str | None, look: int | None) -> Client:
        """A connection to the same server, for someone else at this keyboard."""
        client = _GuestClient(self._dialler.for_same_server(), name, token, self.password)
        client.look = look
        return client

    def become(self, guest: Client) -> None:
        """Connect anew as that player."""
        self.token, self.look, self.unnamed = guest.token, guest.look, False
        self.name = self.own_name = guest.name
        if self._link:
            self._link.transport.abort()

    def _reached(self, link: ClientConnection) -> None:
        self._stop_searching()
        self._on_lan = not is_loopback((link.remote_address or ("localhost",))[0])
        server = self._server
        if server == self._file_server or self.options.is_record:
            return
        if self._file:  # Another server has this address now, and the password was not meant for it.
            self._file.release()
            self.password = None
        options = self.options
        self._file = self._seats.claim(
            server,
            self.name,
            exact_name=options.exact_name,
            table=options.table,
            watch=options.watch,
            may_send=self._may_send,
        )
        self._file_server, self.found = server, self._file.seat
        self.token = self.found.token if self.found else None
        if self.found:
            self.password = self.password or self.found.password
        seat = None if self.claim else self.found
        if seat and not seat.unnamed and (seat.table or fold(seat.name) == fold(self.name)):
            self.own_name, self.name, self.unnamed = seat.name, seat.given_name or seat.name, False

    def _may_send(self, seat: SavedSeat) -> bool:
        """Anyone can claim a server's id, so what was saved under TLS needs the same name or certificate."""
        if not seat.address.startswith("wss://"):
            return True
        now = self._dialler.address
        with suppress(ValueError):
            if now.secure and parse_address(seat.address).host == now.host:
                return True
        return now.secure and seat.tls_ca is not None and seat.tls_ca == self._tls_ca

    @property
    def _tls_ca(self) -> str | None:
        return str(self.options.tls_ca.resolve()) if self.options.tls_ca else None

    @property
    def _server(self) -> str:
        return self._dialler.server_id or str(self._dialler.address)

    def save(self, guests: tuple[SavedGuest, ...]) -> None:
        """Write down the token and, once the server has said, where this player sits."""
        if not (self._file and self.token):
            return
        old, state = self._file.seat, self.state if self.seat is not None else None
        table, playing, names = (old.table, old.playing, old.names) if old else (None, False, ())
        if self.online:
            table, playing = state.code if state else None, bool(state and state.is_playing)
            names = tuple(seat.name for seat in state.seats) if state else ()
        self._file.save(
            SavedSeat(
                format=FORMAT,
                server=self._server,
                name=self.own_name,
                unnamed=self.unnamed,
                given_name=None if self.name == self.own_name else self.name,
                token=self.token,
                password=self.password,
                guests=guests,
                address=self.address,
                dialled=old.dialled if old and self.options.resuming else str(self.options.address),
                on_lan=self._on_lan,
                tls_ca=self._tls_ca,
                place=self.options.place,
                watch=self.options.watch or bool(old and old.watch and old.table and table),
                table=table,
                playing=playing,
                names=names,
                saved_at=0.0,
            )
        )

    def search(self, after: float = 0.0) -> None:
        """Look on the LAN for this server under another address, until it is reached."""
        if not self._search and self.options.discovery and self._on_lan and self._dialler.server_id:
            self._search = asyncio.create_task(self._browse(after))

    async def _browse(self, after: float) -> None:
        await asyncio.sleep(after)
        from tesoro_client.net.discovery import Found, browse

        def take(servers: list[Found]) -> None:
            ours = [server.address for server in servers if server.server_id == self._dialler.server_id]
            self._routes = [(address.host, address.port) for address in ours]

        await browse(take)

    def _stop_searching(self) -> None:
        if self._search:
            self._search.cancel()
        self._search, self._routes = None, []
