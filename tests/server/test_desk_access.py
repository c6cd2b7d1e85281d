"""The desk over real sockets: its key, slowed guesses, large frames and the workbook."""

import asyncio
import io
import stat
import sys
import zipfile

import pytest

from tesoro_server.desk import desk_key
from tesoro_server.net.guesses import Guesses
from tests.support.clock import FakeClock
from tests.support.sockets import message, running
from tests.support.waiting import until

KEY = "a key & more"


def code_of(client):
    return client.inbox[0].get("code", "welcome")


async def test_the_key_needs_no_password_and_is_never_logged(tmp_path, caplog):
    caplog.set_level("DEBUG", "tesoro")
    async with running(tmp_path, password="sesame", desk_key=KEY) as server:
        assert server.running.desk_link == f"http://127.0.0.1:{server.port}/#desk=a%20key%20%26%20more"
        for wrong in ("", "sesame", KEY[:-1]):
            client = await server.connect(desk=wrong, password="sesame")
            assert (code_of(client), await client.close_code()) == ("bad_key", 4001)
        assert code_of(await server.connect(password=KEY)) == "bad_password"
        assert (await server.connect("", desk=KEY)).got("desk")
    assert "wrong desk key" in caplog.text and KEY[:-1] not in caplog.text


def test_a_made_key_is_private_lasts_and_is_replaced_if_damaged(tmp_path, caplog):
    key, file = desk_key.find_or_make(tmp_path), tmp_path / "desk.key"
    assert len(key) >= 22
    assert sys.platform == "win32" or stat.S_IMODE(file.stat().st_mode) == 0o600  # Windows has no modes.
    file.write_bytes(b"\xef\xbb\xbf" + key.encode() + b"\r\n")
    assert desk_key.find_or_make(tmp_path) == key
    for damaged in (b"", b"ab", b"\xff" * 30):
        file.write_bytes(damaged)
        assert len(new := desk_key.find_or_make(tmp_path)) >= 22 and desk_key.find_or_make(tmp_path) == new
    assert caplog.text.count("the desk has a new key") == 3
    assert len(desk_key.find_or_make(tmp_path / "missing")) >= 22


class Asker:
    def __init__(self):
        self.clock, self.answered = FakeClock(), []
        self.guesses = Guesses(self.clock)

    def ask(self, is_wrong, address="192.0.2.1", known_id=None):
        self.guesses.submit(address, lambda: self.answered.append(is_wrong) or is_wrong, known_id)


@pytest.mark.parametrize("address", ["192.0.2.1", "2001:db8::{:x}"])
def test_guesses_come_four_a_second_and_a_class_behind_them_still_gets_in(address):
    asker = Asker()
    for number in range(1000):
        asker.ask(True, address.format(number))
    assert len(asker.answered) == 10
    for _ in range(30):
        asker.ask(False, address.format(1))
    assert len(asker.answered) == 10
    asker.clock.advance(0.5)
    assert asker.answered.count(False) == 30
    asker.clock.advance(9.5)
    assert asker.answered.count(True) == 50
    asker.ask(False, "192.0.2.2")
    assert asker.answered.count(False) == 31


def test_someone_known_skips_the_queue_until_they_are_wrong():
    asker = Asker()
    for _ in range(20):
        asker.ask(True)
    for is_wrong in (False, False, True, True):
        asker.ask(is_wrong, known_id="ann")
    assert asker.answered[10:] == [False, False, True]


def test_a_minute_later_someone_known_who_mistyped_skips_the_queue_again():
    asker = Asker()
    for _ in range(2):
        for _ in range(20):
            asker.ask(True)
        asker.answered.clear()
        asker.ask(True, known_id="ann")
        assert asker.answered == [True]
        asker.clock.advance(60)


async def test_a_hello_that_waits_its_turn_keeps_what_follows_it(tmp_path):
    async with running(tmp_path, password="sesame") as server:
        known = await server.connect(password="sesame")
        for _ in range(10):
            assert code_of(await server.connect(password="typo")) == "bad_password"
        assert code_of(await server.connect()) == "bad_password"
        assert code_of(await server.connect(password="sesame", token=known.token)) == "welcome"
        client = await server.dial()
        client.ws.transport.write(message("hello", v=1, name="Bob", password="sesame") + message("create"))
        await asyncio.wait_for(await client.ws.ping(), 30)
        assert not client.inbox
        server.clock.advance(0.25)
        await client.until(lambda: client.state)

        assert code_of(await server.connect(password="typo")) == "bad_password"
        hasty = await server.dial()
        hasty.ws.transport.write(message("hello", v=1, name="Cy", password="sesame") + message("ping") * 17)
        assert await hasty.close_code() == 1013


async def test_only_the_desk_may_send_a_long_list(tmp_path):
    text = "\n".join(f"Pupil {number};{'x' * 300}@school.example" for number in range(250))
    async with running(tmp_path, desk_key=KEY) as server:
        desk, ann = await server.connect(desk=KEY), await server.connect()
        assert len((await desk.ask("read_list", text=text))["names"]) == 250
        await ann.post("read_list", text=text)
        assert await ann.close_code() == 1009


@pytest.mark.slow
async def test_the_workbook_has_the_tournament_and_its_link_runs_out(tmp_path, monkeypatch):
    monkeypatch.setattr("tesoro_server.solver.provider.SolutionProvider.want", lambda *_: None)
    async with running(tmp_path, desk_key=KEY) as server:
        desk, ann, bob = [await server.connect(desk=KEY), *[await server.connect(n) for n in ("Ann", "Bob")]]
        await desk.post("new_tournament", rounds=1)
        for pupil in (ann, bob):
            await pupil.until(lambda pupil=pupil: pupil.got("notice"))
            await pupil.post("join", code=pupil.got("notice")[0]["tournament"])
            await pupil.until(lambda pupil=pupil: pupil.got("tournament"))
        for command in ("next_round", "finish_table", "download", "download"):
            await desk.post(command)
        await until(lambda: desk.got("workbook"))
        assert [error["code"] for error in desk.got("error")] == ["wrong_phase"]
        url = "/" + desk.got("workbook")[0]["url"]
        with zipfile.ZipFile(io.BytesIO((await server.fetch(url)).body)) as workbook:
            assert b"Tournament" in workbook.read("xl/workbook.xml")
        for other in ("/tesoro.xlsx", url[:-1], "/tesoro.xlsx?ticket=%ff"):
            assert (await server.fetch(other)).status == 404
        server.clock.jump(300)
        assert (await server.fetch(url)).status == 404
