"""The record of games and the series, in the model and the presenters."""

from datetime import date, datetime

import pytest
from msgspec.structs import replace

from tesoro_client.model import events
from tesoro_client.model.record import CloseRecord, RecordPage, period_start
from tesoro_client.presenters.record import day, recorded_result
from tesoro_client.presenters.table.lobby import lobby
from tesoro_client.presenters.table.room import room, series_score
from tesoro_protocol.checking import Verdict
from tesoro_protocol.record_commands import AskGames, AskStandings
from tesoro_protocol.record_messages import DiceCounts, Games, Profile, Standing, Standings
from tesoro_words import language
from tests.support.impostor import WELCOME, snapshot
from tests.support.modelled import Browsing
from tests.support.past_games import DICE, GAMES, LISTED, NOON, PROFILE, RECORDS, STANDINGS, solved

LOBBY = {"t": "lobby", "tables": []}
RECENT = WELCOME | {"server": "id"}

FIRST_GAME = RecordPage("game", commit=LISTED[0].commit, listed=LISTED[0])


@pytest.fixture
def ola():
    return Browsing(RECENT, LOBBY)


@pytest.mark.parametrize(
    ("period", "today", "first_day"),
    [("today", 4, 4), ("week", 4, 2), ("week", 2, 2), ("week", 8, 2), ("week", 9, 9)],
)
def test_a_day_starts_at_local_midnight_and_a_week_on_monday(period, today, first_day):
    assert period_start(period, date(2026, 3, today)) == datetime(2026, 3, first_day).timestamp()


def test_the_standings_are_asked_for_by_period_and_rule_set(ola):
    screen = ola.open()
    assert screen.message == "Looking it up…" and replace(ola.sent[-1], ref=None) == AskStandings(
        programs=False
    )
    ola.open(ola.open(screen.periods[0].intent).rule_sets[2].intent)
    assert replace(ola.sent[-1], ref=None) == AskStandings("harbour", NOON - 12 * 3600, programs=False)


def test_a_late_answer_is_not_shown_under_another_filter(ola):
    ola.open()
    ola.open(RecordPage(period="today"))
    assert not ola.answer(STANDINGS, to=-2).rows
    assert ola.answer(Standings((), False)).message == "No games in this time, under these rules."


def test_level_wins_share_a_place_and_skill_says_what_it_rests_on(ola):
    screen = ola.open(answer=STANDINGS)
    assert [row.cells[0] for row in screen.rows] == ["1.", "1.", "3.", "4."]
    assert [row.is_mine for row in screen.rows] == [False, True, False, False]
    assert screen.rows[1].sentence == "1. Ola: 14 games, 5 wins. Skill 94.1%, from 171 choices."
    assert screen.rows[3].cells[-1] == "–" and "Skill is how well" in screen.about_skill
    assert not ola.open(answer=Standings((Standing("Ola", 3, 0, 0),), False)).podium


def test_what_is_pending_is_asked_for_again_only_while_its_page_is_open(ola):
    assert ola.open(answer=replace(STANDINGS, pending=True)).pending
    ola.retry()
    assert len(ola.sent) == 2 and ola.screen.rows
    assert not ola.answer(STANDINGS).pending and len(ola.of(events.RetryLater)) == 1
    ola.open(answer=replace(STANDINGS, pending=True))
    ola.act(CloseRecord())
    ola.retry()
    assert len(ola.sent) == 3


def test_a_page_is_asked_for_again_after_a_dropped_link(ola):
    ola.open()
    ola.model.lose_link("lost")
    assert "econnecting" in ola.screen.message
    ola.hear(RECENT, LOBBY)
    assert len(ola.sent) == 2 and ola.answer(STANDINGS).rows


def test_a_game_that_starts_closes_the_record():
    ola = Browsing(RECENT, snapshot(phase="waiting", commit=None))
    ola.open(answer=STANDINGS)
    ola.delta({"kind": "say", "name": "Jan", "text": "Ready?"})
    assert ola.state.record
    ola.delta("start", phase="playing", commit=bytes(32))
    assert ola.state.record is None


def test_older_games_follow_the_last_one_and_back_leads_to_the_row_that_was_left(ola):
    first = ola.open(RecordPage("games", name="Ola"), replace(GAMES, more=True))
    older = ola.open(first.older.intent, GAMES)
    assert replace(ola.sent[-1], ref=None) == AskGames("Ola", LISTED[-1].commit)
    assert older.older is None and older.back == first.page and older.back.chosen == "older"
    assert [tab.intent for tab in older.tabs] == [RecordPage("player", name="Ola"), first.page]


def test_a_seat_that_was_left_is_not_called_that_players_win(ola):
    (row,) = ola.open(RecordPage("games"), Games((replace(LISTED[0], left=(0,)),))).rows
    assert row.sentence.endswith("Ola (left) 14, Jan 9. Ola has left, and a bot wins in that seat.")
    ola.open(row.intent, RECORDS[0])
    assert recorded_result(row.intent, ola.state.record.game).winners.startswith("Ola has left")


def test_an_opened_game_is_asked_for_until_it_has_its_chances(ola):
    ola.open(FIRST_GAME, RECORDS[0])
    game = ola.state.record.game
    assert game.verdict is Verdict.VERIFIED and game.review and not game.is_solved
    ola.retry()
    ola.answer(solved(RECORDS[0]))
    assert game.is_solved and len(ola.of(events.RetryLater)) == 1


@pytest.mark.parametrize(
    ("record", "fault"),
    [
        (RECORDS[3], "not the ones promised"),
        (replace(RECORDS[0], moves=RECORDS[0].moves[:-1]), "a move broke the rules"),
        (replace(RECORDS[0], moves="s" + RECORDS[0].moves), "a move broke the rules"),
        (replace(RECORDS[0], names=("Ola",)), "a move broke the rules"),
        (replace(RECORDS[0], rules="future"), "has not sent"),
    ],
)
def test_a_game_that_does_not_replay_is_not_shown(ola, record, fault):
    assert fault in ola.open(FIRST_GAME, record).message and ola.state.record.game is None


def test_a_list_that_misreports_a_game_is_caught(ola):
    page = RecordPage("game", commit=LISTED[0].commit, listed=replace(LISTED[0], winners=(1,)))
    ola.open(page, RECORDS[0])
    shown = recorded_result(page, ola.state.record.game)
    assert "counted wrongly" in shown.dice_check and shown.winners == "Ola wins!"


def test_a_players_page_leads_to_the_very_move_of_the_raid_and_to_each_rival(ola):
    screen = ola.open(RecordPage("player", name="ola"), PROFILE)
    assert (
        screen.heading.startswith("Player: Ola. Period: All time.\n14 games")
        and screen.skill.dates[-1] == "2026-03-04"
    )
    assert [row.intent.name for row in screen.rows] == [rival.name for rival in PROFILE.rivals]
    raid = screen.links[0].intent
    ola.open(raid, RECORDS[1])
    assert recorded_result(raid, ola.state.record.game).replay.intent.step == PROFILE.raid.move + 1


def test_the_dice_stand_beside_what_chance_predicts(ola):
    screen = ola.open(RecordPage("dice"), DICE)
    assert screen.dice.shares[3] == "20.2%"
    assert "100 of 600 rolls" in screen.notes[0] and "between 82 and 118" in screen.notes[1]
    few = ola.open(RecordPage("dice"), DiceCounts((3, 0, 1, 2, 0, 1), 7 / 6, 0, 3, False))
    assert "1.2 of 7 rolls" in few.notes[0] and "so few rolls" in few.notes[1]


@pytest.mark.parametrize(
    ("page", "answer", "message"),
    [
        (RecordPage(), Standings((), False), "No games yet"),
        (RecordPage("games", "today"), Games(()), "No games yet"),
        (RecordPage("dice"), DiceCounts((0,) * 6, 0, 0, 0, False), "No games yet"),
        (RecordPage("dice"), DiceCounts((0,) * 6, 0, 0, 0, True), "Looking it up"),
        (RecordPage("player", name="Zed"), Profile(Standing("Zed", 0, 0, 0), (), (), False), "name: Zed."),
    ],
)
def test_an_empty_page_says_why(ola, page, answer, message):
    assert message in ola.open(page, answer).message


@pytest.mark.parametrize(
    ("code", "message"),
    [("bad_message", "older version"), ("wrong_phase", "not in the record"), ("too_fast", "")],
)
def test_a_refusal_is_told_on_the_page_alone(ola, code, message):
    ola.open(FIRST_GAME)
    ola.refuse(ola.sent[-1], code)
    assert message in ola.screen.message and not ola.screen.is_awaited and not ola.of(events.RequestRefused)


def recorded_item(welcome):
    ola = Browsing(welcome, snapshot(phase="waiting", recorded=welcome is RECENT))
    return next((item for item in room(ola.state, ola.state.table).items if item.id == "recorded"), None)


def test_the_host_may_turn_the_record_off_only_where_there_is_one():
    assert recorded_item(RECENT).intent.command.recorded is False
    assert recorded_item(RECENT | {"record": False})[1:3] == ("Record games: off", None)
    assert recorded_item(WELCOME) is None


def test_an_old_server_offers_no_record_and_one_that_keeps_none_says_so():
    assert "record" not in [item.id for item in lobby(Browsing(LOBBY).state).items]
    ola = Browsing(RECENT | {"record": False}, LOBBY)
    assert ola.open(answer=Standings((), False)).message == "This server keeps no record of games."


def test_the_series_and_programs_are_shown_at_the_table():
    seats = [{"id": "me", "name": "Ola"}, {"id": "other", "name": "Jan", "program": True}]
    ola = Browsing(RECENT, snapshot(phase="waiting", seats=seats))
    assert room(ola.state, ola.state.table).players[1] == ("Jan", "program")
    assert room(ola.state, ola.state.table).series == ""
    ola.delta("seats", series={"games": 0, "wins": [0, 0]})
    assert (series_score(ola.state.table), room(ola.state, ola.state.table).series) == ("", "Game 1")
    ola.delta("seats", series={"games": 3, "wins": [2, 1]})
    assert " ".join(series_score(ola.state.table).split()) == "Game 3 · Wins so far: Ola 2 – Jan 1"
    assert room(ola.state, ola.state.table).series.startswith("Game 4 ·")


def test_dates_follow_the_language_and_no_time_is_too_late():
    assert day(2**35).startswith("2514")
    language.use("pl")
    assert day(NOON) == "04.03.2026"
