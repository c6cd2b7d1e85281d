"""Periods, programs and finished tournaments in the record, and plain mode's help."""

from datetime import date, datetime

import pytest
from msgspec.structs import replace

from tesoro_client import wording as words
from tesoro_client.model.record import RecordPage, period_start
from tesoro_client.plain import help
from tesoro_client.plain.record import PlainRecord
from tesoro_client.presenters.typed import parse_days
from tesoro_protocol.record_messages import (
    Games,
    PastTournament,
    Placing,
    SkillPoint,
    Standing,
    Standings,
    Tournaments,
)
from tests.support.impostor import WELCOME, snapshot
from tests.support.modelled import Browsing, Modelled
from tests.support.past_games import LISTED, NOON, PROFILE, STANDINGS


@pytest.fixture
def ola():
    return Browsing(WELCOME | {"server": "id"}, {"t": "lobby", "tables": []})


@pytest.mark.parametrize(
    "typed",
    [
        "2026-09",
        " 2026/9 ",
        "2026-09-01 2026-09-30",
        "1.9.2026-30.09.2026",
        "2026-9-1 to 2026-9-30",
        "２０２６-０９",
    ],
)
def test_a_period_is_read_as_people_type_it(typed):
    assert parse_days(typed) == (date(2026, 9, 1), date(2026, 9, 30))


@pytest.mark.parametrize("typed", ["", "01/02/2026", "2026-02-30", "May 2026", "0001-01"])
def test_a_period_that_is_unclear_is_refused_with_advice(typed):
    with pytest.raises(ValueError, match="Write the year first"):
        parse_days(typed)


def test_a_period_that_runs_backwards_is_refused_with_advice():
    with pytest.raises(ValueError, match="Type"):
        parse_days("2026-10 2026-09")


def test_a_month_starts_on_its_first_day_and_a_period_holds_its_last(ola):
    assert period_start("month", date(2026, 3, 4)) == datetime(2026, 3, 1).timestamp()
    screen = ola.open(ola.open().other_days.answer("2026-02"), STANDINGS)
    assert (ola.sent[-1].since, ola.sent[-1].until) == tuple(datetime(2026, m, 1).timestamp() for m in (2, 3))
    assert screen.heading == "From 2026-02-01 to 2026-02-28"


def test_an_older_servers_standings_are_not_passed_off_as_a_periods(ola):
    ola.open(ola.open().other_days.answer("2026-02"))
    ola.refuse(ola.sent[-2], "bad_message")
    assert "older version" in ola.answer(STANDINGS).message


def test_programs_are_left_out_until_asked_for_and_then_marked(ola):
    screen = ola.open(ola.open().programs, Standings((Standing("Polly", 2, 1, 0, program=True),), False))
    assert [sent.programs for sent in ola.sent] == [False, True] and screen.rows[0].cells[
        1
    ] == "Polly (program)"


def test_a_finished_tournament_opens_with_its_standings(ola):
    rows = Placing(1, "Ann", 2, 3.5, 20, look=3), Placing(2, "Bob", 2, 4, 22, removed=True)
    past = Tournaments((PastTournament(7, NOON, "harbour", 2, rows),))
    screen = ola.open(ola.open(RecordPage("tournaments"), past).rows[0].intent, past)
    assert screen.podium == [(1, "Ann", 3)] and screen.rows[1].cells == ("2.", "Bob (removed)", "4", "22")


def test_a_program_is_marked_on_a_finished_tournaments_podium(ola):
    past = Tournaments(
        (PastTournament(7, NOON, "harbour", 2, (Placing(1, "four", 2, 4, 20, program=True),)),)
    )
    assert [each.name for each in ola.open(RecordPage("tournament", number=7), past).podium] == [
        "four (program)"
    ]


def test_an_old_game_says_that_it_did_not_count_for_skill(ola):
    screen = ola.open(RecordPage("games"), Games((replace(LISTED[0], hinted=True),)))
    assert "not counted for skill" in screen.rows[0].sentence and "not counted for skill" in screen.notes[-1]


def test_a_change_of_names_asks_again_and_leaves_a_page_under_an_old_name(ola):
    ola.open(RecordPage("player", name="Bobb"), PROFILE)
    ola.hear({"t": "names_changed"})
    assert ola.state.record.page == RecordPage() and ola.answer(STANDINGS).rows


def test_a_plain_profile_is_short_and_explains_skill_once(ola):
    ola.open(
        RecordPage("player", name="Ola"),
        replace(PROFILE, chart=(SkillPoint(NOON, 1, 9, 0.5),) * 25, stars=(3, 1)),
    )
    plain = PlainRecord(ola.state)
    first, second = ("\n".join(plain.lines(ola.state.record)) for _ in range(2))
    assert "Period: All time. Stars on the voyage: 4 of 21." in first and first.count(" 50.0%") == 4
    assert "Skill is how well" in first and "Skill is how well" not in second


def test_help_has_the_few_commands_that_apply_and_all_on_request():
    assert len(list(help.lines(Modelled(snapshot()).state, everything=False))) < 10
    assert sorted(name for group in help.GROUPS.values() for name in group) == sorted(words.COMMAND_HELP)
