"""The record of games on the page."""

import asyncio
import hashlib

import pytest
from playwright.async_api import expect

from tests.page.game_server import an_evening, game_with

pytestmark = pytest.mark.asyncio(loop_scope="module")

ODD_NAME = "<b>=1+1</b>"


async def test_the_standings_lead_to_a_player_and_on_to_a_game_with_its_dice_checked(server, devices):
    _players, results = await an_evening(server, [ODD_NAME, "Zosia"], 3)
    wins = sum(0 in result["winners"] for result in results)
    tab = await (await devices.new()).open("?past")
    row = tab.page.get_by_role("row").filter(has_text=ODD_NAME).get_by_role("cell")
    await expect(row.nth(2)).to_contain_text("%")
    assert (await row.all_inner_texts())[:2] == [str(wins), "3"]
    await tab.tap("Harbour")
    await tab.sees("No games in this time, under these rules.")
    await tab.tap("Any rules", "Today", f"Player: {ODD_NAME}")
    await tab.sees(f"3 games, {wins} win")
    await tab.button("Review").first.click()
    await tab.sees("Dice verified")
    assert tab.page.url.endswith(f"?game={hashlib.sha256(results[-1]['seed']).hexdigest()}")
    await tab.page.go_back()
    await tab.sees("Skill over time")


async def test_a_games_link_opens_for_someone_with_no_name_and_a_cut_one_says_so(server, devices):
    _players, (result,) = await an_evening(server, ["Jan", "Zosia"], 1)
    link = f"?game={hashlib.sha256(result['seed']).hexdigest()}"
    tab = await (await devices.new()).open(link)
    await tab.sees("Dice verified")
    await tab.tap("Figures", "Next move")
    await tab.sees("Jan rolls")
    await tab.open(link[:30])
    await tab.sees("That game is not in the record.")
    await tab.tap("Back")
    await expect(tab.page.get_by_role("textbox", name="Your name")).to_be_visible()


async def test_the_result_and_the_room_show_the_series_and_a_rematch_closes_the_record(server, devices):
    tab = await devices.new()
    jan = await game_with(server, tab)
    _, result = await asyncio.gather(tab.play(), jan.play())
    wins = ", ".join(f"{name} {int(seat in result['winners'])}" for seat, name in enumerate(jan.names))
    await tab.sees(f"Game 1 Wins so far: {wins}", ".series")
    await tab.tap("Table")
    await tab.sees("Game 2", ".series")
    await tab.tap("Menu", "Past games", "Dice")
    await tab.sees("what chance predicts")
    await jan.post("start")
    await tab.is_on("game")


async def test_a_server_that_keeps_no_record_says_so(server, devices):
    await server.restart(policy={"record": False})
    tab = await (await devices.new()).open("?past")
    await tab.sees("This server keeps no record of games.")
