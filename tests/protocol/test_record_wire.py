"""The record's questions and answers on the wire."""

import msgpack
import pytest

from tesoro_protocol import record_commands as c
from tesoro_protocol import record_messages as m
from tesoro_protocol.codec import Garbled, decode_command, decode_message, encode
from tesoro_protocol.errors import Refusal

COMMANDS = [
    c.AskGames("Ann", bytes(32)),
    c.AskStandings("harbour", 5),
    c.AskProfile("Ann"),
    c.AskDice(1.5),
    c.AskTournaments(3),
]
GAME = m.PastGame(bytes(32), 7, "printed", ("Ann", "Coco"), (20, 8), (4, 2), (0,), bots=(1,))
ANN = m.Standing("Ann", 3, 1, 40, 0.9)
RAID = m.BiggestRaid(bytes(32), 7, 30, 9, "Bob")
MESSAGES = [
    m.Games((GAME,), more=True, ref=1),
    m.Standings((ANN, m.Standing("Bob", 1, 0, 0)), pending=True),
    m.Profile(ANN, (m.Rival("Bob", 1, 1, 0),), (m.SkillPoint(7, 1, 12, 0.5),), False, RAID),
    m.Tournaments((m.PastTournament(1, 7, "printed", 4, (m.Placing(1, "Ann", 4, 4.5, 30, look=2),)),)),
    m.DiceCounts((1, 2, 3, 4, 5, 3), 3.0, 0, 6, False),
]


def test_everything_comes_back_as_it_went():
    assert {type(command) for command in COMMANDS} == set(c.RECORD_COMMANDS)
    assert [decode_command(encode(command)) for command in COMMANDS] == COMMANDS
    assert {type(message) for message in MESSAGES} == set(m.RECORD_MESSAGES)
    assert [decode_message(encode(message)) for message in MESSAGES] == MESSAGES


@pytest.mark.parametrize("since", [float("nan"), float("inf"), 2**64 - 1, True, "today"])
def test_a_time_that_is_no_time_is_refused(since):
    with pytest.raises(Refusal):
        decode_command(msgpack.packb({"t": "standings", "since": since}))


@pytest.mark.parametrize("wrong", [{"winners": [2]}, {"winners": []}, {"left": [3]}, {"gold": [1]}])
def test_a_game_that_does_not_fit_its_seats_is_garbled(wrong):
    fields = msgpack.unpackb(encode(m.Games((GAME,))))
    fields["games"][0] |= wrong
    with pytest.raises(Garbled):
        decode_message(msgpack.packb(fields))
