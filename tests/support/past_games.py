"""What a server with a record would answer, and one that answers so."""

from contextlib import asynccontextmanager, suppress
from datetime import datetime

import msgpack
from msgspec.structs import replace
from websockets.asyncio.server import serve
from websockets.exceptions import ConnectionClosed

from tesoro_protocol import dice, rules
from tesoro_protocol.codec import encode
from tesoro_protocol.messages import Choice
from tesoro_protocol.record_messages import (
    BiggestRaid,
    DiceCounts,
    Games,
    PastGame,
    Profile,
    Rival,
    SkillPoint,
    Standing,
    Standings,
)
from tesoro_protocol.review import Review
from tests.support.impostor import WELCOME
from tests.support.records import played

NOON = int(datetime(2026, 3, 4, 12).timestamp())
"""By this computer's time, on a Wednesday."""
DAY = 24 * 3600
LONGEST = "Wilhelmina von Trapp"
RECORDS = [
    replace(
        played(seed=bytes([n]) * 32, players=2 + n % 3), names=("Ola", "Jan", LONGEST, "[b]=1+1")[: 2 + n % 3]
    )
    for n in range(8)
]


def listing(record, ended=NOON, **changes):
    gold = Review(record).positions[-1].gold
    scored = rules.score(gold, dice.fakes(record.seed))
    game = PastGame(dice.commitment(record.seed), ended, record.rules, record.names, gold, *scored)
    return replace(game, **changes)


def solved(record):
    """With chances that stay level until the coins are turned."""
    level = (1 / len(record.names),) * len(record.names)
    choices = [
        Choice(move, game.turn, 0.5, 0.4, level)
        for move, game in enumerate(Review(record).positions[:-1])
        if game.may_stop
    ]
    return replace(record, chances=(level,) * (len(record.moves) + 1), choices=tuple(choices))


LISTED = tuple(listing(record, NOON - 5000 * n) for n, record in enumerate(RECORDS))
GAMES = Games(LISTED)
ROWS = (
    Standing("Jan", 12, 5, 140, 0.873),
    Standing("Ola", 14, 5, 171, 0.941),
    Standing(LONGEST, 9, 3, 96, 0.615),
    Standing("[b]=1+1", 1, 0, 0, None),
)
STANDINGS = Standings(ROWS, pending=False)
PROFILE = Profile(
    ROWS[1],
    rivals=(Rival("Jan", 12, 5, 4), Rival(LONGEST, 9, 2, 3), Rival("[b]=1+1", 1, 0, 0)),
    chart=tuple(
        SkillPoint(NOON - DAY * (7 - n), 2, 20, skill)
        for n, skill in enumerate((0.52, 0.7, 0.64, 0.81, 0.9, 0.86, 1.0, 0.97))
    ),
    pending=False,
    raid=BiggestRaid(LISTED[1].commit, LISTED[1].ended, 9, 11, "Jan"),
)
DICE = DiceCounts((104, 88, 97, 121, 92, 98), 100.0, 82, 118, pending=False)
ANSWERS = {"standings": STANDINGS, "games": GAMES, "profile": PROFILE, "dice": DICE}


@asynccontextmanager
async def server_with_a_record(**answers):
    """Yields its port, and the questions that it has heard."""
    asked, by_commit = [], {dice.commitment(record.seed): solved(record) for record in RECORDS}

    async def handler(link):
        with suppress(ConnectionClosed):
            await link.recv()
            for frame in (WELCOME | {"server": "id"}, {"t": "lobby", "tables": []}):
                await link.send(msgpack.packb(frame))
            async for frame in link:
                question = msgpack.unpackb(frame)
                if question["t"] == "ping":
                    await link.send(msgpack.packb(question | {"t": "pong"}))
                    continue
                asked.append(question)
                if question["t"] == "review":
                    await link.send(encode(by_commit[question["commit"]]))
                else:
                    await link.send(encode(replace((ANSWERS | answers)[question["t"]], ref=question["ref"])))

    async with serve(handler, "127.0.0.1", 0) as server:
        yield server.sockets[0].getsockname()[1], asked
