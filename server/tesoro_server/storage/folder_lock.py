"""Keeps a second server out of a data folder, since two could write one WAL database unnoticed."""

import os
import sys
from pathlib import Path

from filelock import ReadWriteLock, Timeout

from tesoro_server.problems import DataInUse


class FolderLock:
    """This kind of lock is SQLite's, which every release has taken. It ends with the process."""

    def __init__(self, folder: Path) -> None:
        """Make the folder if need be. Raises DataInUse, OSError or sqlite3.Error."""
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        self._path = folder / "tesoro.lock"
        if self._path.exists() and self._path.stat().st_size:
            os.truncate(self._path, 0)  # SQLite cannot lock a file of junk.
        try:
            self._lock = ReadWriteLock(self._path, is_singleton=False)
            self._lock.acquire_write(blocking=False)
        except Timeout:
            raise DataInUse(
                f"Another Tesoro server is using {folder}.", "Stop it, or give this one another with --data."
            ) from None
        self._locked_file = self._path.stat()

    def is_in_place(self) -> bool:
        """False once the locked file has been deleted or moved, since it then keeps nobody out."""
        if sys.platform == "win32":  # It lets nobody do either to an open file.
            return True
        return self._path.exists() and os.path.samestat(self._locked_file, self._path.stat())

    def close(self) -> None:
        self._lock.close()
