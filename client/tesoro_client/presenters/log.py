"""The log's entries, as sentences."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from tesoro_client import wording as words
from tesoro_client.model import log
from tesoro_client.presenters import remarks, terms
from tesoro_protocol.remarks import about_move
from tesoro_protocol.rules import Event
from tesoro_protocol.state import Result, TableState


class LogLine(NamedTuple):
    text: str
    kind: str = "note"
    """An event's kind, `end` or `note`."""
    seat: int | None = None


def move_sentence(event: Event, names: Sequence[str], rule_set: str, ended_game: bool = False) -> str:
    return remarks.say(words.MOVE_REMARKS, about_move(event, rule_set, ended_game), names)


def winners_among(names: Sequence[str], winners: Sequence[int]) -> str:
    sentence = words.WINS if len(winners) == 1 else words.SHARE_THE_WIN
    return sentence(name=terms.listed([names[seat] for seat in winners]))


def winners_sentence(result: Result) -> str:
    return winners_among(result.names, result.winners)


def why_paused(table: TableState) -> str:
    if table.paused_by is None:
        return words.WAITING_FOR(name=table.seats[table.turn].name)
    return words.PAUSED_BY(name=table.paused_by)


def log_line(entry: log.LogEntry) -> LogLine:
    match entry:
        case log.MoveMade(event, names, rules, ended_game):
            return LogLine(move_sentence(event, names, rules, ended_game), event.kind, event.seat)
        case log.GameStarted():
            return LogLine(f"{words.NEW_GAME()} {words.GOAL()}", "start")
        case log.Renamed(old, new):
            return LogLine(words.RENAMED(old=old, name=new))
        case log.PauseChanged(table):
            return LogLine(why_paused(table) if table.paused else words.GAME_GOES_ON())
        case log.GameWon(result):
            return LogLine(f"{winners_sentence(result)} ({words.REAL(max(result.real))})", "end")
        case log.ChatLine(name, text, seat):
            return LogLine(words.SAYS(name=name, text=text), "say", seat)
        case log.PersonChanged(change, name):
            return LogLine(words.PEOPLE[change](name=name))
        case log.OptionChanged("rules", table) if table.rules in words.ABOUT_RULE_SETS:
            return LogLine(f"{terms.option(table, 'rules')}. {words.ABOUT_RULE_SETS[table.rules]()}")
        case log.OptionChanged("hints", table) if table.hints and table.recorded:
            return LogLine(f"{terms.option(table, 'hints')}. {words.NO_SKILL_WITH_CHANCES()}")
        case log.OptionChanged(option, table):
            return LogLine(f"{terms.option(table, option)}.")
        case log.MovesMissed(count):
            return LogLine(words.MISSED_MOVES(count))
        case log.BackInSeat():
            return LogLine(words.BACK_IN_SEAT())


def log_lines(entries: Iterable[log.LogEntry]) -> list[LogLine]:
    return [log_line(entry) for entry in entries]
