"""One server's data folder: opening it, telling what it has lost, and filling it again if it is deleted."""

import logging
import os
import sqlite3
import sys
from collections.abc import Callable, Iterable
from contextlib import ExitStack, closing, suppress
from functools import partial
from pathlib import Path

from tesoro_server.problems import StartupError
from tesoro_server.record import record_copy
from tesoro_server.storage import database_file, disk_sync, progress_file, schema, set_aside
from tesoro_server.storage.database_file import FILE_NAME, PAGE_SIZE, Progress, files_of, size_of, wal_of
from tesoro_server.storage.disk_sync import WAL_LIMIT, DiskSync, SaveCounter
from tesoro_server.storage.folder_lock import FolderLock
from tesoro_server.storage.saved_format import Statement

log = logging.getLogger("tesoro")


def _watch(file: Path, stack: ExitStack) -> Callable[[], os.stat_result]:
    if sys.platform != "win32":
        return file.stat
    # Windows lets nobody delete or move an open file, so it need not be opened anew for each look.
    # Wine would keep a descriptor for each, until none was left.
    return partial(os.fstat, stack.enter_context(file.open("rb", buffering=0)).fileno())


class DataFolder:
    """Its methods raise StartupError, OSError or sqlite3.Error."""

    def __init__(self, folder: Path, counter: SaveCounter) -> None:
        self.path = folder / FILE_NAME
        self.found_loss = False
        self._counter = counter
        self._seen: dict[Path, os.stat_result] = {}
        """Each of the open database's files, as it last was."""
        self._is_set_aside = False
        """True between the tries of one rebuild, so that they do not each leave a copy."""
        self._rescued: sqlite3.Connection | None = None
        """The record, from when a rebuild begins until one works."""
        self._compacted_size = float("inf")
        self._lock = FolderLock(folder)
        try:
            self.last_written = database_file.last_written(self.path)
            self.server_id, counter.last = self._find_or_make_database()
            # A draft left by a crash holds names, and forgetting would not reach it.
            database_file.remove_draft(self.path)
            self._open_database()
        except BaseException:
            self._lock.close()
            raise

    def close(self) -> None:
        self._open.close()
        self._lock.close()

    def is_intact(self) -> bool:
        """Whether the open files are still those that a restart would find. SQLite would never notice."""
        for file, before in self._seen.items():
            try:
                now = self._seen[file] = self._stat[file]()
            except OSError:
                now = None
            # The log shrinks only to its limit, and the main file only when it is compacted.
            least = min(before.st_size, self._compacted_size if file == self.path else WAL_LIMIT)
            if now is None or not os.path.samestat(before, now) or now.st_size < least:
                self._seen = {}
                break
        return bool(self._seen)

    def mark_damaged(self) -> None:
        self._seen = {}

    def compact(self) -> None:
        """Write the file anew and empty the log, so that neither holds a trace of what was deleted."""
        self.sync.wait()
        if not self.is_intact():
            raise sqlite3.OperationalError("the database is being saved anew")
        with self._counter.lock:
            self.db.execute("VACUUM")
            self._compacted_size = PAGE_SIZE * self.db.execute("PRAGMA page_count").fetchone()[0]
            is_busy = self.db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]
            self._seen[wal_of(self.path)] = self._stat[wal_of(self.path)]()
        if is_busy:
            raise sqlite3.OperationalError("another program is reading the database")

    def keep_locked(self) -> None:
        if not self._lock.is_in_place():
            old, self._lock = self._lock, FolderLock(self.path.parent)
            old.close()

    def rebuild(self, rows: Iterable[Statement]) -> None:
        """Go on in a new database of these rows, and of all that can still be read of the record.

        Whatever was in its place is kept under another name.
        """
        self._seen = {}
        if self._rescued is None:
            self._rescued = database_file.in_memory()
            if not record_copy.copy([self.db], self._rescued):
                log.error(
                    "the record in %s cannot be read in full, so games may be missing from it", self.path
                )
        draft = database_file.write_draft(self.path, self.server_id, rows, self._rescued)
        self._open.close()
        if not self._is_set_aside and (size_of(self.path) or size_of(wal_of(self.path))):
            log.warning("what was found at %s is kept as %s", self.path, set_aside.make(self.path).name)
        self._is_set_aside = True
        database_file.put_in_place(draft, self.path)
        self._open_database()
        self._rescued.close()
        self._is_set_aside, self._rescued, self._compacted_size = False, None, float("inf")
        log.warning("%s was deleted or damaged while in use, so every game was saved again", self.path)

    def _find_or_make_database(self) -> Progress:
        path = self.path
        noted, found = progress_file.read(path), database_file.inspect(path)
        if found is None:
            if noted or path.exists():
                self._report_loss("%s is empty or missing, so any games that it held are lost", path)
            database_file.put_in_place(database_file.write_draft(path, noted and noted.server_id), path)
            found = database_file.inspect(path)
            assert found is not None
        elif noted and noted.server_id != found.server_id:
            log.warning("%s is not the database last used in its folder; it has another server's id", path)
        elif noted and noted.last_save > found.last_save:
            found = self._with_or_without_log(found)
            self._report_loss(
                "%s ends at save %d of %d, so its latest changes may be lost: "
                "%s was deleted or damaged, unless a backup has just been restored",
                *(path, found.last_save, noted.last_save, wal_of(path).name),
            )
        return found

    def _with_or_without_log(self, found: Progress) -> Progress:
        if not size_of(wal_of(self.path)):
            return found
        log.warning("what was found at %s is kept as %s", self.path, set_aside.make(self.path).name)
        # The sound start of a damaged log would undo later saves that had reached the main file.
        with suppress(StartupError, sqlite3.Error):
            alone = database_file.inspect(self.path, without_wal=True)
            if alone and alone.last_save > found.last_save:
                wal_of(self.path).unlink()
                return alone
        return found

    def _report_loss(self, text: str, *args: object) -> None:
        self.found_loss = True
        log.error(text, *args)

    def _open_database(self) -> None:
        with ExitStack() as stack:
            self.db = stack.enter_context(closing(database_file.connect(self.path)))
            disk_sync.configure(self.db)
            schema.upgrade(self.db)
            self.sync = stack.enter_context(closing(DiskSync(self.path, self.server_id, self._counter)))
            self._stat = {file: _watch(file, stack) for file in files_of(self.path)}
            self._seen = {file: stat() for file, stat in self._stat.items()}
            self._open = stack.pop_all()
