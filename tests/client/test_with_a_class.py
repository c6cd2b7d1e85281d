"""The voyage, the lesson and changes of name, on the screens and with a real server."""

import pytest

from tesoro_client.model.intents import AddGuest, Send
from tesoro_client.model.play_options import LOCAL, RECORD, VOYAGE
from tesoro_client.storage.settings import Settings
from tesoro_protocol.commands import Create, Join, Leave, Start
from tests.support.relay import Relay
from tests.support.sockets import Endpoint
from tests.support.waiting import until
from tests.support.window import window

pytestmark = pytest.mark.slow


async def desk_of(lan):
    desk = await Endpoint(lan.port).dial()
    await desk.post("hello", v=1, name="", desk=lan.server.desk_key)
    await desk.until(lambda: desk.got("desk"))
    return desk


def saved_text():
    settings = Settings()
    return "".join(path.read_text() for path in [settings.path, *settings.seats_folder.glob("*.json")])


async def test_a_star_is_earned_with_no_network_and_is_there_after_a_restart():
    async with window(place=VOYAGE) as ola:
        await ola.sees("Am I safe ashore?", "0 of 21")
        voyage = ola.session.voyage
        while not voyage.islands[0].stars:
            await ola.press("enter")
            await until(lambda: voyage.puzzle and not voyage.answer)
            await ola.sees("Roll or stop?", "[ Stop ]")
            position = voyage.puzzle.position
            await ola.press("s" if position.pirates[position.turn] else "r")
            await ola.sees("Yes!", "Chance to win", "6: ")
            await until(lambda: not ola.session.is_waiting)
        await ola.sees("You have a new star! The next island is open!")
        await ola.resize((30, 10), (140, 50), (80, 24))
        await ola.press("escape")
        await ola.sees("1 of 21")
        await ola.press("p")
        await until(lambda: ola.session.is_playing)
        await ola.play_to_the_end()
        await ola.sees("No star this time", "To the map")
        await ola.press("escape")
        await ola.sees("1 of 21")
    async with window(place=VOYAGE) as ola:
        await ola.sees("1 of 21")
        await ola.resize((30, 10), (140, 50))
        await ola.press("g")
        await ola.sees("Player: Ola.", "1 of 21")


async def test_a_class_votes_on_the_screen_and_in_plain_lines(lan, plain):
    desk, jan = await desk_of(lan), await plain(f"127.0.0.1:{lan.port}", "--name", "Jan")
    async with window(lan.port) as ola:
        await desk.post("ask", island=0)
        await ola.sees("A question for the class")
        for key, vote in (("r", "roll"), ("s", "stop")):
            await ola.press(key)
            await ola.sees(f"Your vote is to {vote}.")
        await jan.says("Roll (r) or stop (s)?")
        jan.type("r")
        await jan.says("Your vote is to roll.")
        await desk.post("reveal")
        await ola.sees("Votes to roll: 1. Votes to stop: 1.", "●●", "■■")
        await jan.says("Stop: the share of games won")
        await desk.post("end_question")
        await ola.sees("Open a new table")
    jan.type("puzzle 1", "r", "voyage")
    await jan.says("7. The last coins (0 stars).")
    assert "Type puzzle for the next one" in jan.said


async def test_a_given_name_is_kept_and_a_forgotten_one_leaves_every_file(lan):
    desk = await desk_of(lan)
    Settings().remember(name="Bobb")
    async with window(lan.port, name="Bobb") as bob:
        await bob.sees("Open a new table")
        bob.do(Send(Create()))
        await desk.post("rename", id=bob.session.my_id, name="Robert")
        await until(lambda: bob.state and '"given_name": "Robert"' in saved_text())
        await desk.post("forget_name", name="Robert")
        await bob.sees("Your name has been erased")
        assert not any(name in saved_text() + bob.text for name in ("Bobb", "Robert"))
    async with window(lan.port, name="Tim") as tim:
        await until(lambda: tim.state and tim.state.seats[0].name == "Tim")
        await desk.post("forget_name", name="Tim")
        await tim.sees("Your name has been erased")
        await tim.enter("Max")
        await until(lambda: tim.state.seats[0].name == "Max")


async def test_a_taken_name_is_asked_for_and_the_desk_allows_it(lan):
    desk = await desk_of(lan)
    await desk.post("set_names", mode="list", names=["Ola", "Jan", "Ewa"])
    await desk.until(lambda: desk.got("desk")[-1]["name_mode"] == "list")
    await lan.friend("Ola")
    async with window(lan.port) as ola:
        await ola.sees("My name is taken")
        await ola.enter("ol")
        await ola.sees("Jan", gone=True)
        await ola.press("enter")
        await ola.sees("Waiting for the teacher")
        await desk.until(lambda: desk.got("desk")[-1]["requests"])
        [asked] = desk.got("desk")[-1]["requests"]
        await ola.sees(f"Show this number: {asked['number']}")
        await desk.post("hand_over", id=asked["claims"], to=asked["id"])
        await ola.sees("Open a new table")


async def test_the_letters_that_found_no_free_name_go_on_to_find_the_taken_one(lan):
    desk = await desk_of(lan)
    await desk.post("set_names", mode="list", names=["Jan", "Ola", "Ewa"])
    await desk.until(lambda: desk.got("desk")[-1]["name_mode"] == "list")
    for name in ("Jan", "Ola"):
        await lan.friend(name)
    async with window(lan.port) as ola:
        await ola.sees("My name is taken")
        await ola.enter("ol")
        await ola.sees("► Ola")


async def test_the_first_at_a_keyboard_leaves_and_the_second_plays_on(lan):
    async with window(lan.port, look=2) as ola:
        await ola.sees("Open a new table")
        ola.do(Send(Create()))
        code = (await until(lambda: ola.state)).code
        ola.do(AddGuest("Ewa", look=3))
        await until(lambda: [seat.look for seat in ola.state.seats] == [2, 3])
        await (await lan.friend()).sit(Join(code))
        ola.do(Send(Start(ola.state.seats[1].id)))
        await ola.sees("Ewa: your turn!")
        await ola.press("m")
        await ola.click("Leave the table")
        await ola.sees("Who leaves?")
        await ola.press("down", "enter")
        await until(
            lambda: ola.session.online and ola.state.seats[0].bot and not ola.session.guests.by_number
        )
        await ola.move()
        assert "gone" not in ola.text


async def test_the_rules_and_the_pirate_are_remembered_and_a_later_name_takes_the_games():
    async with window(name=None) as captain:
        await captain.press("down", "u", "p")
        await captain.sees("Stop, and sail ashore")
        await captain.press("enter")
        await until(lambda: captain.state and captain.state.is_playing)
        assert (captain.state.rules, captain.state.seats[0].look) == ("harbour", 1)
        assert (Settings().rules, Settings().look) == ("harbour", 1)
        await captain.play_to_the_end()
    async with window(name="Zosia", place=LOCAL) as zosia:
        await zosia.sees("Zosia")
    async with window(place=RECORD) as ola:
        await ola.sees("Zosia")
        assert "Captain" not in ola.text


async def test_two_at_a_keyboard_whose_seats_were_freed_sit_down_again(lan):
    jan = await lan.friend()
    code = await jan.sit(Create(grace=1))
    async with Relay(lan.port) as relay, window(relay.port, table=code) as ola:
        await until(lambda: ola.state)
        ola.do(AddGuest("Ewa"))
        await until(lambda: len(ola.session.my_seats) == 2 and not ola.session.is_waiting)
        relay.refusing = True
        relay.cut()
        await until(lambda: len(jan.state.seats) == 1)
        relay.refusing = False
        await until(lambda: len(jan.state.seats) == 3 and len(ola.session.my_seats) == 2)
        ola.do(Send(Leave()))
        await until(lambda: len(jan.state.seats) == 1)
        await ola.sees("Open a new table")
        assert not ola.app._notifications
