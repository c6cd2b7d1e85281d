"""Names, pirates and seats, in the model and the presenters."""

import pytest
from msgspec.structs import replace

from tesoro_client.model import events
from tesoro_client.model.intents import AddGuest, Move, Send, SendAll, SetName
from tesoro_client.model.play_options import PlayOptions
from tesoro_client.plain import commands
from tesoro_client.presenters import home
from tesoro_client.presenters.game.playing import game_in_play
from tesoro_client.presenters.game.result import game_result
from tesoro_client.presenters.log import log_lines, winners_among
from tesoro_client.presenters.notices import notice_text
from tesoro_client.presenters.table.menu import TableMenu
from tesoro_client.presenters.table.room import room
from tesoro_client.presenters.table.session_status import banner
from tesoro_client.presenters.table.tournament import tournament_page
from tesoro_client.presenters.tutorial import tutorial_step
from tesoro_client.tui.keyboard.keys import RepeatFilter
from tesoro_protocol import commands as c
from tesoro_protocol import tutorial
from tesoro_protocol.codec import encode
from tesoro_protocol.desk_messages import Entrant, Tournament
from tests.support.impostor import WELCOME, snapshot, whole_game
from tests.support.modelled import Modelled, decoded

RECENT = WELCOME | {"server": "id", "resumed": True}
LOBBY = {"t": "lobby", "tables": []}
OLA, JAN = {"id": "me", "name": "Ola"}, {"id": "other", "name": "Jan"}
ROOM = snapshot(phase="waiting")


def bare(commands):
    return [replace(command, ref=None) for command in commands]


def notices(ola):
    return [notice_text(each, ola.state) for each in ola.of(events.Notice)]


def with_guest(table):
    ola = Modelled(RECENT, table)
    ola.act(AddGuest("Jan"))
    for frame in (RECENT | {"id": "other"}, table):
        ola.outputs += ola.model.receive_for_guest(1, decoded(frame))
    return ola


@pytest.mark.parametrize(
    ("seats", "drawn"), [([OLA | {"look": 3}, JAN | {"look": 0}], [3, 0]), ([OLA, JAN], [0, 1])]
)
def test_a_pirate_is_drawn_by_its_look_or_else_by_its_seat(seats, drawn):
    ola = Modelled(snapshot(seats=seats))
    ola.delta({"kind": "stock", "seat": 0, "die": 2}, step=1)
    ola.delta({"kind": "say", "name": "Jan", "text": "hi"})
    assert [row.look for row in game_in_play(ola.state, ola.state.table, 0).players] == drawn
    assert [line.look for line in log_lines(ola.state.history.entries)][-2:] == drawn


def test_choosing_only_a_pirate_does_not_make_the_player_another_person():
    ola = Modelled(snapshot(phase="waiting", seats=[OLA | {"look": 0}, JAN | {"look": 2}]))
    ola.act(SetName("Ola", look=2))
    assert bare(ola.sent) == [c.SetLook(2)]
    assert notices(ola) == ["Someone at this table had that pirate first."]


def test_the_tutorial_asks_for_a_name_before_its_game():
    last = next(code for code, step in tutorial.steps().items() if not step.actions)
    assert home.named(tutorial_step(PlayOptions(), last).actions["next"].intent.options) is None


@pytest.mark.parametrize(("resumed", "reason"), [(True, "timed_out"), (False, None)])
def test_everyone_at_the_keyboard_sits_down_again_by_themselves(resumed, reason):
    ola = with_guest(ROOM)
    ola.model.lose_link("lost")
    back = RECENT | {"resumed": resumed}, LOBBY | {"reason": reason}
    ola.hear(*back)
    for frame in (*back, LOBBY):
        ola.outputs += ola.model.receive_for_guest(1, decoded(frame))
    assert bare(ola.sent) == [c.Join("BCDF")] * 2 and ola.state.guests.by_number and not notices(ola)
    ola.refuse(ola.sent[0], "no_table")
    assert len(ola.of(events.SeatLost)) == 1 and not ola.of(events.RequestRefused)


def test_the_others_see_who_is_awaited_and_can_still_ask_for_a_rematch():
    ola = Modelled(*whole_game())
    ola.delta("seats", seats=[OLA], awaited=["Jan"])
    result = game_result(ola.state, ola.state.history.finished)
    assert result.can_rematch and result.awaited == "Away, and awaited: Jan."


def test_a_guest_is_renamed_or_removed_whoever_is_host():
    ola = with_guest(snapshot(phase="waiting", seats=[{"id": "h", "name": "Ewa"}, OLA, JAN], host="h"))
    [guest] = TableMenu(ola.state, ola.state.table).guests()
    rename, leave = guest.intent.items
    assert (rename.intent.answer("Jaś"), leave.intent) == (SetName("Jaś", 1), Send(c.Leave(), 1))


def claimed(seats, me):
    watchers = [{"id": me, "name": "Ola 2", "claims": "other", "number": 47}]
    return Modelled(RECENT, snapshot(seats=seats, watchers=watchers, host=seats[0]["id"]))


def test_a_claim_has_one_number_on_both_screens_and_a_refusal_says_who_said_no():
    host = claimed([OLA, JAN | {"away": True}], "w")
    claimant = claimed([{"id": "h", "name": "Ewa"}, JAN | {"away": True}], "me")
    assert all(banner(each.state).text.endswith("this number: 47") for each in (host, claimant))
    claimant.hear(LOBBY | {"reason": "kicked"})
    assert notices(claimant) == ["The table's host said no."]


def test_a_claim_among_bots_offers_a_new_game():
    ola = claimed([JAN | {"away": True}, {"id": "b", "name": "Bot", "bot": "easy"}], "me")
    assert "nobody can give you the seat" in banner(ola.state).text
    ola.act(banner(ola.state).answers[0].intent)
    assert [type(each) for each in ola.sent] == [c.Leave, c.Create, c.AddBot, c.AddBot, c.Start]


def test_a_watcher_can_take_a_free_seat_on_the_screen_and_in_plain_lines():
    ola = Modelled(RECENT, snapshot(phase="waiting", seats=[JAN], watchers=[OLA], host="other"))
    first = room(ola.state, ola.state.table).items[0]
    assert (first.label, first.intent) == ("Sit down", SendAll((c.Leave(), c.Join(ola.state.table.code))))
    assert commands.intent("join", "", ola.state) == first.intent


def test_another_table_is_offered_while_the_player_is_alone():
    other = {"code": "GHJK", "rules": "printed", "phase": "waiting", "names": ["Ewa"], "watchers": 0}
    ola = Modelled(snapshot(phase="waiting", seats=[OLA]), {"t": "other_table", "table": other})
    ola.act(banner(ola.state).answers[0].intent)
    assert bare(ola.sent) == [c.Leave(), c.Join("GHJK")]
    ola.delta("seats", seats=[OLA, JAN])
    assert banner(ola.state) is None


def test_a_locked_door_can_be_asked_to_open_and_typing_narrows_a_class_list():
    offered = home.after_refusal(PlayOptions(), events.SentAway("", "locked"))
    [asking] = [item for item in offered.items if item.id == "claim"]
    assert asking.intent.answer("Ola").options.claim
    assert [item.label for item in home.class_list(["Łucja Żak", "Ola Nowak"]).narrowed("zak LU")] == [
        "Łucja Żak"
    ]


@pytest.mark.parametrize("offline", [False, True])
def test_a_forgotten_name_leaves_the_log_and_the_result_and_is_no_rename(offline):
    frames = whole_game()
    ola = Modelled(*frames)
    game, last = ola.state.history.finished, decoded(frames[-1]).set
    changes = {"seats": [OLA, JAN | {"name": "?"}], "result": last["result"] | {"names": ["Ola", "?"]}}
    ola.hear(snapshot(**last | changes)) if offline else ola.delta("seats", **changes)
    assert ola.log == [] and len(ola.of(events.Finished)) == 1
    assert game.result.names == game.review.names == ("Ola", "?")


def test_a_big_screen_is_worded_as_one():
    ola = Modelled(ROOM)
    ola.delta("seats", watchers=[{"id": "s", "name": "Screen", "screen": True}])
    here = room(ola.state, ola.state.table)
    assert ola.log[-1:] == here.notes == ["A big screen shows this table."] and not here.watchers


def test_a_bots_win_in_a_seat_that_was_left_is_not_that_players():
    assert (
        winners_among(["Ola", "Jan"], [0, 1], [1]) == "Ola wins! Jan has left, and a bot wins in that seat."
    )


def test_a_removed_entrant_is_off_the_podium():
    rows = Entrant("a", "Ann", 1, 2, 9, 1), Entrant("b", "Bob", 1, 4, 9, 2, removed=True)
    page = tournament_page(
        Modelled(LOBBY).state, Tournament("BCDF", "over", 1, 1, rows, "printed", 0, 0, 0, 2, 0), 0
    )
    assert [row.name for row in page.podium] == ["Ann"] and page.standings[1].name == "Bob (removed)"


def test_frozen_through_the_end_and_into_a_rematch_it_says_who_won():
    game = Modelled(*whole_game()).state.history.finished
    ola = Modelled(snapshot())
    ola.hear(snapshot(commit=bytes(32), step=200))
    assert bare(ola.sent) == [c.Review(game.commit, solve=False)]
    ola.hear(encode(game.review.record))
    assert (
        ola.log[-1]
        == f"A game ended while you were away. {winners_among(game.result.names, game.result.winners)}"
    )


def test_a_roll_in_a_pause_and_the_coach_in_mid_game_ask_first():
    ola = Modelled(RECENT, snapshot(paused=True, paused_by="Jan", recorded=True))
    game = game_in_play(ola.state, ola.state.table, 0)
    assert game.roll.intent.items[-1].intent == Move() and "does not count" in game.coach.intent.text


def test_a_key_that_is_tapped_four_times_a_second_earns_a_hint():
    keys, hinted = RepeatFilter(), []
    for press in range(5):
        keys.drops("r", press / 4, 0, False, False)
        hinted.append(keys.is_tapped_too_quickly("r"))
    assert hinted == [False, False, False, True, True]
