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
    look: int | None = None


def move_sentence(event: Event, names: Sequence[str], rule_set: str, ended_game: bool = False) -> str:
    return remarks.say(words.MOVE_REMARKS, about_move(event, rule_set, ended_game), names)


def winners_among(names: Sequence[str], winners: Sequence[int], left: Sequence[int] = ()) -> str:
    """`left` has the seats that bots finished for people who had gone."""
    stayed = [names[seat] for seat in winners if seat not in left]
    sentence = words.WINS if len(stayed) == 1 else words.SHARE_THE_WIN
    by_bots = [words.LEFT_AND_BOT_WON(name=names[seat]) for seat in winners if seat in left]
    return " ".join([sentence(name=terms.listed(stayed)), *by_bots] if stayed else by_bots)


def winners_sentence(result: Result) -> str:
    return winners_among(result.names, result.winners, result.left)


def captains_verdict(chose_well: bool) -> str:
    return words.CHOSE_WELL() if chose_well else words.CHOOSE_BETTER()


def why_paused(table: TableState) -> str:
    if table.paused_by is None:
        return words.WAITING_FOR(name=table.seats[table.turn].name)
    return words.PAUSED_BY(name=table.paused_by)


def log_line(entry: log.LogEntry) -> LogLine:
    match entry:
        case log.MoveMade(event, names, looks, rules, ended_game):
            look = next((look for seat, look in enumerate(looks) if seat == event.seat), None)
            return LogLine(move_sentence(event, names, rules, ended_game), event.kind, look)
        case log.GameWon(result, missed=True):
            return LogLine(words.MISSED_RESULT(result=winners_sentence(result)), "end")
        case log.CaptainJudged(chose_well):
            return LogLine(captains_verdict(chose_well), "end")
        case log.ScreenCame():
            return LogLine(words.SCREEN_IS_WATCHING())
        case log.GameStarted():
            return LogLine(f"{words.NEW_GAME()} {words.GOAL()}", "start")
        case log.Renamed(old, new):
            return LogLine(words.RENAMED(old=old, name=new))
        case log.PauseChanged(table):
            return LogLine(why_paused(table) if table.paused else words.GAME_GOES_ON())
        case log.GameWon(result):
            return LogLine(f"{winners_sentence(result)} ({words.REAL(max(result.real))})", "end")
        case log.ChatLine(name, text, look):
            return LogLine(words.SAYS(name=name, text=text), "say", look)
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
