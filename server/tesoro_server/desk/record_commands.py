"""The desk's commands about the record: merging two names, forgetting one, and the workbook."""

import asyncio
import hmac
import logging
import secrets
import sqlite3
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple, assert_never

from tesoro_protocol.desk_commands import Download, ForgetName, MergeNames, RecordEdit
from tesoro_protocol.desk_messages import Done, Workbook
from tesoro_protocol.errors import ERROR_TEXTS, Refusal
from tesoro_protocol.messages import Error, Message
from tesoro_protocol.record_messages import FORGOTTEN
from tesoro_protocol.text import printable
from tesoro_server.core.identities import Identities
from tesoro_server.core.naming import among, name_from_desk, valid_name
from tesoro_server.core.registry import Registry
from tesoro_server.desk import download
from tesoro_server.problems import NotSaved, TaskFailed
from tesoro_server.record import people
from tesoro_server.scheduling.clock import Alarm, Clock
from tesoro_server.storage.store import Store

log = logging.getLogger("tesoro")

WORKBOOK_NAME = "tesoro.xlsx"
WORKBOOK_LASTS = 300.0

Answer = Callable[[Message], None]


class Forgotten(NamedTuple):
    games: int | None
    """In how many recorded games the name was. None if there was nothing to forget."""
    stuck: list[Path]
    """Copies set aside that are too damaged to be changed, and may still hold the name."""


class RecordForDesk:
    """Call its methods between the engine's batches."""

    def __init__(
        self,
        store: Store,
        clock: Clock,
        registry: Registry,
        identities: Identities,
        commit: Callable[[Callable[[float], None]], None],
    ) -> None:
        """`commit` decides, saves and announces some work, or raises NotSaved."""
        self._store = store
        self._clock = clock
        self._registry = registry
        self._identities = identities
        self._commit = commit
        download.remove_leftovers(store)
        self._writing: asyncio.Task[None] | None = None
        self._ready: tuple[str, bytes, Alarm] | None = None
        """The latest workbook's ticket and bytes, and the alarm that drops it."""

    def carry_out(self, command: RecordEdit, answer: Answer) -> None:
        try:
            if self._writing:
                raise Refusal("wrong_phase", "The workbook is being written. Try again when it is ready.")
            match command:
                case Download():
                    self.drop_workbook()
                    self._writing = asyncio.create_task(self._write(command, answer))
                case MergeNames():
                    games = self.merge(valid_name(command.name), name_from_desk(command.into))
                    answer(_done(command.ref, games))
                case ForgetName():
                    answer(_done(command.ref, *self.forget(valid_name(command.name))))
                case _:
                    assert_never(command)
        except Refusal as refusal:
            answer(Error(refusal.code, refusal.text, command.ref))
        except (NotSaved, sqlite3.Error) as error:
            log.error("cannot change the record: %s", error)
            answer(Error("not_written", ERROR_TEXTS["not_written"], command.ref))
        except Exception:
            log.exception("a bug in a change to the record")
            answer(Error("server_error", ERROR_TEXTS["server_error"], command.ref))

    def merge(self, name: str, into: str) -> int | None:
        """Returns how many games went over, or None if nobody has that name. Raises NotSaved."""
        games: list[int] = []

        def work(now: float) -> None:
            staying = self._identities.merge(name, into, now)
            self._registry.changes.record_edits.append(
                lambda db: games.append(people.merge(db, name, into, staying))
            )

        if not self._is_known(name):
            return None
        self._commit(work)
        return games[0]

    def forget(self, name: str) -> Forgotten:
        """Take a name out of memory, the database and the folder's other files.

        Raises NotSaved, and then some of the files may hold it until this is called again.
        """
        games: list[int] = []

        def erase(db: sqlite3.Connection) -> None:
            games.append(people.forget(db, name))
            db.execute("UPDATE server SET erasing = 1")

        def work(now: float) -> None:
            self._identities.forget(name, now)
            self._registry.changes.record_edits.append(erase)

        if self._is_known(name):
            self._commit(work)
        stuck = self._store.erase_traces(name)
        return Forgotten(None if stuck is None else sum(games), stuck or [])

    def _is_known(self, name: str) -> bool:
        names = [
            *(who.name for who in self._registry.identities().values()),
            *self._registry.settings.class_list,
        ]
        return name != FORGOTTEN and (self._store.has_name(name) or among(tuple(names), name) is not None)

    def workbook(self, ticket: str) -> bytes | None:
        is_right = self._ready and hmac.compare_digest(
            self._ready[0].encode(), ticket.encode(errors="replace")
        )
        return self._ready[1] if self._ready and is_right else None

    async def close(self) -> None:
        self.drop_workbook()
        if self._writing:
            self._writing.cancel()
            await asyncio.wait([self._writing])

    async def _write(self, command: Download, answer: Answer) -> None:
        ref = command.ref
        try:
            content = await download.workbook_of(self._store, command.language)
        except TaskFailed as error:
            log.error("cannot write the workbook for the desk: %s", error)
            answer(Error("not_written", printable(str(error)), ref))
        else:
            ticket = secrets.token_hex(16)
            self._ready = ticket, content, self._clock.call_later(WORKBOOK_LASTS, self.drop_workbook)
            answer(Workbook(f"{WORKBOOK_NAME}?ticket={ticket}", ref))
        finally:
            self._writing = None

    def drop_workbook(self) -> None:
        if self._ready:
            self._ready[2].cancel()
            self._ready = None


def _done(ref: int | None, games: int | None, stuck: list[Path] | None = None) -> Message:
    if stuck:
        files = tuple(path.name for path in stuck)
        text = f"Too damaged to change, and may still hold the name: {', '.join(files)}. Delete these."
        return Error("not_erased", text, ref, files=files)
    return Error("no_player", "Nobody here has that name.", ref) if games is None else Done(ref, games)
