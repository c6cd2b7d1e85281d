"""`--backup` and `--restore`."""

import random
import sqlite3
import zipfile
from contextlib import closing

import pytest

from tesoro_server.core.changes import Changes, Earned
from tesoro_server.desk import desk_key
from tesoro_server.host.backup import back_up, restore
from tesoro_server.identity import Identity
from tesoro_server.problems import TaskFailed
from tesoro_server.storage.store import Store
from tests.support.process import run
from tests.support.rig import Rig


@pytest.fixture
def ann(rig):
    """She has finished a game, and is five moves into the next."""
    ann, bob = rig.game("Ann", "Bob")
    rig.play(ann, bob)
    rig.entropy.seed = bytes(32)
    ann.do("start")
    rig.play(ann, bob, moves=5)
    return ann


@pytest.fixture
def backup(rig, ann, tmp_path):
    desk_key.find_or_make(rig.folder)
    back_up(rig.folder, tmp_path / "kopia żółwia", overwrite=False)
    return tmp_path / "kopia żółwia"


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def carries_on(folder, ann):
    with closing(Rig(folder)) as elsewhere:
        again = elsewhere.resume(ann)
        assert [again.state[key] for key in ("step", "gold")] == [ann.state[key] for key in ("step", "gold")]
        assert len(again.do("games")["games"]) == 1
        return not elsewhere.store.found_loss


def test_a_backup_made_during_play_carries_on_elsewhere_with_the_same_key(rig, ann, backup, tmp_path):
    assert restore(backup, tmp_path / "new" / "data", overwrite=False) is None
    assert carries_on(tmp_path / "new" / "data", ann)
    assert desk_key.find_or_make(tmp_path / "new" / "data") == desk_key.find_or_make(rig.folder)
    assert not list(tmp_path.glob(".tesoro-*"))


def test_a_copy_that_sqlite3_made_is_a_backup_too(rig, ann, tmp_path):
    rig.store.db.execute("VACUUM INTO ?", (str(tmp_path / "old"),))
    restore(tmp_path / "old", tmp_path / "new", overwrite=False)
    assert carries_on(tmp_path / "new", ann)


def test_a_server_that_was_only_started_has_no_games_to_lose(ann, backup, tmp_path):
    Rig(tmp_path / "new").close()
    restore(backup, tmp_path / "new", overwrite=False)
    assert carries_on(tmp_path / "new", ann)


def test_games_are_replaced_only_when_asked_and_are_then_kept_aside(ann, backup, tmp_path):
    with closing(Rig(tmp_path / "new")) as other:
        other.table("Cat")
        with pytest.raises(TaskFailed, match="Stop it first"):
            restore(backup, other.folder, overwrite=True)
    with pytest.raises(TaskFailed, match="--overwrite"):
        restore(backup, other.folder, overwrite=False)
    assert b"Cat" in restore(backup, other.folder, overwrite=True).read_bytes()
    assert carries_on(other.folder, ann)


def newer(path):
    with (
        zipfile.ZipFile(path) as backup,
        closing(sqlite3.connect(backup.extract("tesoro.db", path.parent))) as db,
    ):
        db.execute("PRAGMA user_version=99")
    with zipfile.ZipFile(path, "w") as backup:
        backup.write(path.with_name("tesoro.db"), "tesoro.db")
        backup.writestr("desk.key", ""), backup.writestr("port.txt", "")


def foreign_database(path):
    path.unlink()
    with closing(sqlite3.connect(path)) as db:
        db.execute("CREATE TABLE recipes (name)")


def foreign_zip(path):
    with zipfile.ZipFile(path, "w") as other:
        other.writestr("xl/workbook.xml", "")


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda path: path.write_bytes(path.read_bytes()[:-30]), "damaged"),
        (
            lambda path: path.write_bytes(path.read_bytes()[:200] + b"junk" + path.read_bytes()[204:]),
            "damaged",
        ),
        (lambda path: path.write_text("Dear diary," * 100), "not a backup"),
        (lambda path: path.write_text(""), "not a backup"),
        (lambda path: path.unlink(), "not a file"),
        (foreign_database, "not a backup"),
        (foreign_zip, "not a backup"),
        (newer, "newer Tesoro"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause_and_changes_nothing(rig, backup, tmp_path, spoil, cause):
    rig.close()
    spoil(backup)
    before = contents(rig.folder)
    for folder in (rig.folder, tmp_path / "new"):
        with pytest.raises(TaskFailed, match=cause):
            restore(backup, folder, overwrite=True)
    assert contents(rig.folder) == before and not (tmp_path / "new").exists()


def test_whichever_byte_of_a_backup_changes_it_is_refused_or_whole(rig, ann, backup, tmp_path):
    sound, key = backup.read_bytes(), desk_key.find_or_make(rig.folder)
    for at in [
        *range(40),
        *range(len(sound) - 135, len(sound)),
        *random.Random(0).sample(range(len(sound)), 20),
    ]:
        backup.write_bytes(sound[:at] + bytes([sound[at] ^ 0x10]) + sound[at + 1 :])
        try:
            restore(backup, tmp_path / str(at), overwrite=True)
        except TaskFailed:
            assert not (tmp_path / str(at)).exists()
        else:
            with closing(Store(tmp_path / str(at))) as store:
                assert store.load(0)[0][0].step == ann.state["step"]
            assert desk_key.find_or_make(tmp_path / str(at)) == key, at


def test_a_backup_replaces_no_file_unasked_and_needs_games(rig, backup, tmp_path):
    with pytest.raises(TaskFailed, match="--overwrite"):
        back_up(rig.folder, backup, overwrite=False)
    with pytest.raises(TaskFailed, match="outside"):
        back_up(rig.folder, rig.store.path, overwrite=True)
    with pytest.raises(TaskFailed, match="no saved games"):
        back_up(tmp_path / "nowhere", backup, overwrite=True)


def test_a_file_that_is_open_elsewhere_is_to_be_closed(rig, backup, monkeypatch):
    def in_use(*_paths):
        raise PermissionError(13, "Access is denied")

    monkeypatch.setattr("pathlib.Path.replace", in_use)
    with pytest.raises(TaskFailed, match="Close the file"):
        back_up(rig.folder, backup, overwrite=True)


@pytest.mark.slow
def test_the_flags(ann, tmp_path):
    assert run(tmp_path, "--backup", tmp_path / "saved").returncode == 0
    assert run(tmp_path / "new", "--restore", tmp_path / "saved").returncode == 0
    refused = run(tmp_path / "new", "--restore", tmp_path / "saved")
    assert refused.returncode == 1 and len(refused.stderr.splitlines()) == 1
    assert carries_on(tmp_path / "new" / "data", ann)


def test_stars_are_not_replaced_unasked_either(backup, tmp_path):
    with closing(Rig(tmp_path / "voyage")) as other:
        other.store.save(Changes(earned=[Earned(Identity(1, "Cat"), 0, "roll")]), 0)
    with pytest.raises(TaskFailed, match="--overwrite"):
        restore(backup, other.folder, overwrite=False)
    assert b"Cat" in restore(backup, other.folder, overwrite=True).read_bytes()
