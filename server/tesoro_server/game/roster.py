"""Whom a game counts for, and which of its moves were really theirs."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from tesoro_server.identity import Identity, numbered

Kind = Literal["human", "program", "bot"]


class Entry(Struct, frozen=True, gc=False):
    """Who began the game in one seat. The two moments are indexes into the game's moves."""

    who: Identity
    kind: Kind = "human"
    look: int = 0
    number: int = 1
    """What the table added to the name."""
    left_at: int | None = None
    """When they left, and a bot took the seat. In a tournament it is 0 until they have been connected."""
    replaced_at: int | None = None
    """When the seat was given to someone else."""

    @property
    def name(self) -> str:
        return numbered(self.who.name, self.number)

    def was_there(self, move: int) -> bool:
        return self.kind != "bot" and all(
            gone is None or move < gone for gone in (self.left_at, self.replaced_at)
        )


class Roster(Struct, frozen=True, gc=False):
    entries: tuple[Entry, ...]
    recorded: bool = True
    hinted: bool = False
    """Whether `hints` was on at any time in the game."""

    @property
    def looks(self) -> tuple[int, ...]:
        return tuple(entry.look for entry in self.entries)

    @property
    def left(self) -> tuple[int, ...]:
        return tuple(seat for seat, entry in enumerate(self.entries) if entry.left_at is not None)

    def changed(self, seat: int, **fields: object) -> "Roster":
        entries = list(self.entries)
        entries[seat] = replace(entries[seat], **fields)
        return replace(self, entries=tuple(entries))
