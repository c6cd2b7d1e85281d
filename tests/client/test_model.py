"""The session's model, with no terminal and no socket."""

import msgpack
import pytest
from msgspec.structs import replace

from tesoro_client.model import events
from tesoro_client.model.intents import AddGuest, AnnounceWinner, AskForReview, Move, Rematch, Send
from tesoro_client.presenters.notices import notice_text
from tesoro_client.presenters.table.menu import TableMenu
from tesoro_protocol import commands as c
from tesoro_protocol.checking import Verdict
from tesoro_words import language
from tests.support.impostor import WELCOME, snapshot, whole_game
from tests.support.modelled import Modelled, decoded

LOBBY = {"t": "lobby", "tables": []}
ROOM = snapshot(phase="waiting")


def bare(commands):
    return [replace(command, ref=None) for command in commands]


def test_one_move_is_on_its_way_at_a_time_until_the_step_changes():
    ola = Modelled(snapshot(step=7))
    assert ola.act(Move(stop=True)) is None
    assert ola.act(Move()).step == 7
    ola.delta({"kind": "say", "name": "Jan", "text": "hurry"})
    assert (ola.act(Move()), ola.state.can_move) == (None, False)
    ola.delta({"kind": "plunder", "seat": 0, "die": 2}, step=8, may_stop=True)
    assert bare([ola.act(Move(stop=True))]) == [c.Stop(8)]


def test_an_error_settles_only_the_request_with_its_ref():
    ola = Modelled(snapshot())
    roll, say = ola.act(Move()), ola.act(Send(c.Say("hi")))
    ola.refuse(say, "no_chat")
    assert ola.state.is_moving
    assert [notice.request for notice in ola.of(events.RequestRefused)] == [say]
    ola.refuse(roll, "stale")
    assert (ola.state.is_waiting, len(ola.of(events.RequestRefused))) == (False, 1)


@pytest.mark.parametrize(
    "answer", [{"t": "pong"}, {"t": "error", "code": "bad_message"}], ids=["pong", "first release"]
)
def test_a_request_is_over_when_its_ping_is_answered_whatever_others_do(answer):
    ola = Modelled(ROOM)
    ola.act(Send(c.AddBot("easy")))
    _, ping = (sent.command for sent in ola.of(events.Transmit))
    ola.delta("seats")
    ola.hear({"t": "error", "code": "removed"})
    assert ola.state.is_waiting
    ola.hear(answer | {"ref": ping.ref})
    assert not ola.state.is_waiting and not ola.of(events.RequestRefused)


def test_a_move_is_followed_by_no_ping():
    ola = Modelled(snapshot())
    roll = ola.act(Move())
    assert ola.of(events.Transmit) == [events.Transmit(roll)]


def test_a_refusal_is_worded_by_what_was_asked():
    ola = Modelled(LOBBY)
    ola.refuse(ola.act(Send(c.Join("BCDF"))), "wrong_phase")
    ola.refuse(ola.act(Send(c.Create())), "wrong_phase")
    joining, creating = (notice_text(each, ola.state) for each in ola.of(events.RequestRefused))
    assert "You can watch it" in joining and "cannot be done" in creating


def test_a_move_that_was_not_saved_is_sent_again_unchanged_unless_the_link_drops():
    ola = Modelled(snapshot())
    roll = ola.act(Move())
    ola.refuse(roll, "not_saved")
    (later,) = ola.of(events.RetryLater)
    assert ola.model.retry(later.ref) == [events.Transmit(roll), events.Changed()]
    ola.model.lose_link("lost")
    assert ola.model.retry(later.ref) == [events.Changed()]


def test_nothing_is_sent_while_offline_then_or_later():
    ola = Modelled(snapshot())
    ola.model.lose_link("lost")
    for intent in (Move(), Send(c.Say("hi")), Rematch(), AddGuest("Zosia")):
        ola.act(intent)
    ola.hear(WELCOME, snapshot())
    assert (ola.sent, ola.of(events.ConnectGuest), ola.state.can_move) == ([], [], True)


def test_a_rematch_is_begun_by_the_youngest_for_as_long_as_they_are_there():
    ola = Modelled(ROOM)
    ola.act(Send(c.Start("other")))
    assert [ola.act(Rematch()).first for _ in range(2)] == ["other", "other"]
    ola.delta("seats", seats=[{"id": "me", "name": "Ola"}, {"id": "eva", "name": "Eva"}])
    assert ola.act(Rematch()).first is None


def tampered(number, change):
    frames = whole_game()
    delta = msgpack.unpackb(frames[number])
    change(delta)
    return [*frames[:number], delta, *frames[number + 1 :]]


@pytest.mark.parametrize(
    ("frames", "verdict"),
    [
        (whole_game(), Verdict.VERIFIED),
        (tampered(5, lambda delta: delta["set"].update(turn=1 - delta["set"]["turn"])), Verdict.WRONG_MOVES),
        (tampered(5, lambda delta: delta["ev"].update(seat=1 - delta["ev"]["seat"])), Verdict.WRONG_MOVES),
    ],
    ids=["honest", "wrong turn", "wrong event"],
)
def test_a_finished_game_is_checked(frames, verdict):
    (finished,) = Modelled(*frames).of(events.Finished)
    assert finished.game.verdict is verdict


def test_the_log_names_the_winner_only_once_the_coins_are_turned():
    ola = Modelled(*whole_game())
    lines = len(ola.log)
    for _ in range(2):
        ola.act(AnnounceWinner(ola.state.history.finished))
    assert len(ola.log) == lines + 1 and " win" in ola.log[-1]


def test_chances_are_asked_for_again_when_they_are_ready_but_only_if_wanted():
    ola = Modelled(*whole_game())
    ola.delta("odds")
    assert [command.solve for command in ola.sent] == [False]
    ola.act(AskForReview())
    ola.delta("odds")
    assert [command.solve for command in ola.sent] == [False, None, None]


def test_the_whole_log_follows_a_change_of_language():
    ola = Modelled(*whole_game())
    ola.delta("configure", clock=30)
    english = ola.log
    language.use("pl")
    assert len(ola.log) == len(english) and not set(ola.log) & set(english)


def test_the_countdown_runs_from_when_the_timer_was_last_set():
    ola = Modelled(snapshot())
    ola.delta("configure", now=100, timer=30)
    ola.delta("seats", now=110)
    assert [ola.state.seconds_left(now) for now in (112, 200)] == [18, 0]


@pytest.mark.parametrize(
    ("options", "commands"),
    [
        ({}, []),
        ({"table": "BCDF"}, [c.Join("BCDF")]),
        ({"table": "BCDF", "resuming": True}, []),
        ({"table": "BCDF", "watch": True}, [c.Watch("BCDF")]),
        ({"place": "hosted"}, [c.Join()]),
        ({"place": "local-2"}, [c.Create(private=True, grace=0)]),
    ],
)
def test_what_is_asked_on_first_reaching_the_lobby(options, commands):
    assert bare(Modelled(LOBBY, LOBBY, **options).sent) == commands


def test_a_seat_that_is_gone_is_told_and_one_that_was_left_is_not():
    ola = Modelled(snapshot())
    ola.act(Send(c.Leave()))
    ola.hear(LOBBY)
    ola.pong()
    ola.hear(snapshot(), LOBBY | {"reason": "kicked"}, snapshot(), WELCOME | {"resumed": True}, LOBBY)
    assert [notice.reason for notice in ola.of(events.SeatLost)] == ["kicked", None]


def with_guest(*answers):
    ola = Modelled(ROOM)
    ola.act(AddGuest("Jan"))
    (connect,) = ola.of(events.ConnectGuest)
    for frame in (WELCOME | {"id": "other"}, LOBBY, *answers):
        assert ola.state.is_waiting
        ola.outputs += ola.model.receive_for_guest(connect.guest, decoded(frame))
    return ola, connect.guest


def test_a_guest_joins_and_moves_on_their_own_connection():
    ola, guest = with_guest(ROOM)
    ola.delta("start", phase="playing", turn=1)
    roll = ola.act(Move())
    assert ola.of(events.Transmit) == [events.Transmit(c.Join("BCDF"), guest), events.Transmit(roll, guest)]
    assert ola.state.my_seats == [0, 1]


def test_what_a_guest_asks_as_the_host_is_over_once_the_player_has_heard_it_too():
    ola, guest = with_guest(ROOM)
    ola.delta("seats", host="other")
    ola.act(Send(c.AddBot("easy")))
    ping = ola.of(events.Transmit)[-1]
    ola.outputs += ola.model.receive_for_guest(guest, decoded({"t": "pong", "ref": ping.command.ref}))
    assert ping.guest == guest and ola.state.is_waiting
    ola.pong()
    assert not ola.state.is_waiting


def test_what_went_on_a_guests_link_is_given_up_with_that_link():
    ola, guest = with_guest(ROOM)
    ola.delta("seats", host="other")
    ola.act(Send(c.AddBot("easy")))
    ola.model.lose_guest_link(guest)
    assert ola.act(Send(c.AddBot("easy"))) is None and not ola.state.is_waiting


@pytest.mark.parametrize("is_allowed", [True, False])
def test_a_guest_claims_an_away_seat_and_goes_if_its_player_is_back_first(is_allowed):
    frame = snapshot()
    mine, theirs = frame["state"]["seats"]
    frame["state"]["seats"] = [mine, theirs | {"away": True}]
    ola = Modelled(WELCOME | {"server": "an id"}, frame)
    (item,) = TableMenu(ola.state, ola.state.table).claims_for_guests()
    ola.act(item.intent)
    (connect,) = ola.of(events.ConnectGuest)
    for answer in (WELCOME | {"id": "new"}, LOBBY, frame):
        ola.outputs += ola.model.receive_for_guest(connect.guest, decoded(answer))
    asked = [events.Transmit(command, connect.guest) for command in (c.Watch("BCDF"), c.Claim(theirs["id"]))]
    assert ola.of(events.Transmit) == asked and not ola.state.is_waiting
    ola.delta("seats", seats=[mine, theirs | {"id": "new"} if is_allowed else theirs])
    assert ola.state.my_seats == ([0, 1] if is_allowed else [0])
    assert bool(ola.of(events.DisconnectGuest)) != is_allowed


def test_a_guest_who_finds_the_table_full_holds_nothing_up():
    ola, guest = with_guest({"t": "error", "code": "table_full"})
    assert ola.of(events.DisconnectGuest) == [events.DisconnectGuest(guest)]
    assert (ola.state.is_waiting, ola.of(events.RequestRefused)[0].code) == (False, "table_full")
