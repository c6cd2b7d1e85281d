"""The desk's commands about the record: merging two names, forgetting one, and the workbook."""

import asyncio
import hmac
import logging
import secrets
import sqlite3
from collections.abc import Callable
from typing import assert_never

from tesoro_protocol.desk_commands import Download, ForgetName, MergeNames, RecordEdit
from tesoro_protocol.desk_messages import Done, Workbook
from tesoro_protocol.errors import ERROR_TEXTS, Refusal
from tesoro_protocol.messages import Error, Message
from tesoro_protocol.text import printable
from tesoro_server.core.naming import valid_name
from tesoro_server.desk.download import workbook_of
from tesoro_server.problems import NotSaved, TaskFailed
from tesoro_server.record import recorded_names
from tesoro_server.scheduling.clock import Alarm, Clock
from tesoro_server.storage.store import Store

log = logging.getLogger("tesoro")

WORKBOOK_NAME = "tesoro.xlsx"
WORKBOOK_LASTS = 300.0

Answer = Callable[[Message], None]


class RecordForDesk:
    def __init__(
        self,
        store: Store,
        clock: Clock,
        merge: Callable[[str, str], int | None],
        forget: Callable[[str], int | None],
    ) -> None:
        """`merge` and `forget` return how many games they changed."""
        self._store = store
        self._clock = clock
        self._merge = merge
        self._forget = forget
        self._writing: asyncio.Task[None] | None = None
        self._ready: tuple[str, bytes, Alarm] | None = None
        """The latest workbook's ticket and bytes, and the alarm that drops it."""

    def carry_out(self, command: RecordEdit, answer: Answer) -> None:
        """Call it between the engine's batches."""
        try:
            match command:
                case Download():
                    self._download(command.ref, answer)
                case MergeNames():
                    into = valid_name(command.into)
                    answer(
                        Done(
                            command.ref,
                            self._change(lambda name: self._merge(name, into), valid_name(command.name)),
                        )
                    )
                case ForgetName():
                    answer(Done(command.ref, self._change(self._forget, valid_name(command.name))))
                case _:
                    assert_never(command)
        except Refusal as refusal:
            answer(Error(refusal.code, refusal.text, command.ref))
        except Exception:
            log.exception("a bug in a change to the record")
            answer(Error("server_error", ERROR_TEXTS["server_error"], command.ref))

    def workbook(self, ticket: str) -> bytes | None:
        is_right = self._ready and hmac.compare_digest(
            self._ready[0].encode(), ticket.encode(errors="replace")
        )
        return self._ready[1] if self._ready and is_right else None

    async def close(self) -> None:
        self._drop_workbook()
        if self._writing:
            self._writing.cancel()
            await asyncio.wait([self._writing])

    def _change(self, change: Callable[[str], int | None], name: str) -> int:
        self._require_no_download()
        try:
            if not recorded_names.has(self._store.db, name):
                raise Refusal("no_player", "The record has nobody of that name.")
            self._drop_workbook()
            return change(name) or 0
        except (NotSaved, sqlite3.Error) as error:
            log.error("cannot change the record: %s", error)
            raise Refusal("not_written") from None

    def _require_no_download(self) -> None:
        if self._writing:
            raise Refusal("wrong_phase", "The workbook is being written. Try again when it is ready.")

    def _download(self, ref: int | None, answer: Answer) -> None:
        self._require_no_download()
        self._drop_workbook()
        self._writing = asyncio.create_task(self._write(ref, answer))

    async def _write(self, ref: int | None, answer: Answer) -> None:
        try:
            content = await workbook_of(self._store)
        except TaskFailed as error:
            log.error("cannot write the workbook for the desk: %s", error)
            answer(Error("not_written", printable(str(error)), ref))
        else:
            ticket = secrets.token_hex(16)
            self._ready = ticket, content, self._clock.call_later(WORKBOOK_LASTS, self._drop_workbook)
            answer(Workbook(f"{WORKBOOK_NAME}?ticket={ticket}", ref))
        finally:
            self._writing = None

    def _drop_workbook(self) -> None:
        if self._ready:
            self._ready[2].cancel()
            self._ready = None
