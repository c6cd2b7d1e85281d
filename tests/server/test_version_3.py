"""A database that release 7786d5e wrote opens whole, and gives the answers that the release gave.

The head of version_3.sql says what it holds.
"""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import msgspec
import pytest
from msgspec.structs import asdict

from tesoro_server.record import recorded_tournaments
from tests.support.classroom import DeskPeer, play_round
from tests.support.recording import standings_of
from tests.support.releases import assert_same

SAMPLE = Path(__file__).with_name("version_3.sql").read_text(encoding="utf-8")
RELEASE = json.loads(Path(__file__).with_name("version_3.json").read_text(encoding="utf-8"))


@pytest.fixture(params=["opened once", "opened twice"])
def rig(request, tmp_path, make_rig, caplog):
    (tmp_path / "data").mkdir()
    with closing(sqlite3.connect(tmp_path / "data" / "tesoro.db")) as db:
        db.executescript("PRAGMA synchronous=OFF; PRAGMA journal_mode=WAL;" + SAMPLE)
    rig = make_rig()
    rig.entropy.seed = None
    if request.param == "opened twice":
        rig.restart()
    yield rig
    assert caplog.get_records("setup") + caplog.get_records("call") == []


def everyone_back(rig):
    return {
        was["name"]: rig.connect(
            was["name"].removesuffix(" 2"), token=was["token"], bot=was["name"] == "Robo"
        )
        for was in RELEASE["people"]
    }


def test_the_desk_sees_the_same_people_tables_class_list_and_tournament(rig):
    assert rig.store.server_id == RELEASE["server_id"]
    assert_same(DeskPeer(rig).view, RELEASE["desk"])


def test_the_record_gives_the_same_games_standings_profiles_and_reviews(rig):
    desk = DeskPeer(rig)
    desk.do("standings")
    for question in RELEASE["record"]:
        assert_same(desk.do(**question["ask"]), question["answer"])
    games = desk.do("games")["games"]
    assert_same([desk.do("review", commit=game["commit"], solve=False) for game in games], RELEASE["reviews"])
    kept = [recorded.tournament for recorded in recorded_tournaments.read_all(rig.store.db)]
    tournaments = [{**cup._asdict(), "rows": [asdict(row) for _, row in cup.rows]} for cup in kept]
    assert_same(msgspec.to_builtins(tournaments), RELEASE["tournaments"])


def test_every_token_resumes_where_it_was(rig):
    people = everyone_back(rig)
    rig.clock.advance(1)
    for was in RELEASE["people"]:
        peer = people[was["name"]]
        assert_same(peer.inbox[0], was["first"])
        assert_same(peer.state, was["state"])
        assert_same((peer.got("tournament") or [None])[-1], was["tournament"])


def test_the_games_and_the_tournament_are_played_out_under_the_same_names(rig):
    people, desk = everyone_back(rig), DeskPeer(rig)
    before = standings_of(desk)
    play_round(people.values())
    rig.play(people["Żaneta"])
    desk.must("next_round")
    play_round(people.values())
    assert (desk.tournament["phase"], people["Ann"].state["series"]["games"]) == ("over", 3)
    added = {
        name: more
        for name, row in standings_of(desk).items()
        if (more := row["games"] - before.get(name, {"games": 0})["games"])
    }
    once = ("Ann", "Bob", "Cy", "Cy 2", "Rude", "Żaneta", "Maja", "Kuba", "Łucja")
    assert added == dict.fromkeys(once, 1) | dict.fromkeys(("Jan", "Iga", "Ola"), 2)


def test_taken_names_stay_taken_and_the_removed_can_be_let_back(rig):
    assert rig.connect("Ola").got("error")[0]["names"] == ["Ewa", "Absent"]
    desk = DeskPeer(rig)
    (removed,) = desk.view["removed"]
    desk.must("let_back", id=removed["id"])
    desk.must("set_names", mode="free")
    assert everyone_back(rig)["Rude"].id == removed["id"]


def test_a_name_from_then_is_renamed_with_its_game_and_forgotten_from_every_row(rig):
    people, desk = everyone_back(rig), DeskPeer(rig)
    desk.must("rename", id=people["Maja"].id, name="Mia")
    assert standings_of(desk)["Mia"]["games"] >= 1
    for name in ("Jan", "Rude", "Kuba"):
        desk.must("forget_name", name=name)
        assert name not in "".join(rig.store.db.iterdump())
