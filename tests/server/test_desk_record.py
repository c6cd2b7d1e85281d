"""Tournaments in the record, and the desk's merging and forgetting of names."""

import pytest

from tests.support.classroom import DeskPeer
from tests.support.rig import Rig


def finished(rig):
    rig.entropy.seed = None
    desk = DeskPeer(rig)
    pupils = desk.open(3, rounds=1)
    desk.must("next_round")
    desk.must("finish_table")
    return desk, pupils


def recorded(rig):
    return rig.connect().do("tournaments")["tournaments"]


def test_a_finished_tournament_stays_in_the_record_once(rig):
    desk, _ = finished(rig)
    desk.must("add_round")
    desk.must("next_round")
    desk.must("end_tournament")
    standings = desk.tournament["standings"]
    rig.restart()
    desk = DeskPeer(rig)
    desk.open(2)
    desk.must("end_tournament")
    (kept,) = recorded(rig)
    assert [(row["name"], row["games"], row["points"]) for row in kept["standings"]] == [
        (row["name"], 2, row["points"]) for row in standings
    ]
    assert len(desk.do("games")["games"]) == kept["rounds"] == 2


def test_with_no_record_no_tournament_is_kept(tmp_path):
    rig = Rig(tmp_path, record=False)
    desk, _ = finished(rig)
    assert desk.tournament["phase"] == "over" and not recorded(rig) and not desk.do("games")["games"]
    rig.close()


def test_a_merge_reaches_the_games_and_the_tournament(rig):
    desk, pupils = finished(rig)
    assert desk.order("merge_names", name="Nobody", into="Ann") == "no_player"
    assert desk.order("merge_names", name="Pupil 0", into="") == "bad_name"
    assert desk.do("merge_names", name="pupil 0", into="Ann") == {"t": "done", "games": 1}
    desk.must("rename", id=pupils[1].id, name="Bob")
    assert sorted(row["name"] for row in recorded(rig)[0]["standings"]) == ["Ann", "Bob", "Pupil 2"]
    assert "Ann" in desk.do("games")["games"][0]["names"]


@pytest.mark.parametrize("has_copy", [False, True])
def test_a_forgotten_name_is_in_no_file(rig, has_copy):
    desk, pupils = finished(rig)
    desk.must("set_names", mode="list", names=["Pupil 0", "Pupil 1", "Absent"])
    desk.must("manage", locked=True)
    if has_copy:
        rig.store.db.execute("VACUUM INTO ?", (str(rig.folder / "set-aside-1.db"),))
    desk.must("forget_name", name="PUPIL 0")
    files = b"".join(file.read_bytes() for file in rig.folder.glob("*.db*") if file.suffix != ".db-shm")
    assert b"Pupil 0" not in files and b"Pupil 1" in files
    rig.restart()
    assert sorted(row["name"] for row in DeskPeer(rig).tournament["standings"]) == ["?", "Pupil 1", "Pupil 2"]
    assert rig.resume(pupils[1]).id == pupils[1].id
