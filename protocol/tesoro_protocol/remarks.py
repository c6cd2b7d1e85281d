"""What is said about a game, as codes. Each client turns a code into a sentence in the player's language."""

from msgspec import Struct

from tesoro_protocol import rules
from tesoro_protocol.rules import ASHORE, Event, Game, rules_of


class Remark(Struct, frozen=True, omit_defaults=True):
    """One sentence. Only the fields that the sentence uses are set."""

    code: str
    seat: int | None = None
    victim: int | None = None
    coins: int | None = None
    ship: int | None = None
    faces: tuple[int, ...] = ()
    """Faces of the die."""
    wins: int | None = None
    """How many faces win gold."""
    costs: int | None = None
    """How many faces cost a coin."""
    move: int | None = None
    """An index into a record's moves."""
    auto: bool = False
    """A stand-in moved for `seat`."""


def about_move(event: Event, rule_set: str, ended_game: bool = False) -> list[Remark]:
    """What a move did, then why the turn ended if the player did not choose to end it."""
    code = event.kind
    if code == "stop":
        code = "harbour_stop" if rules_of(rule_set).stopping_sails_ashore else "stop"
        return [Remark(code, event.seat, auto=event.auto)]
    if code == "raid" and not event.coins:
        code = "empty_raid"
    elif code == "share" and ended_game:
        code = "last_share"
    faces = (event.die,) if event.die else ()
    move = Remark(code, event.seat, event.victim, event.coins or None, faces=faces, auto=event.auto)
    return [move] if ended_game or code in ("share", "plunder", "raid") else [move, Remark("turn_ends")]


def after_face(game: Game, face: int) -> str:
    """What follows if the player on turn rolls this face: `choice`, `turn_ends` or `game_ends`."""
    after, _ = rules.roll(game, face)
    return "game_ends" if after.is_over else "choice" if after.may_stop else "turn_ends"


def about_stopping(game: Game) -> Remark:
    """What stopping would do for the player on turn, under this game's rules."""
    ship = game.pirates[game.turn]
    if ship == ASHORE:
        return Remark("stay_ashore")
    if rules_of(game.rules).stopping_sails_ashore:
        return Remark("sail_ashore")
    return Remark("stay_at_sea", ship=ship)
