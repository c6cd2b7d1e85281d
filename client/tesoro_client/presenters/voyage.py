"""The voyage's map, and a puzzle: on an island, or as a question for the class."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from tesoro_client import wording as words
from tesoro_client.model.intents import Intent, Send, SendAll
from tesoro_client.model.record import RecordPage
from tesoro_client.model.state import SessionState
from tesoro_client.model.voyage import CloseVoyage, Lesson, OpenVoyage, ShowQuestion, VoyageState
from tesoro_client.presenters import remarks, terms
from tesoro_client.presenters.game.playing import GameInPlay, imagined_game
from tesoro_client.presenters.intents import GoHome
from tesoro_client.presenters.menus import MenuItem
from tesoro_client.presenters.terms import STARS_ON_ISLAND
from tesoro_protocol.commands import Leave
from tesoro_protocol.puzzles import ISLANDS, Answer, Challenge, Position, Progress, Solve, Solved, Vote
from tesoro_protocol.remarks import Remark

_ANSWERS: tuple[Answer, ...] = ("roll", "stop")


class IslandOnMap(NamedTuple):
    id: str
    name: str
    stars: int
    about: str
    """Its idea or, while it is closed, how to open it."""
    next_star: str
    puzzle: Intent | None
    captain: Intent | None


class VoyageMap(NamedTuple):
    islands: Sequence[IslandOnMap]
    """Empty until the server has answered."""
    here: int
    look: int
    stars: str
    my_page: Intent
    back: Intent


class TrialLine(NamedTuple):
    label: str
    shares: Sequence[float]
    """The share of games won so far, at equal steps."""
    chance: float


class PuzzlePage(NamedTuple):
    id: str
    title: str
    game: GameInPlay
    lines: Sequence[tuple[str, str]]
    """What is said, each with its kind: `text`, `right`, `wrong` or `news`."""
    answers: Mapping[str, Intent]
    """By `roll` and `stop`. Empty once the answer is known."""
    back: MenuItem
    next: Intent | None = None
    trials: Sequence[TrialLine] = ()


def _next_star(progress: Progress) -> str:
    if progress.stars == STARS_ON_ISLAND or not progress.open:
        return ""
    if progress.stars == STARS_ON_ISLAND - 1 and not progress.captain:
        return words.ABOUT_CAPTAIN()
    return words.HOW_TO_EARN_STARS()


def voyage_map(state: SessionState, voyage: VoyageState) -> VoyageMap:
    leaving = (Leave(),) if state.is_on_island and not state.is_playing else ()
    islands = [
        IslandOnMap(
            id=island.name,
            name=words.ISLAND_NAMES[island.name](),
            stars=progress.stars,
            about=words.ISLAND_IDEAS[island.name]() if progress.open else words.ISLAND_CLOSED(),
            next_star=_next_star(progress),
            puzzle=OpenVoyage(number) if progress.open else None,
            captain=SendAll((*leaving, Challenge(number))) if progress.open else None,
        )
        for number, (island, progress) in enumerate(zip(ISLANDS, voyage.islands, strict=False))
    ]
    furthest = max((number for number, island in enumerate(islands) if island.puzzle), default=0)
    return VoyageMap(
        islands,
        here=furthest if voyage.island is None else voyage.island,
        look=state.options.look or 0,
        stars=terms.stars_earned(sum(each.stars for each in islands)),
        my_page=RecordPage("player", name=state.options.name),
        back=GoHome() if state.options.is_voyage else CloseVoyage(),
    )


def _game(state: SessionState, position: Position) -> GameInPlay:
    names = [words.RIVAL(), words.SECOND_RIVAL(), words.RIVAL()][: len(position.gold) - 1]
    names.insert(position.turn, state.options.name or words.CAPTAIN())
    return imagined_game(state.options, position.game, names, position.turn)._replace(
        turn=words.ROLL_OR_STOP()
    )


def _explained(game: GameInPlay, solved: Solved, choice: Answer | None) -> list[tuple[str, str]]:
    known = [remark for remark in (Remark(solved.best), solved.reason) if remark.code in words.ADVICE]
    reason = remarks.say(words.ADVICE, known, [player.name for player in game.players])
    chances = words.CHOICE_CHANCES(roll=terms.percent(solved.roll), stop=terms.percent(solved.stop))
    if choice is None:
        return [(reason, "right"), (chances, "text")]
    verdict, kind = (words.RIGHT_ANSWER, "right") if choice == solved.best else (words.WRONG_ANSWER, "wrong")
    return [(f"{verdict()} {reason}", kind), (chances, "text")]


def _earned(voyage: VoyageState, island: int) -> tuple[str, str]:
    """What the last answer has brought."""
    before, now = voyage.before, voyage.islands
    if not (before and now):
        return "", "text"
    if now[island].stars == before[island].stars:
        return words.RIGHT_ON_ISLAND(rolls=now[island].rolls, stops=now[island].stops), "text"
    opened = sum(each.open for each in now) > sum(each.open for each in before)
    return " ".join([words.NEW_STAR(), words.NEXT_ISLAND_OPEN()] if opened else [words.NEW_STAR()]), "news"


def puzzle_page(state: SessionState, voyage: VoyageState) -> PuzzlePage | None:
    """None on the map, and until the puzzle has come."""
    puzzle, island = voyage.puzzle, voyage.island
    if puzzle is None or island is None:
        return None
    game, name = _game(state, puzzle.position), ISLANDS[island].name
    page = PuzzlePage(
        puzzle.id,
        words.ISLAND_NAMES[name](),
        game,
        lines=[(words.ISLAND_IDEAS[name](), "text"), (game.if_you_stop, "text")],
        answers={answer: Send(Solve(puzzle.id, answer)) for answer in _ANSWERS},
        back=MenuItem("map", words.TO_THE_MAP(), OpenVoyage()),
    )
    if voyage.answer is None:
        return page
    choice, solved = voyage.answer
    lines = [*_explained(game, solved, choice), _earned(voyage, island)]
    return page._replace(lines=lines, answers={}, next=OpenVoyage(island))


def lesson_page(state: SessionState, lesson: Lesson) -> PuzzlePage:
    asked = lesson.question
    assert asked.id and asked.position
    game = _game(state, asked.position)
    vote = [(words.YOUR_VOTE[lesson.vote](), "news")] if lesson.vote else []
    page = PuzzlePage(
        asked.id,
        words.CLASS_QUESTION(),
        game,
        lines=[(game.if_you_stop, "text"), *vote],
        answers={answer: Send(Vote(asked.id, answer)) for answer in _ANSWERS},
        back=MenuItem("back", words.BACK(), ShowQuestion(False)),
    )
    votes, trials = asked.votes, asked.trials
    if not (asked.best and asked.reason and votes and trials) or asked.roll is None or asked.stop is None:
        return page
    lines = [
        *_explained(game, Solved(asked.best, asked.roll, asked.stop, asked.reason), lesson.vote),
        (words.VOTES(roll=votes.roll, stop=votes.stop), "news"),
        (
            words.TRIALS(games=trials.games, roll=terms.points(trials.roll), stop=terms.points(trials.stop)),
            "text",
        ),
    ]
    both = (
        TrialLine(words.ROLL(), trials.roll_line, asked.roll),
        TrialLine(words.STOP(), trials.stop_line, asked.stop),
    )
    return page._replace(lines=lines, answers={}, trials=[line for line in both if line.shares])
