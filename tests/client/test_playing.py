"""The app, by keys and by mouse, against a real server."""

import pytest

from tesoro_client.storage.settings import Settings
from tesoro_client.tui.art.colours import SHAPES
from tesoro_client.tui.views.game.playing import GameView
from tesoro_protocol.commands import Configure, Create, Join, Leave, Say, Start, Watch
from tests.support.waiting import until
from tests.support.window import window


async def test_from_a_first_launch_to_a_rematch_by_keys_alone(lan):
    async with window(lan.port, name=None) as ola:
        await ola.sees("What is your name")
        await ola.enter(" ")
        await ola.sees("1 to 20 characters")
        await ola.enter("Ola")
        await ola.sees("No tables yet")
        await ola.press("enter")
        await ola.sees("free seat")
        await ola.sees(ola.state.code, f"tesoro-client 127.0.0.1:{lan.port}")
        await ola.press("enter")
        await ola.sees("needs at least two players")
        await ola.press("b", "enter")
        await ola.sees("Coco easy bot")
        await ola.press("y", "enter")
        await ola.sees("Your turn!", "2: board and take 1 coin", "You have no gold to lose")
        assert (ola.bells, ola.app.title) == (1, "Your turn! - Tesoro")
        while ola.state.is_playing:
            await until(lambda: ola.session.can_move or not ola.state.is_playing)
            await ola.press("s" if ola.state.may_stop and ola.state.step % 2 else "space")
        result = ola.state.result
        await ola.sees("Dice verified", f"{result.gold[0]} coin", f"{result.real[0]} real", "WINNER")
        await ola.sees(result.names[result.winners[0]] + (" wins!" if len(result.winners) == 1 else " and"))
        await ola.press("enter")
        await ola.sees("Your turn!", "A new game begins")
    assert Settings().name == "Ola"


@pytest.mark.slow
async def test_a_table_is_set_up_and_played_by_mouse_alone(lan):
    async with window(lan.port) as ola:
        clicks = [
            "Open a new table",
            "Add a bot",
            "Easy bot",
            "Remove someone",
            "► Coco",
            "Add a bot",
            "Normal bot",
        ]
        clicks += [
            "Rules: printed",
            "  Harbour rules  ",
            "Private table",
            "Time per move",
            "30 s",
            "Wait for absent",
        ]
        for text in [*clicks, "No limit", "with the youngest", "► Ola"]:
            await ola.click(text)
            await until(lambda: not ola.session.is_waiting)
        await ola.click("[ Roll ]")
        state = await until(lambda: ola.state.step and ola.state)
        assert (state.rules, state.private, state.clock, state.grace) == ("harbour", True, 30, 0)
        assert [seat.bot for seat in state.seats] == [None, "normal"]
        while not (await until(lambda: ola.session.can_move) and ola.state.may_stop):
            await ola.move()
        await ola.click("[ Stop ]")
        await until(lambda: "Ola stops and sails ashore." in ola.log)
        await ola.click("Help")
        await ola.sees("How to play", "Stopping sails your pirate ashore", "R or Space")
        await ola.click("Esc closes")
        await ola.play_to_the_end()
        await ola.click("[ Table ]")
        await ola.click("Last game's result")
        await ola.click("[ Rematch ]")
        await until(lambda: ola.state.is_playing)


async def hot_seat(ola):
    """A game in which every turn is this keyboard's, so only the repeat guard stands between two moves."""
    await ola.sees("free seat")
    await ola.press("p")
    await ola.enter("Zosia")
    await ola.sees("Zosia here")
    await ola.press("enter")
    await ola.sees("your turn!")


@pytest.mark.parametrize("gaps", [[0.15], [0.5] + [0.04] * 30], ids=["double tap", "held"])
async def test_one_decision_is_one_move(gaps):
    async with window(place="local") as ola:
        await hot_seat(ola)
        await ola.move()
        for gap in gaps:
            ola.time += gap
            await ola.pilot.press("space")
        assert (ola.state.step, ola.session.is_moving) == (1, False)
        await ola.move()
        assert ola.state.step == 2


async def test_typing_in_the_chat_or_the_help_never_rolls(lan):
    async with window(lan.port) as ola:
        (jan,) = await lan.game_for(ola)
        await ola.press("c")
        await ola.enter("roll sq?")
        await ola.enter("rr")
        await ola.sees('Ola says: "roll sq?"', 'Ola says: "rr"')
        await ola.press("escape", "question_mark", "r", "space", "escape", "l", "r", "escape")
        assert (jan.state.step, ola.session.is_moving) == (0, False)
        await ola.move()


async def test_names_and_chat_show_exactly_as_typed(lan):
    *others, mine = "a[/b]z", "[@click=app.quit]x", "海賊王 q\u0307\u0323", "[$x] {name} \\"
    host, *guests = friends = [await lan.friend(name) for name in others]
    code = await host.sit(Create())
    for guest in guests:
        await guest.sit(Join(code))
    names = [*(seat.name for seat in guests[-1].state.seats), mine]
    async with window(lan.port, name=mine, size=(100, 24)) as ola:
        await ola.sees(", ".join(names[:3]))
        await ola.press("enter")
        await ola.sees(f"{names[0]} host", *names)
        await ola.press("y")
        await ola.sees(f"► {names[0]}", *names)
        await ola.press("enter")
        on_the_board = [f"{shape}  {name}" for shape, name in zip(SHAPES, names, strict=True)]
        await ola.sees(f"{names[0]} is playing.", *on_the_board)
        for friend in friends:
            await friend.keep_rolling()
        await ola.play_to_the_end()
        await ola.sees("WINNER", *on_the_board)
        for name in names:
            ola.app.clear_notifications()
            await host.do(Say(name))
            await ola.sees(f'says: "{name}"')


async def test_quitting_keeps_the_seat_and_leaving_asks_first(lan):
    async with window(lan.port) as ola:
        (jan,) = await lan.game_for(ola)
        await ola.press("m")
        await ola.click("Leave the table")
        await ola.sees("give up your seat for good")
        await ola.press("enter", "q")
        await ola.sees("Your seat is kept")
        await ola.press("enter")
    assert "seat is kept" in ola.app.return_value
    await until(lambda: jan.state.seats[0].away)
    async with window(lan.port) as ola:
        await ola.sees("You are back in your seat")
        await ola.press("m")
        await ola.click("Leave the table")
        await ola.click("Yes, leave for good")
        await ola.sees("Open a new table")
        await until(lambda: jan.state.seats[0].bot)


@pytest.mark.slow
async def test_an_away_player_is_counted_down_stood_in_for_and_their_seat_handed_over(lan):
    async with window(lan.port) as ola:
        (jan,) = await lan.game_for(ola, first=False)
        await jan.drop_out()
        await ola.sees("Jan is away. Stand-in in ")
        await ola.press("m")
        await ola.click("Wait for absent")
        await ola.click("Another time")
        await ola.enter("soon")
        await ola.press("ctrl+u")
        await ola.enter("1")
        await ola.sees("Jan (stand-in) rolls")
        tablet = await lan.friend("Tablet")
        await tablet.sit(Watch(ola.state.code))
        await ola.sees("Tablet is watching")
        await ola.press("m")
        await ola.click("Give a seat to a watcher")
        await ola.click("Jan → Tablet")
        await ola.sees("A watcher takes over this seat: Jan")
        assert await until(lambda: tablet.client.seat == 1)


async def test_a_watcher_follows_a_game_by_its_code_and_cannot_move(lan):
    jan, eva = await lan.friend(), await lan.friend("Eva")
    code = await eva.sit(Join(await jan.sit(Create(private=True))))
    await jan.do(Start(jan.client.id))
    async with window(lan.port, table=code) as ola:
        await ola.sees("in the middle of a game")
        await ola.press("w")
        await ola.enter(code.lower())
        await ola.sees("Jan is playing")
        await ola.press("r")
        await jan.roll()
        await ola.sees("Jan rolls")
        assert "Roll" not in ola.text and jan.state.step == 1
        await jan.client.send(Leave())
        await eva.client.send(Leave())
        await ola.sees("Your table has closed")


async def test_animation_never_holds_back_the_board_or_swallows_a_move(lan):
    async with window(lan.port, animation=True) as ola:
        (jan,) = await lan.game_for(ola, first=False)
        board = ola.app.query_one(GameView).board
        while jan.client.my_turn:
            await jan.roll()
        await until(lambda: ola.session.can_move and board.elapsed is not None)
        assert board.frame.game == ola.state.game
        step = ola.state.step
        await ola.pilot.press("r")
        await until(lambda: ola.state.step == step + 1 and board.elapsed is not None)
        await ola.pilot.press("x")
        assert board.elapsed is None


@pytest.mark.slow
async def test_a_quick_rematch_robs_nobody_of_the_coins_turning_or_the_review(lan):
    async with window(lan.port, animation=True) as ola:
        (jan,) = await lan.game_for(ola)
        await jan.keep_rolling()
        await ola.play_to_the_end()
        await jan.do(Start(ola.session.my_id))
        ola.time += 5  # The last move's animation ends.
        await ola.sees("Which coins are real?", "A rematch has begun, and it is your turn!")
        await ola.pilot.press("r", "space", "s")
        assert "WINNER" not in ola.text
        await ola.press("enter")
        await ola.sees("WINNER", "Dice verified")
        await ola.press("v", "f")
        await ola.sees("Costliest choice", "Move 0 of")
        await ola.press("right", "right", "left")
        await ola.sees("Move 1 of", "Ola rolls")
        await ola.press("escape", "escape", "enter")
        await ola.sees("Your turn!", "A new game begins")
        assert ola.state.chest == 28


@pytest.mark.slow
async def test_hints_show_everyones_chance_and_what_each_choice_is_worth(lan):
    async with window(lan.port) as ola:
        (jan,) = await lan.game_for(ola, hints=True, rules="harbour")
        await ola.sees(" 51%", " 49%")
        await jan.keep_rolling()
        while not (await until(lambda: ola.session.can_move) and ola.state.may_stop):
            await ola.move()
        await ola.sees(f"{ola.state.odds.roll:.1%}", f"{ola.state.odds.stop:.1%}")
        await jan.do(Configure(clock=600))
        await ola.sees("Time per move: 10 min", "Stand-in in ")


async def test_a_password_is_asked_for_until_it_is_right_and_then_kept(idle_lan):
    await idle_lan.start(password="rum & ż", policy={"chat": False})
    async with window(idle_lan.port) as ola:
        await ola.sees("needs a password")
        await ola.enter("gin")
        await ola.sees("is not right")
        await ola.enter("rum & ż")
        await ola.click("Open a new table")
        await ola.sees("free seat")
        assert "Chat" not in ola.text
    async with window(idle_lan.port) as ola:
        await ola.sees("You are back in your seat")


async def test_a_question_about_the_table_is_withdrawn_when_the_game_starts(lan):
    jan = await lan.friend()
    async with window(lan.port, table=await jan.sit(Create())) as ola:
        await ola.click("Leave the table")
        await ola.sees("seat is freed")
        await jan.do(Start(jan.client.id))
        await ola.sees("Jan is playing")
        assert "seat is freed" not in ola.text
