"""One short game in a browser, with motion and art. It is the only one there that `--quick` plays."""

import asyncio

import pytest
from playwright.async_api import expect

from tesoro_client import wording as words
from tests.page.game_server import game_with
from tests.support.browser import HURRY, ROLL

pytestmark = pytest.mark.asyncio(loop_scope="module")


async def test_a_game_ends_with_every_coin_turned_and_the_dice_verified(server, devices):
    tab = await devices.new(reduced_motion="no-preference", scripts=[HURRY])
    jan = await game_with(server, tab)
    await tab.tap(ROLL)
    await tab.shows_gold([0, 1])
    result, _ = await asyncio.gather(jan.play(), tab.play())
    await expect(tab.page.locator(".piles .fake")).to_have_count(sum(result["skulls"]))
    await expect(tab.page.locator(".piles .hidden")).to_have_count(0)
    await tab.sees(words.DICE_VERIFIED())
    await tab.sees("Game 1 Wins so far", ".series")
