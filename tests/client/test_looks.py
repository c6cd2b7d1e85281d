"""Snapshots, sizes and plainer looks. `cat` shows a snapshot; UPDATE_SNAPSHOTS=1 writes them anew."""

import os
import re
from collections import Counter
from pathlib import Path

import pytest
from rich.color import ColorSystem

from tesoro_client import wording as words
from tesoro_client.model.intents import Move, Send
from tesoro_client.presenters.game.playing import PlayerRow
from tesoro_client.tui.art import scene
from tesoro_client.tui.art.canvas import Canvas
from tesoro_client.tui.art.colours import ArtStyle
from tesoro_client.tui.art.motion import AnimationFrame, Playback
from tesoro_protocol import dice, rules
from tesoro_protocol.commands import Create, Join, Start
from tesoro_words import language
from tests.support.waiting import until
from tests.support.window import window

SNAPSHOTS = Path(__file__).with_name("snapshots")
LONG_NAMES = ["Aleksandra Wiśniewsk", "Bartholomew Robertes", "Wilhelmina von Trapp", "Maximilian Kowalczyk"]


def drawn(ola):
    def paint(segment):
        style = segment.style and segment.style.clear_meta_and_links()
        return style.render(segment.text, color_system=ColorSystem.TRUECOLOR) if style else segment.text

    lines = ("".join(map(paint, strip.simplify())) + "\n" for strip in ola.strips)
    return re.sub(r"127\.0\.0\.1:\d{5}", "127.0.0.1:52720", "".join(lines))


async def matches(ola, name):
    path = SNAPSHOTS / f"{name}-{language.current()}.ansi"
    if os.environ.get("UPDATE_SNAPSHOTS"):
        for _ in range(10):
            await ola.pilot.pause()
        path.write_bytes(drawn(ola).encode())
    try:
        await until(lambda: drawn(ola).encode() == path.read_bytes(), 10)
    except TimeoutError:
        pytest.fail(f"{path.name} differs from\n{ola.text}")


async def tour(lan, ola, look_at):
    """Go through the main screens with four long names, calling `look_at` with the name of each."""
    await until(lambda: ola.session and ola.session.lobby is not None)
    friends = [await lan.friend(name) for name in LONG_NAMES[1:]]
    code = await friends[0].sit(Create(hints=True))
    await until(lambda: ola.session.lobby)
    await look_at("lobby")
    ola.do(Send(Join(code)))
    await until(lambda: ola.state)
    for friend in friends[1:]:
        await friend.sit(Join(code))
    await until(lambda: len(ola.state.seats) == 4)
    await look_at("room")
    await friends[0].do(Start(ola.session.my_id))
    await until(lambda: ola.state.odds, 90)
    for friend in friends:
        await friend.keep_rolling()
    while not (await until(lambda: ola.session.can_move) and ola.state.may_stop and ola.state.step > 12):
        ola.do(Move())
    await look_at("game")
    await ola.press("question_mark")
    await look_at("help")
    await ola.press("escape")
    await ola.play_to_the_end()
    await until(lambda: not ola.session.is_waiting)
    await look_at("result")
    await ola.press("v")
    await look_at("review")
    await ola.press("f")
    await look_at("figures")
    await ola.press("n")
    await look_at("replay")


@pytest.fixture
async def seeded_lan(idle_lan):
    await idle_lan.start(seed=5)
    return idle_lan


@pytest.mark.parametrize("code", ["en", "pl"])
@pytest.mark.slow
async def test_the_main_screens_at_80_by_24(seeded_lan, code):
    async def look_at(name):
        await matches(ola, name)
        if name in ("room", "game", "result", "replay"):
            assert all(name in ola.text for name in LONG_NAMES) and "…" not in ola.text

    language.use(code)
    async with window() as ola:
        await matches(ola, "home")
        await ola.press("enter")
        await ola.sees(words.TUTORIAL_KEYS["roll"]())
        await ola.press("r")
        await matches(ola, "tutorial")
    async with window(seeded_lan.port, name=LONG_NAMES[0]) as ola:
        await tour(seeded_lan, ola, look_at)


@pytest.mark.slow
async def test_no_size_crashes_any_screen_and_a_small_one_still_has_the_board(seeded_lan):
    async def look_at(name):
        await ola.resize((1, 1), (200, 2), (7, 60), (79, 19), (200, 60), (40, 12))
        if name == "game":
            await ola.sees(f"Chest {ola.state.chest}", "5\\", "★  Maximilian", "[ Roll")
        assert ola.app.is_running

    async with window(seeded_lan.port) as ola:
        await tour(seeded_lan, ola, look_at)


@pytest.mark.slow
async def test_ascii_and_no_color_hold_on_every_screen(seeded_lan, monkeypatch):
    async def look_at(_name):
        await ola.pilot.pause()
        assert ola.text.isascii(), ola.text
        colours = re.findall(r"[34]8;2;(\d+);(\d+);(\d+)", drawn(ola))
        assert colours and all(len(set(colour)) == 1 for colour in colours)

    monkeypatch.setenv("NO_COLOR", "1")
    async with window(seeded_lan.port, ascii=True) as ola:
        await tour(seeded_lan, ola, look_at)


@pytest.mark.parametrize("ship", rules.SHIPS)
def test_the_shout_of_a_raid_covers_no_pip_or_coin(ship):
    def drawn_with(raid):
        canvas = Canvas(80, 14, ArtStyle())
        scene.draw(canvas, AnimationFrame(rules.new_game(4), ship, raid=raid), [PlayerRow("Ola", 0)] * 4)
        return "".join(strip.text for strip in canvas.strips())

    assert "RAID!" in drawn_with(0.5)
    assert drawn_with(0.5).count("●") == drawn_with(None).count("●")


def test_every_instant_of_every_move_has_all_30_coins_and_can_be_drawn():
    before = rules.new_game(3, rules="harbour")
    kinds = Counter()
    for roll in range(60):
        stopping = before.may_stop and roll % 5 == 0
        after, event = rules.stop(before) if stopping else rules.roll(before, dice.die(bytes(32), roll))
        playback = Playback(before, event, after, event.die)
        assert playback.duration < 1.8
        for tenth in range(10 * bool(playback.duration)):
            frame = playback.frame(playback.duration * tenth / 10)
            game = frame.game
            assert game.chest + len(game.loot) + sum(game.gold) + len(frame.flying) == 30
            if kinds[event.kind] < 3:
                canvas = Canvas(80, 14, ArtStyle())
                scene.draw(canvas, frame, [PlayerRow("海賊" * 10, 0)] * 3)
                assert {sum(segment.cell_length for segment in strip) for strip in canvas.strips()} == {80}
        kinds[event.kind] += 1
        before = rules.new_game(3, rules="harbour") if after.is_over else after
    assert kinds.keys() >= {"share", "raid", "plunder", "stock", "pay", "stop"}
