"""Measure what each cache and shortcut on the path of a move saves, by taking it out.

The connections, the engine and its database run in this process, from a frame's bytes to those of the
deltas but with no sockets, and each move has a commit to itself. The server as it is and each changed
one play the same games in short turns, and CPU time is compared turn by turn. The processor's caches
are flushed before each move, as they are on a server whose players take their time. A move's whole
cost, sockets included, is in bench/load.py.

For a run of a few seconds: --tables 4 --turns 2
"""

import asyncio
import random
import tempfile
import time
from contextlib import ExitStack, closing, nullcontext
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import patch

import harness
from websockets.frames import Frame, Opcode

from tesoro_protocol import codec
from tesoro_protocol import commands as c
from tesoro_server.core.settings import Policy
from tesoro_server.engine import engine
from tesoro_server.game import match
from tesoro_server.http.routes import HttpRoutes
from tesoro_server.net import framing
from tesoro_server.net.connection import Connection
from tesoro_server.net.open_sockets import OpenSockets
from tesoro_server.storage.store import Store
from tesoro_server.table import view
from tesoro_server.table.table import Table

MOVES_PER_TURN = 4
MOVES_PER_SYNC = 200
_LARGER_THAN_CACHE = bytearray(b"x" * (4 << 20))
_HANDSHAKE = (
    b"GET / HTTP/1.1\r\nHost: 127.0.0.1\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
    b"Sec-WebSocket-Key: dGhlIHNhbXBsZSBub25jZQ==\r\nSec-WebSocket-Version: 13\r\n\r\n"
)


def _frame(command):
    return Frame(Opcode.BINARY, codec.encode(command)).serialize(mask=True)


def _send_through_websockets(connection, payload):
    connection._ws.send_binary(payload)
    connection._write(connection._ws.data_to_send())


def _links(table):
    return tuple([person.link for person in table.seats + table.watchers if person.link is not None])


def _in_transaction(store, statements):
    store._cursor.execute("BEGIN")
    for statement in statements:
        store._cursor.execute(*statement)
    store._cursor.execute("COMMIT")


WITHOUT = {
    "Nothing, to show the noise": nullcontext(),
    "A move's own delta, in place of comparing whole states": patch.object(
        view, "changes_by_move", view.changes
    ),
    "Reading a short frame without `websockets`": patch.object(framing, "short_message", lambda _: None),
    "Writing a frame without `websockets`": patch.object(Connection, "send", _send_through_websockets),
    "Hashing 16 faces of the die at a time": patch.object(match, "_FACES_AHEAD", 1),
    "Decoding each move once": patch.object(codec, "_MOVE_BYTES", 0),
    "Skipping timers where none can run": patch.object(Table, "has_no_timers", False),
    "A table's list of connections": patch.object(Table, "links", property(_links)),
    "No transaction around a lone statement": patch.object(Store, "_commit", _in_transaction),
}


class Transport(asyncio.Transport):
    """Throws away what is written."""

    def write(self, data):
        pass

    def is_closing(self):
        return False

    def set_write_buffer_limits(self, high=None, low=None):
        pass


class Side:
    """An engine with tables of four, and the clock that it runs on."""

    def __init__(self, store, tables):
        loop = asyncio.get_running_loop()
        self.time, self.call_later, self._due = loop.time, loop.call_later, []
        self.call_soon = self._due.append
        self.engine = engine.Engine(
            Policy(), store, self, random.Random(0).randbytes, SimpleNamespace(ready={})
        )
        self._tables = self.engine.handler.registry.tables
        routes = HttpRoutes(self.engine, store.server_id, (), secure=False)
        sockets = OpenSockets(self.engine, routes, None, "key", max_rate=1e6, max_sockets=4 * tables)
        for _ in range(tables):
            for seat in range(4):
                link = Connection(sockets)
                link.connection_made(Transport())
                for data in (_HANDSHAKE, _frame(c.Hello(1, f"Player {seat}")), _frame(c.Join())):
                    self._send(link, data)
        self._codes, self._moves = list(self._tables), 0

    def _send(self, link, data):
        link.data_received(data)
        while self._due:
            self._due.pop()()

    def micros_per_move(self):
        spent = 0
        for _ in range(MOVES_PER_TURN):
            self._moves += 1
            code = self._codes[self._moves % len(self._codes)]
            if not self._tables[code].running:
                self._send(self._tables[code].seats[0].link, _frame(c.Start()))
            table = self._tables[code]
            link, roll = table.seats[table.running.game.turn].link, _frame(c.Roll(table.step))
            _LARGER_THAN_CACHE.find(1)
            began = time.thread_time()
            self._send(link, roll)
            spent += time.thread_time() - began
            assert self._tables[code].step == table.step + 1
        if self._moves % MOVES_PER_SYNC == 0:
            self.engine.store.maintain(self._tables.values(), (), self.time())
            self.engine.store.wait_for_sync()
        return 1e6 * spent / MOVES_PER_TURN


async def main(args):
    rows = []
    for label, change in WITHOUT.items():
        harness.progress(label)
        with ExitStack() as stack:
            folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="tesoro-bench-")))
            stores = [stack.enter_context(closing(Store(folder / name))) for name in ("usual", "changed")]
            usual, changed = [], []
            sides = [(Side(stores[0], args.tables), nullcontext(), usual)]
            with change:
                sides.append((Side(stores[1], args.tables), change, changed))
            for turn in range(args.turns):
                for side, context, results in reversed(sides) if turn % 2 else sides:
                    with context:
                        results.append(side.micros_per_move())
            for side, _, _ in sides:
                side.engine.stop()
        extra = [after - before for before, after in zip(usual, changed, strict=True)]
        medians = [f"{harness.quantile(values, 0.5):.1f}" for values in (usual, extra)]
        rows.append([label, *medians, harness.ratios(changed, usual)])
    print(f"{args.tables} tables of 4, {args.turns} turns. {harness.machine(None)}\n")
    harness.print_table(["Taken out", "A move (µs)", "More without it (µs)", "Ratio (quartiles)"], rows)


if __name__ == "__main__":
    parser = harness.parser(__doc__)
    parser.option("--tables", 250, "tables")
    parser.option("--turns", 1500, "turns for each change")
    harness.run(main(parser.parse_args()))
