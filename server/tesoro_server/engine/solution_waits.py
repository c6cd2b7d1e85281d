"""Holds a connection's commands while the first of them waits for a solution."""

from collections.abc import Callable

from tesoro_server.game.odds import Solver, Variant
from tesoro_server.scheduling.clock import Alarm, Clock
from tesoro_server.scheduling.job_queue import Job, JobQueue

LONGEST_WAIT = 20.0


class SolutionWaits:
    def __init__(self, jobs: JobQueue, clock: Clock, solver: Solver) -> None:
        self._jobs = jobs
        self._clock = clock
        self._solver = solver
        self._waiting: dict[object, tuple[Variant, Job, Alarm]] = {}

    def add(self, owner: object, variant: Variant, job: Job, give_up: Callable[[], None]) -> None:
        def time_is_up() -> None:
            del self._waiting[owner]
            self._jobs.release(owner, (lambda _now: give_up(), None))

        self._jobs.hold(owner)
        self._waiting[owner] = variant, job, self._clock.call_later(LONGEST_WAIT, time_is_up)
        self._solver.want(variant)

    def solved(self, variant: Variant) -> None:
        for owner, (wanted, job, alarm) in list(self._waiting.items()):
            if wanted == variant:
                del self._waiting[owner]
                alarm.cancel()
                self._jobs.release(owner, job)
