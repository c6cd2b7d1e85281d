"""Decides in what order the engine's work is done, so that no connection can hold up the others."""

from collections import OrderedDict, deque
from collections.abc import Callable, Sequence

from tesoro_server.scheduling.clock import Clock

Job = tuple[Callable[[float], None], Callable[[str], None] | None]
"""Something for the core to do at a given time, and what to do with the error code if it fails."""

TIME_SLICE = 0.002
"""Seconds of other jobs in one pass of the event loop, before the sockets are read again."""
MAX_BACKLOG = 2000
"""Jobs of one owner that may wait. Only a connection with no rate limit can send more."""


class JobQueue:
    """Each job has an owner, such as a connection, and one owner's jobs are done in order.

    Moves go first, and all that arrive in one pass of the event loop make one batch. Any other job
    may take milliseconds, so those are done one at a time, and their owners take turns.
    """

    def __init__(
        self, clock: Clock, run: Callable[[Sequence[Job]], None], stopwatch: Callable[[], float]
    ) -> None:
        self.began = 0.0
        """By `stopwatch`, when the oldest job of this pass began to wait for it."""
        self._clock = clock
        self._run = run
        self._stopwatch = stopwatch
        self._moves: dict[object, Job] = {}
        self._backlogs: OrderedDict[object, deque[Job]] = OrderedDict()
        self._held: dict[object, deque[Job]] = {}
        self._is_scheduled = self._stopped = False

    def add(self, owner: object, job: Job, is_move: bool = False) -> None:
        if self._stopped:
            return
        if owner in self._held:
            self._held[owner].append(job)
        elif is_move and owner not in self._moves and owner not in self._backlogs:
            self._moves[owner] = job
        else:
            self._backlogs.setdefault(owner, deque()).append(job)
        if not self._is_scheduled:
            self._schedule()

    def add_first(self, owner: object, job: Job) -> None:
        """From within a job of `owner`, add the rest of that job, ahead of the owner's others."""
        if not self._stopped:
            self._backlogs.setdefault(owner, deque()).appendleft(job)

    def hold(self, owner: object) -> None:
        """From within a job of `owner`, make its other jobs wait until `release`."""
        self._held[owner] = self._backlogs.pop(owner, deque())

    def release(self, owner: object, job: Job) -> None:
        """Do `job`, and then the jobs that were held."""
        for each in (job, *self._held.pop(owner)):
            self.add(owner, each)

    def stop(self) -> None:
        """Do everything that has arrived and is not held, and take no more."""
        self._stopped = True
        while self._moves or self._backlogs:
            self._run_pass()

    def _schedule(self) -> None:
        self._is_scheduled = True
        self.began = self._stopwatch()
        self._clock.call_soon(self._run_pass)

    def _run_pass(self) -> None:
        try:
            if self._moves:
                moves, self._moves = self._moves, {}
                self._run(list(moves.values()))
            if self._backlogs:
                self._run_backlogs()
        finally:
            self._is_scheduled = False
            if self._moves or self._backlogs:
                self._schedule()

    def _run_backlogs(self) -> None:
        now = self._stopwatch()
        # A server that is busy with moves gives the other jobs as long as those took, or none would get in.
        deadline = now + max(TIME_SLICE, now - self.began)
        while self._backlogs:
            owner, jobs = next(iter(self._backlogs.items()))
            job = jobs.popleft()
            if not jobs:
                del self._backlogs[owner]
            self._run([job])
            if self._stopwatch() >= deadline and len(jobs) <= MAX_BACKLOG:
                if owner in self._backlogs:
                    self._backlogs.move_to_end(owner)
                return
