"""A shared win is a win for each, wherever wins are counted."""

import csv
import json

import openpyxl
import pytest

from tesoro_server.host.export import export
from tests.support.classroom import DeskPeer, play_round
from tests.support.recording import Notes, finish, games_of, standings_of

SHARED = (349).to_bytes(32, "big")
"""If three players always roll, two of them win: the first two, when the first begins."""
WINS = {"Ann": 1, "Bob": 1, "Cy": 0}


@pytest.fixture
def ann(rig):
    """She has just shared a win with Bob, against Cy."""
    rig.entropy.seed = SHARED
    ann, _, _ = finish(rig, *WINS)
    assert ann.state["result"]["winners"] == [0, 1]
    return ann


def test_in_the_series_before_and_after_a_restart(rig, ann):
    assert ann.state["series"] == {"games": 1, "wins": [1, 1, 0]}
    rig.restart()
    assert rig.resume(ann).state["series"] == {"games": 1, "wins": [1, 1, 0]}


def test_in_the_games_and_the_standings(rig, ann):
    assert games_of(ann)[0]["winners"] == [0, 1]
    assert {name: row["wins"] for name, row in standings_of(ann).items()} == WINS
    # With `since` between two games, the wins are added up from the games and not from the tallies.
    since = rig.wall_time - 1
    rig.wall_time -= 100
    rig.entropy.seed = None
    finish(rig, "Di", "Ed")
    assert {name: row["wins"] for name, row in standings_of(ann, since=since).items()} == WINS


@pytest.mark.parametrize(
    ("name", "rivals"),
    [
        ("Ann", {"Bob": (1, 0), "Cy": (1, 0)}),
        ("Bob", {"Ann": (1, 0), "Cy": (1, 0)}),
        ("Cy", {"Ann": (0, 1), "Bob": (0, 1)}),
    ],
)
def test_in_a_profile_and_against_each_rival(ann, name, rivals):
    profile = ann.do("profile", name=name)
    assert profile["standing"]["wins"] == WINS[name]
    assert {rival["name"]: (rival["wins"], rival["losses"]) for rival in profile["rivals"]} == rivals


def test_when_a_winners_name_is_merged_into_another(rig, ann):
    rig.entropy.seed = None
    di, _ = finish(rig, "Di", "Ed")
    wins = standings_of(di)["Di"]["wins"]
    DeskPeer(rig).must("merge_names", name="Bob", into="Di")
    assert standings_of(di)["Di"]["wins"] == wins + 1


def test_in_each_export(rig, ann, tmp_path):
    rig.solve((3, "printed"))
    standings_of(ann)
    for kind in ("jsonl", "csv", "xlsx"):
        export(rig.folder, None, tmp_path / f"out.{kind}", False, Notes())
    assert json.loads((tmp_path / "out.jsonl").read_bytes())["winners"] == [0, 1]
    with (tmp_path / "out.csv").open(encoding="utf-8-sig", newline="") as file:
        assert {row["name"]: int(row["won"]) for row in csv.DictReader(file)} == WINS
    workbook = openpyxl.load_workbook(tmp_path / "out.xlsx")
    for sheet, column in ((workbook.worksheets[0], "Wins"), (workbook["Games"], "Won")):
        header, *rows = sheet.values
        assert {row[header.index("Name")]: row[header.index(column)] for row in rows} == WINS


def test_in_a_tournament_the_winners_share_the_points(rig):
    rig.entropy.seed = SHARED
    desk = DeskPeer(rig)
    pupils = desk.open(3, rounds=1)
    desk.must("next_round")
    play_round(pupils)
    result = pupils[0].state["result"]
    first, second = result["winners"]
    points = dict.fromkeys(result["names"], 0) | {result["names"][first]: 1.5, result["names"][second]: 1.5}
    for _ in ("as it ended", "after a restart"):
        assert {row["name"]: row["points"] for row in desk.tournament["standings"]} == points
        assert desk.tournament["tables"][0]["winners"] == [first, second]
        rig.restart()
        desk = DeskPeer(rig)
