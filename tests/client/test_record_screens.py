"""The record of games, on the screen and in plain lines."""

from contextlib import asynccontextmanager

import pytest
from msgspec.structs import replace

from tesoro_client import wording as words
from tesoro_client.model.intents import Send
from tesoro_client.model.play_options import PlayOptions
from tesoro_client.net.address import Address
from tesoro_client.plain.game import PlainGame
from tesoro_client.session import session
from tesoro_client.storage.settings import Settings
from tesoro_protocol.commands import AddBot, Start
from tesoro_protocol.record_messages import Standing, Standings
from tesoro_words import language
from tests.client.test_looks import matches
from tests.support.past_games import GAMES, LONGEST, STANDINGS, server_with_a_record
from tests.support.waiting import until
from tests.support.window import window


@asynccontextmanager
async def in_the_record(answers=None, **how):
    async with server_with_a_record(**answers or {}) as (port, asked), window(port, **how) as ola:
        await ola.click(words.THE_RECORD())
        await ola.sees(words.RECORD_COLUMNS["wins"]())
        yield ola, asked


async def tour(ola, look_at):
    await look_at("standings")
    await ola.press("down", "enter")
    await ola.sees(words.RECORD_COLUMNS["rival"]())
    await look_at("player")
    await ola.press("escape", "tab")
    await ola.sees("12:00")
    await look_at("games")
    await ola.press("down", "down", "enter")
    await ola.sees(words.DICE_VERIFIED())
    await look_at("recorded-game")
    await ola.press("escape", "tab")
    await ola.sees("121")
    await look_at("dice")


@pytest.mark.parametrize("code", ["en", "pl"])
async def test_the_records_pages_at_80_by_24(code):
    language.use(code)
    async with in_the_record() as (ola, _):
        await tour(ola, lambda name: matches(ola, name))


@pytest.mark.slow
async def test_every_page_holds_in_plain_characters_and_at_any_size():
    async def look_at(_name):
        for text in await ola.resize((1, 1), (200, 2), (7, 60), (40, 12), (160, 50), (80, 24)):
            assert text.isascii(), text

    async with in_the_record(ascii=True) as (ola, _):
        await tour(ola, look_at)


async def test_a_game_opens_in_the_replay_and_the_review_and_escape_retraces_every_step():
    async with in_the_record() as (ola, _):
        await ola.click(" Games  Dice")
        await ola.click("10:36")
        await ola.click("[ Replay ]")
        await ola.press("right", "right")
        await ola.sees("Move 2 of")
        await ola.press("escape")
        await ola.sees(f"{LONGEST}: ", "Rolling every time would have done as well.")
        await ola.press("escape")
        await ola.sees("[ Review ]", "Dice verified.")
        await ola.press("escape")
        await ola.sees("► 2026-03-04 10:36")
        await ola.press("escape")
        await ola.sees("Open a new table")


async def test_the_filters_follow_keys_and_clicks():
    async with in_the_record() as (ola, asked):
        await ola.press("w", "u")
        await ola.sees("[Today]", "[printed]")
        await ola.click("[Today]")
        await ola.click("[printed]")
        await ola.sees("[This week]", "[harbour]")
        await until(lambda: asked[-1].get("rules") == "harbour" and asked[-1]["since"])


@pytest.mark.parametrize("code", ["en", "de"])
async def test_the_scenery_gives_way_to_the_rows_however_long_the_notes_are(code):
    language.use(code)
    rows = tuple(Standing(f"Pirate {n}", 1, 0, 0) for n in range(3))
    async with in_the_record({"standings": Standings(rows, pending=True)}) as (ola, _):
        await ola.sees("Pirate 0", "Pirate 2", words.SKILL_PENDING())


async def test_a_long_list_scrolls_and_keeps_its_place_while_skill_is_worked_out(monkeypatch):
    monkeypatch.setattr(session, "RETRY_SECONDS", 0.05)
    rows = tuple(Standing(f"Pirate {n}", 100, 100 - n, 0) for n in range(100))
    async with in_the_record({"standings": Standings(rows, pending=True, more=True)}) as (ola, asked):
        await ola.press("end")
        so_far = len(asked)
        await until(lambda: len(asked) > so_far + 1)
        await ola.sees("► 100.  Pirate 99", "still being worked out", "Only the first 100")


@pytest.mark.slow
async def test_the_series_is_counted_and_a_rematch_brings_a_player_back_from_the_record(lan):
    async with window(lan.port) as ola:
        (jan,) = await lan.game_for(ola)
        await jan.keep_rolling()
        await ola.play_to_the_end()
        wins = [int(seat in ola.state.result.winners) for seat in (0, 1)]
        score = "Wins so far: Ola\xa0{} – Jan\xa0{}".format(*wins)
        await ola.sees(f"Game 1 · {score}")
        await ola.press("g")
        await ola.sees("[Standings]", "Jan")
        await ola.press("escape")
        await ola.click("[ Table ]")
        await ola.sees(f"Game 2 · {score}")
        await ola.click("Record games: on")
        await ola.sees("Record games: off.")
        await ola.press("g")
        await ola.sees("[Standings]")
        await jan.do(Start(ola.session.my_id))
        await ola.sees("[ Roll ]")


@pytest.mark.slow
async def test_the_home_screen_has_one_record_of_quick_local_and_hosted_games(capsys):
    for place in ("local", "hosted"):
        async with window(place=place) as ola:
            await until(lambda: ola.state)
            for command in (AddBot("easy"), Start()):
                ola.do(Send(command))
            await until(lambda: ola.state.is_playing)
            await ola.play_to_the_end()
    seat_files = set(Settings().seats_folder.iterdir())
    async with window(name=None) as someone:
        await someone.click("Past games  Wins so far: Ola ")
        await someone.sees("[Standings]", "1.  Ola")
        await someone.press("enter")
        await until(lambda: "Player: Ola." in someone.text and "Skill over time" in someone.text, 90)
        await someone.press("tab")
        await someone.click("printed")
        await someone.sees("Dice verified.")
        for then in ("[Games]", "[Standings]", "Host a game"):
            await someone.press("escape")
            await someone.sees(then)
    said = await typed(capsys, "join", "games", place="record")
    assert "1. Ola: 2 games" in said and said.count("printed rules: ") == 2 and "lobby" not in said
    assert said.count(words.PROMPT_RECORD()) == 2
    assert set(Settings().seats_folder.iterdir()) == seat_files


async def test_with_no_games_on_this_computer_the_record_says_so():
    async with window() as ola:
        await ola.click("Past games")
        await ola.sees("No games yet.")


async def test_plain_mode_tells_the_series_and_that_a_server_keeps_no_record(idle_lan, capsys):
    await idle_lan.start(policy={"record": False})
    lines = ["new", "recorded on", "bot", "start", *["r"] * 200, "table", "standings"]
    said = await typed(capsys, *lines, address=Address("127.0.0.1", idle_lan.port))
    assert said.count("This server keeps no record of games.") == 2
    assert "Game 1 · Wins so far: Ola" in said and "Game 2 · Wins so far: Ola" in said


class Script:
    is_script = True

    def __init__(self, lines):
        self._lines = iter(lines)

    async def line(self):
        return next(self._lines, None)


async def typed(capsys, *lines, **options):
    await PlainGame(PlayOptions(name="Ola", discovery=False, **options), Settings(), Script(lines)).play()
    return capsys.readouterr().out


async def test_plain_mode_tells_every_page(capsys):
    async with server_with_a_record(games=replace(GAMES, more=True)) as (port, asked):
        lines = ["standings Harbour today", "profile", "replay 1", "moves", "games Jan", "older", "replay 9"]
        said = await typed(capsys, *lines, "review", "dice week", address=Address("127.0.0.1", port))
    assert asked[0]["rules"] == "harbour" and asked[0]["since"] and asked[1]["name"] == "Ola"
    for line in (
        "Standings, Today, harbour.\n1. Jan: 12 games, 5 wins. Skill 87.3%, from 140 choices.",
        "Skill over time: 2026-02-25 52.0%; ",
        "1. Biggest raid: 11 coins. Raided: Jan. (2026-03-04)",
        "Rival: Jan. 12 games, won 5, lost 4.",
        "Ola wins! Dice verified.\nType moves",
        "\n1. Ola rolls",
        "9. 2026-03-04 12:00, printed rules: Ola 14, Jan 9. Ola wins!",
        "Ola wins! 2026-03-04 12:00, printed rules. Dice verified.",
        "Rolling every time would have done as well.",
        "Face 4: 121 times, 20.2%.",
    ):
        assert line in said


async def test_plain_mode_answers_in_polish_and_says_what_it_could_not_read(capsys):
    language.use("pl")
    async with server_with_a_record(standings=STANDINGS) as (port, asked):
        lines = ["powtorka 1", "starsze", "ranking jutro", "kostka portowe", "ranking DZIS pudelkowe"]
        said = await typed(capsys, *lines, address=Address("127.0.0.1", port))
    assert [question["rules"] for question in asked] == ["printed"]
    assert words.NO_SUCH_NUMBER() in said and words.NO_OLDER_GAMES() in said
    assert said.count("dziś, tydzień, miesiąc, wszystko") == 2 and "Trafność 87,3%" in said
