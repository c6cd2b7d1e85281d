"""The typed commands: their words in each language, their help, and the messages that they stand for."""

import unicodedata
from collections.abc import Iterator, Mapping
from typing import TypeVar

from tesoro_client.i18n import _
from tesoro_client.plan import parse_code, parse_seconds
from tesoro_client.words import trouble
from tesoro_protocol import commands as c
from tesoro_protocol.rules import RuleSet
from tesoro_protocol.state import TableState
from tesoro_protocol.text import fold, printable, tidy_chat

T = TypeVar("T")


def _orders() -> dict[str, str]:
    """Each command's English word, and its line of help, which starts with its word in this language."""
    return {
        "roll": _("roll, or r: roll the die"),
        "stop": _("stop, or s: end your turn, after winning gold"),
        "board": _("board: where everything is"),
        "faces": _("faces: what each face of the die would do"),
        "table": _("table: who is here, or the list of tables"),
        "join": _("join [CODE]: take a seat"),
        "new": _("new: open a table"),
        "watch": _("watch CODE: follow a table"),
        "start": _("start [NAME]: begin a game or a rematch; NAME is the youngest"),
        "bot": _("bot [easy, normal or perfect]: add a bot"),
        "player": _("player NAME: add a player at this keyboard"),
        "rules": _("rules [printed or harbour]: read the rules, or choose them"),
        "hints": _("hints on or off: tell everyone's chances"),
        "private": _("private on or off: keep the table off the list"),
        "clock": _("clock SECONDS: time per move; 0 for no limit"),
        "grace": _("grace SECONDS: how long to wait for the absent; 0 for good"),
        "kick": _("kick NAME: remove someone"),
        "reseat": _("reseat NAME = WATCHER: give an away player's seat to a watcher"),
        "say": _("say TEXT: chat"),
        "review": _("review: luck and choices in the last game"),
        "moves": _("moves: the last game, move by move"),
        "leave": _("leave: give up your seat for good"),
        "quit": _("quit: go, and keep your seat"),
        "help": _("help: this list"),
    }


def _bare(word: str) -> str:
    """Without case or accents, since not every keyboard has them."""
    letters = unicodedata.normalize("NFKD", word.casefold().replace("ł", "l"))
    return "".join(letter for letter in letters if letter.isalnum() or letter == "?")


def help_lines() -> Iterator[str]:
    yield from _orders().values()


def parse(line: str) -> tuple[str, str]:
    """A line's command, by its English word, and the rest of it. English always works."""
    word, rest = [*line.split(maxsplit=1), "", ""][:2]
    known = {
        "r": "roll",
        "s": "stop",
        "b": "board",
        "q": "quit",
        "?": "help",
        "exit": "quit",
        "rematch": "start",
    }
    for name, text in _orders().items():
        known |= {name: name, _bare(text.split()[0]): name}
    if _bare(word) not in known:
        raise ValueError(
            _('"{typed}" is not a command. Type help for the list.').format(typed=printable(word, 40))
        )
    return known[_bare(word)], rest.strip()


def pick(typed: str, words: Mapping[str, T], also: Mapping[str, T]) -> T:
    for word, value in {**words, **also}.items():
        if _bare(word) == _bare(typed):
            return value
    raise ValueError(_("Choose one of: {words}.").format(words=", ".join(words)))


def is_yes(typed: str) -> bool:
    return _bare(typed) in ("yes", "y", _bare(_("yes")))


def _switch(typed: str) -> bool:
    return pick(
        typed, {_("on"): True, _("off"): False}, {"on": True, "off": False, _("yes"): True, _("no"): False}
    )


def _person(typed: str, state: TableState | None) -> str:
    for person in state.seats + state.watchers if state else ():
        if fold(person.name) == fold(typed.strip()):
            return person.id
    raise ValueError(
        _('Nobody here is called "{typed}". Type table to see who is.').format(typed=printable(typed, 40))
    )


def command(name: str, rest: str, state: TableState | None) -> c.Command:
    """The message for a command that is no more than that. Raises ValueError, worded for the player."""
    match name:
        case "new":
            return c.Create()
        case "watch":
            return c.Watch(parse_code(rest))
        case "start":
            return c.Start(_person(rest, state) if rest else None)
        case "bot":
            levels: dict[str, c.Level] = {_("easy"): "easy", _("normal"): "normal", _("perfect"): "perfect"}
            return c.AddBot(pick(rest or "normal", levels, {level: level for level in c.LEVELS}))
        case "rules":
            sets: dict[str, RuleSet] = {_("printed"): "printed", _("harbour"): "harbour"}
            return c.Configure(
                rules=pick(rest, sets, {"printed": "printed", "harbour": "harbour", "harbor": "harbour"})
            )
        case "hints":
            return c.Configure(hints=_switch(rest))
        case "private":
            return c.Configure(private=_switch(rest))
        case "clock":
            return c.Configure(clock=parse_seconds(rest, c.MAX_CLOCK))
        case "grace":
            return c.Configure(grace=parse_seconds(rest, c.MAX_GRACE))
        case "kick":
            return c.Kick(_person(rest, state))
        case "reseat" if "=" in rest:
            away, _sign, watcher = rest.partition("=")
            return c.Reseat(_person(away, state), _person(watcher, state))
        case "say" if text := tidy_chat(rest):
            return c.Say(text)
        case "say":
            raise ValueError(trouble.error("bad_text"))
    raise ValueError(_orders()[name])
