"""The yardstick for bench/load.py: the game on a plain `websockets` server with `broadcast`.

It plays by the real rules and sends deltas of the same shape, on the same kind of event loop as the
real server. It saves nothing, checks no input, and knows nothing of tokens, timers or the lobby.
"""

import argparse
import random
from contextlib import suppress
from itertools import count

import harness
import msgpack
from msgspec import to_builtins
from msgspec.structs import asdict
from websockets.asyncio.server import broadcast, serve
from websockets.exceptions import ConnectionClosed

from tesoro_protocol import rules


class Table:
    def __init__(self):
        self.connections = []
        self.game = None
        self.seq = self.step = 0

    def start(self):
        self.game = rules.new_game(len(self.connections))
        self._announce(rules.Event("start"), {"phase": "playing", "step": self.step, **asdict(self.game)})

    def move(self, kind):
        old = self.game
        self.game, event = rules.stop(old) if kind == "stop" else rules.roll(old, random.randint(1, 6))
        self.step += 1
        changed = {name: value for name, value in asdict(self.game).items() if value != getattr(old, name)}
        changed["step"] = self.step
        if self.game.is_over:
            changed["phase"] = "waiting"
        self._announce(event, changed)

    def _announce(self, event, changed):
        self.seq += 1
        delta = {"t": "delta", "seq": self.seq, "ev": to_builtins(event), "set": changed}
        broadcast(self.connections, msgpack.packb(delta))


async def main(host, port):
    tables, codes = {}, count()

    async def handle(connection):
        table = None
        with suppress(ConnectionClosed):
            async for frame in connection:
                message = msgpack.unpackb(frame)
                kind = message["t"]
                if kind in ("roll", "stop"):
                    table.move(kind)
                elif kind == "start":
                    table.start()
                elif kind == "hello":
                    await connection.send(msgpack.packb({"t": "lobby", "tables": []}))
                else:
                    code = message["code"] if kind == "join" else next(codes)
                    table = tables.setdefault(code, Table())
                    table.connections.append(connection)
                    state = {"code": code, "phase": "waiting"}
                    await connection.send(msgpack.packb({"t": "snapshot", "state": state}))

    async with serve(handle, host, port, compression=None, backlog=1024) as server:
        print(f"Listening on {host}:{server.sockets[0].getsockname()[1]}", flush=True)
        await server.serve_forever()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--host", default="127.0.0.1")
    parser.add_argument("--port", type=int, default=0)
    parser.add_argument("--data", help="ignored, as nothing is saved")
    args = parser.parse_args()
    harness.run(main(args.host, args.port))
