"""A password, a token or a trusted certificate goes only to the server that it is for."""

from dataclasses import replace
from pathlib import Path

import pytest

from tesoro_client.model.play_options import GivenCredentials, PlayOptions
from tesoro_client.net.address import Address
from tesoro_protocol.commands import Join
from tests.support.impostor import WELCOME, impostor
from tests.support.waiting import until
from tests.support.window import window

A, B = Address("a.example"), Address("b.example")
LOBBY = {"t": "lobby", "tables": []}


def secrets(options):
    return options.password, options.tls_ca


async def go_home(ola):
    await ola.press("m")
    await ola.click("Home screen")
    await ola.sees("Quick game")


async def test_a_space_after_a_typed_password_does_no_harm(idle_lan):
    await idle_lan.start(password="rum")
    async with window(idle_lan.port) as ola:
        await ola.sees("needs a password")
        await ola.press(*"rum", "space", "enter")
        await ola.sees("Open a new table")


@pytest.mark.slow
async def test_a_typed_password_reaches_no_other_server_and_locks_no_hosted_game(idle_lan):
    await idle_lan.start(password="rum")
    async with impostor([WELCOME, LOBBY]) as (port, hellos), window(idle_lan.port) as ola:
        await ola.sees("needs a password")
        await ola.enter("rum")
        await ola.sees("Open a new table")
        await go_home(ola)
        await ola.press("a")
        await ola.enter(f"127.0.0.1:{port}")
        await ola.sees("Open a new table")
        assert hellos == [{"t": "hello", "v": 1, "name": "Ola"}]
        await go_home(ola)
        await ola.click("Host a game")
        await ola.sees("Others join with")
        jan = await idle_lan.friend(address=ola.session.dialled)
        assert await jan.sit(Join()) == ola.state.code and "TESORO_PASSWORD" not in ola.text


async def test_a_hosted_game_that_the_variable_locks_says_so(idle_lan):
    async with window(given=GivenCredentials("rum")) as ola:
        await ola.click("Host a game")
        await ola.sees("They need the password in")
        assert (await idle_lan.friend(address=ola.session.dialled)).refused == "bad_password"


def test_what_was_given_beside_an_address_is_for_that_address_alone():
    at_a = PlayOptions(given=GivenCredentials("rum", Path("a.pem"), A)).to(A)
    assert secrets(at_a) == secrets(at_a.to().to(A)) == ("rum", Path("a.pem"))
    assert secrets(at_a.to(B)) == secrets(at_a.to(place="local")) == (None, None)
    assert at_a.to(B).with_given_password() is None


def test_a_resumed_seats_certificate_is_not_trusted_for_the_next_server():
    assert secrets(replace(PlayOptions().to(A), tls_ca=Path("a.pem")).to(B)) == (None, None)


def test_the_variable_alone_is_for_the_first_server_that_asks():
    at_a = PlayOptions(given=GivenCredentials("rum")).to(A)
    asked = at_a.with_given_password()
    assert (at_a.password, asked.password, asked.with_given_password()) == (None, "rum", None)
    assert (asked.to(B).password, asked.to(B).with_given_password()) == (None, None)


@pytest.mark.parametrize("who", ["a player and a guest", "a bot"])
async def test_another_server_that_takes_over_the_address_is_told_no_secret(idle_lan, who):
    await idle_lan.start(password="rum")
    async with window(idle_lan.port if who != "a bot" else None, password="rum") as ola:
        if who == "a bot":
            await idle_lan.friend(password="rum")
        else:
            await ola.click("Open a new table")
            await ola.click("Add a player here")
            await ola.enter("Zosia")
            await ola.sees("Zosia sits down")
        await idle_lan.stop()
        async with impostor([WELCOME, LOBBY], port=idle_lan.port) as (_, hellos):
            await until(lambda: hellos and not (ola.session and ola.session.guests.by_number))
    # A bot's password is its author's choice for that address.
    expected = {"name": "Jan", "password": "rum"} if who == "a bot" else {"name": "Ola"}
    assert hellos == [{"t": "hello", "v": 1} | expected]
