"""Keeps a second server out of a data folder, since two could write one WAL database unnoticed."""

import os
import sqlite3
from contextlib import ExitStack, closing
from pathlib import Path

from tesoro_server.problems import DataInUse
from tesoro_server.storage.database_file import connect


class FolderLock:
    """It is on a file of its own, so that a backup can still read the games.

    The system lifts it however this process ends.
    """

    def __init__(self, folder: Path) -> None:
        """Make the folder if need be. Raises DataInUse, OSError or sqlite3.Error."""
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        self._path = folder / "tesoro.lock"
        try:
            self._db = self._acquire()
        except sqlite3.DatabaseError:
            os.truncate(self._path, 0)  # The file should be empty, so whatever is in it is junk.
            self._db = self._acquire()
        self._locked_file = self._path.stat()

    def _acquire(self) -> sqlite3.Connection:
        with ExitStack() as stack:
            db = stack.enter_context(closing(connect(self._path)))
            try:
                db.execute("PRAGMA journal_mode=OFF")
                db.execute("BEGIN EXCLUSIVE")
            except sqlite3.OperationalError as error:
                if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                    raise
                raise DataInUse(
                    f"Another Tesoro server is using {self._path.parent}.",
                    "Stop it, or give this one another with --data.",
                ) from None
            stack.pop_all()
            return db

    def is_in_place(self) -> bool:
        """False once the locked file has been deleted or moved, since it then keeps nobody out."""
        try:
            return os.path.samestat(self._locked_file, self._path.stat())
        except OSError:
            return False

    def close(self) -> None:
        self._db.close()
