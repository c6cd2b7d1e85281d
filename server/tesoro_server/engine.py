"""Runs the pure core against the store and a clock: decide, save, and only then announce."""

import logging
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from time import perf_counter
from typing import Protocol

from msgspec.structs import replace

from tesoro_protocol.codec import encode
from tesoro_protocol.commands import Command
from tesoro_protocol.errors import Close, Refusal
from tesoro_protocol.messages import Addresses, Delta, Error, Lobby, Message, ServerAddress, Snapshot, Welcome
from tesoro_server.clock import Alarm, Clock
from tesoro_server.core import timers
from tesoro_server.core.command_handler import CommandHandler, Entropy, Policy
from tesoro_server.core.odds import Solutions, Variant
from tesoro_server.core.registry import Changes
from tesoro_server.core.table import Table
from tesoro_server.lobby_feed import LobbyFeed, Recipient
from tesoro_server.metrics import Metrics
from tesoro_server.problems import Throttle
from tesoro_server.storage.store import NotSaved, Store

log = logging.getLogger("tesoro")

RETRY_DELAY = 1.0
HEALTH_CHECK_INTERVAL = 5.0
CLEAN_UP_INTERVAL = 30.0

_Job = tuple[Callable[[float], None], Callable[[str], None] | None]
"""Something for the core to do at a given time, and what to do with the error code if it fails."""


class Solver(Protocol):
    @property
    def ready(self) -> Solutions: ...

    def want(self, variant: Variant) -> None: ...


class Engine:
    """Everything that arrives in one pass of the event loop is decided in order and shares one commit.

    Between those batches, memory holds exactly what was saved and announced.
    """

    def __init__(self, policy: Policy, store: Store, clock: Clock, entropy: Entropy, solver: Solver) -> None:
        self.clock = clock
        self.can_save = True
        self.throttle = Throttle()
        self._store = store
        self._solver = solver
        self._jobs: list[_Job] = []
        self._batch_began = 0.0
        self._addresses: tuple[ServerAddress, ...] | None = None
        self._alarms: dict[str, tuple[float, Alarm]] = {}
        self._stopped = self._probing = False
        self._next_health_check = clock.time()

        now = clock.time()
        tables, next_number = store.load(now)
        self.handler = CommandHandler(policy, entropy, solver.ready, next_number)
        self.metrics = Metrics(self.handler.registry)
        self._lobby = LobbyFeed(self.handler.registry, clock)
        self._unattended_saved = {table.code for table in tables if table.unattended_since != now}
        for table in tables:
            self.handler.restore(table, now)
        self._announce(self.handler.registry.keep())
        self._clean_up_alarm = clock.call_later(CLEAN_UP_INTERVAL, self._clean_up)

    def submit(self, link: Recipient, command: Command) -> None:
        self._queue(partial(self.handler.handle, link, command), partial(self._failed, link, command))

    def refuse(self, link: Recipient, refusal: Refusal) -> None:
        """Answer with an error, in its turn among the answers to this connection's other messages."""
        self._queue(lambda _now: self.handler.refuse(link, refusal))

    def drop(self, link: Recipient) -> None:
        def retry(_code: str) -> None:
            self.clock.call_later(RETRY_DELAY, partial(self.drop, link))

        self._queue(partial(self.handler.drop, link), retry)
        self._queue(lambda _now: self.handler.registry.send(link, Close.GOING_AWAY))

    def solved(self, variant: Variant) -> None:
        # A job for each table, so that a bug at one keeps the odds from no other.
        for code in self.handler.registry.tables:
            self._queue(partial(self.handler.solved, code, variant))

    def set_addresses(self, addresses: tuple[ServerAddress, ...]) -> None:
        """Tell the peers on this machine, now and in later welcomes, how others can reach the server."""
        if addresses != self._addresses:
            self._addresses = addresses
            payload = encode(Addresses(addresses))
            for link in [link for link in self.handler.registry.by_link if link.is_local]:
                link.send(payload)

    def is_healthy(self) -> bool:
        """Whether games can be saved. It tries a write, since an idle server would not know otherwise."""
        now = self.clock.time()
        if self.can_save and not self._stopped and now >= self._next_health_check:
            self._next_health_check = now + HEALTH_CHECK_INTERVAL
            try:
                self._store.probe()
            except NotSaved as error:
                self._saving_fails(error)
        return self.can_save

    def stop(self) -> None:
        """Finish what has arrived, and touch the store no more."""
        self.flush()
        self._save_unattended()
        self._stopped = True
        self._clean_up_alarm.cancel()
        for _, alarm in self._alarms.values():
            alarm.cancel()

    def _queue(self, work: Callable[[float], None], on_failure: Callable[[str], None] | None = None) -> None:
        if self._stopped:
            return
        if not self._jobs:
            self._batch_began = perf_counter()
            self.clock.call_soon(self.flush)
        self._jobs.append((work, on_failure))

    def flush(self) -> None:
        """Decide, save and announce everything that has arrived."""
        jobs, self._jobs = self._jobs, []
        if self._stopped or not jobs or self._attempt(jobs) is None:
            return
        # One by one now, so that only the jobs at fault fail.
        for job in jobs:
            if (code := self._attempt([job])) and (on_failure := job[1]):
                on_failure(code)

    def _attempt(self, jobs: Sequence[_Job]) -> str | None:
        """Carry out all of `jobs`, or else none of them and return the error code."""
        registry, now = self.handler.registry, self.clock.time()
        try:
            for work, _ in jobs:
                work(now)
            changes = registry.changes
            if changes.moves or changes.saves:
                self._store.save(changes.saves, changes.moves)
                if not self.can_save:
                    self._saving_works()
        except NotSaved as error:
            registry.undo()
            self._saving_fails(error)
            return "not_saved"
        except Exception:
            registry.undo()
            self.throttle.log(now, logging.ERROR, "a bug; what set it off was undone", exc_info=True)
            return "server_error"
        self._announce(registry.keep())
        return None

    def _failed(self, link: Recipient, command: Command, code: str) -> None:
        self.handler.refuse(link, Refusal(code, ref=command.ref))
        self._announce(self.handler.registry.keep())

    def _announce(self, changes: Changes) -> None:
        for recipients, message in changes.sends:
            if isinstance(message, Close):
                for recipient in recipients:
                    self._lobby.shown.pop(recipient, None)
                    recipient.close(message)
                continue
            if type(message) is Welcome:
                addresses = self._addresses if recipients[0].is_local else None
                message = replace(message, server=self._store.server_id, addresses=addresses)
            try:
                payload = encode(message)
            except Exception:
                # It is too late to undo. Those who would miss this come back for a snapshot.
                self.throttle.log(self.clock.time(), logging.ERROR, "a bug in a message", exc_info=True)
                for recipient in recipients:
                    recipient.close(Close.SERVER_ERROR)
                continue
            for recipient in recipients:
                recipient.send(payload)
            if type(message) is not Delta:
                self._track_answer(recipients[0], message)
        if changes.moves_made:
            self.metrics.count_moves(changes.moves_made, perf_counter() - self._batch_began)
        for code, table in changes.touched.items():
            self._update_timers(code, table)
        if changes.relisted:
            self._lobby.changed()
        for variant in changes.wanted:
            self._solver.want(variant)
        for line in changes.log_lines:
            log.info("%s", line)

    def _track_answer(self, recipient: Recipient, message: Message) -> None:
        match message:
            case Lobby():
                self._lobby.shown[recipient] = message.tables
            case Snapshot():
                self._lobby.shown.pop(recipient, None)
            case Welcome():
                self.metrics.resumes += message.resumed
            case Error(code=code):
                self.metrics.refusals[code] += 1
                if code == "server_full":
                    text = "turned someone away; see --max-connections and --max-tables"
                    self.throttle.log(self.clock.time(), logging.WARNING, text)

    def _update_timers(self, code: str, table: Table | None) -> None:
        """Set a changed table's alarm, and clear its saved unattended time once someone is back."""
        due = timers.due(table, self.handler.policy.bot_delay) if table else None
        alarm = self._alarms.get(code)
        if alarm and alarm[0] != due:
            self._alarms.pop(code)[1].cancel()
        if due is not None and code not in self._alarms:
            self._set_alarm(code, due, due - self.clock.time())
        if code in self._unattended_saved and (table is None or table.unattended_since is None):
            with suppress(NotSaved):
                self._store.save_unattended([(table.number, 0.0)] if table else [])
                self._unattended_saved.discard(code)

    def _set_alarm(self, code: str, due: float, delay: float) -> None:
        self._alarms[code] = due, self.clock.call_later(max(0.0, delay), partial(self._on_alarm, code, due))

    def _on_alarm(self, code: str, due: float) -> None:
        del self._alarms[code]

        def retry(_code: str) -> None:
            if code not in self._alarms:
                self._set_alarm(code, due, RETRY_DELAY)

        # An event loop may call a fraction of a millisecond early.
        self._queue(lambda now: self.handler.tick(code, max(now, due)), retry)

    def _clean_up(self) -> None:
        self._clean_up_alarm = self.clock.call_later(CLEAN_UP_INTERVAL, self._clean_up)
        self._queue(self.handler.forget_idle_players)
        self._save_unattended()

    def _save_unattended(self) -> None:
        """The server's downtime does not count towards closing a table, so its uptime has to be saved."""
        now, tables = self.clock.time(), self.handler.registry.tables.values()
        unattended = {
            t.code: (t.number, now - t.unattended_since) for t in tables if t.unattended_since is not None
        }
        attended = [
            (t.number, 0.0) for t in tables if t.code in self._unattended_saved and t.code not in unattended
        ]
        try:
            self._store.save_unattended([*unattended.values(), *attended])
        except NotSaved as error:
            self._saving_fails(error)
        else:
            self._unattended_saved = set(unattended)

    def _saving_fails(self, error: NotSaved) -> None:
        self.can_save = False
        text = "cannot save to %s (%s); games wait until there is room on its disk"
        self.throttle.log(self.clock.time(), logging.ERROR, text, self._store.path, error)
        if not self._probing:
            self._probing = True
            self.clock.call_later(RETRY_DELAY, self._probe)

    def _saving_works(self) -> None:
        self.can_save = True
        self.throttle.log(self.clock.time(), logging.WARNING, "saving works again")

    def _probe(self) -> None:
        self._probing = False
        if self.can_save or self._stopped:
            return
        try:
            self._store.probe()
        except NotSaved as error:
            self._saving_fails(error)
        else:
            self._saving_works()
