"""Pausing, the coach, whose turn it is, names, QR codes and getting a lost seat back."""

import platformdirs
import pytest
import segno

from tesoro_client.presenters.table.invitation import invitation
from tesoro_client.presenters.table.lobby import lobby
from tesoro_client.storage.settings import Settings
from tesoro_client.tui.art.colours import PIRATE_COLOURS
from tesoro_client.tui.views.game.playing import GameView
from tesoro_protocol import commands as c
from tests.support.impostor import WELCOME, snapshot
from tests.support.modelled import Modelled
from tests.support.waiting import until
from tests.support.window import window


def colours_of(ola, text):
    segments = [segment for strip in ola.strips for segment in strip.simplify() if text in segment.text]
    return {segment.style.bgcolor.name.lower() for segment in segments}


async def until_a_choice(ola):
    while not (await until(lambda: ola.session.can_move) and ola.state.may_stop):
        await ola.move()


async def test_a_pause_says_who_made_it_and_one_key_ends_it(lan):
    async with window(lan.port) as ola:
        (jan,) = await lan.game_for(ola)
        await jan.do(c.Configure(paused=True))
        await ola.sees("Jan has paused the game.", "P Go on")
        await ola.press("p")
        await ola.sees("The game goes on.", "P Pause")
        assert not ola.state.paused


async def test_the_countdown_offers_to_wait(lan):
    async with window(lan.port) as ola:
        (dad,) = await lan.game_for(ola, "Dad", first=False)
        await dad.drop_out()
        await ola.sees("Stand-in in")
        await ola.click("Wait for Dad")
        await ola.sees("Ola has paused", "Go on without Dad")
        assert ola.state.timer is None and "Stand-in in" not in ola.text


@pytest.mark.parametrize(("keys", "paused"), [(["enter"], True), (["down", "enter"], False)])
async def test_quitting_in_mid_game_offers_a_pause(lan, keys, paused):
    async with window(lan.port) as ola:
        (jan,) = await lan.game_for(ola)
        await ola.press("q")
        await ola.sees("Pause the game, and go")
        await ola.press(*keys)
        await until(lambda: ola.app.return_value)
    await until(lambda: jan.state.seats[0].away)
    assert (jan.state.paused, jan.state.paused_by) == (paused, "Ola" if paused else None)


@pytest.mark.parametrize(
    ("rules", "said"), [("printed", "can still be raided"), ("harbour", "you sail ashore")]
)
@pytest.mark.slow
async def test_a_choice_says_what_stopping_does_and_the_coach_comes_on_in_play(lan, rules, said):
    async with window(lan.port, size=(160, 50)) as ola:
        (jan,) = await lan.game_for(ola, rules=rules)
        await ola.sees("Have the most real gold", "fakes!", "ends the turn")
        await jan.keep_rolling()
        await until_a_choice(ola)
        while not ola.state.pirates[0]:
            await ola.move()
            await until_a_choice(ola)
        await ola.sees(said)
        assert "exposed" not in ola.text and "is better" not in ola.text
        await ola.press("o")
        await ola.click("Yes, turn it on")
        odds = await until(lambda: ola.state.odds, 60)
        better = "Rolling is better" if odds.roll > odds.stop else "Stopping is better"
        await ola.sees("Either is fine" if abs(odds.roll - odds.stop) < 0.01 else better)


async def test_at_one_keyboard_the_one_on_turn_is_named_and_colours_the_roll_button():
    async with window(place="local") as ola:
        await ola.click("Add a player here")
        await ola.enter("Zosia")
        await ola.sees("Zosia here")
        await ola.press("y", "down", "enter")
        await ola.sees("Zosia: your turn!", "■ [ Roll ]")
        assert colours_of(ola, "[ Roll ]") == {PIRATE_COLOURS[1]} and " you " not in ola.text


async def test_no_text_tells_of_a_roll_before_the_board_has_shown_it(lan):
    async with window(lan.port, animation=True) as ola:
        (jan,) = await lan.game_for(ola, first=False)
        await jan.roll()
        await until(lambda: ola.state.step == 1 and ola.app.query_one(GameView).board.is_playing)
        await ola.pilot.pause()
        assert "Jan rolls" not in ola.text and "Your turn" not in ola.text and not ola.bells
        ola.time += 2
        await ola.sees("Jan rolls")


@pytest.mark.slow
async def test_a_quick_game_offers_a_name_and_the_next_one_has_it():
    async with window(place="local", solo=True, name=None) as ola:
        await ola.sees("Your turn!")
        await ola.play_to_the_end()
        await ola.sees("Would you like your own name?")
        await ola.press("n", "ctrl+u")
        await ola.enter("Ola")
        await ola.sees("own name", gone=True)
        await ola.press("enter")
        await ola.sees("▲  Ola", "Your turn!")
    assert Settings().name == "Ola"


async def test_the_home_screen_asks_whether_it_is_still_the_same_player():
    async with window() as ola:
        await ola.click("Still Ola?")
        await ola.enter("Zosia")
        await ola.sees("Still Zosia?")
    assert Settings().name == "Zosia"


async def test_the_waiting_room_shows_the_tables_qr_code(lan):
    async with window(lan.port) as ola:
        await ola.click("Open a new table")
        await ola.click("S QR")
        url = f"http://127.0.0.1:{lan.port}/?table={ola.state.code}"
        await ola.sees("Point a phone", url)
        dark = []
        for strip in ola.app.screen.query_one("QrCode").render_lines(
            ola.app.screen.query_one("QrCode").size.region
        ):
            cells = [(segment.style, letter) for segment in strip for letter in segment.text]
            dark.append([style.bgcolor.name == "#000000" for style, _ in cells])
            dark.append(
                [
                    (style.color if letter == "▄" else style.bgcolor).name == "#000000"
                    for style, letter in cells
                ]
            )
        squares = [list(map(bool, row)) for row in segno.make_qr(url).matrix_iter(border=3)]
        assert dark[: len(squares)] == squares


def test_a_host_on_loopback_invites_to_the_lans_address_and_follows_a_change():
    addresses = [{"address": "192.168.77.20:5272"}, {"address": "10.8.0.6:5272", "via": "VPN"}]
    ola = Modelled(WELCOME | {"server": "id", "addresses": addresses}, snapshot(phase="waiting"))
    assert invitation(ola.state).commands == [
        "tesoro-client 192.168.77.20:5272",
        "tesoro-client 10.8.0.6:5272  # VPN",
    ]
    ola.hear({"t": "addresses", "addresses": [{"address": "wss://[fd00::2]:443/tesoro/"}]})
    assert invitation(ola.state).page == "https://[fd00::2]:443/tesoro/?table=BCDF"


async def test_the_host_allows_a_claim_with_one_key(lan):
    async with window(lan.port) as ola:
        (jan,) = await lan.game_for(ola)
        await jan.drop_out()
        await ola.sees("Jan is away")
        for name, answer in (("Eve", "x"), ("Tablet", "a")):
            newcomer = await lan.friend(name)
            await newcomer.sit(c.Watch(ola.state.code))
            await newcomer.do(c.Claim(jan.client.id))
            await ola.sees(f'{name} says "That\'s me"')
            await ola.press(answer)
            await ola.sees("That's me", gone=True)
        assert await until(lambda: newcomer.client.seat == 1)
        assert "The host removes Eve from the table." in ola.log


async def test_a_watcher_says_thats_me_and_gets_the_seat(lan):
    jan, eva = await lan.friend(), await lan.friend("Eva")
    code = await eva.sit(c.Join(await jan.sit(c.Create())))
    await jan.do(c.Start(eva.client.id))
    await eva.drop_out()
    async with window(lan.port, table=code, watch=True) as ola:
        await ola.sees("Eva is away. Is that you?")
        await ola.click("That's")
        await ola.sees("Waiting for the table's host")
        await jan.do(c.Reseat(eva.client.id, ola.session.my_id))
        await ola.sees("Your turn!")


def test_an_abandoned_table_is_marked_and_not_watched_unasked():
    playing = {"rules": "printed", "phase": "playing", "names": ["a", "b"], "watchers": 0}
    tables = [playing | {"code": "LIVE"}, playing | {"code": "GONE", "unattended": True}]
    ola = Modelled({"t": "lobby", "tables": tables}, watch=True)
    assert [command.code for command in ola.sent] == ["LIVE"]
    assert [item.detail.split()[0] for item in lobby(ola.state).items[-2:]] == ["playing", "paused"]


async def test_the_host_is_warned_only_while_someone_would_have_to_wait(idle_lan):
    async with window(place="hosted") as ola:
        await ola.sees("Others join with")
        jan = await idle_lan.friend(address=ola.session.dialled)
        await jan.sit(c.Create())
        assert "the others must wait" in ola.app.in_session.session.leaving.text
        await jan.drop_out()
        await until(lambda: not ola.app.in_session.session.leaving.text)
        await ola.press("q")
    assert ola.app.return_value == ""


@pytest.mark.parametrize("home", ["unwritable", "missing"])
async def test_with_nowhere_to_save_a_quick_game_plays_and_says_so(home, tmp_path, monkeypatch):
    def no_home(*_, **__):
        raise RuntimeError("Could not determine home directory.")

    (tmp_path / "home").write_text("a file where the folder should be")
    for kind in ("config", "state", "data", "cache") if home == "missing" else ():
        monkeypatch.setattr(platformdirs, f"user_{kind}_path", no_home)
    async with window(place="local", solo=True) as ola:
        await ola.sees("You can play", "Stop")
        await ola.move()
        ola.app.clear_notifications()
        await ola.press("q")
        await ola.sees("cannot be saved, so it ends")
