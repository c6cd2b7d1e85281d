"""Words what went wrong. For a strategy, that is the file, the line, the cause and the position."""

import difflib
import linecache
import re
import reprlib
import traceback
from collections.abc import Iterable, Sequence
from pathlib import Path
from types import FrameType

from tesoro_client import wording as words
from tesoro_client.presenters import terms
from tesoro_client.storage.files import path_text
from tesoro_protocol.rules import Game
from tesoro_protocol.text import printable

Place = tuple[str, int]
"""A file and a line in it."""

_MOST_PLACES = 4
_DEFINITION = re.compile(r"\s*(?:(?:async\s+)?def\s+(\w+)|(\w+)\s*=)")


class Problem(Exception):
    """The command cannot go on. The message, worded for the user, has the cause and the next step."""


class Faults:
    """Makes the Problems of one strategy file."""

    def __init__(self, path: Path, source: str) -> None:
        self.file = path.absolute()
        self._path = path
        self._lines = source.split("\n")

    def raised(self, error: BaseException, game: Game | None) -> Problem:
        places = self._own_places(traceback.walk_tb(error.__traceback__))
        if isinstance(error, SystemExit):
            return self._problem("exited", places, game)
        if isinstance(error, SyntaxError) and error.filename and self._is_own(error.filename):
            places.append((error.filename, error.lineno or 1))
            hints = [words.HINT_PASTED()] if re.match("invalid (non-printable )?character", error.msg) else []
            return self._problem("syntax", places, game, f"{type(error).__name__}: {error.msg}", hints)
        said = traceback.format_exception_only(error)[-1].strip()
        return self._problem("raised", places, game, said, _hints(error, said))

    def wrong_answer(self, answer: object, frame: FrameType | None, game: Game) -> Problem:
        """`frame` is that of the call, which has returned."""
        places = self._own_places([(frame, frame.f_lineno)] if frame else []) or self._definition()
        return self._problem("no_answer" if answer is None else "answer", places, game, reprlib.repr(answer))

    def unusable(self, fault: str) -> Problem:
        return self._problem(fault, self._definition(), None)

    def running(self, fault: str, frame: FrameType, game: Game | None, detail: object = "") -> Problem | None:
        """Where the thread at `frame` is in the strategy, or None if it is outside."""
        places = self._own_places(reversed(list(traceback.walk_stack(frame))))
        return self._problem(fault, places, game, str(detail)) if places else None

    def _is_own(self, file: str) -> bool:
        """Whether this is the strategy, or a module beside it."""
        return Path(file).parent == self.file.parent

    def _own_places(self, frames: Iterable[tuple[FrameType, int]]) -> list[Place]:
        # Python gives no line for a few instructions, such as the jump back in some loops.
        places = ((frame.f_code.co_filename, line or frame.f_code.co_firstlineno) for frame, line in frames)
        return [place for place in dict.fromkeys(places) if self._is_own(place[0])]

    def _definition(self) -> list[Place]:
        """The line that defines `choose`, or a misspelling of it."""
        found = enumerate(map(_DEFINITION.match, self._lines), 1)
        lines = {(match[1] or match[2]).lower(): number for number, match in found if match}
        return [(str(self.file), lines[name]) for name in difflib.get_close_matches("choose", lines, 1)]

    def _problem(
        self, fault: str, places: list[Place], game: Game | None, detail: str = "", hints: Sequence[str] = ()
    ) -> Problem:
        places = places[-_MOST_PLACES:]
        lines = [] if any(Path(file) == self.file for file, _ in places) else [f"{path_text(self._path)}:"]
        for file, number in places:
            lines.append(
                words.FILE_AND_LINE(path=path_text(self._path.with_name(Path(file).name)), line=number)
            )
            lines.append("    " + printable(self._line(file, number).strip().expandtabs(4)))
        detail = printable(" ".join(detail.splitlines()), 500)
        lines += [words.STRATEGY_FAULTS[fault](detail=detail), *hints]
        if game:
            lines += [words.IN_POSITION(), *(f"    {line}" for line in [*terms.position(game), repr(game)])]
        return Problem("\n".join(lines))

    def _line(self, file: str, number: int) -> str:
        if Path(file) == self.file:
            return "".join(self._lines[number - 1 : number])
        return linecache.getline(file, number)


def _hints(error: BaseException, said: str) -> list[str]:
    """For the slips that a first strategy is likeliest to have."""
    if isinstance(error, NameError) and error.name:
        return _hints_for_name(error.name)
    if isinstance(error, TypeError) and "'tuple'" in said and ("'int'" in said or "callable" in said):
        return [words.HINT_BY_SEAT()]
    if isinstance(error, AttributeError) and isinstance(error.obj, Game) and error.name:
        close = difflib.get_close_matches(error.name.lower(), Game.__struct_fields__, 1)
        return [words.DID_YOU_MEAN(name=f"game.{name}") for name in close] or [words.HINT_BY_SEAT()]
    return []


def _hints_for_name(undefined: str) -> list[str]:
    if undefined.lower() in ("roll", "stop"):
        return [words.HINT_QUOTES()]
    if undefined in ("coins", "gold"):
        return [words.HINT_BY_SEAT()]
    if undefined in Game.__struct_fields__:
        return [words.DID_YOU_MEAN(name=f"game.{undefined}")]
    return [words.HINT_IMPORT(name=undefined)] if undefined in ("random", "math", "time") else []
