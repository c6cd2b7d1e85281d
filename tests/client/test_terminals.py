"""Encodings, passwords and terminals that go away."""

import signal
import sys

import pytest

from tesoro_client.storage.settings import Settings
from tests.support.terminal import terminal
from tests.support.waiting import until

pytestmark = [pytest.mark.slow, pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")]

both_modes = pytest.mark.parametrize("mode", [[], ["--plain"]], ids=["screens", "plain"])


async def in_the_lobby(client):
    await until(lambda: b"No tables yet" in client.shown or b"Type join" in client.shown, 60)


@both_modes
@pytest.mark.parametrize(
    ("locale", "encoding", "name"),
    [("pl_PL.ISO-8859-2", "iso8859-2", "Paweł"), ("ru_RU.KOI8-R", "koi8-r", "Оля")],
)
async def test_a_name_is_typed_and_shown_in_the_locales_encoding(lan, mode, locale, encoding, name):
    async with terminal(f"127.0.0.1:{lan.port}", *mode, LANG=locale) as client:
        await client.shows(b"What is your name")
        await client.type(name.encode(encoding) + b"\r")
        await in_the_lobby(client)
        assert Settings().name == name
        client.shown.clear()
        await client.type(b"join\r" if mode else b"\r")
        await client.shows(name.encode(encoding))


@both_modes
async def test_bytes_that_fit_no_encoding_do_not_end_the_client(lan, mode):
    async with terminal(f"127.0.0.1:{lan.port}", *mode) as client:
        await client.shows(b"What is your name")
        await client.type(b"Pawe\xb3\xff\r")
        await in_the_lobby(client)
        assert Settings().name == "Pawe\ufffd\ufffd"


@both_modes
async def test_the_client_ends_with_its_terminal_though_no_signal_comes(mode):
    async with terminal("--solo", *mode) as client:
        await client.shows(b"our turn")
        client.close()
        assert await client.exit_code() == 0


async def test_plain_mode_takes_a_password_unseen_and_asks_again_after_a_wrong_one(idle_lan):
    await idle_lan.start(password="żółw abc")
    async with terminal(f"127.0.0.1:{idle_lan.port}", "--plain", "--name", "Ola") as client:
        for asked, typed in enumerate(["wrong abc", "żółw abc"], 1):
            await until(lambda asked=asked: client.shown.count(b"Password: ") == asked, 60)
            await client.type(typed.encode() + b"\r")
        await in_the_lobby(client)
        await client.type(b"TaBlE\r")
        await client.shows(b"TaBlE")
        assert b"abc" not in client.shown


@pytest.mark.parametrize("how", ["ctrl+c", "SIGTERM"])
async def test_the_title_and_bell_tell_the_turn_and_quitting_says_the_game_is_kept(how):
    async with terminal("--solo") as client:
        await client.shows(b"\x1b]0;Your turn! - Tesoro\x07")
        await until(lambda: client.shown.count(b"\x07") > client.shown.count(b"\x1b]"))
        if how == "SIGTERM":
            client.process.terminate()
        else:
            await client.type(b"\x03")
        await client.shows(b"your seat is kept")
        assert await client.exit_code() == 0


async def test_a_client_that_was_stopped_and_continued_goes_on_without_starting_anew():
    async with terminal("--name", "Ola") as client:
        await client.shows(b"Quick game")
        client.process.send_signal(signal.SIGSTOP)
        client.process.send_signal(signal.SIGCONT)
        await client.type(b"?")
        await client.shows(b"How to play")
        assert client.shown.count(b"\x1b[?1049h") == 1
