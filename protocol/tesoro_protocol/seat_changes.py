"""Reads who came and went between two states of a table, for the log of either client."""

from collections.abc import Iterator
from typing import Final

from tesoro_protocol.state import TableState

PLACES: Final = ("none", "watching", "seated", "away", "bot")
_SEATS = ("seated", "away", "bot")


def read(before: str, now: str, handed_over: bool, removed: bool) -> tuple[str, ...]:
    """What to say of one person who was in one of PLACES and is now in another.

    `handed_over` is whether the seat that they took or left passed straight between two people.
    The page's build calls this with every possible argument, so it must depend on nothing else.
    """
    if before in _SEATS and now in _SEATS:
        return () if (before == "away") == (now == "away") else ("away" if now == "away" else "back",)
    if now in _SEATS:
        return ("sat_down" if not handed_over else "left_to_bot" if now == "bot" else "seat_taken_over",)
    if before in _SEATS:
        gone = () if handed_over else ("removed" if removed else "left",)
        return (*gone, "watching") if now == "watching" else gone
    if before == now:
        return ()
    return ("watching" if now == "watching" else "removed" if removed else "stopped_watching",)


def between(old: TableState, new: TableState, removed: str | None) -> Iterator[tuple[str, str]]:
    """Each change, with its person's name. `removed` is the id of someone who did not go by choice."""
    before, now = _places(old), _places(new)
    in_play = old.is_playing and new.is_playing
    taken_by_watchers = {seat.name for seat in new.seats if before.get(seat.id) == "watching"}
    for id, name in {p.id: p.name for p in old.seats + old.watchers + new.seats + new.watchers}.items():
        handed_over = in_play or name in taken_by_watchers
        for change in read(before.get(id, "none"), now.get(id, "none"), handed_over, id == removed):
            yield change, name


def _places(table: TableState) -> dict[str, str]:
    seats = {seat.id: "bot" if seat.bot else "away" if seat.away else "seated" for seat in table.seats}
    return seats | {watcher.id: "watching" for watcher in table.watchers}
