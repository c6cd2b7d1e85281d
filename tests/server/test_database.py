"""Opening a data folder: old formats, new ones, damage, and other servers."""

import os
import sqlite3
import stat
import sys
from contextlib import closing
from pathlib import Path

import pytest

from tesoro_server.host.export import export
from tesoro_server.problems import DataInUse, StartupError
from tesoro_server.storage import schema
from tesoro_server.storage.store import Store
from tests.support.recording import Notes
from tests.support.rig import Rig

VERSION_1 = Path(__file__).with_name("version_1.sql").read_text(encoding="utf-8")
ANN, BOB, CY = "ann-token", "bob-token", "cy-token"


def sql(path, script):
    with closing(sqlite3.connect(path)) as db:
        db.executescript(script)


def query(path, text):
    with closing(sqlite3.connect(path)) as db:
        return db.execute(text).fetchall()


@pytest.fixture
def database(tmp_path):
    """Version 1 data, where `make_rig` will look: Ann and Bob in mid-game, and Cy after a game."""
    path = tmp_path / "data" / "tesoro.db"
    path.parent.mkdir()
    sql(path, "PRAGMA synchronous=OFF; PRAGMA journal_mode=WAL;" + VERSION_1)
    return path


def test_a_version_1_database_opens_and_plays_on(database, make_rig):
    rig = make_rig()
    assert rig.store.server_id == "0123456789abcdef0123456789abcdef"
    ann, bob, cy = (rig.connect(token=token) for token in (ANN, BOB, CY))
    state = ann.state
    assert (ann.code, ann.names, state["rules"], state["clock"]) == (
        "BCDF",
        ["Ann", "Bob", "Coco"],
        "harbour",
        30,
    )
    assert (state["step"], state["turn"], state["gold"], state["pirates"]) == (4, 2, [1, 2, 1], [0, 0, 0])
    rig.play(ann, bob)
    assert bob.do("review")["moves"].startswith("rrrs")
    assert cy.state["result"]["names"] == ["Cy", "Żaneta"]
    assert cy.state["private"] and cy.do("start")["ev"] == {"kind": "start"}


def test_a_game_that_ended_in_version_1_enters_the_record_once(database, make_rig):
    os.utime(database, (5000, 5000))
    rig = make_rig()
    rig.restart()
    (game,) = rig.connect().do("games")["games"]
    assert (game["names"], game["left"], game["ended"]) == (["Cy", "Żaneta"], [1], 5000)
    ann, bob = (rig.connect(token=token) for token in (ANN, BOB))
    rig.play(ann, bob)
    assert ann.do("games")["games"][0]["bots"] == [2]


def test_a_server_that_keeps_no_record_adds_no_game_of_version_1(database, make_rig):
    rig = make_rig(record=False)
    ann, bob = (rig.connect(token=token) for token in (ANN, BOB))
    rig.play(ann, bob)
    assert ann.do("games")["games"] == []


def test_a_version_1_database_is_exported_and_left_as_it_is(database, tmp_path):
    before = database.read_bytes()
    assert export(database.parent, None, tmp_path / "out.jsonl", False, Notes()) == 1
    assert database.read_bytes() == before


def test_a_version_1_database_keeps_how_long_a_table_was_unattended(database, make_rig, caplog):
    rig = make_rig()
    rig.clock.jump(7 * 24 * 3600 - 3601)
    assert rig.metric("tesoro_tables") == 1
    rig.clock.advance(1)
    assert (rig.metric("tesoro_tables"), caplog.text) == (0, "")


def test_a_later_format_migrates_once_and_keeps_the_games(database, make_rig, monkeypatch):
    later = (*schema.MIGRATIONS, ("ALTER TABLE server ADD COLUMN motto TEXT DEFAULT 'ahoy'",))
    monkeypatch.setattr(schema, "MIGRATIONS", later)
    rig = make_rig()
    rig.restart()
    assert rig.connect(token=ANN).state["step"] == 4
    assert query(database, "SELECT motto, user_version FROM server, pragma_user_version") == [
        ("ahoy", len(later))
    ]


def test_a_migration_that_fails_changes_nothing(database, monkeypatch):
    monkeypatch.setattr(schema, "MIGRATIONS", (*schema.MIGRATIONS, ("DELETE FROM tables", "NONSENSE")))
    with pytest.raises(StartupError):
        Store(database.parent)
    assert query(database, "SELECT count(*), user_version FROM tables, pragma_user_version") == [(2, 1)]


def overwrite(path, start, data):
    content = path.read_bytes()
    path.write_bytes(content[:start] + data + content[start + len(data) :])


HARM = {
    "newer": (lambda path: sql(path, "PRAGMA user_version=99"), "newer Tesoro"),
    "foreign": (lambda path: sql(path, "PRAGMA application_id=7"), "not a Tesoro database"),
    "unversioned": (lambda path: sql(path, "PRAGMA user_version=0"), "not a Tesoro database"),
    "text": (lambda path: path.write_text("my shopping list\n" * 99), "damaged"),
    "cut short": (lambda path: path.write_bytes(path.read_bytes()[:6000]), "damaged"),
    "a bad page": (lambda path: overwrite(path, 8192, b"\xff" * 100), "damaged"),
    "no moves": (lambda path: sql(path, "DROP TABLE moves"), "damaged"),
    "a lost column": (lambda path: sql(path, "ALTER TABLE pauses DROP COLUMN seconds"), "damaged"),
    "no id": (lambda path: sql(path, "DELETE FROM server"), "damaged"),
}


@pytest.mark.parametrize("kind", HARM)
def test_a_database_that_cannot_be_used_is_refused_and_untouched(database, make_rig, kind):
    harm, words = HARM[kind]
    harm(database)
    before = database.read_bytes()
    with pytest.raises(StartupError, match=f"{words}.*untouched.*--data"):
        make_rig()
    assert database.read_bytes() == before


def test_a_database_that_another_program_has_locked_is_not_called_damaged(database):
    with closing(sqlite3.connect(database)) as other:
        other.executescript("PRAGMA locking_mode=EXCLUSIVE; BEGIN EXCLUSIVE")
        with pytest.raises(DataInUse, match="Another program"):
            Store(database.parent)


def edit(path, value):
    return f"UPDATE tables SET setup = json_set(setup, '$.{path}', {value}) WHERE number = 2"


@pytest.mark.parametrize(
    "harm",
    [
        "UPDATE tables SET setup = '{' WHERE number = 2",
        "UPDATE tables SET setup = x'ff00' WHERE number = 2",
        "UPDATE moves SET moves = 's' WHERE number = 2",
        "UPDATE moves SET moves = 'ż' WHERE number = 2",
        "DELETE FROM moves WHERE number = 2",
        edit("seats", "json('[]')"),
        edit("match.first", 7),
        edit("match.seed", "'AAAA'"),
        edit("code", "'BCDF'"),
        edit("step", "json('99999999999999999999999')"),
        edit("seats[0].id", "'ann'"),
        edit("seats[1].id", "'cy'"),
    ],
)
def test_one_unreadable_table_is_left_alone_and_takes_no_other_with_it(database, make_rig, caplog, harm):
    sql(database, harm)
    rig = make_rig()
    row = query(database, "SELECT hex(setup) FROM tables WHERE number = 2")
    assert "table 2 is unreadable" in caplog.text
    assert rig.connect(token=ANN).state["step"] == 4
    rig.connect(token=CY).do("create")
    assert query(database, "SELECT hex(setup) FROM tables WHERE number = 2") == row


def test_a_second_server_on_the_same_data_is_refused_until_the_first_has_gone(rig):
    with pytest.raises(DataInUse, match="--data"):
        Store(rig.folder)
    (ann,) = rig.table("Ann")
    rig.restart()
    assert rig.resume(ann).state


@pytest.mark.parametrize(
    "junk", [b"x", b"12345\n" * 999, bytes(4096), b"SQLite format 3\0" + b"\xff" * 999], ids=len
)
def test_junk_in_the_lock_file_neither_stops_a_server_nor_lets_in_a_second(database, make_rig, junk):
    database.with_suffix(".lock").write_bytes(junk)
    rig = make_rig()
    assert rig.connect(token=ANN).state["step"] == 4
    with pytest.raises(DataInUse):
        Store(rig.folder)


def test_with_no_folder_a_whole_game_is_played_in_memory():
    with closing(Rig(None)) as rig:
        ann, bob = rig.game("Ann", "Bob")
        rig.play(ann, bob, moves=3)
        rig.let_sync(60)
        rig.play(ann, bob)
        assert ann.state["result"] and rig.engine.is_healthy() and rig.store.path is None


def test_a_folder_that_cannot_be_made_is_one_clear_line(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(StartupError, match=r"Cannot keep games in .*--data") as caught:
        Store(tmp_path / "file" / "data")
    error = caught.value
    assert str(error) == f"{error.cause} {error.advice}" and "--data" not in error.cause


def test_a_folder_may_have_any_name(tmp_path):
    ids = []
    for _ in range(2):
        with closing(Store(tmp_path / "żółw #1 100%")) as store:
            ids.append(store.server_id)
    assert ids[0] == ids[1]


@pytest.mark.skipif(sys.platform == "win32", reason="Unix file modes")
@pytest.mark.parametrize("restored", [False, True])
def test_the_files_are_for_their_owner_alone(request, make_rig, restored):
    if restored:
        request.getfixturevalue("database").chmod(0o644)
    rig = make_rig()
    rig.table("Ann")
    modes = {path.name: stat.S_IMODE(path.stat().st_mode) for path in rig.folder.iterdir()}
    assert modes == dict.fromkeys(
        ["tesoro.db", "tesoro.db-wal", "tesoro.db-shm", "tesoro.lock", "tesoro.progress"], 0o600
    )
    assert restored or stat.S_IMODE(rig.folder.stat().st_mode) == 0o700
