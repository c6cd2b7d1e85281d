"""The typed commands: their words in each language, and the intents that they stand for."""

from collections.abc import Mapping
from typing import TypeVar

from tesoro_client import wording as words
from tesoro_client.model.arrival import quick_game
from tesoro_client.model.intents import AddGuest, Intent, LeaveAlone, Rematch, Send, SendAll, SetLook, SetName
from tesoro_client.model.looks import LOOKS
from tesoro_client.model.state import SessionState
from tesoro_client.presenters import terms
from tesoro_client.presenters.status import Banner
from tesoro_client.presenters.table.menu import TableMenu, configure
from tesoro_client.presenters.table.session_status import banner, claim_banner
from tesoro_client.presenters.typed import for_matching, parse_chat, parse_code, parse_name, parse_seconds
from tesoro_client.terminal.layouts import on_latin_layout
from tesoro_protocol import commands as c
from tesoro_protocol.desk_commands import Withdraw
from tesoro_protocol.options import OPTIONS, Option
from tesoro_protocol.rules import RULE_SETS
from tesoro_protocol.state import TableState
from tesoro_protocol.text import fold, printable
from tesoro_words.language import Sentence

T = TypeVar("T")

_SHORTCUTS = {
    "r": "roll",
    "s": "stop",
    "b": "board",
    "q": "quit",
    "?": "help",
    "exit": "quit",
    "rematch": "start",
}


def _by_keys(word: str) -> str | None:
    """The command that the same keys give on a Latin layout. A held key counts once."""
    keys = "".join(map(on_latin_layout, word[0] if len(set(word)) == 1 else word))
    return keys if keys in words.COMMAND_HELP else _SHORTCUTS.get(keys)


def means(typed: str, word: Sentence) -> bool:
    """English always works, in its American spelling too."""
    return for_matching(typed) in (
        for_matching(word()),
        for_matching(word.english),
        word.english.replace("our", "or"),
    )


def help_for(command: str) -> str:
    rule_sets = terms.listed([terms.short_rule_set(name) for name in RULE_SETS], words.OR)
    return words.COMMAND_HELP[command](rule_sets=rule_sets)


def word_for(command: str) -> str:
    """What is typed for it in the player's language."""
    return help_for(command).split()[0].rstrip(",:")


def parse(line: str) -> tuple[str, str]:
    """A line's command, by its English word, and the rest of the line."""
    typed, rest = [*line.split(maxsplit=1), "", ""][:2]
    known = (
        name
        for name in words.COMMAND_HELP
        if for_matching(typed) in (for_matching(word_for(name)), for_matching(name))
    )
    if name := next(known, _SHORTCUTS.get(for_matching(typed)) or _by_keys(typed)):
        return name, rest.strip()
    raise ValueError(words.NOT_A_COMMAND(typed=printable(typed, 40)))


def is_yes(typed: str) -> bool:
    return means(typed, words.YES) or for_matching(typed) in ("y", for_matching(words.YES())[0])


def pick(typed: str, choices: Mapping[T, Sentence]) -> T:
    for value, word in choices.items():
        if means(typed, word):
            return value
    raise ValueError(words.CHOOSE_ONE_OF(words=", ".join(word() for word in choices.values())))


def _value_of(option: Option, typed: str) -> object:
    if option.most is not None:
        return parse_seconds(typed, option.most)
    if option.choices:
        return pick(typed, {name: words.RULE_SETS_SHORT[str(name)] for name in option.choices})
    if means(typed, words.YES) or means(typed, words.NO):
        return is_yes(typed)
    return pick(typed, {True: words.ON, False: words.OFF})


def _person(typed: str, table: TableState | None) -> str:
    for person in table.seats + table.watchers if table else ():
        if fold(person.name) == fold(typed.strip()):
            return person.id
    raise ValueError(words.NOBODY_CALLED(typed=printable(typed, 40)))


def _guest(typed: str, state: SessionState) -> int | None:
    """The number of the guest of that name, or None for the player."""
    person = _person(typed, state.table)
    if (guest := state.guests.number_of(person)) or person == state.my_id:
        return guest
    raise ValueError(words.NOT_AT_THIS_KEYBOARD(name=printable(typed.strip(), 40)))


def _pirate(typed: str, state: SessionState) -> SetLook:
    number, name = [*typed.split(maxsplit=1), "", ""][:2]
    by_number = {str(look + 1): look for look in LOOKS}
    if number not in by_number:
        listed = (f"{each}: {words.PIRATES[str(look)]()}" for each, look in by_number.items())
        raise ValueError("\n".join([help_for("pirate"), *listed]))
    return SetLook(by_number[number], _guest(name, state) if name else None)


def rule_set(typed: str) -> str:
    return pick(typed, words.RULE_SETS_SHORT)


def _answer(shown: Banner | None, id: str, otherwise: Sentence) -> Intent:
    for answer in shown.answers if shown else ():
        if answer.id == id and answer.intent:
            return answer.intent
    raise ValueError(otherwise())


def intent(name: str, rest: str, state: SessionState) -> Intent:
    """For a command that needs no more than to be passed on. Raises ValueError, worded for the player."""
    table, seated = state.table, bool(state.my_seats)
    match name:
        case "join" if table and not seated and rest.upper() in ("", table.code):
            return TableMenu(state, table).sit_down().intent or Send(c.Join(table.code))
        case "join":
            return Send(c.Join(parse_code(rest) if rest else None))
        case "new":
            return Send(c.Create())
        case "watch":
            return Send(c.Watch(parse_code(rest)))
        case "quick" if seated:
            raise ValueError(words.ERRORS["at_table"]())
        case "quick":
            return SendAll((*([c.Leave()] if table else []), *quick_game(state.options, state.my_id)))
        case "switch":
            return _answer(banner(state), name, words.NOBODY_WAITS)
        case "withdraw":
            return Send(Withdraw())
        case "leave":
            guest = _guest(rest, state) if rest else None
            others_stay = rest and len(state.my_seats) > 1
            return LeaveAlone() if others_stay and not guest else Send(c.Leave(), guest)
        case "start" if rest:
            return Send(c.Start(_person(rest, table)))
        case "start":
            return Rematch() if table and table.result else Send(c.Start())
        case "pause" | "continue":
            return configure("paused", name == "pause")
        case "bot":
            return Send(
                c.AddBot(pick(rest or "normal", {each: words.LEVEL_WORDS[each] for each in c.LEVELS}))
            )
        case "player" if not seated:
            raise ValueError(words.ERRORS["not_seated"]())
        case "player":
            return AddGuest(parse_name(rest))
        case "recorded" if not state.keeps_record:
            raise ValueError(words.KEEPS_NO_RECORD())
        case _ if name in OPTIONS:
            return configure(name, _value_of(OPTIONS[name], rest))
        case "name":
            return SetName(parse_name(rest))
        case "rename" if "=" in rest:
            old, _sign, new = rest.partition("=")
            return SetName(parse_name(new), _guest(old, state))
        case "pirate":
            return _pirate(rest, state)
        case "say":
            return Send(c.Say(parse_chat(rest)))
        case "kick":
            return Send(c.Kick(_person(rest, table)))
        case "reseat" if "=" in rest:
            player, _sign, watcher = rest.partition("=")
            return Send(c.Reseat(_person(player, table), _person(watcher, table)))
        case "claim" if rest and seated:
            return AddGuest(parse_name(rest), _person(rest, table))
        case "claim" if rest:
            return Send(c.Claim(_person(rest, table)))
        case "claim" if table and len(away := [seat.id for seat in table.seats if seat.away]) == 1:
            return Send(c.Claim(away[0]))
        case "allow" | "refuse":
            return _answer(claim_banner(state), name, words.NOTHING_TO_ANSWER)
    raise ValueError(help_for(name))
