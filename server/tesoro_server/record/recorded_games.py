"""The record's games as rows of the database: adding one, and reading them back.

`tallies` holds each person's sums for each block of games, so that standings need not read every game.
"""

import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from itertools import count
from typing import NamedTuple

import msgspec

from tesoro_protocol import dice
from tesoro_protocol.record_messages import Ended, PastGame
from tesoro_protocol.skill import Stakes
from tesoro_server.game import match
from tesoro_server.game.analysis import Analysis
from tesoro_server.game.roster import WITH_STANDING, Entry, Kind, Roster
from tesoro_server.lookalikes import name_keys

BLOCK = 4096
"""Game `id` is in block `id // BLOCK`. The saved tallies depend on this number."""
NEW, REPLAYED, JUDGED = range(3)
"""A game's `stage`: nothing is worked out yet; its dice and raids are; its skill is too."""


class GameRow(NamedTuple):
    commitment: bytes
    ended: Ended
    rules: str
    players: int
    first: int
    seed: bytes
    moves: str
    hinted: bool
    stage: int = NEW
    ones: int = 0
    twos: int = 0
    threes: int = 0
    fours: int = 0
    fives: int = 0
    sixes: int = 0


class PlayRow(NamedTuple):
    """One seat of one game."""

    name: str
    kind: Kind
    left_at: int | None
    replaced_at: int | None
    gold: int
    skulls: int
    is_winner: bool
    choices: int = 0
    at_stake: float = 0.0
    given_away: float = 0.0
    raid_coins: int | None = None
    raid_move: int | None = None
    raid_victim: int | None = None

    @property
    def entry(self) -> Entry:
        return Entry(self.name, self.kind, self.left_at, self.replaced_at)

    @property
    def has_won(self) -> bool:
        return bool(self.is_winner) and self.left_at is None

    @property
    def stakes(self) -> Stakes:
        return Stakes(self.choices, self.at_stake, self.given_away)


class RecordedGame(NamedTuple):
    row: GameRow
    plays: tuple[PlayRow, ...]

    @property
    def faces(self) -> tuple[int, ...]:
        return self.row[-len(FACE_COLUMNS) :]  # type: ignore[return-value]

    def summary(self) -> PastGame:
        row, plays, seats = self.row, self.plays, range(len(self.plays))
        return PastGame(
            *(row.commitment, row.ended, row.rules),
            names=tuple(play.name for play in plays),
            gold=tuple(play.gold for play in plays),
            skulls=tuple(play.skulls for play in plays),
            winners=tuple(seat for seat in seats if plays[seat].is_winner),
            bots=tuple(seat for seat in seats if plays[seat].kind == "bot"),
            left=tuple(seat for seat in seats if plays[seat].left_at is not None),
        )

    def as_match(self) -> match.Match:
        """The game played again. Raises ValueError if a byte of it has changed on the disk."""
        row, names = self.row, tuple(play.name for play in self.plays)
        roster = Roster(tuple(play.entry for play in self.plays), hinted=bool(row.hinted))
        played = match.replayed(match.begin(row.seed, names, roster, row.first, row.rules), row.moves)
        gold = tuple(play.gold for play in self.plays)
        if dice.commitment(row.seed) != row.commitment or not played.result or played.result.gold != gold:
            raise ValueError("its moves do not lead to its result")
        return played

    def with_analysis(self, found: Analysis) -> "RecordedGame":
        faces = dict(zip(FACE_COLUMNS, found.faces, strict=True))
        row = self.row._replace(stage=REPLAYED if found.stakes is None else JUDGED, **faces)  # type: ignore[arg-type]
        stakes = found.stakes or [Stakes()] * len(self.plays)
        plays = (
            PlayRow._make((*play[:_PLAYED], *sums, *(raid or (None, None, None))))
            for play, sums, raid in zip(self.plays, stakes, found.raids, strict=True)
        )
        return RecordedGame(row, tuple(plays))


FACE_COLUMNS = GameRow._fields[-6:]
HAS_WON = "(is_winner AND left_at IS NULL)"
_PLAYED = PlayRow._fields.index("choices")
_GAME_COLUMNS, _PLAY_COLUMNS = ", ".join(GameRow._fields), ", ".join(PlayRow._fields)
_ADD_GAME = (
    f"INSERT INTO games ({_GAME_COLUMNS}) VALUES (?{', ?' * (len(GameRow._fields) - 1)}) "
    "ON CONFLICT (commitment) DO NOTHING"
)
_ADD_PLAY = (
    f"INSERT INTO plays (game, seat, person, {_PLAY_COLUMNS}) VALUES (?, ?, ?{', ?' * len(PlayRow._fields)})"
)
_ADD_TO_BLOCK = """
    INSERT INTO blocks VALUES (?, ?, ?) ON CONFLICT (block)
    DO UPDATE SET earliest = min(earliest, excluded.earliest), latest = max(latest, excluded.latest)
"""
_ADD_TO_TALLY = """
    INSERT INTO tallies VALUES (?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (person, block, rules) DO UPDATE SET
        games = games + excluded.games, wins = wins + excluded.wins, choices = choices + excluded.choices,
        at_stake = at_stake + excluded.at_stake, given_away = given_away + excluded.given_away
"""
_SET_GAME_ANALYSIS = f"UPDATE games SET stage = ?, {' = ?, '.join(FACE_COLUMNS)} = ? WHERE id = ?"
_SET_PLAY_ANALYSIS = (
    f"UPDATE plays SET {' = ?, '.join(PlayRow._fields[_PLAYED:])} = ? WHERE game = ? AND seat = ?"
)


def of_match(played: match.Match, ended: float) -> RecordedGame:
    result, roster, seed = played.result, played.roster, played.seed
    assert result is not None
    plays = tuple(
        PlayRow(
            e.name, e.kind, e.left_at, e.replaced_at, result.gold[n], result.skulls[n], n in result.winners
        )
        for n, e in enumerate(roster.entries)
    )
    setup = (played.game.rules, len(plays), played.first, seed)
    return RecordedGame(
        GameRow(dice.commitment(seed), max(0, int(ended)), *setup, played.moves, roster.hinted), plays
    )


def people_named(db: sqlite3.Connection, name: str) -> list[int]:
    """The ids of those whose name looks like this one, oldest first. There is seldom more than one."""
    return sorted(set(_people_by_key(db, list(name_keys(name))).values()))


def _people_by_key(db: sqlite3.Connection, keys: list[str]) -> dict[str, int]:
    return dict(
        db.execute(f"SELECT key, person FROM name_keys WHERE key IN ({', '.join('?' * len(keys))})", keys)
    )


def add_person(db: sqlite3.Connection, name: str) -> int:
    person = db.execute("INSERT INTO people (name) VALUES (?)", (name,)).lastrowid
    assert person is not None
    db.executemany(
        "INSERT OR IGNORE INTO name_keys VALUES (?, ?)", [(key, person) for key in name_keys(name)]
    )
    return person


def add_all(db: sqlite3.Connection, games: Iterable[RecordedGame]) -> None:
    """Add those games that the record lacks. Call this inside a transaction."""
    for game in games:
        _add(db, game)


def _add(db: sqlite3.Connection, game: RecordedGame) -> None:
    inserted = db.execute(_ADD_GAME, game.row)
    number = inserted.lastrowid
    if not inserted.rowcount or number is None:
        return
    block, rules, ended = number // BLOCK, game.row.rules, game.row.ended
    db.execute(_ADD_TO_BLOCK, (block, ended, ended))
    seats = list(zip(_people_of(db, game.plays), game.plays, strict=True))
    db.executemany(_ADD_PLAY, [(number, seat, person, *play) for seat, (person, play) in enumerate(seats)])
    tallies = [(person, block, rules, 1, int(play.has_won), *play.stakes) for person, play in seats if person]
    db.executemany(_ADD_TO_TALLY, tallies)


def _people_of(db: sqlite3.Connection, plays: Sequence[PlayRow]) -> list[int | None]:
    """Each seat's person, who is added if new, or None for a seat with no standing."""
    keys = [name_keys(play.name) if play.kind in WITH_STANDING else None for play in plays]
    known = _people_by_key(db, [key for each in keys if each for key in each])
    people: list[int | None] = []
    for play, own in zip(plays, keys, strict=True):
        found = [known[key] for key in own or () if key in known and known[key] not in people]
        people.append(None if own is None else min(found) if found else add_person(db, play.name))
    return people


def save_analysis(db: sqlite3.Connection, number: int, game: RecordedGame) -> None:
    """Save what was worked out for a game that was not yet judged. Call this inside a transaction."""
    db.execute(_SET_GAME_ANALYSIS, (game.row.stage, *game.faces, number))
    for seat, person in db.execute("SELECT seat, person FROM plays WHERE game = ?", (number,)).fetchall():
        if person is not None and seat < len(game.plays):
            play = game.plays[seat]
            db.execute(_SET_PLAY_ANALYSIS, (*play[_PLAYED:], number, seat))
            db.execute(_ADD_TO_TALLY, (person, number // BLOCK, game.row.rules, 0, 0, *play.stakes))


def number_of(db: sqlite3.Connection, commit: bytes) -> int | None:
    found = db.execute("SELECT id FROM games WHERE commitment = ?", (commit,)).fetchall()
    return found[0][0] if found else None


def last_number(db: sqlite3.Connection) -> int:
    """Games are numbered from 1 in the order that they ended, and none is ever deleted."""
    return int(db.execute("SELECT ifnull(max(id), 0) FROM games").fetchall()[0][0])


def read(db: sqlite3.Connection, number: int) -> RecordedGame | None:
    found = db.execute(
        f"SELECT {_GAME_COLUMNS}, {_PLAY_COLUMNS} FROM games JOIN plays ON game = id "
        "WHERE id = ? ORDER BY seat",
        (number,),
    ).fetchall()
    split = len(GameRow._fields)
    if not found:
        return None
    return RecordedGame(GameRow._make(found[0][:split]), tuple(PlayRow._make(row[split:]) for row in found))


def people_in(db: sqlite3.Connection, number: int) -> list[tuple[int, int, str]]:
    """The seat, id and name of each person who has a standing in this game."""
    query = "SELECT seat, id, people.name FROM plays JOIN people ON id = person WHERE game = ?"
    return db.execute(query, (number,)).fetchall()


def salvage(db: sqlite3.Connection) -> Iterator[RecordedGame | None]:
    """Every game, oldest first, with None for each that cannot be read."""
    try:
        last = last_number(db)
    except sqlite3.DatabaseError:
        last = None
    failures = 0
    for number in count(1) if last is None else range(1, last + 1):
        try:
            game = read(db, number)
            if game is not None:
                game = msgspec.convert(game, RecordedGame, strict=False)
                game.summary()
        except (sqlite3.DatabaseError, ValueError):
            game = None
        yield game
        failures = 0 if game else failures + 1
        if failures == BLOCK:  # The end of the file is gone, or its last number is damaged.
            return
