"""What the record works out from a finished game: its dice, each seat's biggest raid, and skill."""

from typing import NamedTuple

from tesoro_protocol import skill
from tesoro_protocol.rules import FACES
from tesoro_protocol.skill import Stakes
from tesoro_server.game.match import Match
from tesoro_server.game.odds import Solution, choice_at

GOOD_SKILL = 0.9


class Raid(NamedTuple):
    coins: int
    move: int
    victim: int


class Analysis(NamedTuple):
    faces: tuple[int, ...]
    """How often each face came up."""
    raids: tuple[Raid | None, ...]
    stakes: tuple[Stakes, ...] | None
    """By seat. None if skill counts in this game, and there was no solution to judge it by."""
    gains: tuple[float, ...]
    """By seat, how much better its choices were than rolling every time."""


def analyse(match: Match, solution: Solution | None) -> Analysis:
    """`match.game` need not be the final position: the moves are replayed from the opening."""
    entries = match.roster.entries
    faces = dict.fromkeys(FACES, 0)
    raids: list[Raid | None] = [None] * len(entries)
    choices: list[list[Stakes]] = [[] for _ in entries]
    counts_skill = not match.roster.hinted and any(entry.kind != "bot" for entry in entries)
    gains = [0.0] * len(entries)
    before = match.opening
    for move, (after, event) in enumerate(match.history()):
        seat, entry = before.turn, entries[before.turn]
        if event.die:
            faces[event.die] += 1
        if event.coins and event.victim is not None and entry.was_there(move):
            raid = Raid(event.coins, move, event.victim)
            raids[seat] = max(raid, raids[seat] or raid)
        is_own_choice = before.may_stop and not event.auto and entry.was_there(move)
        if solution and counts_skill and is_own_choice:
            choice = choice_at(move, before, not event.die, solution)
            choices[seat].append(skill.of_choice(choice.roll, choice.stop, not event.die))
            gains[seat] += 0 if event.die else choice.stop - choice.roll
        before = after
    stakes = tuple(map(skill.total, choices)) if solution or not counts_skill else None
    return Analysis(tuple(faces.values()), tuple(raids), stakes, tuple(gains))


def chose_well(match: Match, seat: int, solution: Solution) -> bool:
    """Whether a seat's own choices in a finished game earn a captain's star, whatever the dice did."""
    stakes = analyse(match, solution).stakes
    return stakes is not None and (stakes[seat].skill or 0) >= GOOD_SKILL
