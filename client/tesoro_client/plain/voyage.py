"""The voyage and the class's question in plain mode."""

from collections.abc import Iterator

from tesoro_client import wording as words
from tesoro_client.model.intents import Intent
from tesoro_client.model.state import SessionState
from tesoro_client.plain import describe
from tesoro_client.presenters import terms
from tesoro_client.presenters.voyage import PuzzlePage, VoyageMap, lesson_page, puzzle_page, voyage_map

COMMANDS = ("voyage", "puzzle", "captain")
_POINTS_ON_A_LINE = 5


def open_page(state: SessionState) -> PuzzlePage | None:
    """The question or the puzzle that `roll` and `stop` would answer."""
    if (lesson := state.open_lesson) and lesson.is_shown:
        return lesson_page(state, lesson)
    return puzzle_page(state, state.voyage) if state.voyage and not state.is_playing else None


def to_island(command: str, typed: str, voyage: VoyageMap) -> Intent:
    """For `puzzle` or `captain`. Raises ValueError, worded for the player."""
    numbers = {str(number + 1): number for number in range(len(voyage.islands))}
    number = numbers.get(typed.removesuffix(".")) if typed else voyage.here
    if number is None:
        raise ValueError(words.ASK_WHOLE_NUMBER(least=1, most=len(numbers)))
    island = voyage.islands[number]
    if intent := island.puzzle if command == "puzzle" else island.captain:
        return intent
    raise ValueError(words.ISLAND_CLOSED())


def map_lines(state: SessionState) -> Iterator[str]:
    if not (state.voyage and state.voyage.islands):
        return
    voyage = voyage_map(state, state.voyage)
    yield voyage.stars
    for number, island in enumerate(voyage.islands, 1):
        line = words.ISLAND_LINE(number=number, island=island.name, stars=words.STARS(island.stars))
        yield line if island.puzzle else f"{line} {island.about}"
    yield from filter(None, [voyage.islands[voyage.here].next_star, words.PROMPT_MAP()])


def question_lines(page: PuzzlePage) -> Iterator[str]:
    yield f"{page.title} ({terms.rule_set(page.game.position.rules)})"
    yield from describe.position(page.game.position, page.game.players)


def answer_lines(page: PuzzlePage) -> Iterator[str]:
    yield from (text for text, _kind in page.lines if text)
    if page.answers:
        yield words.PROMPT_ANSWER()
        return
    yield from describe.faces(page.game)
    for line in page.trials:
        shares = line.shares[:: -max(1, len(line.shares) // _POINTS_ON_A_LINE)][::-1]
        yield words.TRIAL_LINE(choice=line.label, shares="; ".join(map(terms.percent, shares)))
    yield from [words.PROMPT_NEXT_PUZZLE()] if page.next else []
