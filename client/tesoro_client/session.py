"""One visit to one server, as a player lives it. The screens and the plain mode are both views of this."""

import asyncio
import time
from collections.abc import Callable, Coroutine
from contextlib import AsyncExitStack
from dataclasses import dataclass

from tesoro_client.connection import Client, Offline, Refused
from tesoro_client.guests import Guests
from tesoro_client.i18n import _
from tesoro_client.plan import Plan
from tesoro_client.returning import ReturningClient
from tesoro_client.seats import Seats
from tesoro_client.settings import Settings
from tesoro_client.story import Line, Outcome, Story
from tesoro_client.words import trouble
from tesoro_protocol import commands as c
from tesoro_protocol.messages import Delta, Error, Listing, Lobby, Message, Record, Snapshot, Welcome
from tesoro_protocol.rules import MOVE_KINDS, Event, Game
from tesoro_protocol.state import TableState

RETRY_SECONDS = 1.0
_MOVE, _QUIET, _JOIN = 1, 2, 3
"""Values of `ref`, by which an error says what it is about."""


@dataclass(frozen=True)
class Notice:
    text: str


@dataclass(frozen=True)
class Moved:
    before: Game
    event: Event
    after: Game


@dataclass(frozen=True)
class Finished:
    outcome: Outcome


News = Line | Notice | Moved | Finished | None
"""None says only that something in the session has changed."""


class Ended(Exception):
    """The visit cannot go on. The text says why, to the player."""

    def __init__(self, text: str, code: str = "") -> None:
        super().__init__(text)
        self.code = code


class Session:
    def __init__(self, plan: Plan, settings: Settings, tell: Callable[[News], None]) -> None:
        self.plan = plan
        self.state: TableState | None = None
        self.lobby: tuple[Listing, ...] | None = None
        self.story = Story(tell)
        self.offline: str | None = None
        """Why there is no link, once an attempt has failed."""
        self.chat = True
        self.youngest: str | None = None
        """The id of the player who began the last game started here, and so begins a rematch."""
        self.awaiting = 0
        """How many of the player's requests have had no answer yet."""
        self._settings = settings
        self._hosted_at: list[str] = []
        self._tell = tell
        self._client: ReturningClient | None = None
        self._guests: Guests | None = None
        self._tasks: set[asyncio.Task[object]] = set()
        self._arrived = self._seated = self._leaving = self._reviewing = False
        self._move: c.Roll | c.Stop | None = None
        self._timer_ends: float | None = None

    @property
    def online(self) -> bool:
        return self._client is not None and self._client.online

    @property
    def _clients(self) -> list[Client]:
        return [self._client, *self._guests.clients] if self._client and self._guests else []

    @property
    def my_id(self) -> str | None:
        return self._client.id if self._client else None

    @property
    def my_seats(self) -> list[int]:
        """The seats played from this keyboard."""
        ids = {client.id for client in self._clients}
        return [n for n, seat in enumerate(self.state.seats) if seat.id in ids] if self.state else []

    @property
    def is_host(self) -> bool:
        return self.state is not None and self.state.seat_of(self.state.host) in self.my_seats

    @property
    def my_turn(self) -> bool:
        return self.state is not None and self.state.is_playing and self.state.turn in self.my_seats

    @property
    def can_move(self) -> bool:
        if not (self.state and self.my_turn and self.online and self._move is None):
            return False
        return self._acting_as(self.state.seats[self.state.turn].id).online

    @property
    def seconds_left(self) -> float | None:
        """Until the server moves for the player on turn."""
        if self._timer_ends is None or not self.online:
            return None
        return max(0.0, self._timer_ends - time.monotonic())

    @property
    def is_moving(self) -> bool:
        return self._move is not None

    @property
    def addresses(self) -> list[str]:
        """Where others can reach this server, as far as is known here."""
        return self._hosted_at or ([self._client.address] if self._client else [])

    def invitation(self) -> list[str]:
        """The commands that bring someone else to this table."""
        private = self.state is not None and self.state.private
        table = f" --table {self.state.code}" if self.state and private else ""
        return [f"tesoro-client {address}{table}" for address in self.addresses]

    def parting_words(self) -> str:
        """What someone who is about to quit should know, if anything."""
        if self._hosted_at and self.state:
            return _("You are the host, so the others must wait. The game is saved: choose Resume to go on.")
        if not (self.state and self.my_seats and self.state.is_playing):
            return ""
        if self.plan.is_local:
            return _("The game is saved, and your seat is kept. It will be there next time.")
        return _("Your seat is kept. Run the same command to come back to it.")

    def _acting_as(self, player_id: str | None) -> Client:
        clients = self._clients
        return next((client for client in clients if player_id and client.id == player_id), clients[0])

    def _spawn(self, work: Coroutine[object, object, object]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    def send(self, command: c.Command) -> None:
        """Ask something of the server. While offline that does nothing, then or later."""
        if not self.online:
            return
        as_host = self.state and isinstance(command, c.Configure | c.AddBot | c.Kick | c.Reseat)
        self.awaiting += 1
        self._spawn(self._acting_as(self.state.host if self.state and as_host else None).send(command))

    def join(self, code: str | None = None) -> None:
        self.send(c.Join(code, ref=_JOIN))

    def start(self, youngest: str | None = None) -> None:
        here = self.state is not None and self.state.seat_of(youngest) is not None
        self.youngest = youngest if here else None
        self.send(c.Start(self.youngest))

    def leave(self) -> None:
        self._leaving = self.online
        self.send(c.Leave())

    def add_guest(self, name: str) -> None:
        if self._guests and self.online:
            self.awaiting += 1
            self._guests.add(name)

    def move(self, stop: bool) -> bool:
        """Roll or stop, if that is allowed and no move is already on its way."""
        if not (self.state and self.can_move) or (stop and not self.state.may_stop):
            return False
        self._move = (c.Stop if stop else c.Roll)(self.state.step, ref=_MOVE)
        self._send_move(self._move)
        return True

    def _send_move(self, move: c.Roll | c.Stop) -> None:
        if self.state and self._move is move:
            self._spawn(self._acting_as(self.state.seats[self.state.turn].id).send(move))

    def ask_for_review(self) -> None:
        """Get the last game's odds into `story.outcome.review`, which may take the server a few seconds."""
        outcome = self.story.outcome
        self._reviewing = bool(outcome and not outcome.is_solved)
        if outcome and self._reviewing:
            self.send(c.Review(outcome.commit, ref=_QUIET))

    async def run(self) -> None:
        """Play until cancelled or, on this computer, until the table is left. Raises Ended."""
        async with AsyncExitStack() as stack:
            try:
                if self.plan.place:
                    from tesoro_client.embedded import hosting

                    self.plan, self._hosted_at = await stack.enter_async_context(
                        hosting(self.plan, self._settings.complaints)
                    )
                client = await stack.enter_async_context(ReturningClient(self.plan, Seats(self._settings)))
            except ValueError as error:
                raise Ended(str(error)) from None
            self._client, self._guests = client, Guests(client, self._changed, self._on_error)
            stack.push_async_callback(self._guests.close)
            try:
                async for message in client:
                    if isinstance(message, Lobby) and self.plan.is_local and self._leaving:
                        await self._guests.leave()
                        client.save(())
                        return
                    self._take(client, message)
                    self._changed()
            except Refused as refusal:
                tried = refusal.code != "bad_password" or client.password
                text = trouble.error(refusal.code) if tried else _("This server needs a password.")
                raise Ended(text, refusal.code) from None

    def _changed(self) -> None:
        if self._client and self._guests:
            self._client.save(self._guests.saved)
            if self.online:
                self._seated = self._client.seat is not None
        self._tell(None)

    def _take(self, client: ReturningClient, message: Message | Offline) -> None:
        old, story, outcome = self.state, self.story, self.story.outcome
        answered = not isinstance(message, Delta) or message.ev.kind not in MOVE_KINDS
        self.awaiting = max(0, self.awaiting - answered)
        match message:
            case Offline(cause=cause):
                self.offline, self._move, self.awaiting = cause, None, 0
                client.search()
            case Welcome():
                self.chat = message.chat
                if client.found and not self._arrived and self._guests:
                    for guest in client.found.guests:
                        self._guests.add(guest.name, guest.token)
                if not self.plan.place:
                    self._settings.remember_server(client.address)
            case Lobby():
                self._on_lobby(client, message)
            case Snapshot():
                self._on_snapshot(client, message)
            case Delta(ev=event) if old and client.state:
                self.state = new = client.state
                if "timer" in message.set:
                    self._set_timer(new)
                if new.step != old.step or not new.is_playing:
                    self._move = None
                story.follow(old, new, event)
                if event.kind in MOVE_KINDS and len(old.gold) == len(new.gold):
                    self._tell(Moved(old.game, event, new.game))
                if event.kind == "odds" and self._reviewing:
                    self.ask_for_review()
                if story.outcome is not outcome:
                    self._finish()
            case Record() if outcome and message.seed == outcome.result.seed:
                outcome.take(message)
            case Error():
                self._on_error(message)

    def _set_timer(self, state: TableState) -> None:
        self._timer_ends = None if state.timer is None else time.monotonic() + state.timer

    def _finish(self) -> None:
        if outcome := self.story.outcome:
            self._reviewing = False
            self._tell(Finished(outcome))
            self.send(c.Review(outcome.commit, solve=False, ref=_QUIET))

    def _on_snapshot(self, client: ReturningClient, snapshot: Snapshot) -> None:
        new, plan, first = snapshot.state, self.plan, not self._arrived
        old = self.state if self.state and self.state.code == new.code else None
        if old is None:
            self.story = Story(self._tell)
        outcome = self.story.outcome
        self.state, self.lobby, self.offline, self._move = new, None, None, None
        self._arrived, self._leaving = True, False
        self._set_timer(new)
        self.story.catch_up(old, snapshot)
        if first:
            self.story.note([_("You are back in your seat.")] if self.my_seats else [])
            if plan.table and plan.table != new.code and not plan.resuming:
                self._tell(
                    Notice(_("You still have a seat at table {code}. Leave it first.").format(code=new.code))
                )
        ended_meanwhile = old is not None or (first and client.found is not None and client.found.playing)
        if self.story.outcome is not outcome and ended_meanwhile:
            self._finish()
        elif plan.solo and old is None and not new.is_playing:
            for seat in new.seats:
                if not seat.bot and seat.id != client.id:
                    self.send(c.Kick(seat.id))
            for level in () if any(seat.bot for seat in new.seats) else c.LEVELS[:2]:
                self.send(c.AddBot(level))
            self.start(client.id)
        elif self._reviewing:
            self.ask_for_review()

    def _on_lobby(self, client: ReturningClient, lobby: Lobby) -> None:
        old, plan, first = self.state, self.plan, not self._arrived
        self.lobby, self.offline, self._arrived = lobby.tables, None, True
        if old and not self._seated and not (lobby.reason or self._leaving):
            self.send(c.Watch(old.code))  # A watcher's place is not kept over a dropped link.
        elif lobby.reason or (old and not self._leaving) or (first and client.found and client.found.table):
            self._tell(Notice(trouble.sent_to_lobby(lobby.reason)))
        self.state, self._leaving, self._move = None, False, None
        if old and self._guests:
            self._spawn(self._guests.leave())
        if plan.is_local and (first or old):
            self.send(c.Create(private=True, grace=0))
        elif first and plan.place:
            self.join()
        elif first and not plan.resuming and plan.watch:
            running = [table.code for table in lobby.tables if table.phase == "playing"]
            if code := plan.table or (running[0] if len(running) == 1 else None):
                self.send(c.Watch(code))
        elif first and not plan.resuming and plan.table:
            self.join(plan.table)

    def _on_error(self, error: Error) -> None:
        self._leaving = False
        if error.ref == _MOVE and error.code == "not_saved" and self._move:
            # The same step, so it can only ever happen once. Dropping the link calls it off.
            asyncio.get_running_loop().call_later(RETRY_SECONDS, self._send_move, self._move)
        elif error.ref == _MOVE:
            self._move = None
        if error.ref == _JOIN and error.code == "wrong_phase":
            self._tell(Notice(_("That table is in the middle of a game. You can watch it.")))
        elif error.ref != _QUIET and error.code != "stale":
            self._tell(Notice(trouble.error(error.code, error.text)))
