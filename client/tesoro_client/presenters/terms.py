"""Names for things, and numbers with their units."""

from collections.abc import Sequence

from tesoro_client import wording as words
from tesoro_protocol.puzzles import ISLANDS, RIGHT_FOR_STARS
from tesoro_protocol.rules import Game
from tesoro_protocol.state import Seat, TableState
from tesoro_words import language
from tesoro_words.language import Sentence

STARS_ON_ISLAND = len(RIGHT_FOR_STARS) + 1


def decimal(number: float, sign: str = "") -> str:
    return language.number(round(number, 1) + 0.0, f"{sign}.1f")


def percent(chance: float) -> str:
    return language.percent(max(0.0, chance))


def listed(names: Sequence[str], joined_by: Sentence = words.AND) -> str:
    return joined_by(others=", ".join(names[:-1]), last=names[-1]) if len(names) > 1 else "".join(names)


def name_at(names: Sequence[str], seat: int | None) -> str:
    return names[seat] if seat is not None and 0 <= seat < len(names) else "?"


def marking_leavers(names: Sequence[str], left: Sequence[int]) -> list[str]:
    return [words.NAMED_LEFT(name=name) if seat in left else name for seat, name in enumerate(names)]


def marked(name: str, program: bool, removed: bool = False) -> str:
    """A name in any standings."""
    return words.NAMED_REMOVED(name=name) if removed else words.NAMED_PROGRAM(name=name) if program else name


def points(count: float) -> str:
    return str(round(count)) if count == round(count) else decimal(count)


def stars_earned(stars: int) -> str:
    return words.STARS_EARNED(stars=stars, most=STARS_ON_ISLAND * len(ISLANDS))


def rule_set(rules: str) -> str:
    return words.RULE_SETS[rules]() if rules in words.RULE_SETS else rules


def short_rule_set(rules: str) -> str:
    return words.RULE_SETS_SHORT[rules]() if rules in words.RULE_SETS_SHORT else rules


def bot(level: str) -> str:
    return words.BOTS.get(level, words.ROLE_BOT)()


def role(seat: Seat, my_seats: Sequence[int], number: int) -> str:
    """A word on who sits at seat `number`, or nothing for another player who is present."""
    if seat.bot:
        return bot(seat.bot)
    if seat.away:
        return words.ROLE_AWAY()
    if seat.program:
        return words.ROLE_PROGRAM()
    return "" if number not in my_seats else words.ROLE_YOU() if len(my_seats) == 1 else words.ROLE_HERE()


def time_limit(seconds: float) -> str:
    if seconds >= 120 and not seconds % 60:
        return words.MINUTES(count=round(seconds / 60))
    return words.SECONDS(count=round(seconds)) if seconds else words.NO_LIMIT()


def option(table: TableState, name: str) -> str:
    """A table's option, as its label and its value."""
    value = getattr(table, name)
    if isinstance(value, str):
        text = short_rule_set(value)
    elif isinstance(value, bool):
        text = words.ON() if value else words.OFF()
    else:
        text = time_limit(value)
    return f"{words.OPTIONS[name]()}: {text}"


def position(game: Game) -> list[str]:
    """As the player on turn sees it: a line for the board, and one for the players in their order."""
    ships = ", ".join(map(str, game.loot)) or words.NO_SHIPS()
    players = []
    for offset in range(len(game.gold)):
        seat = (game.turn + offset) % len(game.gold)
        place = words.ON_SHIP(ship=game.pirates[seat]) if game.pirates[seat] else words.ASHORE()
        sentence = words.RIVAL_PIRATE if offset else words.YOUR_PIRATE
        players.append(sentence(coins=words.COINS(game.gold[seat]), place=place))
    return [words.CHEST_AND_SHIPS(coins=words.COINS(game.chest), ships=ships), " ".join(players)]
