"""The desk's commands and messages, to bytes and back."""

import msgpack
import pytest

from tesoro_protocol import desk_commands as c
from tesoro_protocol import desk_messages as m
from tesoro_protocol.codec import decode_command, decode_message, encode
from tesoro_protocol.commands import Hello
from tesoro_protocol.errors import Refusal
from tesoro_protocol.state import Seat

COMMANDS = [
    *(c.Withdraw(), c.Manage(chat=False), c.Remove("a"), c.LetBack("a"), c.Rename("a", "Ann")),
    *(c.HandOver("a", "b"), c.CloseTable("BCDF"), c.CloseAbandoned(), c.ReadList(data=b"Ann")),
    *(c.SetNames("list", ("Ann", "Bob")), c.Download(ref=1), c.MergeNames("An", "Ann"), c.ForgetName("Ann")),
    *(c.NewTournament(4, "harbour", 0, 0, 30), c.NextRound(), c.SetInterval(0), c.SitOut("a", False)),
    *(c.FinishTable(), c.AddRound(), c.EndTournament(), c.ClearTournament()),
    *(c.UseAddress("192.0.2.1:5272"), c.StopServer(), c.TurnAway("a"), c.Ask(0), c.Reveal(), c.EndQuestion()),
]
ANN = m.Entrant("a", "Ann", 1, 4 / 3, 9, 1, "sitting_out")
TOURNAMENT = m.Tournament(
    *("BCDF", "over", 1, 1, (ANN,), "printed", 20, 10, 0, 1, 0),
    tables=(m.RoundTable("GHJK", ("Ann", "Bob"), 0, (1,)),),
    best_choices=(m.BestChoices("a", "Ann", 0.9, 12),),
)
TABLE = m.DeskTable("GHJK", "printed", "playing", (Seat("a", "Ann"),), 0, held_up_by="a")
MESSAGES = [
    *(
        m.ServerNotice(chat=False),
        m.Renamed("Ann"),
        m.TournamentNews(),
        m.Done(1, 3),
        m.NamesChanged(True),
        m.Asking(47),
    ),
    m.TournamentNews(TOURNAMENT, m.Entry(ANN, "nothing", (m.RoundResult(1, 4 / 3, 9),))),
    m.Desk(True, False, False, (m.DeskPerson("a", "Ann"),), (TABLE,), TOURNAMENT),
    m.Desk(True, False, False, (), ()),
    m.ClassList(("Ann",), (m.ListNote(1, "Class 4b", "heading"),), "rows"),
    m.Workbook("tesoro.xlsx?ticket=" + "f" * 32),
]


def test_every_command_and_message_comes_back_as_it_went():
    assert {type(command) for command in COMMANDS} == set(c.DESK_COMMANDS)
    assert [decode_command(encode(command)) for command in COMMANDS] == COMMANDS
    assert {type(message) for message in MESSAGES} == set(m.DESK_MESSAGES)
    assert [decode_message(encode(message)) for message in MESSAGES] == MESSAGES


def test_a_desk_message_always_has_its_tournament_key():
    assert msgpack.unpackb(encode(m.Desk(True, False, False, (), ())))["tournament"] is None


def test_a_hello_keeps_the_key_out_of_crash_reports():
    assert "hush" not in repr(Hello(1, "Ann", desk="hush"))


@pytest.mark.parametrize(
    "fields",
    [
        *({"t": "new_tournament", "rounds": rounds} for rounds in (0, 11, 2.5, True, "4", None)),
        *({"t": "new_tournament", "rounds": 4, key: -1} for key in ("clock", "grace", "interval", "rules")),
        *({"t": "set_names", "mode": "list", "names": names} for names in ([], ["a"] * 251, [1], "Ann")),
        {"t": "set_names", "mode": "rude"},
        {"t": "manage", "locked": 1},
    ],
)
def test_what_is_out_of_range_is_refused(fields):
    with pytest.raises(Refusal) as caught:
        decode_command(msgpack.packb(fields))
    assert caught.value.code == "bad_message"
