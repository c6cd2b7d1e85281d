"""The menu that every screen has: the screen's own items, the player's settings, and the ways out."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from tesoro_client import wording as words
from tesoro_client.model.intents import Intent
from tesoro_client.model.play_options import PlayOptions
from tesoro_client.presenters import home
from tesoro_client.presenters.intents import ChangeSetting, GoHome, PauseFirst, Quit
from tesoro_client.presenters.menus import GAP, Choice, MenuItem, confirmation
from tesoro_client.presenters.status import Leaving

SWITCHES = {
    "light": words.LIGHT_THEME,
    "animation": words.ANIMATION,
    "bell": words.BELL,
    "ascii": words.ASCII_ONLY,
}


def ask_before_leaving(title: str, intent: Intent, leaving: Leaving) -> Intent:
    """`intent`, or a question first if there is something to know."""
    if not leaving.text:
        return intent
    choice = confirmation(
        title, leaving.text, words.GO_UNPAUSED() if leaving.can_pause else words.YES_GO(), intent, safe=True
    )
    pause = MenuItem("pause", words.PAUSE_AND_GO(), PauseFirst(intent))
    return replace(choice, items=[pause, *choice.items]) if leaving.can_pause else choice


def main_menu(
    own: Sequence[MenuItem], options: PlayOptions, switches: Mapping[str, bool], leaving: Leaving
) -> Choice:
    items = [item for item in own if item.intent]
    items += [home.desk_item()] if options.is_hosted and not options.tutorial else []
    items += [GAP] if items else []
    items.append(home.language_item())
    for key, label in SWITCHES.items():
        value = words.ON() if switches[key] else words.OFF()
        items.append(MenuItem(key, f"{label()}: {value}", ChangeSetting(key, not switches[key])))
    if options.is_local and not options.tutorial:  # Elsewhere it would keep other people waiting.
        items.append(home.learn_to_play(options)._replace(detail=None))
    if options.has_destination or options.tutorial:
        items += [
            GAP,
            MenuItem("home", words.HOME_SCREEN(), ask_before_leaving(words.HOME_SCREEN(), GoHome(), leaving)),
        ]
    else:
        items += [home.rename_item(options), GAP]
    return Choice(
        words.MENU(),
        [*items, MenuItem("quit", words.QUIT(), ask_before_leaving(words.QUIT(), Quit(), leaving))],
    )
