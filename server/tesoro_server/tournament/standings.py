"""What a tournament's games add up to: each entrant's results and place, and the best choices."""

from statistics import median
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from tesoro_protocol import desk_messages as wire
from tesoro_protocol import skill
from tesoro_protocol.skill import Stakes
from tesoro_server.game import match
from tesoro_server.game.analysis import analyse
from tesoro_server.game.odds import Solution
from tesoro_server.game.roster import Entry, Roster
from tesoro_server.tournament.state import Game, Tournament

_PARTS = 12
"""Any share of a game's points is a whole number of twelfths. Adding those keeps equal sums equal."""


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
    """A finished tournament, as the record keeps it."""

    id: str
    """A later one with the same id takes its place."""
    rules: str
    rounds: int
    rows: tuple[Placing, ...]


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
    pending = is_over and not tournament.is_weighed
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
    places: dict[tuple[int, int], int] = {}
    rows: list[wire.Entrant] = []
    for entrant in sorted(tournament.entrants, key=lambda entrant: scores[entrant.number], reverse=True):
        parts, gold = scores[entrant.number]
        place, games = places.setdefault((parts, gold), len(rows) + 1), len(played[entrant.number])
        score = games, parts / _PARTS, gold, place
        rows.append(wire.Entrant(entrant.id, entrant.name, *score, entrant.out, entrant.program))
    return rows


def stakes(game: Game, rule_set: str, solution: Solution) -> tuple[Stakes, ...]:
    """By seat, what a finished game's own choices had at stake. A forfeited game has none."""
    assert game.outcome
    seats = range(len(game.entrants))
    roster = Roster(tuple(Entry("", left_at=0 if seat in game.forfeited else None) for seat in seats))
    begun = match.begin(game.outcome.seed, ("",) * len(seats), roster, game.first, rule_set)
    return analyse(replace(begun, moves=game.outcome.moves), solution).stakes or ()


def for_the_record(tournament: Tournament) -> PastTournament:
    counted = tally(tournament)
    totals, prized = _stakes_by_id(tournament), {row.id for row in counted.best_choices}
    placings = tuple(
        Placing(
            *(row.place, row.name, row.games, row.points, row.gold),
            skill=None if counted.pending else totals[row.id].skill,
            best_choices=row.id in prized,
        )
        for row in counted.rows
    )
    return PastTournament(tournament.id, tournament.rules, tournament.rounds, placings)


def _stakes_by_id(tournament: Tournament) -> dict[str, Stakes]:
    parts: dict[int, list[Stakes]] = {entrant.number: [] for entrant in tournament.entrants}
    for game in tournament.games:
        for number, part in zip(game.entrants, game.stakes or (), strict=False):
            parts[number].append(part)
    return {entrant.id: skill.total(parts[entrant.number]) for entrant in tournament.entrants}


def _best_choices(tournament: Tournament) -> tuple[wire.BestChoices, ...]:
    """Those with the highest skill. One lucky choice does not win: it takes half the median's number."""
    totals = _stakes_by_id(tournament)
    rows = [
        wire.BestChoices(entrant.id, entrant.name, round(total.skill, 6), total.choices)
        for entrant in tournament.entrants
        if (total := totals[entrant.id]).skill is not None
    ]
    enough = median(row.choices for row in rows) / 2 if rows else 0
    rows = [row for row in rows if row.choices >= enough]
    best = max((row.skill for row in rows), default=0.0)
    return tuple(sorted((row for row in rows if row.skill == best), key=lambda row: -row.choices))
