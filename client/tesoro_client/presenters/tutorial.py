"""One step of the tutorial. It needs no server: the script has every position."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from msgspec import structs

from tesoro_client import wording as words
from tesoro_client.model import looks
from tesoro_client.model.play_options import LOCAL, PlayOptions
from tesoro_client.presenters.game.playing import GameInPlay, PlayerRow, imagined_game
from tesoro_client.presenters.intents import Play, ShowTutorialStep
from tesoro_client.presenters.menus import MenuItem
from tesoro_client.presenters.rules import HowToPlay, how_to_play
from tesoro_protocol import tutorial
from tesoro_protocol.rules import Event, Game
from tesoro_protocol.state import Result


class TutorialStep(NamedTuple):
    code: str
    progress: str
    text: str
    position: Game
    event: Event | None
    """The move to show before the text."""
    players: Sequence[PlayerRow]
    in_play: GameInPlay | None
    """What a real game would show at this position. None once the chest is empty."""
    result: Result | None
    """On the step that turns the coins."""
    summary: HowToPlay | None
    """On the last step."""
    actions: Mapping[str, MenuItem]
    """Those of `roll`, `stop` and `next` that are allowed."""
    skip: MenuItem


def tutorial_step(options: PlayOptions, code: str = tutorial.FIRST_STEP) -> TutorialStep:
    """Afterwards the player goes where `options` lead, or else to a quick game or the home screen."""
    steps, onward = tutorial.steps(), replace(options, tutorial=False)
    step, last = steps[code], max(each.number for each in steps.values())
    names = options.name or words.CAPTAIN(), words.TUTORIAL_RIVAL()
    labels = {"roll": words.ROLL(), "stop": words.STOP(), "next": words.NEXT()}
    actions = {key: MenuItem(key, labels[key], ShowTutorialStep(to)) for key, to in step.actions.items()}
    skip, pirates = words.SKIP_TUTORIAL(), looks.around(options.look, tutorial.LEARNER, len(names))
    if not actions and onward.has_destination:
        actions = {"next": MenuItem("next", words.TO_THE_GAME(), Play(replace(onward, needs_name=True)))}
    elif not actions:
        quick_game = replace(onward.to(place=LOCAL), solo=True, needs_name=True)
        actions, skip = {"next": MenuItem("next", words.QUICK_GAME(), Play(quick_game))}, words.HOME_SCREEN()
    return TutorialStep(
        code=code,
        progress=words.TUTORIAL_PROGRESS(step=step.number, steps=last),
        text=words.TUTORIAL_STEPS[code](),
        position=step.game,
        event=step.event,
        players=[PlayerRow(names[0], pirates[0], words.ROLE_YOU()), PlayerRow(names[1], pirates[1])],
        in_play=None if step.game.is_over else imagined_game(options, step.game, names, tutorial.LEARNER),
        result=structs.replace(tutorial.result(names), looks=pirates)
        if code == tutorial.FAKES_STEP
        else None,
        summary=None if step.actions else how_to_play(step.game.rules),
        actions=actions,
        skip=MenuItem("skip", skip, Play(onward)),
    )
