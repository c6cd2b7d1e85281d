"""The log's entries, as sentences."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from tesoro_client import wording as words
from tesoro_client.model import log
from tesoro_client.presenters import terms
from tesoro_protocol.rules import Event
from tesoro_protocol.state import Result


class LogLine(NamedTuple):
    text: str
    kind: str = "note"
    """An event's kind, `end` or `note`."""
    seat: int | None = None


def move_sentence(event: Event, names: Sequence[str], rule_set: str) -> str:
    kind = event.kind
    if kind == "raid" and not event.coins:
        kind = "empty_raid"
    elif kind == "stop" and rule_set == "harbour":
        kind = "harbour_stop"
    name = terms.name_at(names, event.seat)
    return words.MOVES[kind](
        name=words.STAND_IN(name=name) if event.auto else name,
        die=event.die,
        victim=terms.name_at(names, event.victim),
        coins=words.COINS(event.coins or 0),
    )


def winners_sentence(result: Result) -> str:
    sentence = words.WINS if len(result.winners) == 1 else words.SHARE_THE_WIN
    return sentence(name=terms.listed([result.names[seat] for seat in result.winners]))


def log_line(entry: log.LogEntry) -> LogLine:
    match entry:
        case log.MoveMade(event, names, rules):
            return LogLine(move_sentence(event, names, rules), event.kind, event.seat)
        case log.GameStarted():
            return LogLine(words.NEW_GAME(), "start")
        case log.GameWon(result):
            return LogLine(f"{winners_sentence(result)} ({words.REAL(max(result.real))})", "end")
        case log.ChatLine(name, text, seat):
            return LogLine(words.SAYS(name=name, text=text), "say", seat)
        case log.PersonChanged(change, name):
            return LogLine(words.PEOPLE[change](name=name))
        case log.OptionChanged(option, table):
            return LogLine(f"{terms.option(table, option)}.")
        case log.MovesMissed(count):
            return LogLine(words.MISSED_MOVES(count))
        case log.BackInSeat():
            return LogLine(words.BACK_IN_SEAT())


def log_lines(entries: Iterable[log.LogEntry]) -> list[LogLine]:
    return [log_line(entry) for entry in entries]
