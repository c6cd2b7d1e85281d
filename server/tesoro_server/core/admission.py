"""Decides who a `hello` is from, whether they may come in, and under which name."""

import hashlib
from typing import NamedTuple

from msgspec.structs import replace

from tesoro_protocol.commands import Hello
from tesoro_protocol.errors import Refusal
from tesoro_protocol.record_messages import FORGOTTEN
from tesoro_protocol.text import tidy_name
from tesoro_server.core import chance, naming
from tesoro_server.core.player import Player
from tesoro_server.core.registry import Registry
from tesoro_server.identity import goes_by, new_identity

MAX_REQUESTS = 250
SCREEN_NAME = "Screen"


class Arrival(NamedTuple):
    player: Player
    """Updated from the hello, except that `link` and `who` are still the old ones."""
    token: str
    resumed: bool
    name: str | None
    """The name that they are to take, if it is another."""
    unnamed: bool


def hashed(token: str) -> bytes:
    return hashlib.sha256(token.encode()).digest()


def admit(registry: Registry, hello: Hello, entropy: chance.Entropy) -> Arrival:
    """Raises Refusal. A password or a key in `hello` has been checked before it gets here."""
    has_key, locked = hello.desk is not None, registry.settings.locked
    role = "screen" if hello.screen else "desk" if has_key else "player"
    known = registry.by_token.get(hashed(hello.token)) if hello.token else None
    if known and known.removed and not has_key:
        raise Refusal("removed")
    if known and (known.removed or known.request or (known.role == "screen") != (role == "screen")):
        known = None  # The token is ignored, so that a screen gets no seat and the desk is not removed.
    offered = {player.name: player for player in registry.offered.values()} if role == "player" else {}
    taken_up = None if known else offered.get(naming.among(tuple(offered), hello.name) or "")
    before, request = known or taken_up, None

    try:
        if locked and not (before or has_key):
            raise Refusal("locked", names=tuple(offered) or None)
        if role == "player" and not taken_up:
            name, listed = _name_of_player(registry, known, hello, entropy, () if known else tuple(offered))
        elif before and role != "screen" and (taken_up or before.code or naming.is_fixed(registry, before)):
            name, listed = None, before.listed
        else:
            name, listed = SCREEN_NAME if role == "screen" else tidy_name(hello.name) or "Desk", False
    except Refusal:
        request = _request(registry, hello.name, entropy) if hello.claim and role == "player" else None
        if request is None:
            raise
        role, before, known, name, listed = "asking", None, None, FORGOTTEN, False

    has_a_place = before is not None and (
        before.code is not None or before.link is not None or before.entered
    )
    if not (has_a_place or has_key) and len(registry.by_link) >= registry.policy.max_connections:
        raise Refusal("server_full")

    token = hello.token if known and hello.token else entropy(16).hex()
    unnamed = bool(hello.unnamed) and registry.settings.name_mode == "free"
    if before is None:
        player_id = chance.new_id(entropy)
        before, name = Player(player_id, b"", new_identity(player_id, name or "", unnamed)), None
    player = replace(
        before,
        token_hash=hashed(token),
        program=bool(hello.bot),
        role=role,
        look=before.look if hello.look is None else hello.look,
        request=request,
        listed=listed,
        admitted=locked and not request,
        offered=False,
    )
    return Arrival(player, token, known is not None, name, unnamed)


def _request(registry: Registry, name: str, entropy: chance.Entropy) -> tuple[str, int] | None:
    """The id of the player whose place this name asks for, and the number to show on the asking screen."""
    present = {player.name: player for player in registry.players.values() if naming.is_present(player)}
    wanted = naming.among(tuple(present), name)
    taken = [player.request[1] for player in registry.onlookers.values() if player.request]
    if not wanted or len(taken) >= MAX_REQUESTS:
        return None
    return present[wanted].id, chance.claim_number(entropy, taken)


def _name_of_player(
    registry: Registry, known: Player | None, hello: Hello, entropy: chance.Entropy, offered: tuple[str, ...]
) -> tuple[str | None, bool]:
    """The name, or None to keep the one that they have; and whether it is from the class list."""
    settings, given = registry.settings, hello.name
    gives_first_name = known and known.who.unnamed and not hello.unnamed and settings.name_mode == "free"
    if known and not gives_first_name:
        is_listed = settings.name_mode == "list" and naming.among(settings.class_list, known.name) is not None
        if known.code is not None or naming.is_fixed(registry, known):
            return None, known.listed or is_listed
    if settings.name_mode == "list":
        return naming.pick(registry, given, known.id if known else None, offered), True
    if settings.name_mode == "made_up":
        if known and naming.is_made_up(known.name, settings.language):
            return None, False
        used = {player.name for player in registry.players.values()}
        if given in naming.made_up_names(settings.language) and given not in used:
            return given, False
        return next(naming.unused_made_up(settings.language, used, chance.lots(entropy))), False
    if known and known.forgotten:
        return None, False
    name = naming.valid_name(given)
    is_same = known and goes_by(known.who, name) and known.who.unnamed == bool(hello.unnamed)
    return None if is_same else name, False
