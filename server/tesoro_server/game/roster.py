"""Whom a game counts for, and which of its moves were really theirs."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from tesoro_server.lookalikes import are_alike

Kind = Literal["human", "program", "bot", "forgotten"]
WITH_STANDING = ("human", "program")


class Entry(Struct, frozen=True, gc=False):
    """Who began the game in one seat. The two moments are indexes into the game's moves."""

    name: str
    kind: Kind = "human"
    left_at: int | None = None
    """When they left, and a bot took the seat."""
    replaced_at: int | None = None
    """When the seat was given to someone of another name."""

    @property
    def has_standing(self) -> bool:
        return self.kind in WITH_STANDING

    def was_there(self, move: int) -> bool:
        return all(gone is None or move < gone for gone in (self.left_at, self.replaced_at))


class Roster(Struct, frozen=True, gc=False):
    entries: tuple[Entry, ...]
    recorded: bool = True
    hinted: bool = False
    """Whether `hints` was on at any time in the game."""

    def changed(self, seat: int, **fields: object) -> "Roster":
        entries = list(self.entries)
        entries[seat] = replace(entries[seat], **fields)
        return replace(self, entries=tuple(entries))


def kept_apart(entries: Sequence[Entry], shown: Sequence[str]) -> tuple[Entry, ...]:
    """Anyone whose own name is also another person's at the table goes by the numbered one in `shown`."""

    def is_shared(seat: int) -> bool:
        rivals = [other for other, entry in enumerate(entries) if other != seat and entry.has_standing]
        taken = [name for other in rivals for name in (entries[other].name, shown[other])]
        return any(are_alike(entries[seat].name, name) for name in taken)

    return tuple(
        replace(entry, name=shown[seat]) if entry.name != shown[seat] and is_shared(seat) else entry
        for seat, entry in enumerate(entries)
    )
