"""`tesoro-bot play`."""

import asyncio
import sys
from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress

from msgspec.structs import replace

from tesoro_client import flags
from tesoro_client import wording as words
from tesoro_client.bot.faults import Problem
from tesoro_client.bot.options import SeatOptions
from tesoro_client.bot.runner import Runner
from tesoro_client.bot.seating import Seating
from tesoro_client.net.connection import Client, Offline, Refused
from tesoro_client.net.tls import trusting
from tesoro_client.presenters.connecting import connecting
from tesoro_client.presenters.notices import error_text
from tesoro_protocol.commands import Command, Leave, Roll, Start, Stop
from tesoro_protocol.desk_commands import Withdraw
from tesoro_protocol.desk_messages import TournamentNews
from tesoro_protocol.messages import Error, Lobby, Message, Snapshot, Welcome
from tesoro_protocol.rules import Game
from tesoro_protocol.state import TableState

CHOICE_SECONDS = 60
START_SECONDS = 0.5
"""The wait before a game, in which a program that has played its last one can leave."""
LEAVE_SECONDS = 2
RETRY_SECONDS = {"too_fast": 0.1, "paused": 1.0, "not_saved": 1.0, "server_error": 5.0, "server_full": 5.0}
"""The refusals that pass with time, and how long to wait after each."""

_JOIN_REF = 1
"""The `ref` of a `join` or a `create`."""


async def play(runner: Runner, options: SeatOptions) -> None:
    """Raises Problem."""
    await runner.load()

    async def stops(game: Game) -> bool:
        return await runner.run(lambda: runner.strategy.stops(game), CHOICE_SECONDS)

    tls = trusting(options.tls_ca) if options.tls_ca else None
    async with Client(options.address, options.name, password=flags.password(), tls=tls, bot=True) as client:
        await Player(client, options, stops).run()


def _refusal_text(code: str, gave_password: bool) -> str:
    is_wrong_password = code == "bad_password" and gave_password
    return (
        words.BOT_REFUSED[code]() if code in words.BOT_REFUSED and not is_wrong_password else error_text(code)
    )


def _say(lines: Iterable[str]) -> None:
    for line in lines:
        print(line, flush=True)


def _note(*lines: str) -> None:
    print(*lines, sep="\n", file=sys.stderr, flush=True)


class Player:
    """One task listens and another acts, so a slow strategy is always asked about the newest position."""

    def __init__(
        self, client: Client, options: SeatOptions, stops: Callable[[Game], Awaitable[bool]]
    ) -> None:
        self._client = client
        self._options = options
        self._stops = stops
        self._seating = Seating(options)
        self._heard = asyncio.Event()
        self._sent: tuple[object, ...] | None = None
        """The last command and the situation that it was for. None if it may be sent again."""
        self._chosen: tuple[TableState, bool] | None = None
        self._wait = 0.0
        self._last_refusal: str | None = None
        self._is_leaving = self._is_offline = False

    async def run(self) -> None:
        """Play until done. However it ends, the seat and the entry are given up, so that nobody waits."""
        listening, acting = asyncio.create_task(self._listen()), asyncio.create_task(self._act())
        try:
            for ended in (await asyncio.wait([listening, acting], return_when=asyncio.FIRST_COMPLETED))[0]:
                ended.result()
        except Refused as refusal:
            raise Problem(_refusal_text(refusal.code, self._client.password is not None)) from None
        finally:
            acting.cancel()
            try:
                await self._leave(listening)
            finally:
                listening.cancel()
                await asyncio.gather(listening, acting, return_exceptions=True)
            if self._seating.games:
                _say([words.BOT_TOTAL(games=self._seating.games, wins=self._seating.wins)])

    async def _leave(self, listening: asyncio.Task[None]) -> None:
        self._is_leaving = True
        with suppress(TimeoutError):
            async with asyncio.timeout(LEAVE_SECONDS):
                # A command may be refused as too fast, so each is repeated until it has had its effect.
                while (command := self._leaving_command()) and not listening.done():
                    if not await self._client.send(command):
                        return
                    await asyncio.sleep(RETRY_SECONDS["too_fast"])

    def _leaving_command(self) -> Command | None:
        if self._seating.has_rounds_left:
            return Withdraw()
        return Leave() if self._client.state else None

    async def _listen(self) -> None:
        async for message in self._client:
            if not self._is_leaving:
                self._take(message)
                self._heard.set()
            elif isinstance(message, TournamentNews):
                self._seating.see_tournament(message)

    def _take(self, message: Message | Offline) -> None:
        client, seating = self._client, self._seating
        if isinstance(message, Offline):
            self._note_offline(message.cause)
        elif isinstance(message, Welcome):
            if self._is_offline:
                _note(words.CONNECTED_AGAIN())
            self._sent, self._is_offline = None, False
            if not message.resumed:
                seating.forget_entry()
        elif isinstance(message, Lobby):
            self._sent = None
            _say(seating.see_lobby(message))
        elif isinstance(message, TournamentNews):
            _say(seating.see_tournament(message))
        elif isinstance(message, Error) and message.code in RETRY_SECONDS:
            if message.code not in ("too_fast", self._last_refusal):
                _note(error_text(message.code, message.text))
            self._sent, self._wait, self._last_refusal = None, RETRY_SECONDS[message.code], message.code
        elif isinstance(message, Error) and message.ref == _JOIN_REF and not client.state:
            seating.see_join_refused(message)
        elif client.state and client.seat is not None:
            _say(seating.see_table(client.state, client.seat))
        elif isinstance(message, Snapshot) and message.state.is_playing:
            _say([words.BOT_WAITS_FOR_SEAT(code=message.state.code)])

    def _note_offline(self, cause: str) -> None:
        if self._client.id is None:
            heading, causes = connecting(self._options.address, cause)
            _note(heading, *causes)
        elif not self._is_offline:
            self._is_offline = True
            _note(words.RECONNECTING())

    async def _act(self) -> None:
        while not self._seating.is_done:
            if self._wait:
                wait, self._wait = self._wait, 0.0
                await asyncio.sleep(wait)
            self._heard.clear()
            table = self._client.state
            command = await self._next_command()
            # Whatever arrived meanwhile, such as a pause, may have changed what is to be done.
            if command and not self._heard.is_set() and self._sent != (command, table):
                self._sent = command, table
                await self._client.send(command)
            await self._heard.wait()

    async def _next_command(self) -> Command | None:
        client, table = self._client, self._client.state
        if not client.online:
            return None
        if table is None:
            joining = self._seating.joining_command()
            return joining and replace(joining, ref=_JOIN_REF)
        if client.seat is None:
            return self._seating.while_watching(table)
        if self._seating.should_start(table, client.id):
            await asyncio.sleep(START_SECONDS)
            return Start()
        # A move by the player on turn would end a pause that someone else asked for.
        if not client.my_turn or table.paused:
            return None
        return Stop(table.step) if table.may_stop and await self._choose(table) else Roll(table.step)

    async def _choose(self, table: TableState) -> bool:
        """The strategy is asked once for each choice, however often its move has to be sent."""
        if not self._chosen or (self._chosen[0].commit, self._chosen[0].step) != (table.commit, table.step):
            self._chosen = table, await self._stops(table.game)
        return self._chosen[1]
