"""What plain mode asks before a game: where to play, under what name, and any password."""

import asyncio
import errno
import sys
from collections.abc import Sequence
from dataclasses import replace

from tesoro_client import wording as words
from tesoro_client.model.events import SentAway
from tesoro_client.model.intents import Intent
from tesoro_client.model.play_options import PlayOptions
from tesoro_client.plain.game import PlainGame
from tesoro_client.plain.keyboard import Keyboard
from tesoro_client.plain.output import say
from tesoro_client.plain.tutorial import run_tutorial
from tesoro_client.presenters import home
from tesoro_client.presenters.intents import Play
from tesoro_client.presenters.menus import Choice, MenuItem, Question
from tesoro_client.presenters.rules import rule_choice
from tesoro_client.session.choices import remember
from tesoro_client.session.resume import past_wins, saved_games
from tesoro_client.session.session import SessionEnded
from tesoro_client.storage.settings import Settings
from tesoro_client.terminal.streams import discard_output
from tesoro_protocol.text import fold


async def _ask(keyboard: Keyboard, question: Question, unanswered: str) -> Intent:
    say(question.text)
    while True:
        line = await (keyboard.secret(f"{question.title}: ") if question.secret else keyboard.line())
        if line is None:
            raise SessionEnded(SentAway(unanswered))
        try:
            return question.answer(line)
        except ValueError as error:
            say(str(error))


def _home_question(options: PlayOptions, settings: Settings) -> Question:
    ways = home.ways_to_play(options, saved_games(options, settings))
    # The tutorial comes last even on a first visit, since a script counts on the others' numbers.
    others = home.learn_to_play(options, settings.is_first_visit), home.name_item(options)
    rules = rule_choice(options.rules, options.look)
    listed = [*ways, *others, home.past_games(options, past_wins()), home.voyage_item(options), *rules.items]
    items = {str(n): item for n, item in enumerate(listed, 1)}
    lines = []
    for number, item in items.items():
        line = f"{number}. {item.label}{' ' if item.id == 'name' else ': '}{item.detail}"
        lines.append(f"{line}. {words.RULES_IN_USE()}" if item.id == rules.chosen else line)

    def answer(typed: str) -> Intent:
        item = items.get(typed.strip())
        return item.intent if item and item.intent else home.dial(options, typed)

    return Question("", "\n".join([*lines, words.PROMPT_HOME()]), answer)


def _from_list(choice: Choice) -> Question:
    """A part of a name lists those that have it."""

    def numbered(items: Sequence[MenuItem]) -> list[str]:
        return [f"{number}. {item.label}" for number, item in enumerate(choice.items, 1) if item in items]

    def answer(typed: str) -> Intent:
        for number, item in enumerate(choice.items, 1):
            if item.intent and fold(typed.strip()) in (fold(str(number)), fold(item.label)):
                return item.intent
        found = numbered(choice.narrowed(typed)) if typed.strip() else []
        raise ValueError("\n".join([*found, f"{words.PICK_NAME()} {words.PROMPT_PICK()}"]))

    return Question("", "\n".join([*numbered(choice.items), choice.text, words.PROMPT_PICK()]), answer)


async def _run(options: PlayOptions, settings: Settings) -> None:
    keyboard = Keyboard()
    while True:
        unanswered = words.INPUT_ENDED()
        if options.tutorial:
            settings.end_first_visit()
            options = replace(options, tutorial=False, needs_name=not keyboard.is_script)
            stays = await run_tutorial(options, keyboard)
            if not stays or (keyboard.is_script and not options.has_destination):
                return None
        if not options.has_destination:
            question = _home_question(options, settings)
        elif (named := home.named(options)) is None:
            question = home.name_question(options)
        else:
            if settings.is_first_visit and options.solo and not keyboard.is_script:
                say(words.TUTORIAL_BY_FLAG())
            settings.end_first_visit()
            try:
                return await PlainGame(named, settings, keyboard).play()
            except SessionEnded as ended:
                next_step = home.after_refusal(options, ended.reason)
                if isinstance(next_step, Play):
                    options = next_step.options
                    continue
                if isinstance(next_step, Choice) and next_step.searchable:
                    next_step = _from_list(next_step)
                elif (
                    isinstance(next_step, Choice) and ended.reason.code == "locked" and not keyboard.is_script
                ):
                    asking = [item for item in next_step.items if item.id == "claim"]
                    next_step = _from_list(replace(next_step, items=asking))
                if not isinstance(next_step, Question):
                    raise
                question, unanswered = next_step, str(ended)
        intent: Intent = question
        while isinstance(intent, Question):
            intent = await _ask(keyboard, intent, unanswered)
            intent = _from_list(intent) if isinstance(intent, Choice) else intent
        options = intent.options if isinstance(intent, Play) else remember(intent, options, settings)


def run(options: PlayOptions, settings: Settings) -> int:
    """Play until the player quits or the input ends, and return the exit status."""
    settings.complaints.deliver_to(say)
    try:
        asyncio.run(_run(options, settings))
    except SessionEnded as ended:
        print(f"tesoro-client: {ended}", file=sys.stderr)
        return 1
    except OSError as error:
        if error.errno not in (errno.EPIPE, errno.EIO, errno.ENXIO):
            raise
        discard_output()  # The pipe or the terminal has gone. Python would complain again as it exits.
    except KeyboardInterrupt:
        return 130
    return 0
