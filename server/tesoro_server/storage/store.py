"""Saves tables and the record in a SQLite database, and loads them."""

import logging
import sqlite3
from collections.abc import Callable, Container, Iterable, Sequence
from contextlib import ExitStack, suppress
from functools import partial
from pathlib import Path
from typing import TypeVar

from tesoro_server.core.changes import Changes, DeskValue, SavedDesk
from tesoro_server.identity import Identity
from tesoro_server.problems import NotSaved, StartupError, cause_of
from tesoro_server.record import people, record_copy, recorded_games, recorded_tournaments, stars
from tesoro_server.storage import database_file, record_source, saved_desk, saved_format, set_aside
from tesoro_server.storage.data_folder import DataFolder
from tesoro_server.storage.disk_sync import SaveCounter
from tesoro_server.storage.saved_format import Statement
from tesoro_server.table.table import Table

log = logging.getLogger("tesoro")

T = TypeVar("T")

_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
_PASSING_ERRORS = (sqlite3.SQLITE_FULL, sqlite3.SQLITE_BUSY)


def _is_erasing(db: sqlite3.Connection) -> bool:
    return bool(db.execute("SELECT erasing FROM server").fetchone()[0])


def _change_record(changes: Changes, ended: float, db: sqlite3.Connection) -> None:
    recorded_games.add_all(
        db, [recorded_games.of_match(played, ended, at) for played, at in changes.finished]
    )
    for tournament in changes.tournaments:
        recorded_tournaments.put(db, tournament, ended)
    for earned in changes.earned:
        stars.add(db, earned)
    for who in changes.renamed:
        people.rename(db, who)
    for edit in changes.record_edits:
        edit(db)


class Store:
    """Opening one may raise StartupError, and then no saved game has been touched."""

    def __init__(self, folder: Path | None) -> None:
        """With no folder, the games are kept in memory and end with the server."""
        self._counter = SaveCounter()
        self._refusal: str | None = None
        """Why a save would not last just now, even if SQLite accepted it."""
        try:
            self._folder = None if folder is None else DataFolder(folder, self._counter)
        except (OSError, sqlite3.Error) as error:
            raise StartupError(
                f"Cannot keep games in {folder}: {cause_of(error)}.",
                "Make room there or fix its permissions, or choose another folder with --data.",
            ) from None
        self.db = self._folder.db if self._folder else database_file.in_memory()
        """For reading the record. It is another connection after the database has been saved anew."""
        self._cursor = self.db.cursor()
        self.server_id: str = self.db.execute("SELECT id FROM server").fetchone()[0]
        self.path = self._folder.path if self._folder else None
        self.last_written = self._folder.last_written if self._folder else None
        """When an earlier server last wrote here, in Unix seconds."""
        self.found_loss = self._folder is not None and self._folder.found_loss
        """Whether opening or loading logged that something saved is gone."""
        if _is_erasing(self.db):
            log.warning("a name that was to be forgotten may still be in %s; forget it again", folder)

    def close(self) -> None:
        (self._folder or self.db).close()

    def load(self, now: float) -> tuple[list[Table], int]:
        """Every readable table, and the next unused number. An unreadable row is left where it is."""
        tables: dict[str, Table] = {}
        seated: set[str] = set()
        number = 0
        for row in map(saved_format.Row._make, self.db.execute(saved_format.SELECT_ROWS)):
            number = row.number
            try:
                table = saved_format.table_from(row, now, self._find)
                ids = {seat.id for seat in table.seats}
                if len(ids) < len(table.seats) or ids & seated:
                    raise ValueError("one of its players has two seats")
                if tables.setdefault(table.code, table) is not table:
                    raise ValueError("an older table has its code")
                seated |= ids
            except ValueError as error:
                self.found_loss = True
                log.error(
                    "table %d is unreadable, and stays in the database unplayed: %r", number, str(error)
                )
        return list(tables.values()), number + 1

    def _find(self, identity: int) -> Identity:
        with suppress(sqlite3.DatabaseError):
            if who := people.find(self.db, identity):
                return who
        self.found_loss = True
        log.error("a player's name is unreadable, and shows as ? until they are back")
        return people.lost(identity)

    def load_desk(self) -> SavedDesk:
        saved, found_loss = saved_desk.load(self.db.execute(saved_desk.SELECT_ROWS).fetchall(), self._find)
        self.found_loss |= found_loss
        return saved

    def save(self, changes: Changes, wall_time: float) -> None:
        """Write all of these changes in one commit, or write nothing and raise NotSaved."""
        counter = self._counter
        with counter.lock:
            this_save = counter.last + 1
            statements: list[Statement] = []
            for number, table in changes.saves.items():
                if table is None:
                    statements += saved_format.delete_table(number)
                else:
                    statements += saved_format.put_table(table, this_save)
            for table in changes.moves.values():
                statements.append(saved_format.put_moves(table, this_save))
            if changes.desk:
                statements += saved_desk.put(changes.desk.items())
            # Every save leaves its number: in the rows of its tables if it can, as that writes a page less.
            if not (changes.moves or changes.saves) or None in changes.saves.values():
                statements.append(saved_format.set_last_save(this_save))
            if changes.affects_the_record:
                self._transact(statements, partial(_change_record, changes, wall_time))
            else:
                self._commit(statements)
            counter.last = this_save

    def change_record(self, change: Callable[[sqlite3.Connection], T]) -> T:
        """Make a change in a commit of its own, or none of it and raise NotSaved."""
        counter = self._counter
        with counter.lock:
            result = self._transact([saved_format.set_last_save(counter.last + 1)], change)
            counter.last += 1
        return result

    def record_missing_games(self, tables: list[Table], ended: float) -> None:
        """Add the games that ended at these tables before there was a record. A failure is only logged."""
        try:
            if games := record_source.missing_games(self.db, tables, ended):
                self.change_record(partial(recorded_games.add_all, games=games))
        except NotSaved as error:
            log.error("cannot add the finished games at the saved tables to the record: %s", error)
        except sqlite3.DatabaseError as error:
            self.reading_failed(error)

    def copy_records(self, folders: Iterable[Path]) -> None:
        """Add the records of these data folders, leaving out any that cannot be read."""
        with ExitStack() as stack:
            sources = []
            for folder in folders:
                try:
                    sources.append(stack.enter_context(record_source.open_record(folder)))
                except (StartupError, OSError, sqlite3.Error) as error:
                    log.warning("the record in %s is left out: %s", folder, cause_of(error))
            record_copy.copy(sources, self.db)

    def drop_unused_identities(self, in_use: Callable[[], Container[int]]) -> None:
        """Take out the names of those who have gone and are not in the record. It may be left undone."""
        with suppress(NotSaved, sqlite3.DatabaseError):
            outside = people.outside_record(self.db)
            used = in_use() if outside else ()
            if unused := [(identity,) for identity in outside if identity not in used]:
                self.change_record(lambda db: db.executemany("DELETE FROM identities WHERE id = ?", unused))

    def has_name(self, name: str) -> bool:
        """Raises NotSaved if the record is too damaged to tell, since it cannot be changed then either."""
        try:
            return people.has(self.db, name)
        except sqlite3.Error as error:
            self._note_damage(error)
            raise NotSaved(str(error)) from None

    def erase_traces(self, name: str) -> list[Path] | None:
        """Clear the folder's files of a name that the tables and the record no longer have. Raises NotSaved.

        Returns the copies set aside that are too damaged to be cleared. With none of those, it returns None
        unless a name was being forgotten.
        """
        was_erasing = _is_erasing(self.db)
        stuck = []
        if self._folder:
            self.change_record(lambda db: set_aside.delete_unreadable_with(db, name))
            try:
                self._folder.compact()
            except (OSError, sqlite3.Error) as error:
                raise NotSaved(cause_of(error)) from None
            stuck = set_aside.forget(self._folder.path.parent, name)
        if not stuck:
            self.change_record(lambda db: db.execute("UPDATE server SET erasing = 0"))
        return stuck if stuck or was_erasing else None

    def reading_failed(self, error: sqlite3.Error) -> None:
        log.error("cannot read the record: %s", error)
        self._note_damage(error)

    def _note_damage(self, error: sqlite3.Error) -> None:
        """The record is not checked at the start, so damage to it shows late. `maintain` then saves anew."""
        if self._folder and database_file.error_code(error) in _DAMAGE:
            self._folder.mark_damaged()

    def save_unattended(self, times: Sequence[tuple[int, float]]) -> None:
        """Note for how many seconds of the server's running each of these tables has been unattended."""
        if times:
            with self._counter.lock:
                self._commit([saved_format.put_unattended(*entry) for entry in times])

    def probe(self) -> None:
        """Raise NotSaved unless there is room for a good few moves."""
        with self._counter.lock:
            self._commit([("UPDATE server SET probe = randomblob(8192)", ())])
            self._commit([("UPDATE server SET probe = NULL", ())])

    def maintain(
        self, tables: Iterable[Table], desk: Iterable[tuple[str, DeskValue | None]], now: float
    ) -> None:
        """Call this twice a second with all that is saved, to keep the saves safe. Raises NotSaved.

        It starts a sync if one is due, and saves the tables anew if the database's files are gone.
        """
        if self._folder is None:
            return
        try:
            self._folder.keep_locked()
            if not (self._folder.is_intact() and self._sync_works(self._folder, now)):
                this_save = self._counter.last
                rows = [row for table in tables for row in saved_format.put_table(table, this_save)]
                self._folder.rebuild([*rows, *saved_desk.put(desk), saved_format.set_last_save(this_save)])
                self.db, self._cursor = self._folder.db, self._folder.db.cursor()
        except (StartupError, OSError, sqlite3.Error) as error:
            self._refusal = cause_of(error)
            raise NotSaved(self._refusal) from None
        self._refusal = None

    def wait_for_sync(self) -> None:
        """Block until the sync that `maintain` started, if any, is over."""
        if self._folder is not None:
            self._folder.sync.wait()

    @staticmethod
    def _sync_works(folder: DataFolder, now: float) -> bool:
        """False if a sync failed in a way that may have lost pages, which trying again would hide."""
        try:
            folder.sync.start_due_work(now)
        except (OSError, sqlite3.Error) as error:
            if database_file.error_code(error) in _PASSING_ERRORS:
                raise
            log.error("cannot force saves onto the disk: %s", cause_of(error))
            return False
        return True

    def _commit(self, statements: Sequence[Statement]) -> None:
        if len(statements) != 1 or self._refusal is not None:
            self._transact(statements, lambda _db: None)
            return
        try:
            self._cursor.execute(*statements[0])  # It is a transaction by itself, and a cheaper one.
        except sqlite3.Error as error:
            self._note_damage(error)
            raise NotSaved(str(error)) from None

    def _transact(self, statements: Sequence[Statement], then: Callable[[sqlite3.Connection], T]) -> T:
        if self._refusal is not None:
            raise NotSaved(self._refusal)
        db = self._cursor
        try:
            db.execute("BEGIN")
            for statement in statements:
                db.execute(*statement)
            result = then(self.db)
            db.execute("COMMIT")
            return result
        except sqlite3.Error as error:
            self._note_damage(error)
            raise NotSaved(str(error)) from None
        finally:
            if self.db.in_transaction:  # A full disk rolls back by itself; other failures do not.
                with suppress(sqlite3.Error):
                    db.execute("ROLLBACK")
