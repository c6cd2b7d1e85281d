"""The SQLite database that tables are saved in."""

import logging
import os
import sqlite3
from collections.abc import Iterable, Mapping, Sequence
from contextlib import ExitStack, closing, suppress
from pathlib import Path

from tesoro_server.core.table import Table
from tesoro_server.problems import DataInUse, DataUnreadable, StartupError
from tesoro_server.storage import saved_format

log = logging.getLogger("tesoro")

FILE_NAME = "tesoro.db"
_Statement = tuple[str, Sequence[object]]
_SET_MOVES = "UPDATE moves SET moves = ? WHERE number = ?"
_LOAD = (
    "SELECT number, CAST(setup AS BLOB), CAST(moves AS BLOB), coalesce(CAST(seconds AS REAL), 0) "
    "FROM tables LEFT JOIN moves USING (number) LEFT JOIN pauses USING (number) ORDER BY number"
)


class NotSaved(Exception):
    """The database could not be written, and is as it was."""


class Store:
    """A data folder, locked for one server. Opening it may raise StartupError, and then changes no file."""

    def __init__(self, folder: Path | None) -> None:
        """With no folder, the games are kept in memory and end with the server."""
        self.path = None if folder is None else folder / FILE_NAME
        with ExitStack() as stack:
            try:
                if self.path is None:
                    version, self._db = 0, sqlite3.connect(":memory:", isolation_level=None)
                else:
                    self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
                    self._lock(stack, self.path.parent)
                    version, self._db = self._inspect(), _connect(self.path)
                stack.enter_context(closing(self._db))
                self._cursor = self._db.cursor()
                self._set_up(version)
                self.server_id: str = self._db.execute("SELECT id FROM server").fetchone()[0]
            except (OSError, sqlite3.Error) as error:
                cause = error.strerror if isinstance(error, OSError) else error
                raise StartupError(
                    f"Cannot keep games in {folder}: {cause}.",
                    "Make room there or fix its permissions, or choose another folder with --data.",
                ) from None
            self._open = stack.pop_all()

    def close(self) -> None:
        self._open.close()

    @staticmethod
    def _lock(stack: ExitStack, folder: Path) -> None:
        # Two servers could write one WAL database unnoticed. The lock is on a file of its own, so that
        # a backup can still read the games, and the system lifts it however this process ends.
        lock = stack.enter_context(closing(_connect(folder / "tesoro.lock")))
        try:
            lock.execute("PRAGMA journal_mode=OFF")
            lock.execute("BEGIN EXCLUSIVE")
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                raise
            raise DataInUse(
                f"Another Tesoro server is using {folder}.", "Stop it, or give this one another with --data."
            ) from None

    def _inspect(self) -> int:
        """The saved format's version. Read-only, as closing a writer would fold the WAL into the file."""
        if self.path is None or not self.path.exists():
            return 0
        advice = "Restore a backup, move it away, or choose another folder with --data."
        try:
            read_only = f"{self.path.resolve().as_uri()}?mode=ro"
            with closing(sqlite3.connect(read_only, uri=True, timeout=1)) as db:
                version: int = db.execute("PRAGMA user_version").fetchone()[0]
                if not version and not db.execute("SELECT 1 FROM sqlite_master").fetchone():
                    return 0
                if (
                    db.execute("PRAGMA application_id").fetchone()[0] != saved_format.APPLICATION_ID
                    or version < 1
                ):
                    raise DataUnreadable(
                        f"{self.path} is not a Tesoro database. It was left untouched.", advice
                    )
                if version > len(saved_format.MIGRATIONS):
                    raise DataUnreadable(
                        f"{self.path} was saved by a newer Tesoro (format {version}; this one reads up to "
                        f"{len(saved_format.MIGRATIONS)}). It was left untouched.",
                        "Upgrade, or choose another folder with --data.",
                    )
                if db.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
                    raise sqlite3.DatabaseError("it fails SQLite's check")
                db.execute(f"{_LOAD} LIMIT 0")
                (server_id,) = db.execute("SELECT id FROM server").fetchone() or (None,)
                if not (isinstance(server_id, str) and server_id.isascii() and server_id.isalnum()):
                    raise sqlite3.DatabaseError("it has no server id")
        except (sqlite3.DatabaseError, UnicodeDecodeError) as error:
            code = getattr(error, "sqlite_errorcode", 0) & 0xFF
            if code == sqlite3.SQLITE_BUSY:
                raise DataInUse(
                    f"Another program has locked {self.path}.",
                    "Close it, or choose another folder with --data.",
                ) from None
            cannot_open = (
                sqlite3.SQLITE_CANTOPEN,
                sqlite3.SQLITE_IOERR,
                sqlite3.SQLITE_FULL,
                sqlite3.SQLITE_READONLY,
            )
            if code in cannot_open:
                raise
            raise DataUnreadable(f"{self.path} is damaged: {error}. It was left untouched.", advice) from None
        return version

    def _set_up(self, version: int) -> None:
        db = self._db
        db.execute("PRAGMA page_size=1024")  # Every commit writes at least a page.
        db.execute("PRAGMA journal_mode=WAL")
        db.execute("PRAGMA synchronous=NORMAL")
        db.execute("PRAGMA wal_autocheckpoint=4000")
        db.execute("PRAGMA journal_size_limit=8388608")
        if version < len(saved_format.MIGRATIONS):
            db.execute("BEGIN")
            for migration in saved_format.MIGRATIONS[version:]:
                for statement in migration:
                    db.execute(statement)
            db.execute(f"PRAGMA application_id={saved_format.APPLICATION_ID}")
            db.execute(f"PRAGMA user_version={len(saved_format.MIGRATIONS)}")
            db.execute("COMMIT")

    def load(self, now: float) -> tuple[list[Table], int]:
        """Every readable table, and the next unused number. An unreadable row is left where it is."""
        tables: dict[str, Table] = {}
        seated: set[str] = set()
        number = 0
        for number, setup, moves, unattended_for in self._db.execute(_LOAD):
            try:
                table = saved_format.table_from(number, setup, moves, now - unattended_for)
                ids = {seat.id for seat in table.seats}
                if len(ids) < len(table.seats) or ids & seated:
                    raise ValueError("one of its players has two seats")
                if tables.setdefault(table.code, table) is not table:
                    raise ValueError("an older table has its code")
                seated |= ids
            except ValueError as error:
                log.error(
                    "table %d is unreadable, and stays in the database unplayed: %r", number, str(error)
                )
        return list(tables.values()), number + 1

    def save(self, whole: Mapping[int, Table | None], moved: Mapping[int, Table]) -> None:
        """Write all of these, deleting each None, or write nothing and raise NotSaved."""
        statements: list[_Statement] = []
        for number, table in whole.items():
            if table is None:
                statements += [
                    (f"DELETE FROM {name} WHERE number = ?", (number,))
                    for name in ("tables", "moves", "pauses")
                ]
            else:
                statements.append(
                    ("REPLACE INTO tables VALUES (?, ?)", (number, saved_format.setup_of(table)))
                )
                statements.append(
                    ("REPLACE INTO moves VALUES (?, ?)", (number, saved_format.moves_of(table)))
                )
        for number, table in moved.items():
            statements.append((_SET_MOVES, (saved_format.moves_of(table), number)))
        self._commit(statements)

    def save_unattended(self, pauses: Iterable[tuple[int, float]]) -> None:
        """Note for how many seconds of the server's running each of these tables has been unattended."""
        self._commit([("REPLACE INTO pauses VALUES (?, ?)", pause) for pause in pauses])

    def probe(self) -> None:
        """Raise NotSaved unless there is room for a good few moves."""
        self._commit([("UPDATE server SET probe = randomblob(8192)", ())])
        self._commit([("UPDATE server SET probe = NULL", ())])

    def _commit(self, statements: Sequence[_Statement]) -> None:
        db = self._cursor
        try:
            if len(statements) == 1:
                db.execute(*statements[0])
            elif statements:
                db.execute("BEGIN")
                for statement in statements:
                    db.execute(*statement)
                db.execute("COMMIT")
        except sqlite3.Error as error:
            raise NotSaved(str(error)) from None
        finally:
            if self._db.in_transaction:  # A full disk rolls back by itself; other failures do not.
                with suppress(sqlite3.Error):
                    db.execute("ROLLBACK")


def _connect(path: Path) -> sqlite3.Connection:
    # SQLite gives the -wal and -shm files this file's permissions. An existing file is not opened
    # here, since closing any descriptor of it would lift this process's locks on it.
    with suppress(FileExistsError):
        os.close(os.open(path, os.O_CREAT | os.O_EXCL | os.O_WRONLY, 0o600))
    for suffix in ("", "-wal", "-shm"):
        with suppress(FileNotFoundError):
            path.with_name(path.name + suffix).chmod(0o600)
    return sqlite3.connect(path, isolation_level=None, timeout=0)
