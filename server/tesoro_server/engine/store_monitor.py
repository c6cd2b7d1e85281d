"""Does the store's periodic work, and knows whether games can be saved."""

import logging
from contextlib import suppress

from tesoro_server.core.registry import Registry
from tesoro_server.problems import NotSaved, Throttle
from tesoro_server.scheduling.clock import Clock
from tesoro_server.storage.store import Store
from tesoro_server.table.table import Table

MAINTENANCE_INTERVAL = 0.5
"""With the time that a sync takes, this is the most play that a power cut can undo."""
HEALTH_CHECK_INTERVAL = 5.0


class StoreMonitor:
    """Use it only between the engine's batches, when the registry holds exactly what was saved."""

    def __init__(self, store: Store, registry: Registry, clock: Clock, throttle: Throttle) -> None:
        self.can_save = True
        self._store = store
        self._tables = registry.tables
        self._desk_values = registry.desk_values
        self._clock = clock
        self._throttle = throttle
        self._stopped = False
        self._next_health_check = clock.time()
        self._with_unattended_time = set(self._tables)
        """The codes of the tables for which the database may hold a time unattended."""
        self._alarm = clock.call_later(MAINTENANCE_INTERVAL, self._on_alarm)

    def stop(self) -> None:
        self._stopped = True
        self._alarm.cancel()
        self._maintain()
        self.save_unattended()

    def is_healthy(self) -> bool:
        """Whether games can be saved. It tries a write, since an idle server would not know otherwise."""
        now = self._clock.time()
        if self.can_save and not self._stopped and now >= self._next_health_check:
            self._next_health_check = now + HEALTH_CHECK_INTERVAL
            self._probe()
        return self.can_save

    def saving_failed(self, error: NotSaved) -> None:
        self.can_save = False
        text = "cannot save to %s (%s); games wait until that is put right"
        self._throttle.log(self._clock.time(), logging.ERROR, text, self._store.path, error)

    def saving_worked(self) -> None:
        if not self.can_save:
            self.can_save = True
            self._throttle.log(self._clock.time(), logging.WARNING, "saving works again")

    def save_unattended(self) -> None:
        """The server's downtime does not count towards closing a table, so its uptime has to be saved."""
        now, tables = self._clock.time(), self._tables.values()
        times = {
            t.code: (t.number, now - t.unattended_since) for t in tables if t.unattended_since is not None
        }
        attended = self._with_unattended_time - times.keys()
        try:
            self._store.save_unattended(
                [*times.values(), *((t.number, 0) for t in tables if t.code in attended)]
            )
        except NotSaved as error:
            self.saving_failed(error)
        else:
            self._with_unattended_time = set(times)

    def table_changed(self, code: str, table: Table | None) -> None:
        """Clear a table's saved time unattended as soon as someone is back."""
        if code in self._with_unattended_time and (table is None or table.unattended_since is None):
            with suppress(NotSaved):  # `save_unattended` tries again.
                self._store.save_unattended([(table.number, 0)] if table else [])
                self._with_unattended_time.discard(code)

    def _on_alarm(self) -> None:
        self._alarm = self._clock.call_later(MAINTENANCE_INTERVAL, self._on_alarm)
        self._maintain()

    def _maintain(self) -> None:
        try:
            self._store.maintain(self._tables.values(), self._desk_values(), self._clock.time())
        except NotSaved as error:
            self.saving_failed(error)
        else:
            if not self.can_save:
                self._probe()

    def _probe(self) -> None:
        try:
            self._store.probe()
        except NotSaved as error:
            self.saving_failed(error)
        else:
            self.saving_worked()
