"""The engine on a real store, with a fake clock and players who need no sockets."""

import random
import shutil
import time
from concurrent.futures import Future

import msgpack

from tesoro_protocol.codec import decode_command
from tesoro_protocol.dice import SEED_BYTES
from tesoro_protocol.errors import Refusal
from tesoro_server.core.settings import Policy
from tesoro_server.engine.engine import Engine
from tesoro_server.problems import NotSaved
from tesoro_server.storage.store import Store
from tests.support.clock import FakeClock
from tests.support.follower import Follower

SEED = bytes(range(32))
"""Its dice begin 5 6 4 2 5 1 3 3: a stock, a share and two plunders, so the second player may stop."""


class Entropy:
    """Repeatable bytes. Every game gets `seed`, unless that is None."""

    def __init__(self, seed=SEED):
        self.seed = seed
        self._random = random.Random(0)

    def __call__(self, size):
        return self.seed if size == SEED_BYTES and self.seed else self._random.randbytes(size)


class StubSolution:
    """Chances in proportion to gold, where stopping is always best."""

    def chances(self, game):
        return tuple((coins + 1) / (sum(game.gold) + len(game.gold)) for coins in game.gold)

    def choices(self, game):
        assert game.may_stop
        rivals = len(game.gold) - 1
        rolling = tuple(0.0 if seat == game.turn else 1 / rivals for seat in range(len(game.gold)))
        return rolling, self.chances(game)


class StubSolver:
    def __init__(self):
        self.ready = {}
        self.wanted = set()

    def want(self, variant):
        self.wanted.add(variant)


class FailingStore(Store):
    """The real store, which refuses every write while `full` is set."""

    full = False

    def _check(self):
        if self.full:
            raise NotSaved("database or disk is full")

    def save(self, *changes):
        self._check()
        super().save(*changes)

    def save_unattended(self, times):
        if times:
            self._check()
        super().save_unattended(times)

    def probe(self):
        self._check()
        super().probe()


class Peer(Follower):
    """One connection. Its methods return once the server has answered."""

    def __init__(self, rig, is_local=False):
        super().__init__()
        self.is_local = is_local
        self._rig = rig
        self._engine = rig.engine
        self.closed = None

    def send(self, payload):
        if self.closed is None:
            self.receive(payload)

    def close(self, code):
        if self.closed is None:
            self.closed = code
            self._engine.drop(self)

    def post(self, t, **fields):
        """Send without letting the server run, so that several messages arrive together."""
        self.post_frame(msgpack.packb({"t": t, **fields}))

    def post_frame(self, frame):
        try:
            self._engine.submit(self, decode_command(frame))
        except Refusal as refusal:
            self._engine.refuse(self, refusal)

    def ask(self, t, **fields):
        """Send a message, and return the first answer."""
        seen = len(self.inbox)
        self.post(t, **fields)
        self._rig.clock.settle()
        return self.inbox[seen]

    def do(self, t, **fields):
        answer = self.ask(t, **fields)
        assert answer["t"] != "error", answer
        return answer

    def refusal(self, t, **fields):
        """The error code that a message gets, or None."""
        return self.ask(t, **fields).get("code")

    def move(self, t="roll"):
        return self.do(t, step=self.state["step"])

    def drop(self):
        self.close(1006)
        self._rig.clock.settle()


class Rig:
    def __init__(self, folder, **policy):
        self.folder = folder
        self.policy = Policy(**{"bot_delay": 2.0, **policy})
        self.entropy = Entropy()
        self.wall_time = time.time()
        self.work_time = 0.0
        """What the engine's stopwatch shows. Unless a test moves it, no job takes any time."""
        self.background_seconds = 0
        self.start()

    def start(self, now=1000.0):
        self.clock = FakeClock(now=now)
        self.solver = StubSolver()
        self.store = FailingStore(self.folder)
        self.engine = Engine(
            self.policy,
            self.store,
            self.clock,
            self.entropy,
            self.solver,
            wall_clock=lambda: self.wall_time,
            stopwatch=lambda: self.work_time,
            background=self._in_background,
        )

    def _in_background(self, work):
        """The work is done when the clock has moved on by `background_seconds`."""
        future = Future()

        def finish():
            try:
                result = work()
            except Exception as error:
                future.set_exception(error)
            else:
                future.set_result(result)

        self.clock.call_later(self.background_seconds, finish)
        return future

    def close(self):
        self.store.close()

    def restart(self, clean=False, now=50.0):
        """Start again on the same data, by default with no chance for the engine to finish anything first."""
        if clean:
            self.engine.stop()
        self.close()
        self.start(now)

    def crash(self):
        """Stop as `kill -9` would, leaving the files as they are now. `start` follows."""
        self.store.wait_for_sync()
        copy = shutil.copytree(self.folder, self.folder.with_name("as it was"))
        self.close()
        shutil.rmtree(self.folder)
        copy.rename(self.folder)

    def let_sync(self, seconds=0.5):
        """Let time pass, slowly enough for the store's thread to keep up."""
        for _ in range(round(seconds / 0.5)):
            self.clock.advance(0.5)
            self.store.wait_for_sync()

    def connect(self, name="Ann", is_local=False, **hello):
        peer = Peer(self, is_local)
        peer.ask("hello", **{"v": 1, "name": name, **hello})
        return peer

    def resume(self, old):
        return self.connect("Again", token=old.token)

    def table(self, *names, **options):
        """Players seated in this order at a new table."""
        host, *guests = peers = [self.connect(name) for name in names]
        host.do("create", **options)
        for guest in guests:
            guest.do("join", code=host.code)
        return peers

    def game(self, *names, **options):
        """The same, in a game where the first is on turn."""
        peers = self.table(*names, **options)
        peers[0].do("start", first=peers[0].id)
        return peers

    def watcher(self, player, name="Wes"):
        peer = self.connect(name)
        peer.do("watch", code=player.code)
        return peer

    def play(self, *peers, moves=10_000):
        """Roll for these players, and wait for the others, until the game ends or `moves` are made."""
        for _ in range(moves):
            if not peers[0].is_playing:
                return
            if mover := next((peer for peer in peers if peer.is_on_turn), None):
                mover.move()
            else:
                self.clock.advance(self.policy.bot_delay)

    def solve(self, variant, solution=None):
        self.solver.ready[variant] = solution or StubSolution()
        self.engine.solved(variant)
        self.clock.settle()

    def metric(self, name):
        return metric(self.engine.metrics.text(), name)


def metric(page, name):
    """The value of one series on a Prometheus page, or 0."""
    return next((float(line.split()[-1]) for line in page.splitlines() if line.startswith(name + " ")), 0)
