"""The choices that are remembered from one visit to the next: a name, a pirate and a rule set."""

from dataclasses import replace

from tesoro_client.model.intents import Intent, SetLook, SetName, SetRules
from tesoro_client.model.play_options import PlayOptions
from tesoro_client.storage.settings import Settings


def remember(intent: Intent, options: PlayOptions, settings: Settings) -> PlayOptions:
    """Save what `intent` chooses for the player themselves, and return `options` with it."""
    match intent:
        case SetName(guest=None, look=int(look), is_new=False):
            return remember(SetLook(look), options, settings)
        case SetName(name, guest=None, look=look):
            look = options.look if look is None else look
            settings.remember(name=name, look=look)
            return replace(options, name=name, look=look, unnamed=False, exact_name=False, claim=False)
        case SetLook(look, guest=None):
            settings.remember(look=look)
            return replace(options, look=look)
        case SetRules(rules):
            settings.remember(rules=rules)
            return replace(options, rules=rules)
    return options
