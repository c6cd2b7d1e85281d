"""Games on the page: beside the terminal, by touch and by keys, heard and read aloud."""

import asyncio

import msgpack
import msgspec
import pytest
from playwright.async_api import expect

from tesoro_client import wording as words
from tesoro_client.wording import page as page_words
from tesoro_protocol.codec import encode
from tesoro_protocol.messages import Snapshot
from tests.page.game_server import game_with
from tests.support.browser import NEXT_FRAME, ROLL, STOP
from tests.support.impostor import WELCOME, whole_game
from tests.support.waiting import until
from tests.support.window import window

pytestmark = pytest.mark.asyncio(loop_scope="module")

EAVESDROP = """
window.notes = 0; window.spoken = [];
OscillatorNode.prototype.start = () => { notes += 1 };
OscillatorNode.prototype.stop = () => {};
navigator.audioSession = {};
speechSynthesis.speak = ({ text }) => spoken.push(text);
"""
TRANSLATE = """() => {
    for (const parent of document.querySelectorAll("main :not(svg *)")) {
        for (const node of [...parent.childNodes].filter((node) => node.data?.trim())) {
            parent.insertBefore(document.createElement("font"), node).append(`[${node.data}]`);
            node.remove();
        }
    }
}"""
BACKGROUNDS = "(parts) => parts.map((part) => getComputedStyle(part).backgroundColor)"


async def test_a_page_and_the_terminal_play_a_game_and_a_rematch(server, devices):
    async with window(server.port, name="Jan") as jan:
        await jan.sees(words.OPEN_TABLE())
        await jan.click(words.OPEN_TABLE())
        await until(lambda: jan.state)
        tab = await (await devices.new()).sit(jan.state.code)
        for button in (words.START(), words.REMATCH()):
            await tab.tap(button)
            await until(lambda: jan.state.is_playing)
            await tab.is_on("game")
            await asyncio.gather(tab.play(), jan.play_to_the_end())
            result = jan.state.result
            await expect(tab.page.locator(".piles b")).to_have_text([str(real) for real in result.real])
            await expect(tab.page.locator(".piles .fake")).to_have_count(sum(result.skulls))
            await tab.sees(words.WINS(name=result.names[result.winners[0]]), ".headline")
            await tab.sees(words.DICE_VERIFIED())


async def test_a_server_that_changes_a_die_is_found_out(devices):
    snapshot, *deltas = whole_game("die")
    frames = [msgpack.packb(WELCOME), encode(msgspec.convert(snapshot, Snapshot)), *deltas]

    def cheat(socket):
        def answer(message):
            while frames and msgpack.unpackb(message).get("name"):
                socket.send(frames.pop(0))

        socket.on_message(answer)

    tab = await devices.new()
    await tab.page.route_web_socket("**", cheat)
    await (await tab.open()).type("Your name", "Ola")
    await tab.sees(words.DICE_FAULTS["wrong_dice"](), ".warning")


async def test_the_die_rolls_and_a_double_tap_is_one_move(server, devices):
    tab = await devices.new(scripts=[])
    jan = await game_with(server, tab)
    await expect(tab.button(ROLL)).to_be_enabled()
    await tab.page.locator(".die").dblclick()
    await tab.tap(STOP)
    await jan.until(lambda: jan.is_on_turn)
    assert [event["kind"] for event in jan.events if "seat" in event] == ["plunder", "stop"]


async def test_a_game_needs_only_the_keyboard_and_is_told_to_screen_readers(server, devices):
    (jan,) = await server.table("Jan")
    tab = await (await devices.new()).open(f"?table={jan.code}")
    await tab.is_on("home")
    keys = tab.page.keyboard
    await keys.press("Tab")
    await keys.type("Ola\n")
    await tab.is_on("room")
    await keys.press("Tab")
    await expect(tab.button(words.START())).to_be_focused()
    await jan.until(lambda: len(jan.names) == 2)
    await jan.post("start", first=jan.state["seats"][1]["id"])
    for key, news in [("Space", "Ola rolls 4"), ("r", "Ola rolls 6"), ("s", "Ola stops")]:
        await expect(tab.button(ROLL)).to_be_enabled()
        await keys.press(key)
        await tab.sees(news, ".unseen[aria-live]")
    await keys.press("c")
    await keys.type("rum\n")
    await keys.press("Escape")
    await expect(tab.page.locator("dialog")).to_have_count(0)
    await keys.press("p")
    await jan.until(lambda: jan.state["paused"])
    assert [event["text"] for event in jan.events if event["kind"] == "say"] == ["rum"]


async def test_names_and_chat_stay_text(server, devices):
    name, line = "<i>Jan</i> {name}$&", "<img src=x onerror=alert(1)> {text}"
    (jan,) = await server.table(name)
    tab = await (await devices.new()).sit(jan.code)
    await jan.post("say", text=line)
    await tab.sees(name, ".crew")
    await tab.sees(words.SAYS(name=name, text=line))


async def test_only_roll_and_stop_are_named_so(server, devices):
    host, _ = await server.table("Roll", "Stop")
    tab = await (await devices.new()).sit(host.code)
    await tab.tap(words.START_WITH_YOUNGEST())
    await expect(tab.button(ROLL).or_(tab.button(STOP))).to_have_count(0)
    await tab.tap("Ola")
    await expect(tab.button(ROLL).or_(tab.button(STOP))).to_have_count(2)


async def test_moves_are_heard_until_muted_and_read_aloud_on_request(server, devices):
    tab = await devices.new()
    await tab.page.add_init_script(EAVESDROP)
    await game_with(server, tab)
    await tab.tap(ROLL)
    await tab.shows_gold([0, 1])
    assert await tab.page.evaluate("spoken") == []
    await tab.tap(words.MENU(), page_words.SOUND(), page_words.READ_ALOUD(), page_words.CLOSE())
    notes = await tab.page.evaluate("notes")
    await tab.tap(ROLL)
    await tab.shows_gold([1, 2])
    assert await tab.page.evaluate("notes") == notes > 0
    assert (await tab.page.evaluate("spoken"))[-1].startswith("Ola rolls 6")
    await tab.tap(words.MENU(), page_words.SOUND())
    await tab.page.reload()
    await tab.tap(words.MENU())
    assert await tab.page.evaluate("[navigator.audioSession.type, spoken.includes('')]") == ["playback", True]


async def test_the_words_stay_current_while_the_browser_translates_them(server, devices):
    tab = await devices.new()
    await game_with(server, tab)
    await tab.page.evaluate(TRANSLATE)
    await tab.tap("Roll")
    await expect(tab.page.locator(".story h2")).to_have_text(words.YOUR_CHOICE())
    await tab.sees("Ola rolls 4", ".last-move")
    await tab.sees(f"[{words.STOP()}]", ".controls")


async def test_a_choice_on_a_phone_keeps_the_last_move_and_the_ships_in_view_also_when_zoomed(
    server, devices
):
    tab = await devices.new()
    jan = await game_with(server, tab)
    await tab.tap(ROLL)
    await tab.sees(words.YOUR_CHOICE())
    await expect(tab.page.locator(".last-move")).to_be_visible()
    roll, stop = await tab.page.locator(".move").evaluate_all(BACKGROUNDS)
    assert roll != stop
    await jan.post("say", text="Arr")
    chat, scene = [await tab.page.locator(part).bounding_box() for part in (".about-chat", ".scene")]
    assert chat["y"] >= scene["y"] + scene["height"]

    usual = await tab.page.locator(".chest").bounding_box()
    await tab.resize({"width": 180, "height": 320})
    await tab.page.evaluate(NEXT_FRAME)
    assert 2 * (await tab.page.locator(".chest").bounding_box())["width"] >= 0.95 * usual["width"]
    await tab.tap(STOP)


@pytest.mark.parametrize(("wish", "moves"), [("reduce", False), ("no-preference", True)])
async def test_motion_follows_the_devices_wish(devices, wish, moves):
    tab = await (await devices.new(reduced_motion=wish)).open()
    await tab.is_on("home")
    assert await tab.page.evaluate("document.getAnimations().length > 0") is moves


async def test_back_closes_a_dialog_and_asks_before_leaving_a_game(server, devices):
    tab = await devices.new()
    jan = await game_with(server, tab)
    await tab.tap(words.MENU())
    await tab.back()
    await expect(tab.page.locator("dialog")).to_have_count(0)
    await tab.back()
    await tab.tap(words.YES_LEAVE())
    await tab.is_on("home")
    await expect(tab.page).to_have_url(tab.root)
    await jan.until(lambda: jan.state["seats"][1]["bot"])
