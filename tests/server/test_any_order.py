"""Joins, leaves, drops, moves, timeouts, failed saves and restarts, in any order."""

import logging
import tempfile
from pathlib import Path

from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from tesoro_protocol.rules import MOVE_KINDS
from tests.support.rig import Peer, Rig
from tests.support.seeded import seeded

people = st.integers(0, 4)
together = st.booleans()
NOT_SAVED = ("watchers", "host", "timer", "odds", "paused")


def saved_part(state):
    seats = [(seat["id"], seat["name"], seat["bot"]) for seat in state["seats"]]
    return {field: value for field, value in state.items() if field not in NOT_SAVED} | {"seats": seats}


class AnyOrder(RuleBasedStateMachine):
    """Five people come and go. Every table has a watcher, who is the record of what was announced."""

    def __init__(self):
        super().__init__()
        self.folder = tempfile.TemporaryDirectory()
        self.rig = Rig(Path(self.folder.name))
        self.rig.entropy.seed = None
        self.people = [self.rig.connect(name) for name in ("Ann", "Bob", "Cy", "Di", "Ann")]
        self.watchers = {}
        self.bugs = []
        self.handler = logging.Handler(logging.ERROR)
        self.handler.emit = lambda record: self.bugs.append(record.exc_info) if record.exc_info else None
        logging.getLogger("tesoro").addHandler(self.handler)

    @initialize(seated=st.integers(0, 3), grace=st.sampled_from([0, 5, 60]), hints=st.booleans())
    def begin(self, seated, grace, hints):
        if seated:
            host = self.people[0]
            host.do("create", grace=grace, hints=hints)
            for guest in self.people[1:seated]:
                guest.do("join")
            host.do("add_bot")
            host.do("start")

    def send(self, who, t, wait=True, **fields):
        """With `wait` false, the message shares a batch with whatever happens next."""
        if self.people[who].closed is None:
            self.people[who].post(t, **fields)
        if wait:
            self.rig.clock.settle()

    def state_of(self, who):
        return self.people[who].state or {"step": 0, "code": "AAAA"}

    @rule(
        who=people,
        t=st.sampled_from(["create", "join", "add_bot", "start", "leave", "review"]),
        wait=together,
    )
    def command(self, who, t, wait):
        self.send(who, t, wait)

    @rule(who=people, other=people, t=st.sampled_from(["join", "watch", "kick"]), wait=together)
    def approach(self, who, other, t, wait):
        self.send(who, t, wait, code=self.state_of(other)["code"], id=self.people[other].id)

    @rule(away=people, to=people)
    def reseat(self, away, to):
        self.drop(away, wait=False)
        self.send(to, "watch", code=self.state_of(away)["code"])
        self.send(to, "claim", id=self.people[away].id)
        for who in range(len(self.people)):
            self.send(who, "reseat", id=self.people[away].id, to=self.people[to].id)

    @rule(who=people, clock=st.sampled_from([0, 3]), grace=st.sampled_from([0, 5, 60]), wait=together)
    def configure(self, who, clock, grace, wait):
        self.send(who, "configure", wait, clock=clock, grace=grace)

    @rule(who=people, option=st.sampled_from(["paused", "hints"]), value=st.booleans(), wait=together)
    def switch(self, who, option, value, wait):
        self.send(who, "configure", wait, **{option: value})

    @rule(t=st.sampled_from(["roll", "stop"]), copies=st.integers(1, 2), wait=together)
    def move(self, t, copies, wait):
        for who in [who for who, person in enumerate(self.people) if person.is_on_turn] * copies:
            self.send(who, t, False, step=self.state_of(who)["step"])
        if wait:
            self.rig.clock.settle()

    @rule()
    def play_a_while(self):
        for _ in range(25):
            self.move("roll", 1, True)
            self.rig.clock.advance(2)

    @rule(who=people, wait=together)
    def drop(self, who, wait):
        self.people[who].close(1006)
        if wait:
            self.rig.clock.settle()

    @rule(who=people)
    def come_back(self, who):
        self.people[who] = self.rig.resume(self.people[who])

    @rule(seconds=st.sampled_from([1, 2, 5, 60, 1800, 7 * 24 * 3600]))
    def wait(self, seconds):
        (self.rig.clock.advance if seconds <= 60 else self.rig.clock.jump)(seconds)

    @rule(full=st.sampled_from([False, False, True]))
    def fill_the_disk(self, full):
        self.rig.store.full = full

    @precondition(lambda self: not self.rig.solver.ready)
    @rule()
    def solve(self):
        for players in (2, 3, 4):
            self.rig.solve((players, "printed"))

    @rule(clean=st.booleans(), returning=st.sets(people))
    def restart(self, clean, returning):
        """No announced change is lost, and none that was not announced appears."""
        if clean:
            self.rig.clock.settle()
            self.watch_new_tables()
        announced = {code: saved_part(w.state) for code, w in self.watchers.items() if w.state}
        for person in self.people:
            person.closed = person.closed or 1006
        self.rig.restart(clean)
        self.watchers = {}
        self.watch_new_tables()
        assert {code: saved_part(w.state) for code, w in self.watchers.items()} == announced
        for who in sorted(returning):
            self.come_back(who)

    def watch_new_tables(self):
        while unwatched := [
            code for code in self.rig.engine.handler.registry.tables if code not in self.watchers
        ]:
            watcher = self.watchers[unwatched[0]] = Peer(self.rig)
            watcher.post("hello", v=1, name="Watcher")
            watcher.do("watch", code=unwatched[0])

    @invariant()
    def everyone_sees_the_same_and_each_move_once(self):
        self.watch_new_tables()
        assert not self.bugs
        for person in self.people:
            if person.closed is None and person.state:
                assert person.lasting_state == self.watchers[person.code].lasting_state
        for watcher in self.watchers.values():
            if state := watcher.state:
                moves = sum(event["kind"] in MOVE_KINDS for event in watcher.events)
                assert state["step"] == watcher.got("snapshot")[0]["state"]["step"] + moves
                assert state["chest"] + len(state["loot"]) + sum(state["gold"]) == 30

    def teardown(self):
        try:
            self.rig.store.full = False
            self.rig.clock.settle()
            self.deltas_add_up_to_the_servers_state()
            self.no_table_is_stuck()
            self.all_is_freed_in_the_end()
            assert not self.bugs
        finally:
            logging.getLogger("tesoro").removeHandler(self.handler)
            self.rig.close()
            self.folder.cleanup()

    def deltas_add_up_to_the_servers_state(self):
        for watcher in self.watchers.values():
            if watcher.state:
                assert self.rig.resume(watcher).lasting_state == watcher.lasting_state

    def no_table_is_stuck(self):
        """With one person there and a clock, any game reaches its end."""
        for who in range(len(self.people)):
            self.come_back(who)
            person = self.people[who]
            if person.is_playing and person.refusal("configure", clock=1, paused=False) is None:
                for _ in range(500):
                    if person.is_playing:
                        self.rig.clock.advance(2)
                assert not person.is_playing
            person.drop()

    def all_is_freed_in_the_end(self):
        for link in list(self.rig.engine.handler.registry.by_link):
            link.drop()
        self.rig.clock.jump(7 * 24 * 3600)
        self.rig.clock.advance(120)
        gauges = ("tesoro_tables", "tesoro_players", "tesoro_connections")
        assert [self.rig.metric(gauge) for gauge in gauges] == [0, 0, 0]
        self.rig.restart()
        assert self.rig.metric("tesoro_tables") == 0


TestAnyOrder = AnyOrder.TestCase
TestAnyOrder.settings = seeded(50, stateful_step_count=40)
