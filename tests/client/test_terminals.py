"""Encodings, passwords and terminals that go away."""

import random
import sys

import pytest

from tesoro_client.storage.settings import Settings
from tesoro_client.terminal.encoding import StreamDecoder, decode
from tests.support.terminal import terminal
from tests.support.waiting import until

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")

NAMES = [
    ("iso8859-2", "Paweł"),
    ("iso8859-2", "RÓŻA"),
    ("cp1250", "Śćibor"),
    ("iso8859-15", "Zoë"),
    ("koi8-r", "Оля"),
    ("cp1251", "Оля"),
    ("iso8859-7", "Ζωή"),
    ("euc-jp", "さくら"),
    ("shift_jis", "表ソ"),
    ("gbk", "小明"),
    ("big5", "小明"),
    ("euc-kr", "민준"),
    ("utf-8", "Paweł 🦜"),
]
both_modes = pytest.mark.parametrize("mode", [[], ["--plain"]], ids=["screens", "plain"])


async def in_the_lobby(client):
    await until(lambda: b"No tables yet" in client.shown or b"Type join" in client.shown, 60)


@pytest.mark.parametrize(("encoding", "name"), NAMES)
def test_a_name_is_read_in_the_terminals_encoding_however_it_is_split(encoding, name):
    data = name.encode(encoding)
    assert decode(data, encoding) == StreamDecoder(encoding).decode(data) == name
    decoder = StreamDecoder(encoding)
    assert "".join(decoder.decode(bytes([byte])) for byte in data) == name


@pytest.mark.parametrize("encoding", ["ascii", "iso8859-2"])
def test_utf_8_is_understood_where_the_locale_is_wrong(encoding):
    data = "Paweł Żak".encode()
    assert decode(data, encoding) == StreamDecoder(encoding).decode(data) == "Paweł Żak"


@pytest.mark.parametrize("encoding", sorted({encoding for encoding, _name in NAMES}))
def test_after_any_bytes_typing_goes_on(encoding):
    chance, decoder = random.Random(1), StreamDecoder(encoding)
    for _ in range(200):
        decoder.decode(chance.randbytes(chance.randint(1, 6)))
        assert decoder.decode(b"   ok").endswith("ok")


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
