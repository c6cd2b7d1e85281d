"""Sentences about a game: its moves, what might happen next, its end, and its rules."""

from collections.abc import Sequence

from tesoro_client.i18n import _, ngettext
from tesoro_client.witness import Verdict
from tesoro_client.words import terms
from tesoro_protocol import rules
from tesoro_protocol.rules import Event, Game
from tesoro_protocol.state import Odds, Result


def move(event: Event, names: Sequence[str], rule_set: str) -> str:
    text = {
        "share": _("{name} rolls 6: a coin for everyone!"),
        "raid": _("{name} rolls {die} and raids! {victim} loses {coins}."),
        "ashore": _("{name} rolls {die} and goes ashore."),
        "plunder": _("{name} rolls {die} and takes that ship's gold."),
        "stock": _("{name} rolls {die}: that ship gets a coin."),
        "pay": _("{name} rolls {die} and pays a coin to that ship."),
        "idle": _("{name} rolls {die} and has no coin to pay."),
        "stop": _("{name} stops and sails ashore.") if rule_set == "harbour" else _("{name} stops."),
    }[event.kind]
    if event.kind == "raid" and not event.coins:
        text = _("{name} rolls {die} and raids, but {victim} has no gold.")
    name = terms.name_at(names, event.seat)
    return text.format(
        name=_("{name} (stand-in)").format(name=name) if event.auto else name,
        die=event.die,
        victim=terms.name_at(names, event.victim),
        coins=terms.coins(event.coins or 0),
    )


def prospect(game: Game, names: Sequence[str], die: int) -> tuple[str, int]:
    """What this face would do for the player on turn, and how many coins they would gain by it."""
    after, event = rules.roll(game, die)
    text = {
        "share": _("a coin for everyone") if game.chest >= len(names) else _("share the last coins"),
        "raid": _("raid {victim}, {coins}"),
        "ashore": _("go ashore"),
        "plunder": _("board and take 1 coin"),
        "stock": _("a coin goes to the ship"),
        "pay": _("pay 1 coin"),
        "idle": _("nothing happens"),
    }[event.kind]
    text = text.format(victim=terms.name_at(names, event.victim), coins=terms.coins(event.coins or 0))
    if after.is_over:
        text = _("{outcome}; game ends").format(outcome=text)
    return text, after.gold[game.turn] - game.gold[game.turn]


def exposure(game: Game, seat: int) -> tuple[str, bool]:
    """Whether this player's own gold can be raided, in words and as a fact."""
    gold, ship = game.gold[seat], game.pirates[seat]
    if not gold:
        return _("You have no gold to lose."), False
    if not ship:
        return _("Your gold is safe ashore."), False
    text = ngettext(
        "Your {count} coin is exposed on ship {ship}.", "Your {count} coins are exposed on ship {ship}.", gold
    )
    return text.format(count=gold, ship=ship), True


def worth(odds: Odds | None) -> str:
    if odds is None or odds.roll is None or odds.stop is None:
        return ""
    text = _("Chance to win: {roll} if you roll, {stop} if you stop.")
    return text.format(roll=terms.percent(odds.roll), stop=terms.percent(odds.stop))


def winners(result: Result) -> str:
    names = terms.listed([result.names[seat] for seat in result.winners])
    text = _("{name} wins!") if len(result.winners) == 1 else _("{name} share the win!")
    return text.format(name=names)


def tally(gold: int, skulls: int, real: int) -> str:
    return f"{terms.coins(gold)}, {terms.fakes(skulls)}, {terms.real_gold(real)}"


def left_on_ships(result: Result) -> str:
    """Accounts for the coins that nobody has. It is empty or ends in a space."""
    coins, fakes = rules.COINS - sum(result.gold), rules.FAKES - sum(result.skulls)
    text = _("Left on ships: {coins}, {fakes}.").format(coins=terms.coins(coins), fakes=terms.fakes(fakes))
    return f"{text} " if coins > 0 and fakes >= 0 else ""


def verdict(found: Verdict) -> str:
    if not found.is_warning:
        checked = found is Verdict.VERIFIED
        return (
            _("Dice verified.")
            if checked
            else _("The dice were not checked: too little of the game was seen.")
        )
    fault = {
        Verdict.WRONG_SEED: _("the dice are not the ones promised at the start"),
        Verdict.WRONG_DICE: _("a roll was changed"),
        Verdict.WRONG_MOVES: _("a move broke the rules"),
        Verdict.WRONG_RESULT: _("the coins were counted wrongly"),
    }[found]
    return _("Warning: {fault}. This server cheats or is broken.").format(fault=fault)


def stopping(rule_set: str) -> str:
    if rule_set == "harbour":
        return _("Stopping sails your pirate ashore, where your gold is safe.")
    return _("Stopping moves nothing: a pirate at sea can still be raided.")


def how_to_play() -> tuple[str, list[tuple[str, str]], str]:
    """The aim, what each kind of roll does, and the choice."""
    aim = _(
        "Roll the die and gather gold. When the chest is empty the coins are turned over: "
        "six of the 30 are fakes, and the most real gold wins."
    )
    rolls = [
        (_("A six"), _("Everyone takes a coin from the chest.")),
        (_("A ship with gold"), _("Board it and take the coin.")),
        (_("A rival's ship"), _("Raid! Take all their coins; they go ashore.")),
        (_("Your own ship"), _("Go ashore, where nobody can raid you.")),
        (
            _("An empty ship"),
            _("It gets a coin: from the chest if you are ashore, or from you if you are at sea."),
        ),
    ]
    return aim, rolls, _("If you won gold, roll again or stop. Otherwise your turn is over.")
