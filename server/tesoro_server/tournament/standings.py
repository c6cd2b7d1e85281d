"""What a tournament's games add up to: each entrant's results and place, and the best choices."""

from collections import defaultdict
from statistics import median
from typing import NamedTuple

from msgspec.structs import replace

from tesoro_protocol import desk_messages as wire
from tesoro_protocol import skill
from tesoro_protocol.record_messages import Placing
from tesoro_protocol.skill import Stakes
from tesoro_server.game import match
from tesoro_server.game.analysis import analyse
from tesoro_server.game.odds import Solution
from tesoro_server.game.roster import Entry, Roster
from tesoro_server.identity import Identity
from tesoro_server.tournament.state import Game, Tournament

_PARTS = 12
"""Any share of a game's points is a whole number of twelfths. Adding those keeps equal sums equal."""


class Finished(NamedTuple):
    """A tournament for the record. A later one with the same id takes its place."""

    id: str
    rules: str
    rounds: int
    rows: tuple[tuple[Identity, Placing], ...]


class Tally(NamedTuple):
    of: Tournament
    rows: tuple[wire.Entrant, ...]
    results: dict[str, tuple[wire.RoundResult, ...]]
    """By entrant's id."""
    pending: bool
    best_choices: tuple[wire.BestChoices, ...]


def tally(tournament: Tournament) -> Tally:
    played, is_over = _results(tournament), tournament.phase == "over"
    by_id = {entrant.id: tuple(played[entrant.number]) for entrant in tournament.entrants}
    pending = is_over and not tournament.has_all_skill
    best = _best_choices(tournament) if is_over and not pending else ()
    return Tally(tournament, tuple(_standings(tournament, played)), by_id, pending, best)


def _results(tournament: Tournament) -> dict[int, list[wire.RoundResult]]:
    """By entrant's number, their finished games."""
    found: dict[int, list[wire.RoundResult]] = {entrant.number: [] for entrant in tournament.entrants}
    for game in tournament.games:
        if outcome := game.outcome:
            for seat, number in enumerate(game.entrants):
                if seat in game.forfeited:
                    found[number].append(wire.RoundResult(game.round, 0.0, 0, forfeited=True))
                else:
                    points = len(game.entrants) / len(outcome.winners) if seat in outcome.winners else 0.0
                    found[number].append(wire.RoundResult(game.round, points, outcome.gold[seat]))
    return found


def _standings(tournament: Tournament, played: dict[int, list[wire.RoundResult]]) -> list[wire.Entrant]:
    """Best first, and equals in the order in which they entered."""
    scores = {
        number: (sum([round(game.points * _PARTS) for game in games]), sum([game.gold for game in games]))
        for number, games in played.items()
    }
    places: dict[tuple[bool, int, int], int] = {}
    rows: list[wire.Entrant] = []
    for e in sorted(tournament.entrants, key=lambda e: (not e.removed, scores[e.number]), reverse=True):
        parts, gold = scores[e.number]
        score = (
            len(played[e.number]),
            parts / _PARTS,
            gold,
            places.setdefault((e.removed, parts, gold), len(rows) + 1),
        )
        rows.append(wire.Entrant(e.id, e.who.name, *score, e.out, e.program, e.look, e.removed))
    return rows


def with_skill(game: Game, rule_set: str, solution: Solution) -> Game:
    """A finished game, with what each seat's own choices had at stake. A forfeited seat has none."""
    assert game.outcome
    left = (0 if seat in game.forfeited else None for seat in range(len(game.entrants)))
    roster = Roster(tuple(Entry(Identity(0, ""), left_at=left_at) for left_at in left))
    begun = match.begin(game.outcome.seed, roster, game.first, rule_set)
    found = analyse(replace(begun, moves=game.outcome.moves), solution)
    return replace(game, stakes=found.stakes or (), gains=found.gains)


def for_the_record(tournament: Tournament) -> Finished:
    counted, who = tally(tournament), {entrant.id: entrant.who for entrant in tournament.entrants}
    totals, prized = _stakes_by_id(tournament), {row.id for row in counted.best_choices}
    rows = []
    for row in counted.rows:
        skill = None if counted.pending else totals[row.id].skill
        score = row.place, row.name, row.games, row.points, row.gold, skill, row.id in prized
        rows.append((who[row.id], Placing(*score, row.look, row.program, row.removed)))
    return Finished(tournament.id, tournament.rules, tournament.rounds, tuple(rows))


def _stakes_by_id(tournament: Tournament) -> dict[str, Stakes]:
    parts: dict[int, list[Stakes]] = {entrant.number: [] for entrant in tournament.entrants}
    for game in tournament.games:
        for number, part in zip(game.entrants, game.stakes or (), strict=False):
            parts[number].append(part)
    return {entrant.id: skill.total(parts[entrant.number]) for entrant in tournament.entrants}


def _best_choices(tournament: Tournament) -> tuple[wire.BestChoices, ...]:
    """Those with the highest skill, among those who made at least half the median number of choices.

    They must also have done better than never stopping, which under the printed rules is almost perfect.
    """
    totals, gains = _stakes_by_id(tournament), defaultdict[int, float](float)
    for game in tournament.games:
        for number, gain in zip(game.entrants, game.gains, strict=False):
            gains[number] += gain
    deserving = {e.id for e in tournament.entrants if gains[e.number] > 0 and not e.removed}
    rows = [
        wire.BestChoices(entrant.id, entrant.who.name, round(total.skill, 6), total.choices, entrant.look)
        for entrant in tournament.entrants
        if (total := totals[entrant.id]).skill is not None
    ]
    enough = median(row.choices for row in rows) / 2 if rows else 0
    rows = [row for row in rows if row.choices >= enough and row.id in deserving]
    best = max((row.skill for row in rows), default=0.0)
    return tuple(sorted((row for row in rows if row.skill == best), key=lambda row: -row.choices))
