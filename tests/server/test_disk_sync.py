"""When saves are forced onto the disk, and by which thread."""

import errno
import os
import shutil
import sys
import threading
from contextlib import closing
from types import SimpleNamespace

import pytest

from tesoro_server.storage import disk_sync
from tesoro_server.storage.store import Store


@pytest.fixture
def syncs(rig, monkeypatch):
    """The thread that made each sync of the log."""
    threads = []
    monkeypatch.setattr(disk_sync, "force_to_disk", lambda _file: threads.append(threading.current_thread()))
    return threads


def test_moves_are_synced_within_half_a_second_by_another_thread_and_an_idle_server_never_syncs(rig, syncs):
    ann, bob = rig.game("Ann", "Bob")
    for rounds in range(3):
        rig.play(ann, bob, moves=5)
        assert len(syncs) == rounds
        rig.let_sync()
    assert len(syncs) == 3 and threading.current_thread() not in syncs
    rig.let_sync(60)
    syncs.clear()
    ann.do("say", text="hi")
    ann.do("ping")
    rig.let_sync(120)
    assert syncs == []


def test_moves_go_on_while_a_sync_hangs(rig, monkeypatch):
    ann, bob = rig.game("Ann", "Bob")
    began, may_end = threading.Event(), threading.Event()
    monkeypatch.setattr(disk_sync, "force_to_disk", lambda _file: (began.set(), may_end.wait(30)))
    rig.clock.advance(0.5)
    assert began.wait(30)
    rig.play(ann, bob, moves=5)
    rig.clock.advance(5)
    may_end.set()
    assert ann.state["step"] == 5


def test_the_main_file_alone_is_never_a_minute_behind(rig, tmp_path):
    ann, bob = rig.game("Ann", "Bob")
    for minute in range(3):
        step = ann.state["step"]
        for _ in range(6):
            rig.play(ann, bob, moves=1)
            rig.let_sync(10)
        (folder := tmp_path / str(minute)).mkdir()
        shutil.copy(rig.store.path, folder)
        with closing(Store(folder)) as alone:
            assert alone.load(0)[0][0].step > step


def test_a_log_past_its_limit_is_begun_anew(make_rig, monkeypatch):
    monkeypatch.setattr(disk_sync, "WAL_LIMIT", 20_000)
    monkeypatch.setattr("tesoro_server.storage.data_folder.WAL_LIMIT", 20_000)
    rig = make_rig()
    ann, bob = rig.game("Ann", "Bob")
    rig.let_sync()
    rig.play(ann, bob, moves=30)
    wal = rig.folder / "tesoro.db-wal"
    assert wal.stat().st_size > 30_000
    rig.let_sync(1)
    assert wal.stat().st_size == 20_000 and not list(rig.folder.glob("set-aside*"))


def test_after_a_failed_sync_play_waits_until_every_game_is_saved_anew(rig, monkeypatch, caplog):
    def fail(_file):
        raise OSError(errno.EIO, "Input/output error")

    ann, _ = rig.game("Ann", "Bob")
    with monkeypatch.context() as patch:
        patch.setattr(disk_sync, "force_to_disk", fail)
        rig.let_sync(3)
        assert (ann.refusal("roll", step=0), rig.engine.is_healthy()) == ("not_saved", False)
        assert "Input/output error" in caplog.text
    rig.let_sync()
    ann.move()
    rig.restart()
    assert rig.resume(ann).state["step"] == 1
    assert [path.name for path in rig.folder.glob("set-aside*")] == ["set-aside-1.db"]


@pytest.mark.parametrize("supported", [True, False])
def test_on_macos_a_sync_goes_past_the_drives_cache_where_it_can(monkeypatch, supported):
    calls = []

    def fcntl(_file, operation):
        if not supported:
            raise OSError(errno.ENOTSUP, "Operation not supported")
        calls.append(operation)

    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "darwin")
        patch.setitem(sys.modules, "fcntl", SimpleNamespace(fcntl=fcntl, F_FULLFSYNC="full"))
        patch.setattr(os, "fsync", lambda _file: calls.append("plain"))
        disk_sync.force_to_disk(0)
    assert calls == ["full" if supported else "plain"]


def test_no_save_is_made_beside_a_checkpoint(rig):
    sync, locked = rig.store._folder.sync, []
    sync._db.set_trace_callback(
        lambda sql: "checkpoint" in sql and locked.append(sync._counter.lock.locked())
    )
    rig.game("Ann", "Bob")
    rig.let_sync(31)
    assert set(locked) == {True}
