"""Decides who a `hello` is from, whether they may come in, and under which name."""

import hashlib
from typing import NamedTuple

from msgspec.structs import replace

from tesoro_protocol.commands import Hello
from tesoro_protocol.errors import Refusal
from tesoro_protocol.text import tidy_name
from tesoro_server.core import chance, naming
from tesoro_server.core.player import Player
from tesoro_server.core.registry import Registry


class Arrival(NamedTuple):
    player: Player
    """As they are to be from now on, but still with their earlier connection, if any."""
    token: str
    resumed: bool


def hashed(token: str) -> bytes:
    return hashlib.sha256(token.encode()).digest()


def admit(registry: Registry, hello: Hello, entropy: chance.Entropy) -> Arrival:
    """Raises Refusal. A password or a key in `hello` has been checked before it gets here."""
    has_key, locked = hello.desk is not None, registry.settings.locked
    role = "screen" if hello.screen else "desk" if has_key else "player"
    known = registry.by_token.get(hashed(hello.token)) if hello.token else None
    if known and known.removed and not has_key:
        raise Refusal("removed")
    if known and (known.removed or (known.role == "screen") != (role == "screen")):
        known = None  # A screen never takes over a player's seat, nor the desk a removal.
    offered = {player.name: player for player in registry.offered.values()} if role == "player" else {}
    taken_up = None if known else offered.get(naming.among(tuple(offered), hello.name) or "")
    if locked and not (known or has_key or taken_up):
        raise Refusal("locked", names=tuple(offered) or None)

    if taken_up:
        name, listed = taken_up.name, taken_up.listed
    elif role == "player":
        name, listed = _name_of_player(registry, known, hello.name, entropy, () if known else tuple(offered))
    elif known and naming.holds_name(known, registry.tournament_is_on):
        name, listed = known.name, known.listed
    else:
        name, listed = tidy_name(hello.name) or role.title(), False

    before = known or taken_up
    has_a_place = before is not None and (
        before.code is not None or before.link is not None or before.entered
    )
    if not (has_a_place or has_key) and len(registry.by_link) >= registry.policy.max_connections:
        raise Refusal("server_full")

    token = hello.token if known and hello.token else entropy(16).hex()
    player = replace(
        before or Player(chance.new_id(entropy), b"", name),
        token_hash=hashed(token),
        name=name,
        program=bool(hello.bot),
        role=role,
        listed=listed,
        admitted=locked,
        offered=False,
    )
    return Arrival(player, token, known is not None)


def _name_of_player(
    registry: Registry, known: Player | None, given: str, entropy: chance.Entropy, offered: tuple[str, ...]
) -> tuple[str, bool]:
    """The name, and whether it is from the class list."""
    settings = registry.settings
    if known and (known.named or (known.entered and registry.tournament_is_on)):
        return known.name, known.listed
    if settings.name_mode == "list":
        if known and naming.holds_name(known, registry.tournament_is_on):
            return known.name, known.listed or naming.among(settings.class_list, known.name) is not None
        return naming.pick(registry, given, known.id if known else None, offered), True
    if settings.name_mode == "made_up":
        if known and naming.is_made_up(known.name, settings.language):
            return known.name, False
        used = {player.name for player in registry.players.values()}
        if given in naming.made_up_names(settings.language) and given not in used:
            return given, False
        return next(naming.unused_made_up(settings.language, used, chance.lots(entropy))), False
    return naming.valid_name(given), False
