"""A desk and a class, on the rig."""

from tests.support.rig import Peer

KEY = "the-desks-key"


class DeskPeer(Peer):
    """The rig has no sockets, where the key is checked, so any key will do."""

    def __init__(self, rig, **hello):
        super().__init__(rig)
        self.ask("hello", **{"v": 1, "name": "Teacher", "desk": KEY, **hello})

    def order(self, t, **fields):
        """The error code that a command gets, or None once it is done."""
        seen = len(self.inbox)
        self.ask(t, ref=7, **fields)
        (answer,) = [message for message in self.inbox[seen:] if message.get("ref") == 7]
        return answer.get("code")

    def must(self, t, **fields):
        assert self.order(t, **fields) is None

    @property
    def view(self):
        """The `desk` message, once it has had time to come."""
        self._rig.clock.advance(1)
        return self.got("desk")[-1]

    @property
    def tournament(self):
        return self.view["tournament"]

    @property
    def people(self):
        return {person["name"]: person for person in self.view["people"]}

    def open(self, entrants, rounds=2, **options):
        """Open a tournament, and return that many pupils, who have entered it."""
        self.must("new_tournament", rounds=rounds, **options)
        code, pupils = self.tournament["code"], [self._rig.connect(f"Pupil {n}") for n in range(entrants)]
        for pupil in pupils:
            assert pupil.do("join", code=code)["t"] == "lobby"
        return pupils


def errors(peer):
    return [error["code"] for error in peer.got("error")]


def news(rig, peer):
    rig.clock.advance(1)
    return peer.got("tournament")[-1]


def play_round(pupils):
    """Roll until every game is over. All players must be connected."""
    while movers := [pupil for pupil in pupils if pupil.closed is None and pupil.is_on_turn]:
        for mover in movers:
            mover.move()
