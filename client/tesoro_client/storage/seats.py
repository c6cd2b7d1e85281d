"""Saved seats: a file for each token, kept by server id, and locked while a client is using it."""

import hashlib
import time
from collections.abc import Callable, Collection, Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Any

import msgspec
from filelock import BaseFileLock, FileLock, Timeout
from msgspec import Struct

from tesoro_client.model.play_options import HOSTED
from tesoro_client.storage import files
from tesoro_client.storage.settings import Settings
from tesoro_protocol.record_messages import FORGOTTEN
from tesoro_protocol.text import fold, printable, tidy_name

FORMAT = 1
OFFERED_FOR = 30 * 24 * 3600


class SavedGuest(Struct, frozen=True):
    """Someone else at the same keyboard."""

    name: str
    token: str

    def __repr__(self) -> str:
        return f"SavedGuest({self.name!r})"


class SavedSeat(Struct, frozen=True, kw_only=True):
    format: int
    server: str
    name: str
    token: str
    unnamed: bool = False
    given_name: str | None = None
    """What the server calls the player in place of `name`."""
    password: str | None = None
    guests: tuple[SavedGuest, ...] = ()
    address: str = ""
    """Where the server was last reached."""
    dialled: str = ""
    """What the player typed, which differs once the server has moved."""
    on_lan: bool = False
    """Whether the server may be looked for by mDNS if it is not at `address`."""
    tls_ca: str | None = None
    place: str | None = None
    """The folder of the embedded server, for a game hosted by the client itself."""
    watch: bool = False
    """Whether the client was started with --watch."""
    table: str | None = None
    """The code of the table where this player has a seat."""
    playing: bool = False
    names: tuple[str, ...] = ()
    saved_at: float = 0.0

    def __repr__(self) -> str:  # Crash reports print local variables.
        return f"SavedSeat({self.name!r}, table={self.table!r})"


def _decoded(fields: dict[str, Any]) -> SavedSeat | None:
    try:
        seat = msgspec.convert(fields, SavedSeat)
        msgspec.json.encode(seat)  # Fails on a lone surrogate, as sending it would.
    except (msgspec.ValidationError, UnicodeError):
        return None
    shown = (seat.address, seat.table or "", *seat.names, *(guest.name for guest in seat.guests))
    return seat if tidy_name(seat.name) and all(printable(text, 1000) == text for text in shown) else None


def _without(names: Collection[str], seat: SavedSeat) -> SavedSeat:
    """`seat` with these names, which are folded, erased."""

    def kept(name: str) -> str:
        return FORGOTTEN if fold(name) in names else name

    return msgspec.structs.replace(
        seat,
        name=kept(seat.name),
        unnamed=seat.unnamed or fold(seat.name) in names,
        given_name=None if fold(seat.given_name or "") in names else seat.given_name,
        guests=tuple(SavedGuest(kept(guest.name), guest.token) for guest in seat.guests),
        names=tuple(map(kept, seat.names)),
    )


class SeatFile:
    """A seat file that this client holds."""

    def __init__(
        self, path: Path, lock: BaseFileLock | None, seat: SavedSeat | None, complain: files.Complain
    ) -> None:
        self.seat = seat
        self._path = path
        self._lock = lock
        self._complain = complain

    def save(self, seat: SavedSeat) -> None:
        if self.seat and seat == msgspec.structs.replace(self.seat, saved_at=seat.saved_at):
            return
        self.seat = msgspec.structs.replace(seat, saved_at=time.time())
        if self._lock:
            files.write(self._path, msgspec.to_builtins(self.seat), self._complain)

    def release(self) -> None:
        if self._lock:
            self._lock.release()


class Seats:
    def __init__(self, settings: Settings) -> None:
        self.folder = settings.seats_folder
        self._complain = settings.complaints

    def _lock(self, path: Path) -> BaseFileLock | None:
        """The system lifts the lock when its process ends, however that happens."""
        lock = FileLock(path.with_suffix(".lock"), mode=0o600, thread_local=False)
        try:
            lock.acquire(timeout=0)
        except Timeout:
            return None
        return lock

    def _read(self, path: Path) -> SavedSeat | None:
        def is_newer(fields: dict[str, Any]) -> bool:
            return isinstance(fields.get("format"), int) and fields["format"] > FORMAT

        fields = files.read(path, lambda fields: is_newer(fields) or bool(_decoded(fields)), self._complain)
        return None if fields is None or is_newer(fields) else _decoded(fields)

    def _saved(self, prefix: str = "") -> Iterator[tuple[Path, SavedSeat]]:
        for path in sorted(self.folder.glob(f"{prefix}*.json")):
            if seat := self._read(path):
                yield path, seat

    def erase(self, names: Collection[str]) -> None:
        """Take these names, which are folded, out of every seat file."""
        with suppress(OSError):
            for path, seat in self._saved():
                if (erased := _without(names, seat)) != seat:
                    files.write(path, msgspec.to_builtins(erased), self._complain)

    def waiting(self) -> list[SavedSeat]:
        """The seats at tables that no running client holds, newest first."""
        found = []
        try:
            for path, seat in self._saved():
                if seat.table and (lock := self._lock(path)):
                    lock.release()
                    found.append(seat)
        except OSError as error:
            files.cannot_save(self.folder, error, self._complain)
        return sorted(found, key=lambda seat: -seat.saved_at)

    def to_resume(self) -> list[SavedSeat]:
        """The waiting seats worth offering. The others are still taken back on reaching their server."""

        def is_worth_offering(seat: SavedSeat) -> bool:
            if seat.place:
                return seat.playing or seat.place.startswith(HOSTED)
            return time.time() - seat.saved_at < OFFERED_FOR

        return list(filter(is_worth_offering, self.waiting()))

    def claim(
        self,
        server: str,
        name: str,
        *,
        exact_name: bool,
        table: str | None = None,
        watch: bool = False,
        may_send: Callable[[SavedSeat], bool] = lambda _: True,
    ) -> SeatFile:
        """Take the best free seat on this server, or a new file. With `exact_name`, only one under `name`."""
        prefix = hashlib.sha256(server.encode(errors="replace")).hexdigest()[:16]

        def rank(entry: tuple[Path, SavedSeat]) -> tuple[object, ...]:
            seat = entry[1]
            return (
                bool(table) and seat.table == table,
                bool(seat.table),
                fold(seat.name) == fold(name),
                seat.saved_at,
            )

        try:
            files.make_folder(self.folder)
            for path, seat in sorted(self._saved(prefix), key=rank, reverse=True):
                is_theirs = fold(name) in (fold(seat.name), fold(seat.given_name or ""))
                name_fits = not exact_name or is_theirs or (seat.unnamed and seat.place)
                # Someone who only came to watch does not slip into a player's seat.
                role_fits = seat.watch or not watch
                if name_fits and role_fits and may_send(seat) and (lock := self._lock(path)):
                    return SeatFile(path, lock, self._read(path), self._complain)
            for number in count(1):
                path = self.folder / f"{prefix}-{number}.json"
                if not path.exists() and (lock := self._lock(path)):
                    return SeatFile(path, lock, None, self._complain)
        except OSError as error:
            files.cannot_save(self.folder, error, self._complain)
        return SeatFile(self.folder, None, None, self._complain)
