"""The record of games on the page."""

import hashlib
from datetime import date, timedelta
from urllib.parse import unquote

from msgspec.structs import replace

from tesoro_client import wording as words
from tesoro_client.wording import page as page_words
from tesoro_server.record import queries
from tests.support.classroom import DeskPeer


def an_evening(rig, names, games):
    """Returns the results."""
    rig.entropy.seed = None
    players, results = rig.table(*names), []
    for _ in range(games):
        players[0].do("start", first=players[0].id)
        rig.play(*players)
        results.append(players[0].state["result"])
    return results


def link_to(result):
    return f"?game={hashlib.sha256(result['seed']).hexdigest()}"


def test_the_standings_lead_to_a_player_and_on_to_a_game_with_its_dice_checked(pages, rig):
    def jans_figures():
        return next(row["figures"] for row in page.screen["table"]["rows"] if row["name"] == "Jan")

    results = an_evening(rig, ["Jan", "Zosia"], 3)
    wins = sum(0 in result["winners"] for result in results)
    page = pages.open("?past").sees(words.SKILL_PENDING())
    rig.solve((2, "printed"))
    page.until(lambda: "%" in jans_figures()[2])
    assert jans_figures()[:2] == [str(wins), "3"]
    page.tap("Harbour").sees(words.NO_GAMES_MATCH())
    page.tap("Any rules", "Today", "Jan").sees(f"3 games, {wins} win")
    page.tap(words.REVIEW()).sees(words.DICE_VERIFIED())
    assert page.query == link_to(results[-1])
    page.back().until(lambda: page.screen["skill"])


def test_a_games_link_opens_for_someone_with_no_name_and_a_cut_one_says_so(pages, rig):
    (result,) = an_evening(rig, ["Jan", "Zosia"], 1)
    page = pages.open(link_to(result)).sees(words.DICE_VERIFIED())
    page.tap(words.REPLAY(), words.SHOW_FIGURES(), page_words.NEXT_MOVE()).sees("Jan rolls")
    page.open(link_to(result)[:30]).sees(words.GAME_NOT_IN_RECORD()).tap(words.BACK())
    assert page.screen["askName"]


def test_the_result_and_the_room_show_the_series_and_a_rematch_closes_the_record(pages):
    page, jan = pages.game_with_jan()
    page.play(jan)
    wins = [int(seat in jan.state["result"]["winners"]) for seat in (0, 1)]
    text = f"Wins so far: Jan {wins[0]}, Ola {wins[1]}"
    assert page.screen["series"] == {"game": "Game 1", "wins": wins, "looks": [0, 1], "text": text}
    page.tap(words.TABLE()).sees("Game 2")
    page.tap(words.MENU(), words.THE_RECORD(), "Dice").until(lambda: page.screen["dice"])
    jan.do("start")
    page.is_on("game")


def test_a_server_that_keeps_no_record_says_so(pages, rig):
    rig.policy = replace(rig.policy, record=False)
    pages.restart_server()
    pages.open("?past").sees(words.KEEPS_NO_RECORD())


def test_an_old_game_opens_on_its_result_even_from_a_seat_and_its_link_is_a_qr_code(pages, rig):
    players = rig.table("Maja", "Zosia", hints=True)
    rig.entropy.seed = None
    players[0].do("start")
    rig.play(*players)
    result = players[0].state["result"]
    page, _ = pages.game_with_jan()
    page.open(link_to(result)).sees(words.NO_SKILL_FROM_GAME()).sees(words.RULE_SETS["printed"]())
    real = [gold - skulls for gold, skulls in zip(result["gold"], result["skulls"], strict=True)]
    assert [pile["real"] for pile in page.screen["piles"]] == real
    assert page.screen["notes"].count("·") == 2
    assert unquote(page.tap(page_words.LINK_TO_GAME()).dialog["link"]["qr"]).endswith(link_to(result))
    assert page.back().tap(words.REPLAY()).screen["heading"] == words.REPLAY()
    page.tap(words.TO_THE_GAME(), words.MENU(), words.THE_RECORD()).is_on("past")


def test_back_from_an_older_game_returns_to_its_row(pages, rig):
    results = an_evening(rig, ["Jan", "Zosia"], 51)
    page = pages.open("?past").tap("Games", words.OLDER_GAMES())
    page.tap(page.screen["games"][50]["action"]["name"]).sees(words.DICE_VERIFIED())
    assert page.query == link_to(results[0])
    assert [game["wasOpened"] for game in page.back().screen["games"]] == [False] * 50 + [True]


def test_standings_take_a_month_or_any_days_and_leave_programs_out_until_asked(pages, rig):
    def rows():
        return {row["name"]: row["note"] for row in page.screen["table"]["rows"]}

    jan, robo = rig.connect("Jan"), rig.connect("Robo", bot=True)
    jan.do("create")
    robo.do("join", code=jan.code)
    jan.do("start")
    rig.play(jan, robo)
    page = pages.open("?past").tap(words.PERIODS["month"]())
    assert rows() == {"Jan": ""}
    page.tap(words.SHOW_PROGRAMS(), words.OTHER_PERIOD())
    for days, found in [(-1, {}), (0, {"Jan": "", "Robo": words.ROLE_PROGRAM()})]:
        page.post({"type": "pastFilter", "filter": {"last": str(date.today() + timedelta(days))}})
        assert rows() == found
    page.tap("Jan").sees(page_words.WHOLE_RECORD()).sees(page_words.AGAINST_EACH_RIVAL(name="Jan"))


def test_a_removed_leader_is_off_the_podium_and_marked_in_the_finished_tournament(pages, rig):
    desk, teacher, screen = DeskPeer(rig), pages.desk(), pages.open("?screen")
    desk.open(3)
    desk.must("next_round")
    desk.must("finish_table")
    leader = desk.tournament["standings"][0]
    desk.must("remove", id=leader["id"])
    desk.must("end_tournament")
    screen.until(lambda: screen.screen["stage"]["kind"] == "podium")
    assert leader["name"] not in screen.text()
    assert teacher.screen["panel"]["standings"][-1]["note"] == words.ROLE_REMOVED()
    (finished,) = pages.open("?past").tap(words.RECORD_PAGES["tournaments"]()).screen["tournaments"]
    last = finished["table"]["rows"][-1]
    assert (last["name"], last["place"], last["note"]) == (leader["name"], None, words.ROLE_REMOVED())


def test_older_tournaments_follow_the_newer_ones_each_once(pages, rig, monkeypatch):
    monkeypatch.setattr(queries, "GAMES_LENGTH", 2)
    desk = DeskPeer(rig)
    pupils = [rig.connect(name) for name in ("Jan", "Zosia")]
    for _ in range(3):
        desk.must("new_tournament", rounds=1)
        for pupil in pupils:
            pupil.post("leave")
            pupil.post("join", code=desk.tournament["code"])
        desk.must("next_round")
        desk.must("finish_table")
    page = pages.open("?past").tap(words.RECORD_PAGES["tournaments"](), words.OLDER_GAMES())
    numbers = [tournament["number"] for tournament in page.screen["tournaments"]]
    assert numbers == [3, 2, 1]
