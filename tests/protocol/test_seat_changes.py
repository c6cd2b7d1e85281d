"""What both clients' logs say of who came and went."""

import pytest

from tesoro_protocol import seat_changes
from tesoro_protocol.state import Seat, TableState, Watcher

ANN, BOB, WES = Seat("a", "Ann"), Seat("b", "Bob"), Watcher("w", "Wes")
BOB_AWAY = Seat("b", "Bob", away=True)


def table(*people, phase="waiting"):
    seats = (ANN, *(person for person in people if isinstance(person, Seat)))
    watchers, zeros = tuple(person for person in people if isinstance(person, Watcher)), (0,) * len(seats)
    return TableState(code="BCDF", phase=phase, seats=seats, watchers=watchers, pirates=zeros, gold=zeros)


@pytest.mark.parametrize(
    ("before", "now", "phase", "removed", "said"),
    [
        ([], [BOB], "waiting", None, [("sat_down", "Bob")]),
        ([BOB], [], "waiting", None, [("left", "Bob")]),
        ([BOB], [], "waiting", "b", [("removed", "Bob")]),
        ([BOB], [BOB_AWAY], "playing", None, [("away", "Bob")]),
        ([BOB_AWAY], [BOB], "playing", None, [("back", "Bob")]),
        ([BOB], [Seat("x", "Bob", bot="normal")], "playing", None, [("left_to_bot", "Bob")]),
        ([BOB_AWAY, WES], [Seat("w", "Bob")], "playing", None, [("seat_taken_over", "Bob")]),
        ([BOB_AWAY, WES], [Seat("w", "Bob")], "waiting", None, [("seat_taken_over", "Bob")]),
        ([], [WES], "waiting", None, [("watching", "Wes")]),
        ([WES], [], "waiting", None, [("stopped_watching", "Wes")]),
        ([WES], [], "waiting", "w", [("removed", "Wes")]),
        ([BOB], [Watcher("b", "Bob")], "waiting", None, [("left", "Bob"), ("watching", "Bob")]),
        ([BOB, WES], [BOB, WES], "playing", None, []),
    ],
)
def test_each_change_is_told_once(before, now, phase, removed, said):
    assert list(seat_changes.between(table(*before, phase=phase), table(*now, phase=phase), removed)) == said
