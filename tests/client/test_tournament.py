"""The terminal client and plain mode in a class, with a real server and its desk."""

import pytest

from tesoro_client.model.play_options import HOSTED
from tesoro_client.tui.views.game.playing import GameView
from tesoro_protocol.commands import Join
from tests.support.sockets import Endpoint
from tests.support.waiting import until
from tests.support.window import window

pytestmark = pytest.mark.slow


async def desk_of(port, key):
    desk = await Endpoint(port).dial()
    await desk.post("hello", v=1, name="", desk=key)
    await desk.until(lambda: desk.got("desk"))
    return desk


def overview(desk):
    return desk.got("desk")[-1]


def tournament(desk):
    return overview(desk)["tournament"] or {}


async def open_tournament(lan, rounds):
    """Returns the desk, and Jan, who has entered and always rolls."""
    desk = await desk_of(lan.port, lan.server.desk_key)
    await desk.post("new_tournament", rounds=rounds, clock=0)
    await desk.until(lambda: tournament(desk))
    jan = await lan.friend("Jan")
    await jan.do(Join(tournament(desk)["code"]))
    await jan.keep_rolling()
    return desk, jan


async def test_a_pupil_enters_from_the_lobby_plays_two_rounds_and_sees_the_podium(lan):
    desk, _jan = await open_tournament(lan, rounds=2)
    async with window(lan.port) as ola:
        await ola.sees("► Enter the tournament")
        await ola.press("enter")
        await ola.sees("You are in, Ola!", "Waiting for the first round")
        await desk.post("next_round")
        await ola.sees("Round 1 of 2")
        await ola.play_to_the_end()
        await ola.sees("Dice verified", "[ Tournament ]")
        await ola.press("enter")
        await ola.sees("Round 1 of 2 is over", "Your place:", "Stay here")
        await ola.press("enter", "v")
        await desk.post("next_round")  # It takes her from the last game's review.
        await until(lambda: isinstance(ola.app.main.view, GameView))
        await ola.play_to_the_end()
        await ola.sees("[ Tournament ]")
        await ola.press("enter")
        await ola.sees("The tournament is over!", "Thank you for playing!")
        await ola.click("Tables")
        await ola.sees("Open a new table")
    assert [entrant["games"] for entrant in tournament(desk)["standings"]] == [2, 2]


async def test_a_script_in_plain_mode_plays_every_round(lan, plain):
    desk, _jan = await open_tournament(lan, rounds=2)
    ola = await plain(f"127.0.0.1:{lan.port}", "--name", "Ola", "--table", tournament(desk)["code"])
    ola.type(*["r"] * 400)
    await ola.says("You are in, Ola!")
    await desk.post("next_round")
    await ola.says("Round 1 of 2 is over.")
    await desk.post("next_round")
    await ola.says("The tournament is over.")
    await ola.says("Thank you for playing!")
    assert ola.said.count("Dice verified") == 2 and "rematch" not in ola.said


async def test_a_name_is_picked_from_the_class_list_and_the_desk_is_obeyed(lan, plain):
    desk = await desk_of(lan.port, lan.server.desk_key)
    await desk.post("set_names", mode="list", names=["Zosia K", "Łukasz", "Maja"])
    await desk.until(lambda: overview(desk)["name_mode"] == "list")
    typist = await plain(f"127.0.0.1:{lan.port}", "--name", "Nobody")
    typist.type("9", "łukasz")
    await typist.says("You are in the lobby")
    async with window(lan.port) as ola:
        await ola.sees("Find your name on the list.", "Zosia K", "Maja")
        assert "Łukasz" not in ola.text
        await ola.click("Maja")
        await ola.sees("Open a new table")
        await desk.post("manage", paused=True)
        await ola.sees("All games are paused")
        await typist.says("All games are paused")
        await desk.post("rename", id=ola.session.my_id, name="Maja W")
        await ola.sees("Your name here: Maja W.")
        await desk.post("remove", id=ola.session.my_id)
        await ola.sees("has removed you")


async def test_the_host_opens_the_desk_from_the_menu_and_cannot_stop_the_server_with_it(monkeypatch):
    for name in ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr("webbrowser.open", lambda url: False)
    monkeypatch.setenv("TESORO_DESK_KEY", "a-long-enough-key")
    async with window(place=HOSTED) as ola:
        await ola.sees("Others join with")
        assert "a-long-enough-key" not in ola.text
        await ola.press("m")
        await ola.click("Open the desk")
        await ola.sees("#desk=a-long-enough-key")
        await ola.press("escape")
        desk = await desk_of(ola.app.in_session.session.hosted.options.address.port, "a-long-enough-key")
        await desk.post("remove", id=ola.session.my_id)
        await ola.sees("has removed you", "Open the desk")
        await desk.post("manage", chat=False)
        await desk.until(lambda: not overview(desk)["chat"])
