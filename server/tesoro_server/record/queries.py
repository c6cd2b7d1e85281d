"""The answers about the record.

Each is a generator that yields after about a millisecond of work and returns its result, so that the
engine can make other tables' moves in between. None keeps a statement open while it waits.
"""

import sqlite3
from collections.abc import Callable, Generator, Iterator
from contextlib import suppress
from math import ceil, floor, sqrt
from typing import NamedTuple, TypeVar

from tesoro_protocol import skill
from tesoro_protocol.puzzles import Voyage
from tesoro_protocol.record_commands import AskStandings
from tesoro_protocol.record_messages import (
    CHART_LENGTH,
    GAMES_LENGTH,
    RIVALS_LENGTH,
    STANDINGS_LENGTH,
    BiggestRaid,
    DiceCounts,
    Games,
    PastTournament,
    Profile,
    Rival,
    SkillPoint,
    Standing,
    Standings,
    Tournaments,
)
from tesoro_protocol.skill import Stakes
from tesoro_server.identity import Identity
from tesoro_server.record import recorded_games, recorded_tournaments, stars
from tesoro_server.record.people import BLOCK, HAS_WON, NAME_OF, named
from tesoro_server.record.recorded_games import FACE_COLUMNS, last_number

T = TypeVar("T")
Steps = Generator[None, None, T]
Database = Callable[[], sqlite3.Connection]
"""The store's connection, which may be another one after each step."""

_LISTED_A_STEP = 16
_GAMES_A_STEP = 128
_TALLIES_A_STEP = 1500
_PEOPLE_A_STEP = 100
_PLACINGS_AN_ANSWER = 1000
_ALWAYS, _NEVER = -1e18, 1e18


class Tally(NamedTuple):
    games: int = 0
    wins: int = 0
    choices: int = 0
    at_stake: float = 0.0
    given_away: float = 0.0

    def plus(self, games: int, wins: int, choices: int, at_stake: float, given_away: float) -> "Tally":
        return Tally(
            self[0] + games, self[1] + wins, self[2] + choices, self[3] + at_stake, self[4] + given_away
        )

    def standing(self, name: str, program: bool = False) -> Standing:
        # The database marks each person as a program until they have played a game as a human.
        is_program = bool(program and self.games)
        return Standing(name, self.games, self.wins, self.choices, _skill(Stakes(*self[2:])), is_program)


_NONE = Tally()


def _skill(stakes: Stakes) -> float | None:
    """Sums that were taken off again may leave a rounding error."""
    return None if stakes.skill is None or stakes.at_stake < 1e-12 else min(1.0, max(0.0, stakes.skill))


def at_once(steps: Steps[T]) -> T:
    """For a caller who has no tables to serve in between."""
    while True:
        try:
            next(steps)
        except StopIteration as finished:
            result: T = finished.value
            return result


def best_first(row: Standing) -> tuple[int, int, str]:
    return -row.wins, row.games, row.name.casefold()


def _ranges(first: int, last: int, size: int) -> Iterator[tuple[int, int]]:
    return ((low, min(last, low + size - 1)) for low in range(first, last + 1, size))


def _person(db: sqlite3.Connection, name: str) -> int | None:
    return next(iter(named(db, name)), None)


def games(db: Database, name: str | None, before: bytes | None) -> Steps[Games]:
    below = last_number(db()) + 1 if before is None else recorded_games.number_of(db(), before) or 0
    if name is None:
        numbers = list(range(below - 1, 0, -1)[: GAMES_LENGTH + 1])
    else:
        query = "SELECT game FROM plays WHERE person = ? AND game < ? ORDER BY game DESC LIMIT ?"
        numbers = [
            number for (number,) in db().execute(query, (_person(db(), name), below, GAMES_LENGTH + 1))
        ]
    found = []
    for number in numbers[:GAMES_LENGTH]:
        with suppress(ValueError):  # A damaged game is left out.
            if game := recorded_games.read(db(), number):
                found.append(game.summary())
        if len(found) % _LISTED_A_STEP == 0:
            yield
    return Games(tuple(found), more=len(numbers) > GAMES_LENGTH)


def standings(db: Database, asked_for: AskStandings) -> Steps[Standings]:
    """Blocks that lie mostly in the period come from their tallies.

    Where the period cuts through a block, the smaller part is added or taken off game by game.
    """
    since, until = asked_for.since, asked_for.until
    since, until = _ALWAYS if since is None else since, _NEVER if until is None else until
    asked = {"rules": asked_for.rules, "since": since, "until": until}
    of_rules = "" if asked_for.rules is None else "AND rules = :rules"
    of_people = "AND NOT program" if asked_for.programs is False else ""
    blocks = []
    for block, earliest, latest in db().execute("SELECT block, earliest, latest FROM blocks"):
        if latest >= since and earliest < until:
            is_whole = earliest >= since and latest < until
            is_mostly = 2 * (min(latest, until) - max(earliest, since)) > latest - earliest
            blocks.append((block, is_whole or is_mostly, not is_whole))
    tallied = [block for block, is_tallied, _ in blocks if is_tallied]
    first_tallied, last_tallied = min(tallied, default=0), max(tallied, default=-1)
    # There are gaps only where the machine's clock was set back.
    gaps = ", ".join(map(str, set(range(first_tallied, last_tallied)) - set(tallied)))

    query = f"""
        SELECT person, :sign * count(*), :sign * sum({HAS_WON}),
            :sign * sum(choices), :sign * sum(at_stake), :sign * sum(given_away)
        FROM games CROSS JOIN plays ON game = id
        WHERE id BETWEEN :low AND :high AND (ended >= :since AND ended < :until) = (:sign > 0) {of_rules}
        GROUP BY +person
    """
    rest: dict[int, Tally] = {}
    for block, sign in [(block, -1 if is_tallied else 1) for block, is_tallied, is_cut in blocks if is_cut]:
        for low, high in _ranges(block * BLOCK, (block + 1) * BLOCK - 1, _GAMES_A_STEP):
            for person, *sums in db().execute(query, asked | {"low": low, "high": high, "sign": sign}):
                rest[person] = rest.get(person, _NONE).plus(*sums)
            yield

    query = f"""
        SELECT id, name, program, sum(games), sum(wins), sum(choices), sum(at_stake), sum(given_away)
        FROM people LEFT JOIN tallies ON person = id AND block BETWEEN {first_tallied} AND {last_tallied}
            {of_rules} {gaps and f"AND block NOT IN ({gaps})"}
        WHERE id BETWEEN :low AND :high {of_people} GROUP BY id
    """
    ((people,),) = db().execute("SELECT ifnull(max(id), 0) FROM people")
    size = max(1, min(_PEOPLE_A_STEP, _TALLIES_A_STEP // (2 * len(tallied) or 1)))
    ranked: list[tuple[tuple[int, int, str], int, Standing]] = []
    for low, high in _ranges(1, people, size):
        for person, name, program, *sums in db().execute(query, asked | {"low": low, "high": high}):
            tally = rest.get(person, _NONE)
            if sums[0]:
                tally = tally.plus(*sums)
            if tally.games > 0:
                row = tally.standing(name, program)
                ranked.append((best_first(row), person, row))
        if len(ranked) > STANDINGS_LENGTH + _PEOPLE_A_STEP:
            ranked = sorted(ranked)[: STANDINGS_LENGTH + 1]
        yield
    rows = tuple(row for _, _, row in sorted(ranked)[:STANDINGS_LENGTH])
    return Standings(rows, pending=False, more=len(ranked) > STANDINGS_LENGTH)


def tournaments(db: Database, before: int | None) -> Steps[Tournaments]:
    found, room = list[PastTournament](), _PLACINGS_AN_ANSWER
    numbers = [n for n in recorded_tournaments.numbers(db()).values() if before is None or n < before]
    while numbers and room > 0 and len(found) < GAMES_LENGTH:
        if recorded := recorded_tournaments.read(db(), numbers.pop()):
            number, ended, (_, rules, rounds, rows) = recorded
            found.append(PastTournament(number, ended, rules, rounds, tuple(row for _, row in rows)))
            room -= len(rows)
        yield
    return Tournaments(tuple(found), more=bool(numbers))


def voyage(db: sqlite3.Connection, who: Identity) -> Voyage:
    return Voyage(stars.progress(db, _person(db, who.name) if who.is_person else None, who.id))


def dice(db: Database, since: float | None) -> Steps[DiceCounts]:
    query = (
        f"SELECT total({'), total('.join(FACE_COLUMNS)}) FROM games WHERE id BETWEEN ? AND ? AND ended >= ?"
    )
    faces = [0] * len(FACE_COLUMNS)
    for low, high in _ranges(1, last_number(db()), 8 * _GAMES_A_STEP):
        (found,) = db().execute(query, (low, high, _ALWAYS if since is None else since))
        faces = [known + int(more) for known, more in zip(faces, found, strict=True)]
        yield
    return beside_chance(faces)


def beside_chance(faces: list[int]) -> DiceCounts:
    rolls = sum(faces)
    expected, margin = rolls / 6, 1.96 * sqrt(rolls * 5 / 36)
    low, high = max(0, ceil(expected - margin)), floor(expected + margin)
    return DiceCounts(tuple(faces), expected, low, high, pending=False)


def profile(db: Database, name: str) -> Steps[Profile]:
    person = _person(db(), name)
    if person is None:
        return Profile(_NONE.standing(name), (), (), pending=False)
    ((name, program, *sums),) = db().execute(
        "SELECT name, program, sum(games), sum(wins), sum(choices), sum(at_stake), sum(given_away) "
        "FROM people LEFT JOIN tallies ON person = id WHERE id = ?",
        (person,),
    )
    tally = Tally(*sums) if sums[0] else _NONE
    chart = _Chart(ceil(tally.games / CHART_LENGTH))
    rivals: dict[int, Rival] = {}
    best_raid, last = (0, 0), 0
    own = f"""
        SELECT game, ended, raid_coins, choices, at_stake, given_away FROM plays JOIN games ON id = game
        WHERE person = ? AND game > ? ORDER BY game LIMIT {_GAMES_A_STEP // 2}
    """
    while played := db().execute(own, (person, last)).fetchall():
        for game, ended, coins, *stakes in played:
            best_raid = max(best_raid, (coins or 0, game))
            chart.add(ended, Stakes(*stakes))
        last = played[-1][0]
        _add_up_rivals(db(), (person, played[0][0], last), rivals)
        yield
    earned = tuple(island.stars for island in stars.progress(db(), person))
    most_met = sorted(rivals.values(), key=lambda rival: (-rival.games, rival.name.casefold()))
    raid = _raid(db(), person, best_raid[1]) if best_raid[0] else None
    return Profile(
        tally.standing(name, program),
        tuple(most_met[:RIVALS_LENGTH]),
        chart.points(),
        False,
        raid,
        stars=earned if any(earned) else (),
    )


def _add_up_rivals(db: sqlite3.Connection, asked: tuple[int, int, int], rivals: dict[int, Rival]) -> None:
    won, rival_won = "(own.is_winner AND own.left_at IS NULL)", "(other.is_winner AND other.left_at IS NULL)"
    query = f"""
        SELECT id, people.name, count(*), sum({won}), sum({rival_won} AND NOT {won})
        FROM plays AS own CROSS JOIN plays AS other ON other.game = own.game AND other.seat != own.seat
            CROSS JOIN people ON id = other.person
        WHERE own.person = ? AND own.game BETWEEN ? AND ? GROUP BY id
    """
    for person, name, played, wins, losses in db.execute(query, asked):
        known = rivals.get(person) or Rival(name, 0, 0, 0)
        rivals[person] = Rival(name, known.games + played, known.wins + wins, known.losses + losses)


def _raid(db: sqlite3.Connection, person: int, game: int) -> BiggestRaid | None:
    found = db.execute(
        "SELECT commitment, ended, own.raid_move, own.raid_coins, "
        f"coalesce({NAME_OF.format('victim.who')}, victim.name) FROM games "
        "JOIN plays AS own ON own.game = id JOIN plays AS victim ON victim.game = id "
        "WHERE id = ? AND own.person = ? AND victim.seat = own.raid_victim",
        (game, person),
    ).fetchall()
    return BiggestRaid(*found[0]) if found else None


class _Chart:
    """Skill over runs of games that are all as long, counting only those in which something was at stake."""

    def __init__(self, games_a_point: int) -> None:
        self._games_a_point = games_a_point
        self._runs: list[tuple[int, int, Stakes]] = []

    def add(self, ended: int, stakes: Stakes) -> None:
        if not stakes.at_stake:
            return
        games, so_far = 0, Stakes()
        if self._runs and self._runs[-1][1] < self._games_a_point:
            _, games, so_far = self._runs.pop()
        self._runs.append((ended, games + 1, skill.total((so_far, stakes))))

    def points(self) -> tuple[SkillPoint, ...]:
        runs = self._runs[-CHART_LENGTH:]
        return tuple(
            SkillPoint(ended, games, sums.choices, _skill(sums) or 0.0) for ended, games, sums in runs
        )
