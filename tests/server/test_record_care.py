"""Forgetting and merging names, the record after damage, and several records as one."""

import shutil
import sqlite3
import sys
from contextlib import closing, suppress

import pytest

from tesoro_protocol.record_messages import Placing
from tesoro_server.host.tasks import run_forget
from tesoro_server.problems import NotSaved, TaskFailed
from tesoro_server.storage import set_aside
from tests.support import process
from tests.support.recording import PRINTED_2, finish, games_of, record_a_cup, standings_of
from tests.support.rig import Rig

NAME = "Wilhelmina"


@pytest.fixture(autouse=True)
def fresh_seeds(rig):
    rig.entropy.seed = None
    rig.solve(PRINTED_2)


def files_with_the_name(folder):
    return [file.name for file in folder.iterdir() if b"hel" in file.read_bytes().lower()]


def play_everywhere(rig):
    """Leave the name in the record, a tournament, a closed table, open ones, and a copy set aside."""
    for peer in finish(rig, NAME.upper(), "Bob"):
        peer.do("leave")
    finished = finish(rig, "Bob", NAME)
    she, bob = rig.game(NAME, "Bob")
    she.do("configure", paused=True)
    leaver, _ = rig.game(NAME, "Cat")
    leaver.do("leave")
    record_a_cup(rig, 1, Placing(1, NAME, 1, 2, 9), Placing(2, "Bob", 1, 0, 3))
    standings_of(bob)
    set_aside.make(rig.store.path)
    return finished[0], she, bob


def test_a_name_is_forgotten_while_the_server_runs_and_the_others_keep_their_results(rig, caplog):
    after_game, she, bob = play_everywhere(rig)
    before = standings_of(bob)["Bob"]
    assert rig.engine.record_for_desk.forget("wilhelmina") == (2, [])
    assert files_with_the_name(rig.folder) == []
    assert (after_game.state["result"]["names"], bob.state["paused_by"]) == (["Bob", "?"], "?")
    assert standings_of(bob) == {"Bob": before}
    assert bob.do("review", commit=games_of(bob)[1]["commit"])["names"] == ["?", "Bob"]
    assert bob.do("profile", name="Bob")["rivals"] == []
    rig.let_sync(31)
    rig.play(she, bob)
    rig.crash()
    rig.start()
    assert [row["games"] for row in standings_of(rig.connect()).values()] == [3]
    assert (files_with_the_name(rig.folder), rig.engine.record_for_desk.forget(NAME).games, caplog.text) == (
        [],
        None,
        "",
    )


@pytest.mark.slow
def test_the_command_forgets_once_the_server_has_stopped(rig, tmp_path):
    play_everywhere(rig)
    assert "Stop it first" in process.run(tmp_path, "--forget", NAME).stderr
    rig.crash()
    (rig.folder / "set-aside-2.db").write_bytes(NAME.encode() * 100)
    ended = process.run(tmp_path, "--forget", NAME)
    assert f"Forgot {NAME} in 2 games" in ended.stdout
    assert (ended.returncode, "set-aside-2.db" in ended.stderr) == (1, True)
    assert files_with_the_name(rig.folder) == ["set-aside-2.db"]
    rig.start()
    assert (list(standings_of(rig.connect())), rig.metric("tesoro_tables")) == (["Bob"], 3)


def test_forgetting_says_so_if_a_reader_keeps_the_name_in_the_log(rig, caplog):
    play_everywhere(rig)
    with closing(sqlite3.connect(rig.store.path)) as reader:
        reader.execute("BEGIN").execute("SELECT * FROM games")
        with pytest.raises(NotSaved, match="another program"):
            rig.engine.record_for_desk.forget(NAME)
    rig.let_sync(31)
    rig.engine.record_for_desk.forget(NAME)
    assert (files_with_the_name(rig.folder), caplog.text) == ([], "")


def test_merging_gives_one_name_the_games_of_another_but_not_those_they_played_together(rig):
    for pair in (("Annie", "Bob"), ("Ann", "Bob"), ("Ann", "Annie"), ("cat", "Dan")):
        peer, _ = finish(rig, *pair)
    before, merge = standings_of(peer), rig.engine.record_for_desk.merge
    assert [merge("annie", "Ann"), merge("cat", "Cat"), merge("Dan", "Daniel"), merge("Eve", "Ann")] == [
        1,
        1,
        1,
        None,
    ]
    after = standings_of(peer)
    assert {name: row["games"] for name, row in after.items()} == {
        "Ann": 3,
        "Annie": 1,
        "Bob": 2,
        "Cat": 1,
        "Daniel": 1,
    }
    assert after["Daniel"] == {**before["Dan"], "name": "Daniel"}
    assert games_of(peer, name="Ann")[-1]["names"] == ["Ann", "Bob"]


@pytest.mark.skipif(sys.platform == "win32", reason="an open file cannot be deleted there")
def test_the_record_is_saved_again_when_the_folder_is_deleted(rig):
    ann, _ = finish(rig, "Ann", "Bob")
    for peer in finish(rig, "Ann", "Cat"):
        peer.do("leave")
    before = games_of(ann), standings_of(ann)
    shutil.rmtree(rig.folder)
    rig.let_sync(1)
    rig.restart()
    ann = rig.connect()
    assert (games_of(ann), standings_of(ann)) == before


def close_and_damage(rig, table):
    ((page,),) = rig.store.db.execute("SELECT rootpage FROM sqlite_master WHERE name = ?", (table,))
    rig.close()
    with rig.store.path.open("rb+") as file:
        file.seek((page - 1) * 1024)
        file.write(b"\xff" * 1024)


@pytest.mark.parametrize("table", ["name_keys", "tallies"])
def test_the_command_forgets_a_name_in_a_damaged_record_or_says_why_not(rig, table):
    finish(rig, NAME, "Bob")
    close_and_damage(rig, table)
    with pytest.raises(TaskFailed, match="may still be"):
        run_forget(rig.folder, NAME, rig.policy)
    rig.start()
    with suppress(NotSaved):
        rig.engine.record_for_desk.forget(NAME)
    assert list(standings_of(rig.connect())) == ["Bob"]


def test_a_damaged_page_of_the_record_stops_no_game(rig, caplog):
    finish(rig, "Ann", "Bob")
    close_and_damage(rig, "tallies")
    rig.start()
    rig.solve(PRINTED_2)
    ann, bob = rig.game("Ann", "Bob")
    while not (ann if ann.is_on_turn else bob).refusal("roll", step=ann.state["step"]):
        pass
    assert ann.refusal("standings") == "server_error"
    rig.let_sync(1)
    rig.play(ann, bob)
    assert (standings_of(ann)["Ann"]["games"], "set-aside-1.db" in caplog.text) == (2, True)


def test_a_changed_byte_costs_only_that_games_replay_and_skill(rig, caplog):
    finish(rig, "Ann", "Bob")
    cat, _ = finish(rig, "Cat", "Dan")
    rig.store.db.execute("UPDATE games SET seed = zeroblob(32) WHERE id = 1")
    assert cat.refusal("review", commit=games_of(cat)[1]["commit"]) == "wrong_phase"
    assert {name for name, row in standings_of(cat).items() if row["choices"]} == {"Cat", "Dan"}
    assert (cat.do("standings")["pending"], "game 1 of the record is damaged" in caplog.text) == (False, True)


def test_several_folders_are_served_as_one_record_while_their_servers_run(rig, tmp_path):
    (tmp_path / "junk").mkdir()
    (tmp_path / "junk" / "tesoro.db").write_bytes(b"junk" * 999)
    with closing(Rig(tmp_path / "other")) as other, closing(Rig(None)) as reader:
        other.entropy._random.seed(1)
        for ended, where, rival in ((1, rig, "Bob"), (2, other, "Cat"), (3, rig, "Dan")):
            where.wall_time = ended
            finish(where, "Ann", rival)
        reader.store.copy_records([tmp_path / name for name in ("data", "junk", "missing", "other", "data")])
        peer = reader.connect()
        assert [game["names"][1] for game in games_of(peer)] == ["Dan", "Cat", "Bob"]
        assert standings_of(peer)["Ann"]["games"] == 3
    assert not (tmp_path / "missing").exists()
