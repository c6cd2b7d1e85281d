"""The record in plain mode: the commands that open its pages, and the pages as lines."""

import re
from collections.abc import Iterator

from tesoro_client import wording as words
from tesoro_client.model.intents import Intent
from tesoro_client.model.record import RecordBrowser, RecordPage
from tesoro_client.model.state import SessionState
from tesoro_client.plain import commands, describe
from tesoro_client.presenters import terms
from tesoro_client.presenters.record import RecordScreen, record_screen, recorded_result
from tesoro_client.presenters.typed import parse_days, parse_name
from tesoro_protocol.rules import RULE_SETS

COMMANDS = ("standings", "games", "older", "profile", "replay", "tournaments", "dice")
_MOST_POINTS = 4
"""How many points of a chart are read out."""
AWAY_FROM_TABLES = (*COMMANDS, "review", "figures", "moves", "quit", "help")
"""All that can be typed in the record of this computer's games."""


def _filters(kind: str, typed: str) -> RecordPage:
    """A period and, for the standings, a rule set and the word for programs, in any order."""
    choices, days = dict(words.PERIOD_WORDS), None
    if kind == "standings":
        choices |= {**words.RULE_SETS_SHORT, "programs": words.PROGRAMS_WORD}
        if dates := re.search(r"\d(.*\d)?", typed):
            days, typed = parse_days(dates[0]), typed.replace(dates[0], " ")
    chosen = [commands.pick(word, choices) for word in typed.split()]
    period = next((word for word in chosen if word in words.PERIOD_WORDS), "all")
    rules = next((each for each in RULE_SETS if each in chosen), None)
    return RecordPage("dice" if kind == "dice" else "standings", period, rules, days, "programs" in chosen)


class PlainRecord:
    """Remembers the games that were last listed, so that one can be asked for by its number."""

    def __init__(self, state: SessionState) -> None:
        self._state = state
        self._numbered: list[Intent] = []
        self._older: Intent | None = None
        self._has_explained_skill = False

    def intent(self, command: str, rest: str) -> Intent:
        """For one of COMMANDS. Raises ValueError, worded for the player."""
        match command:
            case "games":
                return RecordPage("games", name=parse_name(rest) if rest else None)
            case "profile":
                return RecordPage("player", name=parse_name(rest or self._state.options.name or ""))
            case "tournaments" if not rest:
                return RecordPage("tournaments")
            case "tournaments" if (number := rest.removesuffix(".")).isdecimal() and len(number) < 10:
                return RecordPage("tournament", number=int(number))
            case "tournaments":
                raise ValueError(commands.help_for(command))
            case "older" if self._older:
                return self._older
            case "older":
                raise ValueError(words.NO_OLDER_GAMES())
            case "replay":
                by_number = {str(number): game for number, game in enumerate(self._numbered, 1)}
                if game := by_number.get(rest.removesuffix(".")):
                    return game
                raise ValueError(words.NO_SUCH_NUMBER())
        return _filters(command, rest)

    def lines(self, record: RecordBrowser) -> Iterator[str]:
        if record.game:
            game = recorded_result(record.page, record.game)
            yield from describe.tallies(game.result)
            yield " ".join(filter(None, (game.winners, game.when, game.dice_check)))
            yield words.PROMPT_RECORDED_GAME()
            return
        screen = record_screen(self._state, record)
        if screen.page.kind in ("games", "player", "tournaments"):
            self._older = screen.older.intent if screen.older else None
            if screen.page.commit is None:  # Older games go on from the numbers of the newer.
                self._numbered = []
        yield from filter(None, [screen.message] if screen.message else self._page(screen))

    def _page(self, screen: RecordScreen) -> Iterator[str]:
        kind = screen.page.kind
        shown = [tab.label for tab in (*screen.tabs, *screen.periods, *screen.rule_sets) if tab.is_open]
        yield "" if kind in ("player", "tournament") else f"{', '.join(shown)}."
        yield screen.heading
        if chart := screen.skill:
            points = [f"{day} {terms.percent(skill)}" for skill, day in zip(*chart, strict=True)]
            spread = sorted({round(n * (len(points) - 1) / (_MOST_POINTS - 1)) for n in range(_MOST_POINTS)})
            yield f"{words.SKILL_OVER_TIME()}: {'; '.join(points[n] for n in spread)}."
        if dice := screen.dice:
            for face, (count, share) in enumerate(zip(dice.counts, dice.shares, strict=True), 1):
                yield words.FACE_COUNT(count, face=face, share=share)
        games = screen.rows if kind == "games" else screen.links
        for row in games:
            self._numbered.append(row.intent)
            yield f"{len(self._numbered)}. {row.sentence}"
        if kind == "tournaments":
            yield from (f"{row.id}. {row.sentence}" for row in screen.rows)
            yield words.PROMPT_TOURNAMENTS()
            yield describe.how_to(screen.older, "older") if screen.older else ""
        elif kind != "games":
            yield from (row.sentence for row in screen.rows)
            yield from screen.notes
        if screen.about_skill and not self._has_explained_skill:
            self._has_explained_skill = True
            yield screen.about_skill
        yield screen.pending
        if games:
            yield words.PROMPT_GAMES_OR_OLDER() if screen.older else words.PROMPT_GAMES()
