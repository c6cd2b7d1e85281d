"""A lesson in which everyone, the desk included, sends commands at random. Links drop, the disk fills, and
the server restarts. Screens watch every table of the tournament, and keep a score of their own.

`python -m tests.support.random_lesson 1000` runs that many seeds.
"""

import logging
import random
import sys
import tempfile
from collections import Counter
from pathlib import Path

import msgspec

from tesoro_protocol.codec import decode_message
from tesoro_protocol.commands import COMMANDS
from tesoro_protocol.desk_commands import DESK_COMMANDS, Ask, Download
from tesoro_protocol.record_commands import RECORD_COMMANDS
from tesoro_server.desk import desk_view
from tesoro_server.table import view
from tests.support.classroom import KEY, DeskPeer
from tests.support.rig import Peer, Rig

NAMES = ["Ann", "ann", "Bob", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy", "Jo", "Brave Parrot", "?", ""]
# A download needs an event loop and a process. It changes nothing. A question needs the real solution.
KINDS = {
    kind.__struct_config__.tag: kind
    for kind in (*COMMANDS, *RECORD_COMMANDS, *DESK_COMMANDS)
    if kind not in (Download, Ask)
}
OF_DESK = [tag for tag, kind in KINDS.items() if kind in DESK_COMMANDS]
OF_DESK += ["next_round"] * 8 + ["new_tournament", "let_back", "hand_over", "finish_table", "manage"] * 2
OF_PUPILS = [tag for tag, kind in KINDS.items() if kind not in DESK_COMMANDS] + [
    "withdraw",
    "manage",
    *["join"] * 20,
]


class CheckingPeer(Peer):
    def receive(self, payload):
        decode_message(payload)
        super().receive(payload)


class Scorer(CheckingPeer):
    """Watches one table of a round, and notes who began its game and what each won."""

    def __init__(self, lesson, code):
        super().__init__(lesson.rig)
        self._games = lesson.games
        self.post("hello", v=1, name="", desk=KEY, screen=True)
        self.do("watch", code=code)

    def receive(self, payload):
        was_playing = self.is_playing
        super().receive(payload)
        state = self.state
        if self.is_playing and state["tournament"]:
            self._games.setdefault(state["commit"], {seat["id"]: (0, 0) for seat in state["seats"]})
        elif was_playing and state and state["commit"] in self._games:
            result, players = state["result"], len(state["seats"])
            for number, seat in enumerate(state["seats"]):
                if number not in result.get("left", ()):
                    points = 12 * players // len(result["winners"]) * (number in result["winners"])
                    self._games[state["commit"]][seat["id"]] = (
                        points,
                        result["gold"][number] - result["skulls"][number],
                    )


class Lesson:
    def __init__(self, seed, folder):
        self.random, self.rig = random.Random(seed), Rig(folder)
        self.rig.entropy.seed = None
        self.counts = Counter()
        self.desk = DeskPeer(self.rig)
        self.pupils = self.desk.open(self.random.choice([2, 5, 7, 10]), rounds=4)
        self.games, self.scorers, self.code = {}, {}, self.overview().tournament.code

    @property
    def registry(self):
        return self.rig.engine.handler.registry

    def overview(self):
        return desk_view.desk(self.registry, self.rig.engine.computer.view(), self.rig.clock.time())

    def fields(self, tag, sender):
        pick, tournament = self.random.choice, self.registry.tournament
        codes = ["AAAA", *self.registry.tables, *([tournament.code] * 8 if tournament else [])]
        ids = ["nobody", self.desk.id, *(pupil.id or "" for pupil in self.pupils), *self.registry.removed]
        away = [player.id for player in self.registry.players.values() if player.link is None]
        options = {
            **dict.fromkeys(("to", "first"), ids),
            "id": ids + away * 5,
            **dict.fromkeys(("name", "into", "text"), NAMES),
            **dict.fromkeys(("private", "hints", "recorded", "chat", "out"), (True, False)),
            **dict.fromkeys(("paused", "locked"), (True, False, False)),
            "code": codes,
            "step": [(sender.state or {}).get("step", 0)],
            "v": [1],
            "look": [0, 3],
            "address": ["nowhere"],
            "rounds": [1, 3, 10, 11],
            "clock": [0, 3],
            "grace": [0, 5],
            "interval": [0, 30],
            "rules": ["printed", "harbour"],
            "mode": ["free", "free", "made_up", "list"],
            "names": [NAMES[1:11]],
            "language": ["en", "pl"],
        }
        wanted = [f for f in msgspec.structs.fields(KINDS[tag]) if f.required or self.random.random() < 0.7]
        return {field.name: pick(options[field.name]) for field in wanted if field.name in options}

    def command(self, sender, tags):
        if sender.closed is not None:
            return
        tag = self.random.choice(tags)
        fields, before, seen = self.fields(tag, sender), self.overview(), len(sender.inbox)
        sender.post(tag, ref=7, **fields)
        self.rig.clock.settle()
        error = next(
            (m["code"] for m in sender.inbox[seen:] if m["t"] == "error" and m.get("ref") == 7), None
        )
        self.counts.update(["commands", f"{tag} {'refused' if error else 'done'}"])
        assert error is None or self.overview() == before, f"a refused {tag} changed something"
        if tag == "hand_over" and "to" in fields and error is None:
            for game in self.games.values():
                if fields["id"] in game:
                    game[fields["to"]] = game.pop(fields["id"])

    def arrive(self, old=None):
        peer = CheckingPeer(self.rig)
        peer.ask("hello", v=1, name=self.random.choice(NAMES), token=old and old.token)
        if old and not peer.token:
            peer.id, peer.token = old.id, old.token
        return peer

    def come_back(self):
        number = self.random.randrange(len(self.pupils))
        self.pupils[number] = self.arrive(self.pupils[number])

    def gather(self):
        """Keeps the lesson going: everyone comes back, as someone new if need be, and enters."""
        for number, pupil in enumerate(self.pupils):
            if pupil.closed is not None:
                self.pupils[number] = self.arrive(pupil if self.random.random() < 0.7 else None)
            if self.pupils[number].closed is None:
                self.pupils[number].ask("join", code=self.code)

    def play(self):
        for _ in range(self.random.choice([1, 30])):
            for pupil in self.pupils:
                if pupil.closed is None and pupil.is_on_turn:
                    pupil.post(self.random.choice(["roll", "roll", "stop"]), step=pupil.state["step"])
                    self.counts["commands"] += 1
            self.rig.clock.settle()

    def wait(self):
        for _ in range(self.random.choice([1, 8])):
            self.rig.clock.advance(5)
            self.watch_new_tables()

    def saved_part(self):
        seen = self.overview()
        tournament = seen.tournament and msgspec.structs.replace(seen.tournament, next_in=None)
        return seen.chat, seen.locked, seen.paused, set(seen.removed), seen.class_list, tournament

    def restart(self):
        before = self.saved_part()
        for pupil in self.pupils:
            pupil.closed = pupil.closed or 1006
        self.rig.restart()
        assert self.saved_part() == before and not self.rig.store.found_loss
        self.desk, self.scorers = DeskPeer(self.rig), {}
        self.pupils = [self.arrive(old) if self.random.random() < 0.8 else old for old in self.pupils]
        self.counts["restarts"] += 1

    def step(self):
        pupil = self.random.choice(self.pupils)
        actions = {
            lambda: self.command(self.desk, OF_DESK): 25,
            lambda: self.command(self.desk, OF_PUPILS): 2,
            lambda: self.command(pupil, OF_PUPILS): 35,
            lambda: self.pupils.append(self.arrive()): 2,
            lambda: self.rig.solve((self.random.choice([2, 3, 4]), "printed")): 1,
            pupil.drop: 4,
            self.gather: 3,
            self.come_back: 10,
            self.play: 10,
            self.wait: 5,
            self.restart: 2,
        }
        self.rig.store.full = self.random.random() < 0.05
        self.random.choices(list(actions), list(actions.values()))[0]()
        self.rig.store.full = False
        self.watch_new_tables()
        self.check()

    def watch_new_tables(self):
        tournament = self.registry.tournament
        if tournament and tournament.code != self.code:
            self.code = tournament.code
            self.games.clear()
        for table in self.registry.round_tables():
            if table.number not in self.scorers:
                self.scorers[table.number] = Scorer(self, table.code)

    def check(self):
        """Each game is counted once, and everyone who is connected sees what the server has."""
        if tournament := self.overview().tournament:
            running = {view.state(t, 0, 0).commit for t in self.registry.round_tables() if t.running}
            ended = [game for commit, game in self.games.items() if commit not in running]
            for row in tournament.standings:
                own = [game[row.id] for game in ended if row.id in game]
                expected = len(own), sum(points for points, _ in own), sum(gold for _, gold in own)
                assert (row.games, round(row.points * 12), row.gold) == expected
            assert sum(row.games for row in tournament.standings) == sum(map(len, ended))
        seated = [seat.id for table in self.registry.tables.values() for seat in table.seats]
        assert len(seated) == len(set(seated))
        for pupil in self.pupils:
            if pupil.closed is None:
                table = self.registry.table_of(self.registry.by_link[pupil])
                assert bool(table) == bool(pupil.state)
                if table:
                    true = msgspec.to_builtins(view.state(table, 0, 0), builtin_types=[bytes])
                    for field in ("step", "phase", "host", "tournament", "paused"):
                        assert pupil.state.get(field) == true[field]
                    assert pupil.names == [seat.name for seat in table.seats]

    def finish(self):
        """No table is stuck: the desk can end the tournament, and a clock ends any attended game."""
        self.desk.must("manage", paused=False, locked=False)
        self.desk.order("end_tournament")
        self.check()
        self.desk.order("clear_tournament")
        assert self.registry.tournament is None
        self.desk.must("close_abandoned")
        for peer in (self.desk, *self.pupils):
            if peer.closed is None and peer.is_playing:
                peer.ask("configure", clock=1, paused=False)
        for _ in range(100):
            if any(table.running for table in self.registry.tables.values()):
                self.rig.clock.advance(20)
        assert not any(table.running for table in self.registry.tables.values())


def run(seed, steps=300):
    """Returns counts of what happened. Raises AssertionError."""
    bugs, log, handler = [], logging.getLogger("tesoro"), logging.Handler()
    handler.emit = lambda record: bugs.append(record.exc_info[1]) if record.exc_info else None
    log.addHandler(handler)
    with tempfile.TemporaryDirectory() as folder:
        lesson = Lesson(seed, Path(folder))
        try:
            for _ in range(steps):
                lesson.step()
            lesson.finish()
        finally:
            log.removeHandler(handler)
            lesson.rig.close()
            if bugs:
                raise bugs[0]
    return lesson.counts


if __name__ == "__main__":
    total = Counter()
    for each in range(int(sys.argv[1])):
        print(f"seed {each}", end="\r", file=sys.stderr)
        total += run(each)
    for what, count in sorted(total.items()):
        print(f"{count:9,} {what}")
