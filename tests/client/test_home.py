"""The home screen, and the games that need no other computer."""

import pytest

from tesoro_client.presenters.home import class_list
from tesoro_client.storage.settings import Settings
from tesoro_client.tui.views.home import HomeView
from tesoro_client.tui.widgets.dialogs import request
from tesoro_protocol.commands import Join
from tesoro_server.folders import default_data
from tests.support.waiting import until
from tests.support.window import window


async def test_solo_asks_nothing_and_an_unfinished_game_is_there_next_time():
    async with window(place="local", solo=True, name=None) as first:
        await first.sees("Captain", "easy bot", "normal bot", "Your turn!")
        await first.move()
        await until(lambda: first.session.can_move)
        left = first.state
    async with window(place="local", solo=True, name=None) as second:
        await second.sees("You are back in your seat")
        assert (second.state.game, second.state.commit) == (left.game, left.commit)
        await second.play_to_the_end()
        await second.sees("Dice verified")


@pytest.mark.slow
async def test_a_game_at_one_keyboard_is_resumed_with_everyone_and_left_for_good():
    async with window() as ola:
        await ola.click("Play on this computer")
        for name in ("Zosia", "ola"):
            await ola.click("Add a player here")
            await ola.enter(name)
            await until(lambda: not ola.session.is_waiting)
        await ola.sees("Zosia here", "ola 2 here")
        await ola.click("Start the game")
        for _ in range(6):
            await ola.move()
    async with window() as ola:
        await ola.click("Resume  Ola, Zosia, ola 2")
        await until(lambda: ola.state and len(ola.session.my_seats) == 3)
        for _ in range(6):
            await ola.move()
        assert ola.state.step == 12
        await ola.press("m")
        await ola.click("Leave the table")
        await ola.click("Everyone at this keyboard")
        await ola.sees("Quick game")
        assert "Resume" not in ola.text


async def test_hosting_shows_the_line_to_type_and_it_works(idle_lan):
    async with window() as ola:
        await ola.click("Host a game")
        await ola.sees("Others join with", "tesoro-client 127.0.0.1:")
        line = next(word for word in ola.text.split() if word.startswith("127.0.0.1:"))
        await (await idle_lan.friend(address=line)).sit(Join())
        await ola.sees("Jan sits down")
        await ola.press("q")
        await ola.sees("the others must wait")


async def test_an_address_is_typed_corrected_and_remembered(lan):
    async with window() as ola:
        await ola.sees("Quick game")
        await ola.press("a")
        await ola.enter("q:m")
        await ola.sees("is not an address")
        await ola.press("ctrl+u")
        await ola.enter(f" WS://127.0.0.1:{lan.port}/")
        await ola.sees("Open a new table")
        await ola.press("m")
        await ola.click("Home screen")
        await ola.sees("Recent servers")
        await ola.click(f"127.0.0.1:{lan.port}")
        await ola.sees("Open a new table")


async def test_settings_take_effect_at_once_and_are_remembered():
    async with window() as ola:
        await until(lambda: ola.app.query(HomeView))
        for text in ("Light theme", "Bell on your turn", "Plain characters only", "Language"):
            await ola.press("m")
            await ola.click(text)
        await ola.click("Polski")
        await ola.sees("Szybka gra", "T E S O R O")
        assert not ola.app.current_theme.dark
    settings = Settings()
    assert (settings.language, settings.switch("light", None), settings.switch("bell", None)) == (
        "pl",
        True,
        False,
    )


async def test_damaged_settings_are_set_aside_with_a_message():
    path = Settings().path
    path.parent.mkdir(parents=True)
    path.write_text("{oops")
    async with window() as ola:
        await ola.sees("was damaged", "Quick game")


async def test_a_game_left_for_the_home_screen_can_be_resumed_at_once():
    async with window(place="local", solo=True) as ola:
        await ola.sees("Your turn!")
        code = ola.state.code
        await ola.press("m")
        await ola.click("Home screen")
        await ola.click("Yes, go")
        await ola.sees("► Resume")
        await ola.press("enter")
        await ola.sees("You are back in your seat")
        assert ola.state.code == code


async def test_solo_goes_straight_to_bots_even_if_a_waiting_room_was_left_open():
    async with window(place="local") as ola:
        await ola.click("Add a player here")
        await ola.enter("Zosia")
        await ola.sees("Zosia here")
    async with window(place="local", solo=True) as ola:
        await ola.sees("Your turn!")
        assert [seat.bot for seat in ola.state.seats] == [None, "easy", "normal"]


async def test_a_damaged_saved_game_is_left_alone_and_does_not_stop_a_new_one():
    damaged = default_data().with_name("local-1") / "tesoro.db"
    damaged.parent.mkdir(parents=True)
    damaged.write_bytes(b"junk" * 999)
    async with window(place="local", solo=True) as ola:
        await ola.sees("The game saved in", "Your turn!")
    assert damaged.read_bytes() == b"junk" * 999


async def test_a_menu_line_that_wraps_goes_on_under_its_label():
    async with window() as ola:
        await ola.sees("Learn to play")
        await ola.resize((50, 24))
        await ola.sees("\n  minutes.")


async def test_a_narrow_window_still_says_that_this_version_is_unofficial():
    async with window(size=(50, 24)) as ola:
        await ola.sees("unofficial")


@pytest.mark.parametrize("size", [(80, 24), (40, 16), (120, 40)])
async def test_a_long_class_list_fills_its_box_and_no_more(size):
    async with window(size=size) as ola:
        request(ola.app.main, class_list([f"Pupil {number}" for number in range(50)]))
        await ola.sees("Pupil 0")
        box, names = (ola.app.screen.query_one(part).region for part in (".box", "Menu"))
        assert box.bottom - names.bottom == 2
