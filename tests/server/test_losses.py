"""No saved game is lost in silence: damaged and deleted files, at the start and under a running server."""

import os
import random
import shutil
import sqlite3
import sys
from contextlib import closing

import pytest

from tesoro_server.core.changes import Changes
from tesoro_server.problems import DataInUse, DataUnreadable
from tesoro_server.record import people
from tesoro_server.storage.store import Store

DB, WAL = "tesoro.db", "tesoro.db-wal"
unix_only = pytest.mark.skipif(sys.platform == "win32", reason="Windows lets nobody delete an open file")


def flip(path, offset, bit=0):
    content = bytearray(path.read_bytes())
    content[offset] ^= 1 << bit
    path.write_bytes(content)


def errors(caplog):
    return [record.getMessage() for record in caplog.records if record.levelname == "ERROR"]


@pytest.fixture
def crashed(rig):
    """Ann, in a game killed after six moves, of which the main file has three."""
    ann, bob = rig.game("Ann", "Bob")
    rig.play(ann, bob, moves=3)
    rig.let_sync(60)
    rig.play(ann, bob, moves=1)
    rig.let_sync()
    rig.play(ann, bob, moves=2)
    rig.let_sync()
    rig.crash()
    return ann


def test_a_crash_just_after_a_change_to_a_name_alone_is_no_loss(rig, caplog):
    rig.game("Ann", "Bob")
    rig.let_sync()
    rig.store.save(Changes(renamed=[people.lost(7)]), 0)
    rig.let_sync()
    rig.crash()
    rig.start()
    assert errors(caplog) == []


WAL_HARM = {
    "deleted": lambda wal: wal.unlink(),
    "emptied": lambda wal: wal.write_bytes(b""),
    "a bit of its header": lambda wal: flip(wal, 17),
    "a bit of its first page": lambda wal: flip(wal, 500),
    "a bit of a later page": lambda wal: flip(wal, 1500),
    "cut short": lambda wal: os.truncate(wal, 1500),
}


@pytest.mark.parametrize("kind", WAL_HARM)
def test_a_damaged_log_is_reported_once_and_what_had_reached_the_main_file_is_kept(
    rig, crashed, caplog, kind
):
    WAL_HARM[kind](rig.folder / WAL)
    rig.start()
    ann = rig.resume(crashed)
    assert ann.inbox[0]["server"] == crashed.inbox[0]["server"]
    assert 3 <= ann.state["step"] < 6 and rig.store.found_loss
    rig.restart()
    (line,) = errors(caplog)
    assert "may be lost" in line and WAL in line


def test_a_log_lost_straight_after_the_first_start_is_reported_and_the_id_is_kept(rig, caplog):
    ann, _ = rig.game("Ann", "Bob")
    rig.crash()
    (rig.folder / WAL).unlink()
    rig.start()
    assert rig.store.server_id == ann.inbox[0]["server"] and len(errors(caplog)) == 1


def test_a_damaged_log_is_kept_and_does_not_undo_what_is_in_the_main_file(rig):
    ann, bob = rig.game("Ann", "Bob")
    rig.let_sync()
    rig.play(ann, bob, moves=6)
    with closing(sqlite3.connect(rig.store.path)) as db:  # As in busy play, when the log is not restarted.
        db.execute("PRAGMA wal_checkpoint(PASSIVE)")
    rig.let_sync()
    rig.crash()
    flip(rig.folder / WAL, 3500)
    damaged = (rig.folder / WAL).read_bytes()
    rig.start()
    assert rig.resume(ann).state["step"] == 6
    assert (rig.folder / "set-aside-1.db-wal").read_bytes() == damaged


HARMLESS = {
    "nothing": lambda folder: None,
    "no index": lambda folder: (folder / "tesoro.db-shm").unlink(),
    "no progress file": lambda folder: (folder / "tesoro.progress").unlink(),
    "junk for progress": lambda folder: (folder / "tesoro.progress").write_bytes(b"\xff" * 9999),
    "a bit of progress": lambda folder: flip(folder / "tesoro.progress", 35, 3),
}


@pytest.mark.parametrize("kind", HARMLESS)
def test_a_crash_that_lost_nothing_raises_no_alarm(rig, crashed, caplog, kind):
    HARMLESS[kind](rig.folder)
    rig.start()
    assert (rig.resume(crashed).state["step"], caplog.text, rig.store.found_loss) == (6, "", False)


def test_a_closed_table_is_not_taken_for_a_lost_save(rig, caplog):
    (ann,) = rig.table("Ann")
    rig.let_sync()
    ann.do("leave")
    rig.let_sync()
    rig.crash()
    rig.start()
    assert caplog.text == ""


@pytest.mark.parametrize("size", [None, 0, 1, 100, 600])
def test_a_sound_log_without_its_main_file_is_refused_and_neither_is_touched(rig, crashed, size):
    if size is None:
        (rig.folder / DB).unlink()
    else:
        os.truncate(rig.folder / DB, size)

    def contents():
        return [path.read_bytes() for path in (rig.folder / DB, rig.folder / WAL) if path.exists()]

    before = contents()
    with pytest.raises(DataUnreadable, match="untouched"):
        rig.start()
    assert contents() == before


@pytest.mark.parametrize("harm", [os.unlink, lambda path: os.truncate(path, 0)], ids=["deleted", "emptied"])
def test_a_database_that_is_gone_altogether_is_reported(rig, caplog, harm):
    (ann,) = rig.table("Ann")
    rig.close()
    harm(rig.folder / DB)
    rig.start()
    assert rig.store.server_id == ann.inbox[0]["server"]
    assert "are lost" in errors(caplog)[0]


def test_another_servers_database_in_the_folder_is_used_with_a_warning_and_no_loss(rig, tmp_path, caplog):
    rig.table("Ann")
    rig.close()
    with closing(Store(tmp_path / "other")) as other:
        other_id = other.server_id
    shutil.copy(tmp_path / "other" / DB, rig.folder)
    rig.start()
    assert (rig.store.server_id, errors(caplog)) == (other_id, []) and "another server's id" in caplog.text


def test_a_flipped_bit_is_refused_or_reported_or_changes_no_table(rig, tmp_path):
    ann, bob = rig.game("Ann", "Bob", clock=30)
    rig.play(ann, bob, moves=9)
    rig.close()
    sound = rig.store.path.read_bytes()

    def opened(offset=None, bit=0):
        """The server's id and its tables, or None if the host is told of a loss."""
        folder = shutil.copytree(rig.folder, tmp_path / f"{offset}-{bit}", dirs_exist_ok=True)
        if offset is not None:
            flip(folder / DB, offset, bit)
        try:
            with closing(Store(folder)) as store:
                tables, _ = store.load(0)
                store.probe()
                return None if store.found_loss else (store.server_id, tables)
        except DataUnreadable:
            return None

    expected, pick = opened(), random.Random(1)
    for text in (b'"seed":"', b'"first":', b'"clock":', b'"who":', b'"token_hash":"', b"rrrrrrr"):
        assert opened(sound.index(text) + len(text)) is None, text
    for offset in pick.sample([offset for offset, byte in enumerate(sound) if byte], 60):
        is_in_a_name = any(name in sound[offset - 2 : offset + 3] for name in (b"Ann", b"Bob"))
        assert is_in_a_name or opened(offset, pick.randrange(8)) in (None, expected), offset


def test_a_damaged_time_unattended_closes_no_table(rig):
    (ann,) = rig.table("Ann")
    ann.drop()
    rig.clock.advance(60)
    with closing(sqlite3.connect(rig.store.path)) as db:
        db.executescript("UPDATE pauses SET seconds = 1e18")
    rig.restart()
    rig.clock.advance(60)
    assert rig.resume(ann).state


def replace_with_text(folder):
    (folder / "other").write_text("my shopping list")
    (folder / "other").replace(folder / DB)


HARM_IN_USE = {
    "folder deleted": shutil.rmtree,
    "folder moved": lambda folder: folder.rename(folder.with_name("moved")),
    "main file deleted": lambda folder: (folder / DB).unlink(),
    "main file emptied": lambda folder: os.truncate(folder / DB, 0),
    "main file replaced": replace_with_text,
    "log deleted": lambda folder: (folder / WAL).unlink(),
    "log emptied": lambda folder: os.truncate(folder / WAL, 0),
    "index deleted": lambda folder: (folder / "tesoro.db-shm").unlink(),
}


@unix_only
@pytest.mark.parametrize("kind", HARM_IN_USE)
def test_files_lost_under_a_running_server_are_saved_again_within_a_second(rig, caplog, kind):
    (idle,), (ann, bob) = rig.table("Idle"), rig.game("Ann", "Bob")
    rig.play(ann, bob, moves=3)
    HARM_IN_USE[kind](rig.folder)
    rig.let_sync(1)
    assert caplog.text.count("every game was saved again") == 1 and rig.engine.is_healthy()
    ann.do("configure", clock=99)
    rig.crash()
    rig.start()
    ann = rig.resume(ann)
    assert (ann.state["step"], ann.state["clock"], rig.resume(idle).names) == (3, 99, ["Idle"])
    assert ann.inbox[0]["server"] == bob.inbox[0]["server"]
    # The record is not kept in memory, so it lasts only while the open file can still be read.
    assert all("the record" in error for error in errors(caplog))


@unix_only
def test_a_file_put_in_the_databases_place_is_kept(rig):
    replace_with_text(rig.folder)
    rig.let_sync()
    assert (rig.folder / "set-aside-1.db").read_text() == "my shopping list"


@unix_only
def test_a_folder_deleted_just_before_a_clean_stop_is_saved_again(rig):
    (ann,) = rig.table("Ann")
    shutil.rmtree(rig.folder)
    rig.restart(clean=True)
    assert rig.resume(ann).names == ["Ann"]


@unix_only
@pytest.mark.parametrize("obstacle", ["a file", "another server"])
def test_while_a_lost_folder_cannot_be_had_again_nothing_is_accepted(rig, caplog, obstacle):
    ann, _ = rig.game("Ann", "Bob")
    shutil.rmtree(rig.folder)
    if obstacle == "a file":
        rig.folder.touch()
        clear = rig.folder.unlink
    else:
        clear = Store(rig.folder).close
    rig.let_sync()
    assert (ann.refusal("roll", step=0), rig.engine.is_healthy()) == ("not_saved", False)
    assert "cannot save" in errors(caplog)[0]
    clear()
    rig.let_sync()
    assert rig.engine.is_healthy()
    ann.move()
    rig.restart()
    assert rig.resume(ann).state["step"] == 1


@unix_only
def test_a_deleted_lock_is_taken_again(rig):
    (rig.folder / "tesoro.lock").unlink()
    rig.let_sync()
    with pytest.raises(DataInUse):
        Store(rig.folder)
