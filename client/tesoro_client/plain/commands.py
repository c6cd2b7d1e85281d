"""The typed commands: their words in each language, and the intents that they stand for."""

from collections.abc import Mapping
from typing import TypeVar

from tesoro_client import wording as words
from tesoro_client.model.arrival import quick_game
from tesoro_client.model.intents import AddGuest, Intent, LeaveAlone, Rematch, Send, SendAll, SetLook, SetName
from tesoro_client.model.looks import LOOKS
from tesoro_client.model.state import SessionState
from tesoro_client.presenters import terms
from tesoro_client.presenters.table.menu import TableMenu, configure
from tesoro_client.presenters.table.session_status import banner, claim_banner
from tesoro_client.presenters.typed import bare, parse_chat, parse_code, parse_name, parse_seconds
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
    return bare(typed) in (bare(word()), bare(word.english), word.english.replace("our", "or"))


def help_for(command: str) -> str:
    rule_sets = terms.listed([terms.short_rule_set(name) for name in RULE_SETS], words.OR)
    return words.COMMAND_HELP[command](rule_sets=rule_sets)


def word_for(command: str) -> str:
    """What is typed for it in the player's language."""
    return help_for(command).split()[0].rstrip(",:")


def parse(line: str) -> tuple[str, str]:
    """A line's command, by its English word, and the rest of the line."""
    typed, rest = [*line.split(maxsplit=1), "", ""][:2]
    known = (name for name in words.COMMAND_HELP if bare(typed) in (bare(word_for(name)), bare(name)))
    if name := next(known, _SHORTCUTS.get(bare(typed)) or _by_keys(typed)):
        return name, rest.strip()
    raise ValueError(words.NOT_A_COMMAND(typed=printable(typed, 40)))


def is_yes(typed: str) -> bool:
    return means(typed, words.YES) or bare(typed) in ("y", bare(words.YES())[0])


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


def intent(name: str, rest: str, state: SessionState) -> Intent:
    """For a command that needs no more than to be passed on. Raises ValueError, worded for the player."""
    if name == "player" and not state.my_seats:
        raise ValueError(words.ERRORS["not_seated"]())
    if name == "player":
        return AddGuest(parse_name(rest))
    if name == "claim" and rest and state.my_seats:
        return AddGuest(parse_name(rest), _person(rest, state.table))
    if name == "join" and state.table and not state.my_seats and rest.upper() in ("", state.table.code):
        return TableMenu(state, state.table).sit_down().intent or Send(c.Join(state.table.code))
    if name == "recorded" and not state.keeps_record:
        raise ValueError(words.KEEPS_NO_RECORD())
    if name == "name":
        return SetName(parse_name(rest))
    if name == "rename" and "=" in rest:
        old, _sign, new = rest.partition("=")
        return SetName(parse_name(new), _guest(old, state))
    if name == "pirate":
        return _pirate(rest, state)
    if name == "leave" and rest and state.table and len(state.my_seats) > 1:
        guest = _guest(rest, state)
        return Send(c.Leave(), guest) if guest else LeaveAlone()
    if name == "leave" and rest:
        _guest(rest, state)
    if name == "quick":
        watching = (c.Leave(),) if state.table and not state.my_seats else ()
        if state.my_seats:
            raise ValueError(words.ERRORS["at_table"]())
        return SendAll((*watching, *quick_game(state.options, state.my_id)))
    if name == "switch":
        offer = banner(state)
        if offer and offer.answers and offer.answers[0].id == name and offer.answers[0].intent:
            return offer.answers[0].intent
        raise ValueError(words.NOBODY_WAITS())
    if name in OPTIONS:
        return configure(name, _value_of(OPTIONS[name], rest))
    if name == "start" and not rest and state.table and state.table.result:
        return Rematch()
    if name in ("allow", "refuse"):
        shown = claim_banner(state)
        answers = {answer.id: answer.intent for answer in shown.answers} if shown else {}
        if answer := answers.get(name):
            return answer
        raise ValueError(words.NOTHING_TO_ANSWER())
    return Send(_wire_command(name, rest, state.table))


def _wire_command(name: str, rest: str, table: TableState | None) -> c.Command:
    match name:
        case "join":
            return c.Join(parse_code(rest) if rest else None)
        case "new":
            return c.Create()
        case "watch":
            return c.Watch(parse_code(rest))
        case "leave":
            return c.Leave()
        case "withdraw":
            return Withdraw()
        case "start":
            return c.Start(_person(rest, table) if rest else None)
        case "bot":
            return c.AddBot(pick(rest or "normal", {level: words.LEVEL_WORDS[level] for level in c.LEVELS}))
        case "kick":
            return c.Kick(_person(rest, table))
        case "reseat" if "=" in rest:
            player, _sign, watcher = rest.partition("=")
            return c.Reseat(_person(player, table), _person(watcher, table))
        case "pause" | "continue":
            return c.Configure(paused=name == "pause")

        case "claim" if rest:
            return c.Claim(_person(rest, table))
        case "claim" if table and len(away := [seat.id for seat in table.seats if seat.away]) == 1:
            return c.Claim(away[0])
        case "say":
            return c.Say(parse_chat(rest))
    raise ValueError(help_for(name))
