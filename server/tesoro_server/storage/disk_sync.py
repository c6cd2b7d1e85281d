"""Forces saves onto the disk, and from the log into the main file, in a thread of its own.

A commit only hands its pages to the system. That outlasts a crash of the server but not a power cut.
"""

import os
import sqlite3
import sys
import threading
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import ExitStack, closing
from pathlib import Path

from tesoro_server.storage import progress_file, saved_format
from tesoro_server.storage.database_file import Progress, connect, size_of, wal_of

CHECKPOINT_INTERVAL = 30.0
WAL_LIMIT = 8 * 1024 * 1024


class SaveCounter:
    """The number of the latest save. Whoever writes to the database holds `lock`."""

    def __init__(self) -> None:
        self.lock = threading.Lock()
        self.last = 0


def configure(db: sqlite3.Connection) -> None:
    db.execute("PRAGMA journal_mode=WAL")
    db.execute("PRAGMA synchronous=NORMAL")
    db.execute("PRAGMA wal_autocheckpoint=0")
    db.execute(f"PRAGMA journal_size_limit={WAL_LIMIT}")
    db.execute("PRAGMA checkpoint_fullfsync=ON")  # On macOS a plain fsync stops at the drive's cache.


def force_to_disk(descriptor: int) -> None:
    if sys.platform == "darwin":
        import fcntl

        try:
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
            return
        except OSError:  # Not every file system has it.
            pass
    os.fsync(descriptor)


class DiskSync:
    """Making one syncs everything so far. Its methods raise OSError or sqlite3.Error."""

    def __init__(self, path: Path, server_id: str, counter: SaveCounter) -> None:
        self._path = path
        self._server_id = server_id
        self._counter = counter
        self._synced = self._checkpointed = 0
        """The latest save known to be on the disk, and the latest that needs no checkpoint."""
        self._next_checkpoint = float("-inf")
        self._work: Future[None] | None = None
        with ExitStack() as stack:
            self._db = stack.enter_context(closing(connect(path)))
            configure(self._db)
            self._restart_wal()
            # SQLite keeps no lock on the log, so closing this descriptor lifts none.
            self._wal = stack.enter_context(wal_of(path).open("rb+", buffering=0))
            self._sync_wal()
            self._thread = stack.enter_context(ThreadPoolExecutor(1, "disk-sync"))
            self._open = stack.pop_all()

    def start_due_work(self, now: float) -> None:
        """Return at once, having set the thread going if anything changed. Raises its last failure."""
        if self._work is not None and not self._work.done():
            return
        failure = self._work.exception() if self._work else None
        wal_is_full = size_of(wal_of(self._path)) > WAL_LIMIT
        is_behind = self._counter.last > self._checkpointed and now >= self._next_checkpoint
        self._work = None
        if failure or wal_is_full or is_behind:
            self._next_checkpoint = now + CHECKPOINT_INTERVAL
            self._work = self._thread.submit(self._checkpoint)
        elif self._counter.last > self._synced:
            self._work = self._thread.submit(self._sync_wal)
        if failure:
            raise failure

    def wait(self) -> None:
        """Block until the thread is idle."""
        wait([self._work] if self._work else [])

    def close(self) -> None:
        self._open.close()

    def _sync_wal(self) -> None:
        last = self._counter.last
        force_to_disk(self._wal.fileno())
        progress_file.write(self._path, Progress(self._server_id, last))
        self._synced = last

    def _checkpoint(self) -> None:
        self._restart_wal()
        self._sync_wal()

    def _restart_wal(self) -> None:
        """Empty the log into the main file, and begin it anew with a save that changes no table.

        The first write to an emptied log syncs its header, and that must not fall to a move. This save
        is also in the log alone, so the progress file shows whenever the whole log has been lost.
        Saves wait meanwhile: before SQLite 3.51.3, a checkpoint can lose a commit made beside it.
        """
        counter = self._counter
        with counter.lock:
            self._db.execute("PRAGMA wal_checkpoint(PASSIVE)")
            self._db.execute(*saved_format.set_last_save(counter.last + 1))
            self._checkpointed = counter.last = counter.last + 1
