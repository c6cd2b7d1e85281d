"""Runs the pure core against the store and a clock: decide, save, and only then announce."""

import logging
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial

from msgspec.structs import replace

from tesoro_protocol.codec import encode
from tesoro_protocol.commands import Command, Roll, Stop
from tesoro_protocol.desk_commands import HostCommand, ReadList, RecordEdit
from tesoro_protocol.desk_messages import Desk, TournamentNews
from tesoro_protocol.errors import Close, Refusal
from tesoro_protocol.messages import Delta, Error, Lobby, Message, Snapshot, Welcome
from tesoro_server.core.chance import Entropy
from tesoro_server.core.changes import Changes, EngineCommand, ShowDesk
from tesoro_server.core.lobby_feed import LobbyFeed, Recipient
from tesoro_server.core.settings import Policy
from tesoro_server.desk import class_list, desk_view
from tesoro_server.desk.feed import DeskFeed
from tesoro_server.desk.host_computer import HostComputer
from tesoro_server.desk.record_commands import RecordForDesk
from tesoro_server.engine.command_handler import CommandHandler
from tesoro_server.engine.metrics import Metrics
from tesoro_server.engine.solution_waits import SolutionWaits
from tesoro_server.engine.store_monitor import StoreMonitor
from tesoro_server.game.odds import Solver, Variant
from tesoro_server.problems import NotSaved, Throttle
from tesoro_server.record.answers import Answers
from tesoro_server.scheduling.background import Background, in_thread
from tesoro_server.scheduling.clock import Alarm, Clock
from tesoro_server.scheduling.job_queue import Job, JobQueue
from tesoro_server.scheduling.sleep_detector import SleepDetector
from tesoro_server.storage.store import Store
from tesoro_server.table import timers
from tesoro_server.table.table import Table

log = logging.getLogger("tesoro")

RETRY_DELAY = 1.0
CLEAN_UP_INTERVAL = 30.0
DEAD_LINKS_NOTICED = 15.0
"""Seconds within which a connection that has died is dropped."""

_MOVES = (Roll, Stop)


class Engine:
    """The jobs of a batch are decided in order and share one commit.

    Between batches, memory holds exactly what was saved and announced.
    """

    def __init__(
        self,
        policy: Policy,
        store: Store,
        clock: Clock,
        entropy: Entropy,
        solver: Solver,
        *,
        wall_clock: Callable[[], float] = time.time,
        stopwatch: Callable[[], float] = time.perf_counter,
        background: Background = in_thread,
    ) -> None:
        """Unlike `clock`, `wall_clock` runs while the machine is off or asleep. `stopwatch` times work."""
        self.clock = clock
        self.store = store
        self.throttle = Throttle()
        self._bot_delay = policy.bot_delay
        self._solver = solver
        self._wall_clock = wall_clock
        self._stopwatch = stopwatch
        self._background = background
        self._jobs = JobQueue(clock, self._run, stopwatch)
        self._solution_waits = SolutionWaits(self._jobs, clock, solver)
        self._alarms: dict[str, tuple[float, Alarm]] = {}

        now = clock.time()
        tables, next_number = store.load(now)
        if policy.record:
            store.record_missing_games(tables, store.last_written or wall_clock())
        self.record = Answers(store, solver, self._jobs)
        self.handler = CommandHandler(policy, entropy, solver.ready, next_number)
        registry = self.handler.registry
        downtime = 0.0 if store.last_written is None else max(0.0, wall_clock() - store.last_written)
        for table in tables:
            self.handler.restore(table, now, downtime)
        self.handler.desk.restore(store.load_desk(), now)
        self.metrics = Metrics(registry)
        self.record_for_desk = RecordForDesk(store, clock, registry, self.handler.identities, self._commit)
        self.computer = HostComputer(registry, clock)
        self._desk_feed = DeskFeed(registry, self.computer, clock, self._run_tournament)
        self._lobby = LobbyFeed(registry, clock)
        self._monitor = StoreMonitor(store, registry, clock, self.throttle)
        self._sleep_detector = SleepDetector(clock, wall_clock, timers.LONG_BREAK, self._on_waking)
        registry.changes.desk.clear()  # So far, this is only what was loaded.
        self.handler.desk.after_restart(now, downtime)
        if registry.changes.saves or registry.changes.desk:
            with suppress(NotSaved):  # The next start makes the same changes again.
                store.save(registry.changes, wall_clock())
        self._announce(registry.keep())
        self._clean_up_alarm = clock.call_later(CLEAN_UP_INTERVAL, self._clean_up)

    @property
    def can_save(self) -> bool:
        return self._monitor.can_save

    def is_healthy(self) -> bool:
        """Like `can_save`, but it tries a write unless one was tried just now."""
        return self._monitor.is_healthy()

    def activity(self) -> tuple[int, int] | None:
        """None with no player connected. Otherwise it changes as people come, go and move."""
        connected = self.handler.registry.by_link.values()
        return (len(connected), self.metrics.moves) if any(p.role == "player" for p in connected) else None

    def submit(self, link: Recipient, command: Command) -> None:
        job = partial(self.handler.handle, link, command), partial(self._failed, link, command.ref)
        self._jobs.add(link, job, type(command) in _MOVES)

    def refuse(self, link: Recipient, refusal: Refusal) -> None:
        """Answer with an error, in its turn among the answers to this connection's other messages."""
        self._jobs.add(link, (lambda _now: self.handler.registry.refuse(link, refusal, refusal.ref), None))

    def close(self, link: Recipient, code: Close) -> None:
        """Close a connection once it has the answers to its messages so far."""
        self._jobs.add(link, (lambda _now: self.handler.registry.send(link, code), None))

    def drop(self, link: Recipient) -> None:
        def retry(_code: str) -> None:
            self.clock.call_later(RETRY_DELAY, partial(self.drop, link))

        self._jobs.add(link, (partial(self.handler.arrivals.drop, link), retry))
        self.close(link, Close.GOING_AWAY)

    def solved(self, variant: Variant) -> None:
        # A job for each table, so that a bug at one keeps the odds from no other.
        for code in self.handler.registry.tables:
            self._jobs.add(self, (partial(self.handler.solved, code, variant), None))
        self.record.solved()
        self._solution_waits.solved(variant)

    def _commit(self, work: Callable[[float], None]) -> None:
        """Decide, save and announce `work` at once. Call this between batches. Raises NotSaved."""
        if self._attempt([(work, None)]):
            raise NotSaved("the change cannot be saved")

    def stop(self) -> None:
        """Finish what has arrived, and touch the store no more."""
        self._jobs.stop()
        self._desk_feed.stop()
        self._monitor.stop()
        self._sleep_detector.stop()
        self._clean_up_alarm.cancel()
        for _, alarm in self._alarms.values():
            alarm.cancel()

    def _run(self, jobs: Sequence[Job]) -> None:
        """Decide, save and announce a batch."""
        code = self._attempt(jobs)
        if code is None:
            return
        if len(jobs) > 1:
            for job in jobs:  # One by one now, so that only the jobs at fault fail.
                self._run([job])
        elif on_failure := jobs[0][1]:
            on_failure(code)

    def _attempt(self, jobs: Sequence[Job]) -> str | None:
        """Carry out all of `jobs`, or else none of them and return the error code."""
        registry, now = self.handler.registry, self.clock.time()
        try:
            for work, _ in jobs:
                work(now)
            changes = registry.changes
            if changes.moves or changes.saves or changes.desk or changes.affects_the_record:
                self.store.save(changes, self._wall_clock())
                self._monitor.saving_worked()
        except NotSaved as error:
            registry.undo()
            self._monitor.saving_failed(error)
            return "not_saved"
        except Exception:
            registry.undo()
            self.throttle.log(now, logging.ERROR, "a bug; what set it off was undone", exc_info=True)
            return "server_error"
        self._announce(registry.keep())
        return None

    def _failed(self, link: Recipient, ref: int | None, code: str) -> None:
        self.handler.registry.refuse(link, Refusal(code), ref)
        self._announce(self.handler.registry.keep())

    def _announce(self, changes: Changes) -> None:
        for recipients, message in changes.sends:
            if isinstance(message, Close):
                for recipient in recipients:
                    self._lobby.shown.pop(recipient, None)
                    recipient.close(message)
                continue
            if type(message) is Welcome:
                addresses = self.computer.addresses if recipients[0].is_local else None
                message = replace(message, server=self.store.server_id, addresses=addresses)
            try:
                if type(message) is ShowDesk:
                    message = desk_view.desk(self.handler.registry, self.computer.view(), self.clock.time())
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
                for recipient in recipients:
                    self._track_answer(recipient, message)
        if changes.moves_made:
            self.metrics.count_moves(changes.moves_made, self._stopwatch() - self._jobs.began)
        for code, table in changes.touched.items():
            self._update_alarm(code, table)
            self._monitor.table_changed(code, table)
        if changes.names_changed:
            self.record_for_desk.drop_workbook()
        if changes.relisted:
            self._lobby.changed()
        if changes.desk:
            self._desk_feed.changed()
        for link, ref, step in changes.follow_ups:
            self._jobs.add_first(link or self, (step, link and partial(self._failed, link, ref)))
        for variant in changes.wanted:
            self._solver.want(variant)
        for link, again, variant in changes.postponed:
            job = partial(self.handler.handle, link, again), partial(self._failed, link, again.ref)
            refuse = partial(self.handler.registry.refuse, link, Refusal("not_solved"), again.ref)
            self._solution_waits.add(link, variant, job, refuse)
        for line in changes.log_lines:
            log.info("%s", line)
        for link, command in changes.for_the_engine:
            self._carry_out(link, command)

    def _carry_out(self, link: Recipient, command: EngineCommand) -> None:
        registry = self.handler.registry
        if isinstance(command, ReadList):
            self._read_list(link, command)
        elif isinstance(command, RecordEdit):
            self.record_for_desk.carry_out(command, partial(self._answer, link))
        elif isinstance(command, HostCommand):
            if answer := self.computer.carry_out(command):
                self._answer(link, answer)
        else:
            on_bug = partial(self._failed, link, command.ref)
            self.record.ask(link, command, registry.by_link[link].who, partial(registry.send, link), on_bug)

    def _read_list(self, link: Recipient, command: ReadList) -> None:
        """Only the later messages of `link` wait for the answer."""

        def answer(_now: float) -> None:
            try:
                self.handler.registry.send(link, reading.result())
            except Refusal as refusal:
                self.handler.registry.refuse(link, refusal, command.ref)

        job = answer, partial(self._failed, link, command.ref)
        self._jobs.hold(link)
        reading = self._background(partial(class_list.read, command))
        reading.add_done_callback(lambda _: self._jobs.release(link, job))

    def _answer(self, link: Recipient, message: Message) -> None:
        self._announce(Changes(sends=[((link,), message)]))

    def _track_answer(self, recipient: Recipient, message: Message) -> None:
        match message:
            case Lobby():
                self._lobby.shown[recipient] = message.tables
            case Snapshot():
                self._lobby.shown.pop(recipient, None)
            case Desk() | TournamentNews():
                self._desk_feed.note(recipient, message)
            case Welcome():
                self.metrics.resumes += message.resumed
                self._desk_feed.start()
            case Error(code=code):
                self.metrics.refusals[code] += 1
                if code == "server_full":
                    text = "turned someone away; see --max-connections and --max-tables"
                    self.throttle.log(self.clock.time(), logging.WARNING, text)

    def _update_alarm(self, code: str, table: Table | None) -> None:
        due = timers.due(table, self._bot_delay) if table else None
        alarm = self._alarms.get(code)
        if alarm and alarm[0] != due:
            self._alarms.pop(code)[1].cancel()
        if due is not None and code not in self._alarms:
            self._set_alarm(code, due, due - self.clock.time())

    def _set_alarm(self, code: str, due: float, delay: float) -> None:
        self._alarms[code] = due, self.clock.call_later(max(0.0, delay), partial(self._on_alarm, code, due))

    def _on_alarm(self, code: str, due: float) -> None:
        del self._alarms[code]

        def retry(_code: str) -> None:
            if code not in self._alarms:
                self._set_alarm(code, due, RETRY_DELAY)

        # An event loop may call a fraction of a millisecond early.
        self._jobs.add(code, (lambda now: self.handler.tick(code, max(now, due)), retry), is_move=True)

    def _run_tournament(self) -> None:
        registry, rounds = self.handler.registry, self.handler.desk.rounds
        if registry.tournament:
            self._jobs.add(self, (lambda now: registry.work(rounds.next_round_if_due(now)), None))
            self._jobs.add(self, (lambda now: registry.work(rounds.work_out_skill(now)), None))

    def _clean_up(self) -> None:
        self._clean_up_alarm = self.clock.call_later(CLEAN_UP_INTERVAL, self._clean_up)
        self._jobs.add(self, (self.handler.arrivals.remove_idle_players, None))
        self._monitor.save_unattended()
        self.store.drop_unused_identities(self.handler.registry.identities)

    def _on_waking(self) -> None:
        """The machine slept through a long break. Who is missing shows once their connections are dropped."""

        def mark_absent() -> None:
            for code in self.handler.registry.tables:
                self._jobs.add(self, (partial(self.handler.after_sleep, code), None))

        self._jobs.add(self, (self.handler.desk.after_break, None))
        self.clock.call_later(DEAD_LINKS_NOTICED, mark_absent)
