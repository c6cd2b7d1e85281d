"""One player's connection to a server, which comes back by itself. It knows nothing of screens."""

import asyncio
import ssl
from collections.abc import AsyncGenerator, AsyncIterator
from contextlib import aclosing, suppress
from dataclasses import dataclass
from typing import Self

from websockets.asyncio.client import ClientConnection
from websockets.exceptions import ConnectionClosed

from tesoro_client.net.address import Address, parse_address
from tesoro_client.net.dial import Dialler
from tesoro_protocol.codec import Garbled, apply_delta, decode_message, encode
from tesoro_protocol.commands import VERSION, Command, Hello, Roll, Stop
from tesoro_protocol.desk_messages import Asking
from tesoro_protocol.errors import FINAL_CLOSES, Close
from tesoro_protocol.messages import Delta, Error, Lobby, Message, Snapshot, Welcome
from tesoro_protocol.state import TableState

GREETING_SECONDS = 10.0


@dataclass(frozen=True)
class Offline:
    """There is no link for now, and the client keeps trying.

    `cause` is `lost`, `unreachable`, `no_such_name`, `certificate`, `not_tesoro`, `server_full` or
    `garbled`.
    """

    cause: str


class Refused(Exception):
    """The server has closed the connection for good.

    `code` is the error that it gave, such as `bad_password`, or else one of
    `replaced`, `flooding`, `too_big` or `refused`. `names` are those that would get in now, if the
    server has a class list, and `taken` are the others on it.
    """

    def __init__(self, code: str, names: tuple[str, ...] = (), taken: tuple[str, ...] = ()) -> None:
        super().__init__(f"the server closed the connection for good: {code}")
        self.code, self.names, self.taken = code, names, taken


class Client:
    """Iterate over a client to get each message from the server, and an `Offline` when the link is down.

    `state` is always as of the message just yielded. Iterating raises `Refused` if there is no way back in.
    """

    def __init__(
        self,
        address: str | Address,
        name: str,
        *,
        token: str | None = None,
        password: str | None = None,
        tls: ssl.SSLContext | None = None,
        bot: bool = False,
    ) -> None:
        self.name = name
        self.token = token
        self.password = password
        self.look: int | None = None
        self.unnamed = self.claim = False
        """These two and `look` go into each `hello`."""
        self.id: str | None = None
        self.state: TableState | None = None
        """None in the lobby. While offline, it is as last seen."""
        self.online = False
        self._dialler = Dialler(parse_address(address) if isinstance(address, str) else address, tls)
        self._bot = bot
        self._link: ClientConnection | None = None
        self._seq: int | None = None
        self._token_issuer: str | None = None
        self._messages = self._run()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._messages.aclose()

    def __aiter__(self) -> AsyncIterator[Message | Offline]:
        return self._messages

    @property
    def seat(self) -> int | None:
        return self.state.seat_of(self.id) if self.state else None

    @property
    def my_turn(self) -> bool:
        return (
            self.online and self.state is not None and self.state.is_playing and self.state.turn == self.seat
        )

    async def send(self, command: Command) -> bool:
        """Send now or never: False means that there was no link, and nothing is queued."""
        if self._link is not None and self.online:
            with suppress(ConnectionClosed):
                await self._link.send(encode(command))
                return True
        return False

    async def roll(self) -> bool:
        return self.state is not None and await self.send(Roll(self.state.step))

    async def stop(self) -> bool:
        return self.state is not None and await self.send(Stop(self.state.step))

    def _hello(self) -> Hello:
        return Hello(
            VERSION,
            self.name,
            self.token,
            self.password,
            bot=self._bot or None,
            look=self.look,
            unnamed=self.unnamed or None,
            claim=self.claim or None,
        )

    def _reached(self, link: ClientConnection) -> None:
        """Called before each hello, when it is known which server answered."""
        if self._token_issuer not in (None, self._dialler.server_id):
            self.token = None  # Another server has this address now, and the token is not for it to see.

    async def _run(self) -> AsyncGenerator[Message | Offline]:
        last: Message | Offline | None = None
        try:
            while True:
                async with aclosing(self._one_attempt()) as messages:
                    async for message in messages:
                        if not (isinstance(message, Offline) and message == last):  # A cause is told once.
                            yield message
                        last = message
        finally:
            self._dialler.cancel_attempts()

    async def _one_attempt(self) -> AsyncGenerator[Message | Offline]:
        """The messages of one connection, if it can be made, and last an Offline."""
        link = await self._dialler.dial()
        if isinstance(link, str):
            yield Offline(link)
            return
        self._link, self._seq = link, None
        welcomed, cause = False, "lost"
        refusal: Error | None = None
        greeting_ends: float | None = asyncio.get_running_loop().time() + GREETING_SECONDS
        try:
            self._reached(link)
            await link.send(encode(self._hello()))
            while True:
                async with asyncio.timeout_at(None if self.online else greeting_ends):
                    frame = await link.recv()
                message = None
                with suppress(Garbled):  # Junk is skipped. If it was a delta, the next one shows the gap.
                    message = decode_message(frame) if isinstance(frame, bytes) else None
                refusal = message if isinstance(message, Error) else None  # It explains a close that follows.
                if isinstance(message, Asking):  # The desk may take any time to decide.
                    greeting_ends = None
                if isinstance(message, Welcome) and not welcomed:
                    welcomed, self.id, self.token = True, message.id, message.token
                    self._token_issuer = self._dialler.server_id
                    yield message
                elif message is not None and welcomed and self._take(message):
                    yield message
                await asyncio.sleep(0)  # A server that floods must not freeze the screen.
        except ConnectionClosed as closed:
            code = closed.rcvd.code if closed.rcvd else None
            if code in FINAL_CLOSES:
                if refusal is None or (welcomed and code != Close.REFUSED):
                    raise Refused(Close(code).name.lower()) from None
                raise Refused(refusal.code, refusal.names or (), refusal.taken or ()) from None
            cause = "server_full" if refusal and refusal.code == "server_full" else "lost"
        except (Garbled, TimeoutError):
            cause = "garbled"
        finally:
            self.online, self._link = False, None
            with suppress(TimeoutError):
                async with asyncio.timeout(1):
                    await link.close()
            link.transport.abort()
        yield Offline(cause)

    def _take(self, message: Message) -> bool:
        """Bring `state` up to date, and say whether the message means anything. Raises Garbled."""
        if isinstance(message, Snapshot):
            self.state, self._seq, self.online = message.state, message.seq, True
        elif isinstance(message, Lobby):
            self.state, self._seq, self.online = None, None, True
        elif isinstance(message, Delta):
            if self.state is None or self._seq is None or message.seq != self._seq + 1:
                raise Garbled("a delta is out of order")
            self.state, self._seq = apply_delta(self.state, message), message.seq
        self.claim &= not self.online
        return not isinstance(message, Welcome)
