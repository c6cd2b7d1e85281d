import json
import shutil
import stat
import sys
from pathlib import Path

import pytest

from tesoro_client.storage.seats import FORMAT, SavedGuest, SavedSeat, Seats
from tesoro_client.storage.settings import Settings

VERSION_1 = Path(__file__).with_name("version_1")


@pytest.fixture
def complaints():
    return []


@pytest.fixture
def seats(complaints):
    settings = Settings()
    settings.complaints.deliver_to(complaints.append)
    return Seats(settings)


def leave_behind(seats, *people, server="one"):
    claims = [seats.claim(server, name, exact_name=True) for name, _ in people]
    for claim, (name, table) in zip(claims, people, strict=True):
        claim.save(SavedSeat(format=FORMAT, server=server, name=name, token=f"{name}-token", table=table))
        claim.release()


def test_files_of_format_1_open_whole(seats):
    shutil.copytree(VERSION_1 / "seats", seats.folder)
    Settings().path.parent.mkdir(parents=True)
    shutil.copy(VERSION_1 / "settings.json", Settings().path)
    settings, seat = Settings(), seats.claim("0123456789abcdef0123456789abcdef", "Ola", exact_name=False).seat
    assert (settings.name, settings.language, settings.recent) == ("Ola", "pl", ["192.168.1.20:5272"])
    assert [settings.switch(key, None) for key in ("light", "animation", "bell", "ascii")] == [
        True,
        False,
        False,
        True,
    ]
    assert (seat.token, seat.password, seat.guests) == ("a" * 32, "rum", (SavedGuest("Zosia", "b" * 32),))
    assert (seat.address, seat.table, seat.playing, seat.on_lan) == ("192.168.1.20:5272", "BCDF", True, True)


def test_a_seat_in_use_is_not_given_to_a_second_client(seats):
    leave_behind(seats, ("Ann", "BCDF"))
    first, second = seats.claim("one", "Ann", exact_name=True), seats.claim("one", "Ann", exact_name=True)
    assert (first.seat.token, second.seat, seats.waiting()) == ("Ann-token", None, [])
    first.release()
    assert [seat.name for seat in seats.waiting()] == ["Ann"]


@pytest.mark.parametrize(
    ("server", "name", "how", "resumed"),
    [
        ("one", "ann", {"exact_name": True}, "Ann"),
        ("one", "Ann", {"exact_name": False}, "Ann"),
        ("one", "Ann", {"exact_name": False, "table": "GHJK"}, "Bob"),
        ("one", "Cy", {"exact_name": False}, "Bob"),
        ("one", "Cy", {"exact_name": True}, "Cy"),
        ("one", "Di", {"exact_name": True}, None),
        ("one", "Ann", {"exact_name": False, "watch": True}, None),
        ("../two", "Ann", {"exact_name": False}, None),
    ],
)
def test_which_free_seat_is_resumed(seats, server, name, how, resumed):
    leave_behind(seats, ("Ann", "BCDF"), ("Bob", "GHJK"), ("Cy", None))
    claim = seats.claim(server, name, **how)
    assert (claim.seat and claim.seat.name) == resumed


@pytest.mark.skipif(sys.platform == "win32", reason="Unix permissions")
def test_tokens_are_for_their_owner_alone(seats):
    leave_behind(seats, ("Ann", "BCDF"))
    assert {
        stat.S_IMODE(path.stat().st_mode) & 0o077 for path in (seats.folder, *seats.folder.iterdir())
    } == {0}
    assert "token" not in repr(seats.waiting())


@pytest.mark.parametrize("damage", [b"", b"\xff\x00junk", b"[]", b'{"format": 1}', b"[" * 100_000], ids=len)
def test_a_damaged_seat_is_set_aside_and_the_others_survive(seats, complaints, damage):
    leave_behind(seats, ("Ann", "BCDF"), ("Bob", "BCDF"))
    path = min(seats.folder.glob("*.json"))
    path.write_bytes(damage)
    assert [seat.name for seat in seats.waiting()] == ["Bob"]
    assert path.with_name(f"{path.name}.damaged").read_bytes() == damage
    assert len(complaints) == 1 and "set aside" in complaints[0]


def test_only_a_seat_with_something_to_come_back_to_is_offered(seats, monkeypatch):
    for name, place, playing in (("far", None, False), ("over", "local-1", False), ("on", "local-2", True)):
        claim = seats.claim(name, name, exact_name=True)
        claim.save(
            SavedSeat(format=1, server=name, name=name, token="t", table="B", place=place, playing=playing)
        )
        claim.release()
    assert {seat.name for seat in seats.to_resume()} == {"far", "on"}
    monkeypatch.setattr("tesoro_client.storage.seats.OFFERED_FOR", -1)
    assert [seat.name for seat in seats.to_resume()] == ["on"]


def test_a_seat_from_a_newer_client_is_left_alone(seats):
    leave_behind(seats, ("Ann", "BCDF"))
    (path,) = seats.folder.glob("*.json")
    path.write_text('{"format": 2}')
    leave_behind(seats, ("Ann", "GHJK"))
    assert path.read_text() == '{"format": 2}'


def test_with_nowhere_to_save_the_player_is_told_and_plays_on(seats, complaints):
    seats.folder.parent.parent.mkdir(parents=True)
    seats.folder.parent.write_text("a file where the folder should be")
    leave_behind(seats, ("Ann", "BCDF"))
    assert len(complaints) == 1 and "You can play" in complaints[0]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_settings_edited_by_hand_are_read_and_nothing_in_them_is_lost(encoding):
    path = Settings().path
    path.parent.mkdir(parents=True)
    path.write_text('{\r\n"name": " Żaneta ", "language": "PL", "bell": 7, "recent": 3, "new": 1}', encoding)
    settings = Settings()
    assert (settings.name, settings.language, settings.switch("bell", True), settings.recent) == (
        "Żaneta",
        "pl",
        True,
        [],
    )
    Settings().remember(light=True)
    settings.remember_server("attic:5272")
    assert json.loads(path.read_text()).items() >= {"new": 1, "light": True}.items()
