"""A server that says whatever a test tells it to."""

from contextlib import asynccontextmanager, suppress

import msgpack
from websockets.asyncio.server import serve
from websockets.exceptions import ConnectionClosed

from tesoro_protocol import dice, rules
from tesoro_protocol.codec import encode
from tesoro_protocol.messages import Delta

SEED = bytes(range(32))
WELCOME = {"t": "welcome", "v": 1, "id": "me", "token": "secret", "resumed": False}


def snapshot(**changes):
    seats = [{"id": "me", "name": "Ola"}, {"id": "other", "name": "Jan"}]
    state = {
        "code": "BCDF",
        "phase": "playing",
        "seats": seats,
        "host": "me",
        "pirates": [0, 0],
        "gold": [0, 0],
    }
    return {
        "t": "snapshot",
        "seq": 0,
        "state": state | {"commit": dice.commitment(SEED)} | changes,
        "log": [],
    }


def whole_game(cheat=None):
    """The frames of a game in which nobody stops. `cheat` is one way of being dishonest, or None."""
    seed = bytes(32) if cheat == "seed" else SEED
    game, frames = rules.new_game(2), [snapshot() | {"log": [{"kind": "start"}]}]
    while not game.is_over:
        step, die = len(frames), dice.die(seed, len(frames) - 1)
        game, event = rules.roll(game, die % 6 + 1 if cheat == "die" and step == 5 else die)
        changes = {name: getattr(game, name) for name in game.__struct_fields__} | {"step": step}
        if cheat == "move" and step == 5:
            changes["gold"] = [game.gold[0], game.gold[1] + 1]
        if game.is_over:
            skulls, winners = rules.score(game.gold, range(24, 30) if cheat == "fakes" else dice.fakes(seed))
            result = {"names": ["Ola", "Jan"], "gold": game.gold, "skulls": skulls, "winners": winners}
            changes |= {"phase": "waiting", "result": result | {"seed": seed}}
        frames.append(encode(Delta(step, event, changes)))
    return frames


@asynccontextmanager
async def impostor(*scripts, close=None, port=0):
    """Connection number n gets script n, or the last one. Yields the port, and the hellos heard."""
    hellos = []

    async def handler(link):
        with suppress(ConnectionClosed):
            hellos.append(msgpack.unpackb(await link.recv()))
            for frame in scripts[min(len(hellos), len(scripts)) - 1]:
                await link.send(frame if isinstance(frame, bytes | str) else msgpack.packb(frame))
            await (link.close(close) if close else link.wait_closed())

    async with serve(handler, "127.0.0.1", port) as server:
        yield server.sockets[0].getsockname()[1], hellos
