"""The record's games as rows of the database: adding one, and reading them back."""

import sqlite3
from collections.abc import Iterable, Iterator
from itertools import count
from typing import NamedTuple

import msgspec

from tesoro_protocol import dice
from tesoro_protocol.record_messages import Ended, PastGame
from tesoro_protocol.skill import Stakes
from tesoro_server.core.changes import Fixture
from tesoro_server.game import match
from tesoro_server.game.analysis import Analysis
from tesoro_server.game.roster import Entry, Kind, Roster
from tesoro_server.identity import Identity
from tesoro_server.record import people
from tesoro_server.record.people import BLOCK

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
    tournament: str | None = None
    round: int | None = None
    table_number: int | None = None
    stage: int = NEW
    ones: int = 0
    twos: int = 0
    threes: int = 0
    fours: int = 0
    fives: int = 0
    sixes: int = 0


class PlayRow(NamedTuple):
    """One seat of one game."""

    who: Identity
    kind: Kind
    look: int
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
        return Entry(self.who, self.kind, self.look, 1, self.left_at, self.replaced_at)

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
            names=tuple(play.who.name for play in plays),
            gold=tuple(play.gold for play in plays),
            skulls=tuple(play.skulls for play in plays),
            winners=tuple(seat for seat in seats if plays[seat].is_winner),
            bots=tuple(seat for seat in seats if plays[seat].kind == "bot"),
            left=tuple(seat for seat in seats if plays[seat].left_at is not None),
            looks=tuple(play.look for play in plays),
            hinted=bool(row.hinted),
        )

    def as_match(self) -> match.Match:
        """The game played again. Raises ValueError if a byte of it has changed on the disk."""
        row = self.row
        roster = Roster(tuple(play.entry for play in self.plays), hinted=bool(row.hinted))
        played = match.replayed(match.begin(row.seed, roster, row.first, row.rules), row.moves)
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
_PLAYED = PlayRow._fields.index("choices")
_GAME_COLUMNS, _PLAY_COLUMNS = ", ".join(GameRow._fields), ", ".join(PlayRow._fields[1:])
_ADD_GAME = (
    f"INSERT INTO games ({_GAME_COLUMNS}) VALUES (?{', ?' * (len(GameRow._fields) - 1)}) "
    "ON CONFLICT (commitment) DO NOTHING"
)
_ADD_PLAY = (
    f"INSERT INTO plays (game, seat, person, who, name, {_PLAY_COLUMNS}) "
    f"VALUES (?, ?, ?, ?{', ?' * len(PlayRow._fields)})"
)
_READ = f"""
    SELECT {_GAME_COLUMNS}, ifnull(who, 0), plays.name, {_PLAY_COLUMNS} FROM games JOIN plays ON game = id
    WHERE id = ? ORDER BY seat
"""
_ADD_TO_BLOCK = """
    INSERT INTO blocks VALUES (?, ?, ?) ON CONFLICT (block)
    DO UPDATE SET earliest = min(earliest, excluded.earliest), latest = max(latest, excluded.latest)
"""
_ADD_TO_TALLY = f"INSERT INTO tallies VALUES (?, ?, ?, ?, ?, ?, ?, ?) {people.ADD_TO_TALLY}"
_SET_GAME_ANALYSIS = f"UPDATE games SET stage = ?, {' = ?, '.join(FACE_COLUMNS)} = ? WHERE id = ?"
_SET_PLAY_ANALYSIS = (
    f"UPDATE plays SET {' = ?, '.join(PlayRow._fields[_PLAYED:])} = ? WHERE game = ? AND seat = ?"
)


def of_match(played: match.Match, ended: float, fixture: Fixture | None = None) -> RecordedGame:
    result, roster, seed = played.result, played.roster, played.seed
    assert result is not None
    plays = tuple(
        PlayRow(
            e.who,
            e.kind,
            e.look,
            e.left_at,
            e.replaced_at,
            result.gold[n],
            result.skulls[n],
            n in result.winners,
        )
        for n, e in enumerate(roster.entries)
    )
    setup = (played.game.rules, len(plays), played.first, seed, played.moves, roster.hinted)
    return RecordedGame(GameRow(dice.commitment(seed), max(0, int(ended)), *setup, *(fixture or ())), plays)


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
    seated: list[int | None] = []
    for seat, play in enumerate(game.plays):
        who = play.who
        person = people.enrol(db, who, play.kind == "program", seated) if who.id else None
        db.execute(_ADD_PLAY, (number, seat, person, who.id or None, "" if who.id else who.name, *play[1:]))
        if person is not None:
            db.execute(_ADD_TO_TALLY, (person, block, rules, 1, int(play.has_won), *play.stakes))
            seated.append(person)


def save_analysis(db: sqlite3.Connection, number: int, game: RecordedGame) -> None:
    """Save what was worked out for a game that was not yet judged. Call this inside a transaction."""
    db.execute(_SET_GAME_ANALYSIS, (game.row.stage, *game.faces, number))
    seats = db.execute("SELECT person FROM plays WHERE game = ? ORDER BY seat", (number,)).fetchall()
    for seat, ((person,), play) in enumerate(zip(seats, game.plays, strict=False)):
        db.execute(_SET_PLAY_ANALYSIS, (*play[_PLAYED:], number, seat))
        if person is not None:
            db.execute(_ADD_TO_TALLY, (person, number // BLOCK, game.row.rules, 0, 0, *play.stakes))


def number_of(db: sqlite3.Connection, commit: bytes) -> int | None:
    found = db.execute("SELECT id FROM games WHERE commitment = ?", (commit,)).fetchall()
    return found[0][0] if found else None


def last_number(db: sqlite3.Connection) -> int:
    """Games are numbered from 1 in the order that they ended, and none is ever deleted."""
    return int(db.execute("SELECT ifnull(max(id), 0) FROM games").fetchall()[0][0])


def read(db: sqlite3.Connection, number: int) -> RecordedGame | None:
    found, split = db.execute(_READ, (number,)).fetchall(), len(GameRow._fields)
    plays = [PlayRow(_who(db, *row[split : split + 2]), *row[split + 2 :]) for row in found]
    return RecordedGame(GameRow._make(found[0][:split]), tuple(plays)) if found else None


def _who(db: sqlite3.Connection, identity: int, bots_name: str) -> Identity:
    return people.find_or_lost(db, identity) if identity else Identity(0, str(bots_name))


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
