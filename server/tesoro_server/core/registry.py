"""Every player and table in memory, and the changes to them that have yet to be saved and announced."""

from collections.abc import Sequence
from itertools import chain, islice
from typing import Any, TypeVar

from msgspec import Struct

from tesoro_protocol.commands import Review
from tesoro_protocol.errors import Close
from tesoro_protocol.messages import LOBBY_LENGTH, Listing, Message
from tesoro_protocol.record_commands import RecordCommand
from tesoro_server.core import view
from tesoro_server.core.match import Match
from tesoro_server.core.odds import Variant
from tesoro_server.core.past_tournament import PastTournament
from tesoro_server.core.table import Link, Table

K = TypeVar("K")
V = TypeVar("V")


class Player(Struct, frozen=True):
    id: str
    token_hash: bytes
    name: str
    link: Link | None = None
    code: str | None = None
    """The table that they sit or watch at."""
    reason: str | None = None
    """Why they lost their place while away, to be told when they return."""
    program: bool = False


class Changes(Struct):
    """What must happen outside the core. Nothing in it may be announced until it is saved."""

    saves: dict[int, Table | None] = {}
    """Tables to save whole, by number; None for those to delete."""
    moves: dict[int, Table] = {}
    """Tables whose match has moved on since it was saved whole."""
    finished: list[Match] = []
    """Games that have ended and go into the record."""
    tournaments: list[PastTournament] = []
    """Finished tournaments that go into the record."""
    questions: list[tuple[Link, RecordCommand | Review]] = []
    """What connections have asked that only the record can answer."""
    sends: list[tuple[Sequence[Link], Message | Close]] = []
    touched: dict[str, Table | None] = {}
    """Every table whose timers may have changed, by code."""
    wanted: list[Variant] = []
    log_lines: list[str] = []
    """Lines for the host's log."""
    moves_made: int = 0
    relisted: bool = False


class Registry:
    """Writes go through the `put` and `remove` methods, so that `undo` can take them all back."""

    def __init__(self) -> None:
        self.tables: dict[str, Table] = {}
        self.players: dict[str, Player] = {}
        self.by_link: dict[Link, Player] = {}
        self.by_token: dict[bytes, Player] = {}
        self.idle_since: dict[str, float] = {}
        """Players with neither a seat nor a connection."""
        self.joinable: dict[str, Listing] = {}
        """Public tables with a free seat and a player connected."""
        self._listed: tuple[dict[str, Listing], ...] = (self.joinable, {}, {}, {})
        """All public tables, in groups by `_lobby_rank`."""
        self.changes = Changes()
        self._undo: list[tuple[dict[Any, Any], Any, Any]] = []

    def _set(self, index: dict[K, V], key: K, value: V | None) -> None:
        self._undo.append((index, key, index.get(key)))
        _assign(index, key, value)

    def keep(self) -> Changes:
        """Make the changes so far final, and return them."""
        changes, self.changes = self.changes, Changes()
        self._undo.clear()
        return changes

    def undo(self) -> None:
        """Take back everything since the last `keep`."""
        for index, key, value in reversed(self._undo):
            _assign(index, key, value)
        self.keep()

    def put_player(self, player: Player, now: float) -> None:
        old = self.players.get(player.id)
        if old is not None and old.link is not None:
            self._set(self.by_link, old.link, None)
        if player.link is not None:
            self._set(self.by_link, player.link, player)
        self._set(self.players, player.id, player)
        self._set(self.by_token, player.token_hash, player)
        self._set(self.idle_since, player.id, now if player.link is None and player.code is None else None)

    def remove_idle_player(self, player_id: str) -> None:
        self._set(self.by_token, self.players[player_id].token_hash, None)
        self._set(self.players, player_id, None)
        self._set(self.idle_since, player_id, None)

    def put_table(self, table: Table, *, save: bool) -> None:
        self._set(self.tables, table.code, table)
        self.changes.touched[table.code] = table
        self._update_listing(table.code, table)
        if save:
            self.changes.saves[table.number] = table
            self.changes.moves.pop(table.number, None)

    def put_move(self, table: Table) -> None:
        tables, changes = self.tables, self.changes
        self._undo.append((tables, table.code, tables[table.code]))
        tables[table.code] = table
        changes.moves[table.number] = table
        changes.moves_made += 1
        if not table.has_no_timers or table.code in changes.touched:
            changes.touched[table.code] = table
        if table.match and table.match.result:
            self._update_listing(table.code, table)

    def remove_table(self, table: Table) -> None:
        self._set(self.tables, table.code, None)
        self.changes.touched[table.code] = self.changes.saves[table.number] = None
        self.changes.moves.pop(table.number, None)
        self._update_listing(table.code, None)

    def _update_listing(self, code: str, table: Table | None) -> None:
        listing = view.listing(table) if table and not table.options.private else None
        its_rank = _lobby_rank(table) if table else None
        for rank, index in enumerate(self._listed):
            entry = listing if rank == its_rank else None
            if index.get(code) != entry:
                self._set(index, code, entry)
                self.changes.relisted = True

    def listings(self) -> tuple[Listing, ...]:
        return tuple(islice(chain(*(index.values() for index in self._listed)), LOBBY_LENGTH))

    def send(self, link: Link, message: Message | Close) -> None:
        self.changes.sends.append(((link,), message))

    def log(self, table: Table, text: str) -> None:
        # By number, since a private table's code must stay out of the log, and any table may turn private.
        self.changes.log_lines.append(f"table {table.number}: {text}")


def _lobby_rank(table: Table) -> int:
    """Tables with a player connected come first, and within each kind those with a free seat."""
    return 2 * (table.unattended_since is not None) + (not table.has_free_seat)


def _assign(index: dict[K, V], key: K, value: V | None) -> None:
    if value is None:
        index.pop(key, None)
    else:
        index[key] = value
