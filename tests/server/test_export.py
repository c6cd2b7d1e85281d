"""Writing the record to a file."""

import csv
import json
import subprocess
import sys
from datetime import datetime

import openpyxl
import pytest

from tesoro_protocol import dice, rules
from tesoro_protocol.record_messages import Placing
from tesoro_server.desk.download import workbook_of
from tesoro_server.host.export import export
from tesoro_server.problems import TaskFailed
from tesoro_server.record.export import workbook
from tesoro_server.storage.store import Store
from tesoro_words import language
from tests.support import process
from tests.support.classroom import DeskPeer, play_round
from tests.support.recording import PRINTED_2, Notes, finish, games_of, record_a_cup, standings_of

NAMES = ["=1+1", "<r>&</r>", "007", "Żaneta", "-5", "http://a.example", "@x", "_x0041_"]


@pytest.fixture
def played(rig):
    """A server in use, with four games whose skill is worked out. Returns someone connected to it."""
    rig.entropy.seed, rig.wall_time = None, 1_800_000_000
    rig.solve(PRINTED_2)
    for pair in zip(NAMES[::2], NAMES[1::2], strict=True):
        peer, _ = finish(rig, *pair, private=True)
    standings_of(peer)
    return peer


def written(rig, name):
    target, notes = rig.folder.parent / name, Notes()
    count = export(rig.folder, None, target, False, notes)
    assert (notes, notes.reached) == ([], (count, count))
    return target


def rows(sheet):
    header, *rest = sheet.iter_rows(values_only=True)
    return [dict(zip(header, row, strict=True)) for row in rest]


@pytest.mark.parametrize("change", ["seed = zeroblob(32)", "moves = substr(moves, 2)"])
def test_json_lines_leave_out_a_game_whose_seed_or_moves_are_damaged(rig, played, change):
    rig.store.change_record(lambda db: db.execute(f"UPDATE games SET {change} WHERE id = 2"))
    target, notes = rig.folder.parent / "games.jsonl", Notes()
    assert export(rig.folder, None, target, False, notes) == 3
    assert notes == ["Left out as damaged: 1 of 4 games."]
    assert all(json.loads(line)["hints"] is False for line in target.read_bytes().splitlines())


def test_json_lines_have_the_games_oldest_first_and_enough_to_check_them(rig, played):
    text = written(rig, "out.jsonl").read_text(encoding="utf-8")
    assert played.code not in text
    for line, game in zip(map(json.loads, text.splitlines()), games_of(played)[::-1], strict=True):
        assert {key: line[key] for key in game} == {**game, "commit": game["commit"].hex()}
        seed = bytes.fromhex(line["seed"])
        *_, (end, _) = dice.replay(rules.new_game(2, line["first"], line["rules"]), seed, line["moves"])
        assert (dice.commitment(seed), list(end.gold)) == (game["commit"], game["gold"])


def test_csv_has_a_row_for_each_player_and_no_formula(rig, played):
    with written(rig, "out.CSV").open(encoding="utf-8-sig", newline="") as file:
        found = list(csv.DictReader(file))
    assert [row["name"] for row in found] == [f"'{name}" if name[0] in "=-@" else name for name in NAMES]
    assert [int(row["won"]) for row in found] == [standings_of(played)[name]["wins"] for name in NAMES]


def test_the_workbook_has_names_as_text_and_real_dates_and_numbers(rig, played):
    record_a_cup(rig, 3, Placing(1, "=1+1", 3, 4.5, 30, 0.9, True))
    book = openpyxl.load_workbook(written(rig, "out.xlsx"))
    assert book.sheetnames == ["Standings", "Games", "Tournament 1", "Dice"]
    assert not [cell for sheet in book for row in sheet.iter_rows() for cell in row if cell.data_type == "f"]
    games = rows(book["Games"])
    # openpyxl leaves in place the escape that Excel needs for the last name.
    assert [row["Name"].replace("_x005F", "") for row in games] == NAMES
    assert games[0]["Ended"] == datetime.fromtimestamp(rig.wall_time)
    assert [(row["Wins"], row["Choices"], row["Skill"]) for row in rows(book["Standings"])] == [
        (row["wins"], row["choices"], pytest.approx(row["skill"])) for row in standings_of(played).values()
    ]
    assert [row["Times"] for row in rows(book["Dice"])] == played.do("dice")["faces"]
    assert list(rows(book["Tournament 1"])[0].values())[:7] == [1, "=1+1", 3, 4.5, 30, 0.9, 1]


def test_games_beyond_a_sheets_limit_go_on_in_another(rig, played, monkeypatch):
    monkeypatch.setattr(workbook, "MAX_ROWS", 7)
    book = openpyxl.load_workbook(written(rig, "out.xlsx"))
    assert [len(rows(book[title])) for title in ("Games", "Games 2")] == [6, 2]


@pytest.mark.slow
async def test_a_download_works_out_the_skill_that_nobody_has_asked_for(rig, tmp_path, solved):
    rig.solve(PRINTED_2, solved(PRINTED_2))
    ann, _ = finish(rig, "Ann", "Bob")
    (tmp_path / "out.xlsx").write_bytes(await workbook_of(rig.store, "en"))
    found = {
        row["Name"]: row["Skill"] for row in rows(openpyxl.load_workbook(tmp_path / "out.xlsx")["Standings"])
    }
    assert found == {name: pytest.approx(row["skill"]) for name, row in standings_of(ann).items()}


@pytest.mark.slow
async def test_a_server_with_no_folder_has_a_workbook_too():
    store = Store(None)
    assert (await workbook_of(store, "en")).startswith(b"PK")
    store.close()


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("out.xls", "End its name in .xlsx"),
        ("out", "End its name in .xlsx"),
        ("missing/out.csv", "Choose a folder that exists"),
        ("kept.csv/out.csv", "Cannot write"),
        ("x" * 300 + ".csv", "Cannot write"),
        ("folder.csv", "is a folder"),
        ("kept.csv", "--overwrite"),
    ],
)
def test_a_bad_target_is_explained_and_nothing_is_written(rig, tmp_path, name, words):
    (tmp_path / "kept.csv").write_text("mine")
    (tmp_path / "folder.csv").mkdir()
    with pytest.raises(TaskFailed, match=words):
        export(rig.folder, None, tmp_path / name, False, Notes())
    assert sorted(path.name for path in tmp_path.iterdir()) == ["data", "folder.csv", "kept.csv"]
    assert (tmp_path / "kept.csv").read_text() == "mine"


@pytest.mark.slow
def test_a_folder_with_no_games_is_explained_and_not_made(tmp_path):
    for task in (("--export", tmp_path / "out.csv"), ("--forget", "Ann")):
        ended = process.run(tmp_path, *task)
        assert (ended.returncode, "holds no saved games" in ended.stderr) == (1, True)
    assert not list(tmp_path.iterdir())


@pytest.mark.skipif(sys.platform == "win32", reason="it needs a limit on the size of files")
@pytest.mark.parametrize(("ending", "room"), [("csv", 300), ("xlsx", 300), ("xlsx", 8000)])
@pytest.mark.slow
def test_a_full_disk_leaves_an_earlier_export_as_it_was(rig, played, tmp_path, ending, room):
    import resource

    target = tmp_path / f"out.{ending}"
    target.write_text("earlier")
    command = process.command("--data", rig.folder, "--export", target, "--overwrite")
    limit = lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (room, room))  # noqa: E731
    ended = subprocess.run(command, capture_output=True, text=True, preexec_fn=limit, check=False)
    assert (ended.returncode, ended.stderr.count("\n"), "has room" in ended.stderr) == (1, 1, True), (
        ended.stderr
    )
    assert (target.read_text(), len(list(tmp_path.iterdir())), len(games_of(played))) == ("earlier", 2, 4)
    if ending == "csv":
        assert "Wrote 4 games" in subprocess.run(command, capture_output=True, text=True, check=True).stdout


def test_a_tournaments_points_can_be_checked_from_its_games_even_one_that_all_left(rig, tmp_path):
    rig.entropy.seed = None
    rig.solve(PRINTED_2)
    desk = DeskPeer(rig)
    pupils = desk.open(2)
    desk.must("rename", id=pupils[0].id, name="x;=1+1;")
    desk.must("next_round")
    play_round(pupils)
    desk.must("next_round")
    for pupil in pupils:
        pupil.do("leave")
    standings_of(desk)
    export(rig.folder, None, tmp_path / "all.csv", False, Notes())
    text = (tmp_path / "all.csv").read_text("utf-8-sig")
    rows = list(csv.DictReader(text.splitlines()))
    assert [(row["tournament"], row["round"], row["table"]) for row in rows[::2]] == [
        ("1", "1", "1"),
        ("1", "2", "1"),
    ]
    for entrant in desk.tournament["standings"]:
        assert (
            sum(float(row["points"]) for row in rows if row["name"][0] == entrant["name"][0])
            == entrant["points"]
        )
    assert "x;'=1+1;" in text and ";=" not in text


def test_a_workbook_is_written_in_the_language_in_use(rig, tmp_path):
    finish(rig, "Ann", "Bob", hints=True)
    language.use("pl")
    try:
        export(rig.folder, None, tmp_path / "all.xlsx", False, Notes())
    finally:
        language.use("en")
    book = openpyxl.load_workbook(tmp_path / "all.xlsx")
    assert [cell.value for cell in book["Gry"][2]][5:7] == ["Ann", "człowiek"] and book["Gry"][
        "H1"
    ].value == "Złoto"
