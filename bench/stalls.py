"""Measure how long one client's burst of costly messages or requests holds up the moves at other tables.

Those tables take turns to move, about once a millisecond. Each burst gives one figure: the longest
that any move took until the burst was answered. The driver also reads all that the burst sends to
the watchers, so the figures include some of its own time.

For a run of a few seconds: --bursts 1 --watchers 5
"""

import asyncio
import gc
import secrets
from contextlib import ExitStack, closing
from functools import partial
from itertools import cycle

import harness
import msgpack
from driver import PATIENCE, keep_pinging, links_of, meanwhile, seated
from link import Link
from server_process import HOST, Server
from websockets.frames import Frame, Opcode

PLAYING_TABLES = 25
"""Enough that no player meets the rate limit."""
FEWEST_MOVES = 20


class Sender(Link):
    """Sends a burst in one write, and only counts its answers."""

    _answers = None

    def burst(self, messages):
        self._answers, self._expected = 0, len(messages)
        frames = (Frame(Opcode.BINARY, msgpack.packb(message)) for message in messages)
        self._transport.write(b"".join(frame.serialize(mask=True) for frame in frames))

    @property
    def is_answered(self):
        return self._answers >= self._expected or self.trouble

    def _read(self, payload):
        if self._answers is None:
            super()._read(payload)
        elif not self.is_answered:
            self._answers += 1


class Watcher(Link):
    """A watcher who throws away what it is sent, once it has its place."""

    has_place = False

    def data_received(self, data):
        if not self.has_place:
            super().data_received(data)


async def finish_and_solve(party):
    """Play the party's game to its end, and wait for the solution, without which a review is cheap."""
    await party.start()
    while party.playing:
        await party.move()
    async with asyncio.timeout(PATIENCE):
        while not (await party.links[0].ask({"t": "review"}, "record")).get("chances"):
            await asyncio.sleep(0.2)


async def moves_until(players, is_over):
    """The longest that a move took, in milliseconds."""
    waits = []
    async with asyncio.timeout(PATIENCE):
        while len(waits) < FEWEST_MOVES or not is_over():
            waits.append(await next(players).move())
            await asyncio.sleep(0.001)
    await asyncio.sleep(0.1)
    return 1e3 * max(waits)


async def wait_beside_requests(port, players, path):
    """While 90 requests, each for a new `path()`, come at once."""
    streams = [await asyncio.open_connection(HOST, port) for _ in range(90)]
    await asyncio.sleep(0.1)
    for _, writer in streams:
        writer.write(f"GET {path()} HTTP/1.1\r\nHost: {HOST}\r\n\r\n".encode())
    answers = asyncio.gather(*(reader.read() for reader, _ in streams))
    try:
        return await moves_until(players, answers.done)
    finally:
        for _, writer in streams:
            writer.close()


async def wait_beside_messages(port, players, code, messages):
    """The sender watches table `code`, and is new since a burst uses up a rate limit."""
    with closing(Sender()) as sender:
        await sender.open(port, "Ann")
        await sender.ask({"t": "watch", "code": code}, "snapshot")
        await asyncio.sleep(0.1)
        sender.burst(messages)
        return await moves_until(players, lambda: sender.is_answered)


async def main(args, checkout):
    core = harness.split_cores()
    async with (
        Server(core=core, checkout=checkout) as server,
        seated(server, PLAYING_TABLES + 2) as parties,
    ):
        reviewed, crowded, *playing = parties
        finished, watched = reviewed.state["code"], crowded.state["code"]
        messages = {
            "Nothing": (finished, []),
            "90 `review`": (finished, [{"t": "review"}] * 90),
            f"45 `leave` and `watch`, beside {args.watchers} watchers of the same name": (
                watched,
                [{"t": "leave"}, {"t": "watch", "code": watched}] * 45,
            ),
            "90 `say` to those watchers": (watched, [{"t": "say", "text": "ż" * 200}] * 90),
            "`review` until cut off for flooding": (finished, [{"t": "review"}] * 1300),
        }
        paths = {
            "90 requests for long QR codes": lambda: f"/qr.svg?url=http://a/{secrets.token_hex(145)}",
            "90 requests for `/metrics`": lambda: "/metrics",
        }
        harness.progress("solving the game for four")
        await finish_and_solve(reviewed)
        players, rows = cycle(playing), []
        bursts = {k: partial(wait_beside_messages, server.port, players, *v) for k, v in messages.items()}
        bursts |= {k: partial(wait_beside_requests, server.port, players, v) for k, v in paths.items()}
        with ExitStack() as stack:
            watchers = [stack.enter_context(closing(Watcher())) for _ in range(args.watchers)]
            for watcher in watchers:
                await watcher.open(server.port, "Ann")
                await watcher.ask({"t": "watch", "code": watched}, "snapshot")
                watcher.has_place = True
            gc.freeze()  # The driver's pauses would be taken for the server's.
            async with meanwhile(keep_pinging(watchers + links_of(parties))):
                for label, burst in bursts.items():
                    harness.progress(label)
                    waits = [await burst() for _ in range(args.bursts)]
                    rows.append([label, *(f"{harness.quantile(waits, share):.1f}" for share in (0.5, 1))])
    print(f"{args.bursts} bursts of each kind. {harness.machine(core)}\n")
    harness.print_table(["One client sends", "Longest wait elsewhere, median (ms)", "Worst (ms)"], rows)


if __name__ == "__main__":
    parser = harness.parser(__doc__)
    parser.option("--bursts", 11, "bursts of each kind")
    parser.option("--watchers", 199, "watchers at the crowded table")
    parser.add_argument("--checkout", metavar="VERSION", help="measure another commit or checkout")
    args = parser.parse_args()
    with harness.checkout(args.checkout) as checkout:
        harness.run(main(args, checkout))
