"""`tesoro-bot play` in a tournament, against a real server."""

import asyncio
import re

import pytest

from tesoro_client.bot.faults import Problem
from tests.support.sockets import Endpoint
from tests.support.waiting import until

pytestmark = pytest.mark.slow

KEY = "the desk's key"


class Desk:
    def __init__(self, lan):
        self.endpoint = Endpoint(lan.port)

    async def connect(self):
        self.link = await self.endpoint.dial()
        await self.link.post("hello", v=1, name="Desk", desk=KEY)
        await self.link.until(lambda: self.link.got("desk"))

    @property
    def tournament(self):
        return self.link.got("desk")[-1]["tournament"]

    async def until(self, **wanted):
        await self.link.until(lambda: self.tournament and wanted.items() <= self.tournament.items())

    async def open(self, rounds):
        await self.link.post("new_tournament", rounds=rounds)
        await self.until(phase="open")
        return self.tournament["code"]

    async def play_round(self):
        number = self.tournament["round"] + 1
        await self.link.post("next_round")
        await self.until(round=number, playing=0)

    def standing(self, name):
        return next(row for row in self.tournament["standings"] if row["name"] == name)


@pytest.fixture
async def desk(idle_lan):
    await idle_lan.start(desk_key=KEY)
    desk = Desk(idle_lan)
    await desk.connect()
    yield desk
    desk.endpoint.hang_up()


async def test_programs_play_a_whole_tournament_through_a_restart_and_end_with_it(
    desk, idle_lan, program, said
):
    code = await desk.open(rounds=3)
    names = ["Polly", "Rex", "Max", "Zed", "Kit"]
    programs = [program(code, name=name) for name in names]
    await desk.until(entrants=5)
    await desk.play_round()
    await idle_lan.stop()
    await idle_lan.start(seed=2, desk_key=KEY)
    await desk.connect()
    await desk.play_round()
    await desk.play_round()
    await asyncio.wait_for(asyncio.gather(*programs), 60)

    rows = [desk.standing(name) for name in names]
    assert desk.tournament["phase"] == "over" and desk.tournament["entrants"] == 5
    assert all(row["games"] == 3 and not row.get("out") for row in rows)
    assert sum(row["points"] for row in rows) == pytest.approx(15)
    assert said().count(f"is in tournament {code}") == said().count("Games: 3.") == 5
    assert sorted(map(int, re.findall(r"Your place: (\d) of 5", said()))) == sorted(r["place"] for r in rows)


async def test_one_that_has_played_enough_withdraws_unless_it_was_the_last_round(desk, program, said):
    code = await desk.open(rounds=2)
    polly = program(code, games=1)
    others = [program(code, name=name, games=2) for name in ("Rex", "Max")]
    await desk.until(entrants=3)
    await desk.play_round()
    await asyncio.wait_for(polly, 60)
    await desk.play_round()
    await asyncio.wait_for(asyncio.gather(*others), 60)
    assert [(desk.standing(name)["games"], desk.standing(name).get("out")) for name in ("Polly", "Rex")] == [
        (1, "withdrawn"),
        (2, None),
    ]
    assert said().count("Your place") == 2


async def test_it_waits_out_the_desks_pause(desk, program, said):
    code = await desk.open(rounds=1)
    programs = [program(code, name=name) for name in ("Polly", "Rex")]
    await desk.until(entrants=2)
    await desk.link.post("manage", paused=True)
    await desk.link.post("next_round")
    await until(lambda: "paused all games" in said())
    await desk.link.post("manage", paused=False)
    await asyncio.wait_for(asyncio.gather(*programs), 60)
    assert said().count("Games: 1.") == 2


async def test_it_ends_if_the_tournament_is_called_off(desk, program, said):
    polly = program(await desk.open(rounds=1))
    await until(lambda: "is in tournament" in said())
    await desk.link.post("end_tournament")
    await asyncio.wait_for(polly, 60)
    assert "called off" in said()


async def test_removed_by_the_desk_it_does_not_come_back(desk, program):
    polly = program(await desk.open(rounds=1))
    await desk.until(entrants=1)
    await desk.link.post("remove", id=desk.standing("Polly")["id"])
    with pytest.raises(Problem, match="has removed you"):
        await asyncio.wait_for(polly, 60)


async def test_with_a_class_list_it_asks_for_a_name_from_it(desk, program):
    await desk.link.post("set_names", mode="list", names=["Ola"])
    code = await desk.open(rounds=1)
    with pytest.raises(Problem, match="--name"):
        await asyncio.wait_for(program(code), 60)
    program(code, name="Ola")
    await desk.until(entrants=1)
