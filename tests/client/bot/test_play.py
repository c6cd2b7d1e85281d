"""`tesoro-bot play`, against a real server."""

import asyncio
import sys
from pathlib import Path

import pytest

from tesoro_client.bot.faults import Problem
from tesoro_client.bot.options import SeatOptions
from tesoro_client.bot.seating import Seating
from tesoro_client.net.address import Address
from tesoro_protocol.commands import AddBot, Configure, Create, Join, Kick, Start
from tesoro_protocol.messages import Delta
from tesoro_protocol.state import Seat, TableState
from tests.support.relay import Relay
from tests.support.waiting import until

ALWAYS_STOP = "def choose(game): return 'stop'"


async def ended(*tasks):
    await asyncio.wait_for(asyncio.gather(*tasks), 60)


def names(friend):
    return [seat.name for seat in friend.state.seats]


def events(friend):
    return [message.ev for message in friend.heard if isinstance(message, Delta)]


async def opened_table(said):
    await until(lambda: "has opened table" in said())
    return said().split("--table ")[1][:4]


async def game_with(lan, program, **how):
    """Jan's table, with a program in seat 1, and a game in which Jan has yet to make the first move."""
    jan = await lan.friend()
    polly = program(await jan.sit(Create()), **how)
    await until(lambda: names(jan) == ["Jan", "Polly"])
    await jan.do(Start(jan.client.id))
    return jan, polly


@pytest.mark.slow
async def test_the_command_plays_the_file_under_its_name_and_leaves(lan, save):
    jan = await lan.friend()
    code = await jan.sit(Create())
    arguments = ["play", save(ALWAYS_STOP, "timid.py"), f"127.0.0.1:{lan.port}", "--table", code.lower()]
    process = await asyncio.create_subprocess_exec(
        sys.executable, "-m", "tesoro_client.bot", *arguments, "--games", "1", stdout=-1
    )
    try:
        await until(lambda: names(jan) == ["Jan", "timid"], 60)
        assert [(seat.program, seat.bot) for seat in jan.state.seats] == [(False, None), (True, None)]
        await jan.keep_rolling()
        await jan.do(Start())
        printed, _ = await asyncio.wait_for(process.communicate(), 60)
    finally:
        if process.returncode is None:
            process.kill()
    await until(lambda: names(jan) == ["Jan"])
    real = jan.state.result.real
    assert process.returncode == 0 and f"Real coins: Jan ({real[0]}), timid ({real[1]})." in printed.decode()
    own = [event.kind for event in events(jan) if event.seat == 1]
    after_winning = {own[move + 1] for move, kind in enumerate(own[:-1]) if kind in ("share", "plunder")}
    assert after_winning == {"stop"}


async def test_with_no_code_it_opens_a_table_and_never_sits_at_a_strangers(lan, program, said):
    jan = await lan.friend()
    code = await jan.sit(Create())
    program()
    assert await opened_table(said) != code and names(jan) == ["Jan"]


async def test_a_wrong_code_ends_it_and_leads_to_no_other_table(lan, program):
    jan = await lan.friend()
    wrong = "BCDF" if await jan.sit(Create()) != "BCDF" else "FDCB"
    with pytest.raises(Problem, match=f"No table or tournament has the code {wrong}"):
        await ended(program(wrong))
    assert events(jan) == []


async def test_once_removed_it_stays_away(lan, program):
    jan = await lan.friend()
    polly = program(await jan.sit(Create()))
    await until(lambda: len(names(jan)) == 2)
    await jan.do(Kick(jan.state.seats[1].id))
    with pytest.raises(Problem, match="took you off"):
        await ended(polly)
    assert names(jan) == ["Jan"]


async def test_on_a_server_that_lost_its_table_it_does_not_join_another(lan, program):
    async with Relay(lan.port) as relay:
        _, polly = await game_with(lan, program, port=relay.port)
        relay.refusing = True
        await lan.stop()
        await lan.start(seed=2, data="other")
        ola = await lan.friend("Ola")
        await ola.sit(Create())
        relay.refusing = False
        with pytest.raises(Problem, match="No table"):
            await ended(polly)
    assert events(ola) == []


async def test_a_full_table_is_explained_and_a_running_game_is_waited_for(lan, program, said):
    jan = await lan.friend()
    code = await jan.sit(Create())
    for _ in range(3):
        await jan.do(AddBot())
    with pytest.raises(Problem, match="full"):
        await ended(program(code))
    await jan.do(Kick(jan.state.seats[3].id))
    await jan.do(Start(jan.client.id))
    program(code)
    await until(lambda: "Waiting for the game to end" in said())
    await jan.keep_rolling()
    await until(lambda: jan.state.seats[-1].name == "Polly")


async def test_it_keeps_its_seat_through_cut_links_and_a_restart(lan, program, said):
    async with Relay(lan.port) as relay:
        jan, polly = await game_with(lan, program, port=relay.port, games=1)
        for cuts in range(1, 4):
            await jan.roll()
            relay.cut()
            await until(lambda cuts=cuts: said().count("Connected again") == cuts)
        await lan.stop()
        await lan.start(seed=2)
        await jan.keep_rolling()
        await ended(polly)
    assert (await until(lambda: jan.state.result)).names == ("Jan", "Polly")
    assert not any(event.auto for event in events(jan)) and "Games: 1." in said()


async def test_it_waits_for_a_server_that_is_not_there_yet(lan, program, said):
    async with Relay(lan.port) as relay:
        relay.refusing = True
        program(port=relay.port)
        await until(lambda: "still trying" in said().lower())
        relay.refusing = False
        assert await opened_table(said)


async def test_two_programs_play_by_themselves(lan, program, said):
    polly = program(games=3)
    await ended(polly, program(await opened_table(said), games=3, name="Rex"))
    assert said().count("Game 3: ") == said().count("Games: 3.") == 2


@pytest.mark.parametrize("is_program", [True, False])
def test_it_leaves_the_start_to_a_person(is_program):
    seats = Seat("me", "Polly", program=True), Seat("other", "Jan", program=is_program)
    seating = Seating(SeatOptions(Address("127.0.0.1"), "Polly"))
    assert seating.should_start(TableState(code="BCDF", seats=seats, host="me"), "me") == is_program


async def test_a_fault_in_mid_game_is_reported_and_nobody_is_left_waiting(lan, program):
    jan, polly = await game_with(lan, program, source="def choose(game):\n    return 1 / 0")
    await jan.keep_rolling()
    with pytest.raises(Problem, match=r"(?s)mine\.py, line 2:.*ZeroDivisionError.*The position:"):
        await ended(polly)
    await until(lambda: jan.state.result)


async def test_it_does_not_end_a_pause_that_began_while_it_was_thinking(lan, program):
    source = (
        "import os, time\ndef choose(game):\n    open('asked', 'w').close()\n"
        "    while not os.path.exists('go'): time.sleep(0.01)\n    return 'stop'"
    )
    jan, polly = await game_with(lan, program, source=source, games=1)
    await jan.keep_rolling()
    try:
        await until(Path("asked").exists)
        await jan.client.send(Configure(paused=True))
        await until(lambda: jan.state.paused)
        await asyncio.sleep(0.05)
    finally:
        Path("go").touch()
    await asyncio.sleep(0.2)
    assert jan.state.paused
    await jan.do(Configure(paused=False))
    await ended(polly)


async def test_it_gives_up_its_seat_when_stopped(lan, program, said):
    polly = program()
    jan = await lan.friend()
    await jan.sit(Join(await opened_table(said)))
    polly.cancel()
    await until(lambda: names(jan) == ["Jan"])


async def test_the_password_comes_from_the_environment(idle_lan, program, said, monkeypatch):
    await idle_lan.start(password="parrot")
    with pytest.raises(Problem, match="TESORO_PASSWORD"):
        await ended(program())
    monkeypatch.setenv("TESORO_PASSWORD", "parrot")
    program()
    assert await opened_table(said)
