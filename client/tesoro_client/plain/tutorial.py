"""The tutorial in plain lines."""

from tesoro_client import wording as words
from tesoro_client.model.play_options import PlayOptions
from tesoro_client.plain import commands, describe
from tesoro_client.plain.keyboard import Keyboard
from tesoro_client.plain.output import say
from tesoro_client.presenters.intents import ShowTutorialStep
from tesoro_client.presenters.tutorial import TutorialStep, tutorial_step


async def run_tutorial(options: PlayOptions, keyboard: Keyboard) -> bool:
    """True once it is finished or skipped, and False if the player quits or the input ends."""
    step = tutorial_step(options)
    say([words.TUTORIAL_COMMANDS(), words.TUTORIAL_SCENE()])
    while True:
        _tell(step)
        if step.summary:
            return True
        action = await _read_action(step, keyboard)
        if action not in step.actions:
            return action == "skip"
        intent = step.actions[action].intent
        if isinstance(intent, ShowTutorialStep):
            step = tutorial_step(options, intent.code)


def _tell(step: TutorialStep) -> None:
    say(["", f"{step.progress}."])
    if step.result:
        say(describe.tallies(step.result))
    if step.summary:
        say([*describe.summary(step.summary), words.WHEN_TO_STOP()])
    say(step.text)


async def _read_action(step: TutorialStep, keyboard: Keyboard) -> str:
    """One of the step's actions, `skip` or `quit`."""
    while True:
        say(words.TUTORIAL_PROMPTS["_or_".join(step.actions)]())
        line = await keyboard.line()
        if line is None:
            return "quit"
        if not line.strip() and len(step.actions) == 1:
            return next(iter(step.actions))
        if commands.means(line, words.SKIP_WORD):
            return "skip"
        try:
            name, _ = commands.parse(line)
        except ValueError:
            name = "help"
        if name in (*step.actions, "quit"):
            return name
        if name == "board":
            say(describe.position(step.position, step.players))
        elif name not in ("roll", "stop") and line.strip():
            say(words.TUTORIAL_COMMANDS())
