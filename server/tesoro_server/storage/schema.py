"""The database's SQL schema, and the way from each version of it to the next."""

import sqlite3
import zlib
from collections.abc import Callable
from contextlib import closing

from tesoro_server.storage import format_4

APPLICATION_ID = 0x5445534F  # "TESO"

_RECORD = (
    """CREATE TABLE games (
        id INTEGER PRIMARY KEY, commitment BLOB NOT NULL UNIQUE, ended INTEGER NOT NULL, rules TEXT NOT NULL,
        players INTEGER NOT NULL, first INTEGER NOT NULL, seed BLOB NOT NULL, moves TEXT NOT NULL,
        hinted INTEGER NOT NULL, stage INTEGER NOT NULL,
        ones INTEGER, twos INTEGER, threes INTEGER, fours INTEGER, fives INTEGER, sixes INTEGER
    )""",
    "CREATE INDEX games_to_work_out ON games (stage, players, rules) WHERE stage < 2",
    """CREATE TABLE plays (
        game INTEGER, seat INTEGER, person INTEGER, name TEXT NOT NULL, kind TEXT NOT NULL,
        left_at INTEGER, replaced_at INTEGER, gold INTEGER, skulls INTEGER, is_winner INTEGER,
        choices INTEGER, at_stake REAL, given_away REAL,
        raid_coins INTEGER, raid_move INTEGER, raid_victim INTEGER, PRIMARY KEY (game, seat)
    ) WITHOUT ROWID""",
    "CREATE INDEX plays_by_person ON plays (person, game) WHERE person IS NOT NULL",
    "CREATE TABLE people (id INTEGER PRIMARY KEY, name TEXT NOT NULL)",
    "CREATE TABLE name_keys (key TEXT PRIMARY KEY, person INTEGER NOT NULL) WITHOUT ROWID",
    "CREATE TABLE blocks (block INTEGER PRIMARY KEY, earliest INTEGER NOT NULL, latest INTEGER NOT NULL)",
    """CREATE TABLE tallies (
        person INTEGER, block INTEGER, rules TEXT, games INTEGER, wins INTEGER,
        choices INTEGER, at_stake REAL, given_away REAL, PRIMARY KEY (person, block, rules)
    ) WITHOUT ROWID""",
    "CREATE TABLE tournaments (id TEXT PRIMARY KEY, ended INTEGER NOT NULL, result TEXT NOT NULL)",
)
_GROWING_TABLES = (
    "games",
    "plays",
    "people",
    "name_keys",
    "blocks",
    "tallies",
    "tournaments",
    "identities",
    "stars",
)

MIGRATIONS: tuple[tuple[str | Callable[[sqlite3.Connection], None], ...], ...] = (
    (
        "CREATE TABLE server (id TEXT NOT NULL, probe BLOB)",
        "INSERT INTO server (id) VALUES (lower(hex(randomblob(16))))",
        "CREATE TABLE tables (number INTEGER PRIMARY KEY, setup TEXT NOT NULL)",
        # Apart from `tables`, so that a move rewrites a few bytes of one small page.
        "CREATE TABLE moves (number INTEGER PRIMARY KEY, moves TEXT NOT NULL)",
        "CREATE TABLE pauses (number INTEGER PRIMARY KEY, seconds REAL NOT NULL)",
    ),
    (
        # SQLite does not notice a changed byte in a value, and any 32 bytes would pass for a seed.
        "ALTER TABLE server ADD COLUMN checksum INTEGER",
        "ALTER TABLE tables ADD COLUMN checksum INTEGER",
        "ALTER TABLE moves ADD COLUMN checksum INTEGER",
        "ALTER TABLE pauses ADD COLUMN checksum INTEGER",
        "UPDATE server SET checksum = checksum(0, CAST(id AS BLOB))",
        "UPDATE tables SET checksum = checksum(number, ifnull(CAST(setup AS BLOB), x''))",
        "UPDATE moves SET checksum = checksum(number, ifnull(CAST(moves AS BLOB), x''))",
        "UPDATE pauses SET checksum = checksum(number, CAST(CAST(seconds AS INTEGER) AS BLOB))",
        # Saves are numbered. A move puts the number in its own row, so that it still writes one page.
        "ALTER TABLE server ADD COLUMN last_save INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE moves ADD COLUMN last_save INTEGER NOT NULL DEFAULT 0",
        *_RECORD,
    ),
    ("CREATE TABLE desk (key TEXT PRIMARY KEY, value TEXT NOT NULL, checksum INTEGER)",),
    (
        """CREATE TABLE identities (
            id INTEGER PRIMARY KEY, person INTEGER, name TEXT,
            unnamed INTEGER NOT NULL DEFAULT 0, in_record INTEGER NOT NULL DEFAULT 0
        )""",
        "CREATE INDEX identities_by_person ON identities (person, in_record)",
        "ALTER TABLE people ADD COLUMN program INTEGER NOT NULL DEFAULT 0",
        # From here on, `name` is only for the server's bots.
        "ALTER TABLE plays ADD COLUMN who INTEGER",
        "ALTER TABLE plays ADD COLUMN look INTEGER",
        "ALTER TABLE games ADD COLUMN tournament TEXT",
        "ALTER TABLE games ADD COLUMN round INTEGER",
        "ALTER TABLE games ADD COLUMN table_number INTEGER",
        """CREATE TABLE stars (
            who INTEGER, island TEXT, kind TEXT, times INTEGER NOT NULL, PRIMARY KEY (who, island, kind)
        ) WITHOUT ROWID""",
        # Set from when a name is forgotten until no file has a trace of it.
        "ALTER TABLE server ADD COLUMN erasing INTEGER NOT NULL DEFAULT 0",
        format_4.replace_names_with_identities,
        "CREATE INDEX plays_by_identity ON plays (who) WHERE who IS NOT NULL",
    ),
)
"""Entry `n` takes a database from version `n` to `n + 1`. Append; never edit a released entry."""

_LAST_SAVE = (
    "SELECT max(CAST(last_save AS INTEGER)) "
    "FROM (SELECT last_save FROM server UNION ALL SELECT last_save FROM moves)"
)
_COLUMNS = (
    "SELECT t.name, c.name, c.type, c.pk FROM sqlite_master AS t, pragma_table_info(t.name) AS c "
    "WHERE t.type = 'table'"
)


def checksum(number: int, value: bytes) -> int:
    """Covers a value and its table's number. Bit 32 is set so that every checksum takes the same room."""
    return zlib.crc32(value, number & 0xFFFFFFFF) | 1 << 32


def is_tesoros(db: sqlite3.Connection) -> bool:
    return bool(db.execute("PRAGMA application_id").fetchone()[0] == APPLICATION_ID)


def version_of(db: sqlite3.Connection) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def upgrade(db: sqlite3.Connection, target: int | None = None) -> None:
    """Bring a database, or an empty one, to the newest version or to `target`, in one transaction."""
    version, target = version_of(db), target or len(MIGRATIONS)
    if version < target:
        db.create_function("checksum", 2, checksum)
        db.execute("BEGIN")
        for migration in MIGRATIONS[version:target]:
            for statement in migration:
                db.execute(statement) if isinstance(statement, str) else statement(db)
        db.execute(f"PRAGMA application_id={APPLICATION_ID}")
        db.execute(f"PRAGMA user_version={target}")
        db.execute("COMMIT")


def check_pages(db: sqlite3.Connection) -> None:
    """Raise sqlite3.DatabaseError for damage. The record is left out, or starting would slow as it grew."""
    tables = [name for (name,) in db.execute("SELECT name FROM sqlite_master WHERE type = 'table'")]
    for table in {"sqlite_master", *tables}.difference(_GROWING_TABLES):
        quoted = str(table).replace("'", "''")
        if db.execute(f"PRAGMA quick_check('{quoted}')").fetchone()[0] != "ok":
            raise sqlite3.DatabaseError("it fails SQLite's check")


def check_columns(db: sqlite3.Connection, version: int) -> None:
    """Raise sqlite3.DatabaseError unless the database has every column of its version."""
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as model:
        upgrade(model, version)
        if missing := set(model.execute(_COLUMNS)) - set(db.execute(_COLUMNS)):
            raise sqlite3.DatabaseError(f"it lacks the column {'.'.join(min(missing)[:2])}")


def read_progress(db: sqlite3.Connection, version: int) -> tuple[str, int]:
    """The server's id and the number of the latest save. Raises sqlite3.DatabaseError."""
    (server_id,) = db.execute("SELECT id FROM server").fetchone() or (None,)
    if not (isinstance(server_id, str) and server_id.isascii() and server_id.isalnum()):
        raise sqlite3.DatabaseError("it has no server id")
    if version == 1:
        return server_id, 0
    if db.execute("SELECT checksum FROM server").fetchone()[0] != checksum(0, server_id.encode()):
        raise sqlite3.DatabaseError("its server id fails its checksum")
    return server_id, db.execute(_LAST_SAVE).fetchone()[0]
