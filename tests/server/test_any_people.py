"""Arrivals, sleeps, claims, renames, merges, removals, forgetting, rounds and restarts, in any order.

The test keeps its own account of who played each game, by the rules in docs/record.md.
"""

import random
from collections import Counter

import pytest

from tesoro_protocol.dice import commitment
from tests.support.classroom import DeskPeer, errors


class Device:
    """It keeps the name that it is told, as a real one does."""

    def __init__(self, rig, name):
        self.rig, self.name, self.peer = rig, name, None
        self.games = []
        """The commit and seat of each game that it began under its present name."""
        self.wake()

    def wake(self):
        peer = self.rig.connect(self.name, token=self.peer and self.peer.token)
        if not errors(peer):
            self.games = self.games if peer.inbox[0]["resumed"] else []
            self.peer = peer

    @property
    def is_here(self):
        return self.peer.closed is None


class Evening:
    def __init__(self, rig, seed):
        rig.entropy.seed = None
        self.rig, self.random, self.desk = rig, random.Random(seed), DeskPeer(rig)
        self.fresh = (f"Name{letter}{other}" for letter in "abcdefghjk" for other in "abcdefghjk")
        self.devices = [Device(rig, next(self.fresh)) for _ in range(5)]
        self.names = {}
        """The name that each seat of each game should have now, by commit and seat."""
        self.finished, self.forgotten = set(), set()

    def here(self):
        return [device for device in self.devices if device.is_here]

    def name_of(self, device):
        player = self.rig.engine.handler.registry.players.get(device.peer.id)
        return player.name if player else device.name

    def arrive(self, device):
        fresh = next(self.fresh)
        self.devices.append(Device(self.rig, self.random.choice([fresh, device.name.replace("?", fresh)])))

    def sleep(self, device):
        device.peer.drop()
        self.rig.clock.advance(self.random.choice([1, 70]))

    def sit(self, device):
        codes = [None, *([self.desk.tournament["code"]] * 2 if self.desk.tournament else [])]
        for each in self.here():
            each.peer.ask("join", code=self.random.choice(codes))
        device.peer.ask("start")

    def play(self, _device):
        moves = self.random.choice([3, 300])
        while moves and (movers := [d.peer for d in self.here() if d.peer.is_on_turn]):
            moves -= 1
            movers[0].move()

    def claim(self, device):
        for host in (d.peer for d in self.here() if d.peer.state and d.peer.state["host"] == d.peer.id):
            away = [seat["id"] for seat in host.state["seats"] if seat["away"]]
            if away and device.peer.state is None and not host.state["tournament"]:
                device.peer.ask("watch", code=host.code), device.peer.ask("claim", id=away[0])
                own, owner = self.who(device), next(d for d in self.devices if d.peer.id == away[0])
                if not host.refusal("reseat", id=away[0], to=device.peer.id) and self.who(device) != own:
                    device.games, owner.games = owner.games, []
                return

    def who(self, device):
        player = self.rig.engine.handler.registry.players.get(device.peer.id)
        return player and player.who.id

    def set_name(self, device):
        if not device.peer.refusal("set_name", name=(name := next(self.fresh))):
            device.name, device.games = name, []

    def rename(self, device):
        """What was forgotten stays so, except for a game that is still being played."""
        if not self.desk.order("rename", id=device.peer.id, name=(name := next(self.fresh))):
            running = device.peer.state["commit"] if device.peer.is_playing else None
            self.names |= {
                game: name for game in device.games if self.names[game] != "?" or game[0] == running
            }

    def merge(self, device):
        self.replace_name("merge_names", self.name_of(device), next(self.fresh))

    def forget(self, device):
        if name := self.replace_name("forget_name", self.name_of(device), "?"):
            self.forgotten.add(name)
            for other in self.devices:  # One that the server no longer knows cannot be told.
                if other.name == name and not self.who(other):
                    other.name = next(self.fresh)

    def replace_name(self, command, name, into):
        if not self.desk.order(command, name=name, into=into):
            self.names = {game: into if old == name else old for game, old in self.names.items()}
            return name
        return None

    def remove(self, device):
        self.desk.order("remove", id=device.peer.id)
        self.desk.order("let_back", id=device.peer.id)

    def round(self, _device):
        if self.desk.order("new_tournament", rounds=2, clock=0) and self.desk.order("next_round"):
            self.desk.order("finish_table")

    def restart(self, _device):
        for device in self.devices:
            device.peer.closed = 1006
        self.rig.restart()
        self.desk = DeskPeer(self.rig)

    def step(self):
        weights = {self.arrive: 1, self.sleep: 3, self.sit: 6, self.play: 6, self.claim: 2, self.set_name: 1}
        weights |= {
            self.rename: 2,
            self.merge: 1,
            self.forget: 1,
            self.remove: 1,
            self.round: 3,
            self.restart: 1,
        }
        for device in self.devices:
            if not device.is_here and self.random.random() < 0.5:
                device.wake()
        if here := self.here():
            self.random.choices(list(weights), list(weights.values()))[0](self.random.choice(here))
        self.note()
        self.check()

    def note(self):
        """Follow what each device was told, and note who began each new game."""
        for device in self.here():
            told = [
                m["name"] for m in device.peer.inbox if m["t"] in ("welcome", "renamed") and m.get("name")
            ]
            device.name, device.peer.inbox = told[-1] if told else device.name, []
        for table in self.rig.engine.handler.registry.tables.values():
            for seat, entry in enumerate(table.match.roster.entries if table.match else ()):
                if (game := (commitment(table.match.seed), seat)) not in self.names:
                    self.names[game] = entry.who.name
                    for device in (d for d in self.devices if self.who(d) == entry.who.id):
                        device.games = [g for g in device.games if self.names[g] == entry.who.name] + [game]

    def check(self):
        view, games = self.desk.view, self.desk.do("games")["games"]
        assert len({game["commit"] for game in games}) == len(games) and self.finished <= {
            g["commit"] for g in games
        }
        self.finished |= {game["commit"] for game in games}
        for game in games:
            assert game["names"] == [self.names[game["commit"], seat] for seat in range(len(game["names"]))]
            assert len({*game["names"]} - {"?"}) == len(game["names"]) - game["names"].count("?")
        played = Counter(name for game in games for name in game["names"] if name != "?")
        assert {row["name"]: row["games"] for row in self.desk.do("standings")["rows"]} == played
        for state in (device.peer.state for device in self.here() if device.peer.state):
            (table,) = [table for table in view["tables"] if table["code"] == state["code"]]
            assert [seat["name"] for seat in table["seats"]] == [seat["name"] for seat in state["seats"]]
            if state["result"]:
                expected = [
                    self.names[state["commit"], seat] for seat in range(len(state["result"]["names"]))
                ]
                assert all(map(str.startswith, state["result"]["names"], expected))
        everything = repr(
            [view, games, [d.peer.state for d in self.here()], list(self.rig.store.db.iterdump())]
        )
        assert [name for name in self.forgotten if f"'{name}'" in everything] == []


@pytest.mark.parametrize("seed", [0, 1, 2, 19])
def test_each_game_counts_once_for_who_played_it_and_no_forgotten_name_returns(rig, seed):
    evening = Evening(rig, seed)
    for _ in range(80):
        evening.step()
    assert evening.finished
