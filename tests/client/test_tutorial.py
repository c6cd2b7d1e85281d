"""The tutorial, on the screen and in plain lines."""

import pytest

from tesoro_client import wording as words
from tesoro_client.model.play_options import PlayOptions
from tesoro_client.plain.commands import word_for
from tesoro_client.plain.tutorial import run_tutorial
from tesoro_client.storage.settings import Settings
from tesoro_protocol import tutorial
from tesoro_words import language
from tests.support.waiting import until
from tests.support.window import window

STEPS = tutorial.steps()


def voyage(choice):
    """Each step's code and the action taken there, with this answer to the free choice."""
    code = tutorial.FIRST_STEP
    while actions := STEPS[code].actions:
        action = choice if len(actions) > 1 else next(iter(actions))
        yield code, action
        code = actions[action]


def words_on_screen(ola):
    box = ola.app.query_one("#lesson-text").region
    rows = ola.strips[box.y : box.bottom]
    return " ".join(" ".join(row.crop(box.x, box.right).text for row in rows).split())


async def reads(ola, code):
    """Wait until a step's words can be read whole."""
    await ola.sees(words.TUTORIAL())
    await until(lambda: words_on_screen(ola) == words.TUTORIAL_STEPS[code]())


@pytest.mark.parametrize(
    ("code", "size", "choice"),
    [("en", (80, 24), "stop"), ("pl", (80, 24), "roll"), ("pl", (40, 12), "stop"), ("en", (160, 50), "roll")],
)
@pytest.mark.slow
async def test_every_step_can_be_read_and_played_and_leads_to_a_game(code, size, choice):
    language.use(code)
    async with window(tutorial=True, size=size) as ola:
        for step, action in voyage(choice):
            await reads(ola, step)
            await ola.press({"roll": "r", "stop": "s", "next": "enter"}[action])
        await reads(ola, "done")
        if size >= (80, 24):
            await ola.sees(words.ROLL_KINDS["six"](), words.WHEN_TO_STOP()[:50])
        await ola.press("enter")
        await until(lambda: ola.state and ola.state.is_playing)


@pytest.mark.slow
async def test_every_step_holds_in_plain_characters_and_at_any_size():
    async with window(tutorial=True, ascii=True) as ola:
        for number, (step, _) in enumerate([*voyage("roll"), ("done", "")], 1):
            await ola.sees(f"Step {number} of")
            assert ola.text.isascii(), ola.text
            if step in ("six", "fakes", "done"):
                await ola.resize((1, 1), (200, 2), (7, 60), (80, 24))
            await ola.press("r" if step == "six" else "escape" if step == "done" else "enter")
        await ola.sees("Host a game")


@pytest.mark.slow
async def test_it_can_be_played_with_the_mouse_alone():
    async with window() as ola:
        await ola.click("Learn to play")
        for step, action in voyage("stop"):
            await reads(ola, step)
            await ola.click(f"[ {action.capitalize()} ]")
        await ola.click("Esc Home screen")
        await ola.sees("Host a game")


async def test_a_wrong_key_a_double_tap_or_enter_at_the_choice_does_nothing():
    async with window(tutorial=True) as ola:
        await reads(ola, "welcome")
        await ola.press("s", "space")
        await reads(ola, "plunder")
        await ola.pilot.press("enter", "enter")
        await ola.press("r")
        assert "Step 2 of" in ola.text
        for step, _ in list(voyage("roll"))[1:11]:
            await reads(ola, step)
            await ola.press("enter")
        await reads(ola, "six")
        await ola.press("enter", "s")
        await reads(ola, "chose_stop")


async def test_the_words_wait_for_the_move_and_a_key_that_hurries_it_skips_no_step(monkeypatch):
    monkeypatch.setattr("tesoro_client.tui.widgets.board.Board.animate_move", lambda *_: 3600.0)
    async with window(tutorial=True, animation=True) as ola:
        await reads(ola, "welcome")
        await ola.press("r")
        await ola.sees("Step 2 of")
        assert words_on_screen(ola) == ""
        await ola.press("s")
        await reads(ola, "plunder")


async def test_the_language_can_change_in_the_middle():
    async with window(tutorial=True) as ola:
        await reads(ola, "welcome")
        await ola.press("r", "m")
        await ola.click("Language")
        await ola.click("Polski")
        await ola.sees("Krok 2 z 16", "Na statku 2")


async def test_it_is_offered_first_until_the_player_has_been_somewhere():
    async with window() as ola:
        await ola.sees("► Learn to play  New to Tesoro?")
        await ola.press("enter")
        await reads(ola, "welcome")
        await ola.press("escape")
        await ola.sees("► Quick game", "Learn to play")
    assert not Settings().is_first_visit


async def test_a_first_solo_game_points_to_it_and_is_there_again_afterwards():
    async with window(place="local", solo=True) as ola:
        await ola.sees("New to Tesoro?", "Your turn!")
        commit = ola.state.commit
        await ola.press("m")
        await ola.click("  Learn to play")
        await reads(ola, "welcome")
        await ola.press("escape")
        await until(lambda: ola.state and ola.state.commit == commit)


async def test_someone_who_was_invited_is_never_held_up(lan):
    async with window(lan.port) as ola:
        await ola.sees("No tables yet")
        assert "Learn" not in ola.text


class Typist:
    def __init__(self, *lines):
        self.lines = list(lines)

    async def line(self):
        return self.lines.pop(0) if self.lines else None


@pytest.mark.parametrize("code", language.LANGUAGES)
async def test_plain_mode_tells_every_step(code, capsys):
    language.use(code)
    steps = list(voyage("roll"))
    typed = ["" if action == "next" else word_for(action) for _, action in steps]
    assert await run_tutorial(PlayOptions(name="Ola"), Typist(*typed))
    said = capsys.readouterr().out.splitlines()
    expected = [words.TUTORIAL_STEPS[step]() for step, _ in [*steps, ("done", "")]]
    assert [line for line in said if line in expected] == expected
    assert f"Ola: {words.COINS(16)}, {words.FAKES(4)}, {words.REAL(12)}." in said


@pytest.mark.parametrize(("last", "stays"), [(["SKIP "], True), (["q"], False), ([], False)])
async def test_plain_mode_answers_questions_and_nonsense_without_moving_on(last, stays, capsys):
    assert await run_tutorial(PlayOptions(), Typist("s", "dance", "\x1b[2J", "r", "board", *last)) == stays
    said = capsys.readouterr().out
    assert "Captain: 1 coin, on ship 2." in said
    assert "Step 2 of" in said and "Step 3 of" not in said and "\x1b" not in said
