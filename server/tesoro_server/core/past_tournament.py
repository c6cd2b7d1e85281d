"""A finished tournament, as the record keeps it."""

from msgspec import Struct


class Placing(Struct, frozen=True):
    place: int
    name: str
    games: int
    points: float
    gold: int
    skill: float | None = None
    best_choices: bool = False
    """Whether they won that prize."""


class PastTournament(Struct, frozen=True):
    id: str
    """A later one with the same id takes its place."""
    rules: str
    rounds: int
    rows: tuple[Placing, ...]
