"""Which names a person may have, when the desk has them made up or picked from a class list."""

from collections.abc import Iterator
from functools import lru_cache

from tesoro_protocol.errors import Refusal
from tesoro_protocol.record_messages import FORGOTTEN
from tesoro_protocol.text import tidy_name
from tesoro_server.core.player import Player
from tesoro_server.core.registry import Registry
from tesoro_server.lookalikes import are_alike, name_keys
from tesoro_words.server import MADE_UP_NAMES


def valid_name(text: str) -> str:
    name = tidy_name(text)
    if name is None:
        raise Refusal("bad_name")
    return name


def name_from_desk(text: str) -> str:
    """The name that the desk renames or merges someone to. Raises Refusal."""
    if (name := valid_name(text)) == FORGOTTEN:
        raise Refusal("bad_name", f"{FORGOTTEN} stands for a forgotten name. Choose another.")
    return name


@lru_cache(maxsize=16)
def made_up_names(language: str) -> tuple[str, ...]:
    groups = (line.split("+") for line in MADE_UP_NAMES.in_language(language).splitlines())
    return tuple(
        f"{one} {other}" for firsts, seconds in groups for one in firsts.split() for other in seconds.split()
    )


def is_made_up(name: str, language: str) -> bool:
    return name.rstrip("0123456789").rstrip() in made_up_names(language)


def unused_made_up(language: str, used: set[str], lots: Iterator[int]) -> Iterator[str]:
    """Made-up names that are not among `used`, in random order. Once they run out, they get numbers."""
    names, number = made_up_names(language), 1
    while True:
        free = [name for base in names if (name := f"{base} {number}".removesuffix(" 1")) not in used]
        while free:
            yield free.pop(next(lots) % len(free))
        number += 1


def is_present(player: Player) -> bool:
    """Whether the desk shows this person."""
    return player.role == "player" and (
        player.link is not None or player.code is not None or player.matters_to_the_desk
    )


def is_fixed(registry: Registry, player: Player) -> bool:
    """Whether the player's name comes from the desk, its class list or an entry."""
    return player.listed or player.named or (player.entered and registry.tournament_is_on)


def holders(registry: Registry) -> list[Player]:
    """Those whose names nobody else may pick from the class list."""
    players = registry.players.values()
    return [p for p in players if p.role == "player" and (p.code is not None or is_fixed(registry, p))]


def untaken(registry: Registry, by_others_than: str | None = None) -> tuple[str, ...]:
    """The names on the class list that nobody has."""
    if registry.settings.name_mode != "list":
        return registry.settings.class_list
    taken = {
        key for player in holders(registry) if player.id != by_others_than for key in name_keys(player.name)
    }
    return tuple(name for name in registry.settings.class_list if taken.isdisjoint(name_keys(name)))


def among(names: tuple[str, ...], text: str) -> str | None:
    """The one of `names` that someone means by `text`, if any."""
    given = tidy_name(text)
    return given and next((name for name in names if are_alike(name, given)), None)


def pick(registry: Registry, text: str, player_id: str | None, also_offer: tuple[str, ...] = ()) -> str:
    """The name on the class list that `text` asks for. Raises Refusal."""
    free = untaken(registry, player_id)
    if name := among(free, text):
        return name
    raise not_on_the_list(registry, free + also_offer)


def is_competing(registry: Registry, player: Player) -> bool:
    tournament = registry.tournament
    return player.entered and tournament is not None and tournament.phase in ("playing", "between")


def chosen_name(registry: Registry, player: Player, text: str) -> tuple[str, bool]:
    """The name that a player's `set_name` gives, and whether it is from the class list. Raises Refusal."""
    mode = registry.settings.name_mode if player.role == "player" else "free"
    has_none = player.forgotten or player.who.unnamed
    if player.named or mode == "made_up" or (is_competing(registry, player) and not has_none):
        raise Refusal("name_fixed")
    return (pick(registry, text, player.id), True) if mode == "list" else (valid_name(text), player.listed)


def not_on_the_list(registry: Registry, free: tuple[str, ...]) -> Refusal:
    advice = "Pick a name from the class list that nobody has taken. Whoever runs the server can help."
    taken = tuple(name for name in registry.settings.class_list if name not in free)
    return Refusal("bad_name", advice, names=free, taken=taken or None)
