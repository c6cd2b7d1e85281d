"""The record of games on the page."""

import hashlib

from msgspec.structs import replace

from tesoro_client import wording as words
from tesoro_client.wording import page as page_words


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
    page.tap(words.SHOW_FIGURES(), page_words.NEXT_MOVE()).sees("Jan rolls")
    page.open(link_to(result)[:30]).sees(words.GAME_NOT_IN_RECORD()).tap(words.BACK())
    assert page.screen["askName"]


def test_the_result_and_the_room_show_the_series_and_a_rematch_closes_the_record(pages):
    page, jan = pages.game_with_jan()
    page.play(jan)
    wins = [int(seat in jan.state["result"]["winners"]) for seat in (0, 1)]
    text = f"Wins so far: Jan {wins[0]}, Ola {wins[1]}"
    assert page.screen["series"] == {"game": "Game 1", "wins": wins, "text": text}
    page.tap(words.TABLE()).sees("Game 2")
    page.tap(words.MENU(), words.THE_RECORD(), "Dice").until(lambda: page.screen["dice"])
    jan.do("start")
    page.is_on("game")


def test_a_server_that_keeps_no_record_says_so(pages, rig):
    rig.policy = replace(rig.policy, record=False)
    pages.restart_server()
    pages.open("?past").sees(words.KEEPS_NO_RECORD())
