"""The pages of the record: standings, lists of games, one game, a player, and the dice."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime
from typing import Final, NamedTuple

from msgspec import structs

from tesoro_client import wording as words
from tesoro_client.model import looks
from tesoro_client.model.intents import Intent
from tesoro_client.model.play_options import PlayOptions
from tesoro_client.model.record import CloseRecord, RecordBrowser, RecordedGame, RecordPage
from tesoro_client.model.state import SessionState
from tesoro_client.presenters import terms
from tesoro_client.presenters.game.result import dice_check
from tesoro_client.presenters.intents import LookBack
from tesoro_client.presenters.log import winners_among, winners_sentence
from tesoro_client.presenters.menus import MenuItem, Question
from tesoro_client.presenters.notices import error_text
from tesoro_client.presenters.table.tournament import PODIUM_PLACES, Placed, podium
from tesoro_client.presenters.typed import parse_days
from tesoro_protocol.checking import Verdict
from tesoro_protocol.messages import Error
from tesoro_protocol.record_messages import (
    DiceCounts,
    Games,
    PastGame,
    PastTournament,
    Profile,
    Standing,
    Standings,
    Tournaments,
)
from tesoro_protocol.rules import RULE_SETS
from tesoro_protocol.state import Result
from tesoro_protocol.text import fold
from tesoro_words import language

FEW_ROLLS = 60
_NOTHING = "–"
_NO_SKILL = "°"
_MAIN_PAGES: Final = ("standings", "games", "dice", "tournaments")
_LAST_DATE = 2**34
"""A time in the year 2514. Not every system can turn a later time into a date."""


class Tab(NamedTuple):
    label: str
    intent: Intent
    is_open: bool


class Row(NamedTuple):
    id: str
    cells: Sequence[str]
    sentence: str
    """The row as a sentence, for plain mode."""
    intent: Intent
    share: float | None = None
    """For a bar beside the last cell, from 0 to 1."""
    is_mine: bool = False
    seats: Sequence[tuple[str, int, int, bool]] = ()
    """In a list of games: each player with their look and their real coins, and whether they won."""


class SkillChart(NamedTuple):
    skills: Sequence[float]
    dates: Sequence[str]


class DiceChart(NamedTuple):
    counts: Sequence[int]
    shares: Sequence[str]
    expected: float
    low: int
    high: int


class RecordScreen(NamedTuple):
    page: RecordPage
    back: Intent
    tabs: Sequence[Tab] = ()
    periods: Sequence[Tab] = ()
    rule_sets: Sequence[Tab] = ()
    other_days: Intent | None = None
    programs: Intent | None = None
    """Shows the programs' rows, or leaves them out again."""
    heading: str = ""
    podium: Sequence[Placed] = ()
    skill: SkillChart | None = None
    dice: DiceChart | None = None
    links: Sequence[Row] = ()
    """Rows of one cell, which come before the table."""
    columns: Sequence[str] = ()
    name_column: int | None = None
    """If one column has names, the others have numbers and are aligned to the right."""
    rows: Sequence[Row] = ()
    older: MenuItem | None = None
    about_skill: str = ""
    notes: Sequence[str] = ()
    message: str = ""
    """Why the page is empty, if it is."""
    is_awaited: bool = False
    pending: str = ""


def day(ended: int) -> str:
    return language.day(datetime.fromtimestamp(min(ended, _LAST_DATE)))


def day_and_time(ended: int) -> str:
    return f"{day(ended)} {datetime.fromtimestamp(min(ended, _LAST_DATE)):%H:%M}"


def _link_to(page: RecordPage, row: str, to: RecordPage) -> RecordPage:
    return replace(to, back=replace(page, chosen=row))


def _summary(row: Standing) -> str:
    skill = words.NO_SKILL_YET()
    if row.skill is not None:
        skill = words.SKILL_RESTS_ON(row.choices, skill=terms.percent(row.skill))
    return f"{words.GAMES_COUNT(row.games)}, {words.WINS_COUNT(row.wins)}. {skill}"


def _standings(screen: RecordScreen, answer: Standings, me: PlayOptions) -> RecordScreen:
    rows, placed = [], list[Placed]()
    for number, row in enumerate(answer.rows):
        is_level = number > 0 and row.wins == answer.rows[number - 1].wins
        name, is_mine = terms.marked(row.name, row.program), fold(row.name) == fold(me.name or "")
        placed.append(
            Placed(placed[-1].place if is_level else number + 1, name, me.look if is_mine else None)
        )
        place, skill = f"{placed[-1].place}.", _NOTHING if row.skill is None else terms.percent(row.skill)
        cells = (place, name, str(row.games), str(row.wins), str(row.choices), skill)
        page = _link_to(screen.page, f"#{row.name}", RecordPage("player", name=row.name))
        sentence = f"{place} {name}: {_summary(row)}"
        rows.append(Row(f"#{row.name}", cells, sentence, page, row.skill, is_mine))
    titles = (words.RECORD_COLUMNS[column]() for column in ("games", "wins", "choices", "skill"))
    more = [words.ONLY_THE_BEST(count=len(rows))] if answer.more else []
    return screen._replace(
        podium=[each for each, row in zip(placed[:PODIUM_PLACES], answer.rows, strict=False) if row.wins],
        columns=("", words.NAME(), *titles),
        name_column=1,
        rows=rows,
        notes=more,
        about_skill=f"{words.ABOUT_SKILL()} {words.SKILL_LEAVES_OUT()}",
    )


def _when(game: PastGame) -> str:
    parts = [day_and_time(game.ended), terms.rule_set(game.rules)]
    return ", ".join([*parts, words.NO_SKILL_FROM_GAME()] if game.hinted else parts)


def _game_row(page: RecordPage, game: PastGame) -> Row:
    names, id = terms.marking_leavers(game.names, game.left), game.commit.hex()
    seats = [
        (names[n], look, game.gold[n] - game.skulls[n], n in game.winners and n not in game.left)
        for n, look in enumerate(looks.by_seat(game.looks, len(names)))
    ]
    scores = ", ".join(f"{name} {real}" for name, _look, real, _won in seats)
    sentence = f"{_when(game)}: {scores}. {winners_among(game.names, game.winners, game.left)}"
    opening = _link_to(page, id, RecordPage("game", commit=game.commit, listed=game))
    cells = day_and_time(game.ended), terms.short_rule_set(game.rules) + _NO_SKILL * game.hinted
    return Row(id, cells, sentence, opening, seats=seats)


def _games(screen: RecordScreen, answer: Games) -> RecordScreen:
    page, rows = screen.page, [_game_row(screen.page, game) for game in answer.games]
    older = _link_to(page, "older", replace(page, commit=answer.games[-1].commit, chosen=""))
    no_skill = [f"{_NO_SKILL} {words.NO_SKILL_FROM_GAME()}"] if any(g.hinted for g in answer.games) else []
    return screen._replace(
        rows=rows,
        older=MenuItem("older", words.OLDER_GAMES(), older) if answer.more else None,
        notes=[words.ABOUT_GAMES_LIST(), *no_skill],
    )


def _about_tournament(past: PastTournament) -> str:
    return f"{day(past.ended)}, {terms.rule_set(past.rules)}, {words.ROUNDS(past.rounds)}."


def _tournaments(screen: RecordScreen, answer: Tournaments) -> RecordScreen:
    page, rows = screen.page, []
    for past in answer.tournaments:
        best = [row.name for row in past.standings if row.place == 1 and not row.removed]
        cells = _about_tournament(past), words.FIRST_PLACE(names=terms.listed(best)) if best else ""
        opening = _link_to(page, str(past.number), RecordPage("tournament", number=past.number))
        rows.append(Row(str(past.number), cells, " ".join(cells), opening))
    older = _link_to(page, "older", replace(page, number=answer.tournaments[-1].number, chosen=""))
    return screen._replace(
        rows=rows, older=MenuItem("older", words.OLDER_TOURNAMENTS(), older) if answer.more else None
    )


def _tournament(screen: RecordScreen, past: PastTournament) -> RecordScreen:
    rows = []
    for number, row in enumerate(past.standings):
        name, points = terms.marked(row.name, row.program, row.removed), terms.points(row.points)
        sentence = f"{row.place}. {name}. {words.SCORE(points=points, gold=row.gold)}"
        theirs = _link_to(screen.page, str(number), RecordPage("player", name=row.name))
        rows.append(Row(str(number), (f"{row.place}.", name, points, str(row.gold)), sentence, theirs))
    prized = [row for row in past.standings if row.best_choices]
    names, skill = terms.listed([row.name for row in prized]), prized[0].skill if prized else None
    return screen._replace(
        heading=_about_tournament(past),
        podium=podium(past.standings),
        columns=("", words.NAME(), *(words.TOURNAMENT_COLUMNS[column]() for column in ("points", "gold"))),
        name_column=1,
        rows=rows,
        notes=[] if skill is None else [words.BEST_CHOICES(names=names, skill=terms.percent(skill))],
    )


def _player(screen: RecordScreen, answer: Profile) -> RecordScreen:
    page, links, rows = screen.page, [], []
    if raid := answer.raid:
        text = words.BIGGEST_RAID(coins=words.COINS(raid.coins), victim=raid.victim)
        text = f"{text} ({day(raid.ended)})"
        opening = _link_to(page, "raid", RecordPage("game", commit=raid.commit, step=raid.move + 1))
        links.append(Row("raid", (text,), text, opening))
    for rival in answer.rivals:
        name, games, wins, losses = rival.name, rival.games, rival.wins, rival.losses
        sentence = words.AGAINST_RIVAL(name=name, games=words.GAMES_COUNT(games), wins=wins, losses=losses)
        theirs = _link_to(page, f"#{name}", RecordPage("player", name=name))
        share = wins / (wins + losses) if wins + losses else None
        rows.append(Row(f"#{name}", (name, str(games), str(wins), str(losses)), sentence, theirs, share))
    chart = SkillChart([point.skill for point in answer.chart], [day(point.ended) for point in answer.chart])
    whose = words.PLAYER_AND_PERIOD(name=answer.standing.name, period=words.PERIODS["all"]())
    stars = terms.stars_earned(sum(answer.stars))
    titles = [words.RECORD_COLUMNS[column]() for column in ("rival", "games")]
    return screen._replace(
        heading="\n".join([f"{whose} {stars}" if any(answer.stars) else whose, _summary(answer.standing)]),
        skill=chart if answer.chart else None,
        links=links,
        columns=[*titles, words.PLAYER_WINS(name=answer.standing.name), words.RIVAL_WINS()],
        name_column=0,
        rows=rows,
        notes=[] if raid or answer.pending else [words.NO_RAID_YET()],
        about_skill=words.ABOUT_SKILL(),
    )


def _dice(screen: RecordScreen, answer: DiceCounts) -> RecordScreen:
    rolls = sum(answer.faces)
    shares = [terms.percent(count / rolls) for count in answer.faces]
    expected = terms.decimal(answer.expected) if rolls < FEW_ROLLS else round(answer.expected)
    fair = words.ABOUT_FAIR_DICE(expected=expected, rolls=words.ROLLS_COUNT(rolls))
    spread = (
        words.TOO_FEW_ROLLS() if rolls < FEW_ROLLS else words.USUAL_RANGE(low=answer.low, high=answer.high)
    )
    chart = DiceChart(answer.faces, shares, answer.expected, answer.low, answer.high)
    return screen._replace(dice=chart, notes=[fair, spread])


def _tabs_and_filters(page: RecordPage) -> RecordScreen:
    """The tabs and the filters, which stay while an answer is awaited."""
    screen = RecordScreen(page, page.back or CloseRecord())
    if page.kind in ("game", "tournament"):
        return screen
    first = page
    while (first.commit or first.number) and first.back:  # The older games were reached from the newest.
        first = first.back
    here = replace(first, chosen="")
    if page.name:
        pages = [(page.name, replace(here, kind="player"))]
        pages.append((words.RECORD_PAGES["games"](), replace(here, kind="games")))
    else:
        pages = [(words.RECORD_PAGES[kind](), replace(here, kind=kind)) for kind in _MAIN_PAGES]
    is_standings = page.kind == "standings"
    days = page.days if is_standings else None
    periods = [
        Tab(label(), replace(here, period=p, days=None), p == page.period and not days)
        for p, label in words.PERIODS.items()
    ]
    periods += [Tab(words.OTHER_PERIOD(), here, True)] if days else []
    ask_days = Question(
        words.OTHER_PERIOD(), words.ASK_DAYS(), lambda typed: replace(here, days=parse_days(typed))
    )
    rule_sets = [
        Tab(terms.short_rule_set(r) if r else words.ANY_RULES(), replace(here, rules=r), r == page.rules)
        for r in (None, *RULE_SETS)
    ]
    return screen._replace(
        tabs=[Tab(label, to, to.kind == page.kind) for label, to in pages],
        periods=periods if page.kind in ("standings", "dice") else (),
        rule_sets=rule_sets if is_standings else (),
        other_days=ask_days if is_standings else None,
        programs=replace(here, programs=not page.programs) if is_standings else None,
        heading=words.PERIOD_BETWEEN(first=language.day(days[0]), last=language.day(days[1])) if days else "",
    )


def _why_empty(state: SessionState, record: RecordBrowser) -> str:
    page, answer = record.page, record.answer
    if (
        (page.days or page.kind == "tournaments")
        and not state.supports_date_ranges
        and state.is_modern_server
    ):
        return words.TOO_OLD_FOR_THAT()
    if isinstance(answer, Error):
        known = {"bad_message": words.TOO_OLD_FOR_RECORD, "wrong_phase": words.GAME_NOT_IN_RECORD}
        return known[answer.code]() if answer.code in known else error_text(answer.code, answer.text)
    if answer is None or (isinstance(answer, DiceCounts) and answer.pending):
        return words.LOOKING_UP() if state.online or not state.my_id else words.RECONNECTING()
    if record.verdict:
        return dice_check(record.verdict) if record.verdict.is_warning else words.NO_RECORD()
    if not (state.keeps_record or state.options.is_record):
        return words.KEEPS_NO_RECORD()
    if page.name:
        return words.NO_GAMES_OF(name=page.name)
    if isinstance(answer, Tournaments):
        return words.NO_SUCH_TOURNAMENT() if page.kind == "tournament" else words.NO_TOURNAMENTS_RECORDED()
    is_filtered = page.kind != "games" and (
        record.since or (page.kind == "standings" and (page.rules or page.days))
    )
    return words.NO_GAMES_MATCH() if is_filtered else words.NO_GAMES_RECORDED()


def record_screen(state: SessionState, record: RecordBrowser) -> RecordScreen:
    """Any page but that of a game which has been replayed."""
    screen, answer = _tabs_and_filters(record.page), record.answer
    match answer:
        case Standings() if answer.rows and (state.supports_date_ranges or not record.page.days):
            screen = _standings(screen, answer, state.options)
        case Tournaments([past, *_]) if (
            record.page.kind == "tournament" and past.number == record.page.number
        ):
            screen = _tournament(screen, past)
        case Tournaments() if answer.tournaments and record.page.kind == "tournaments":
            screen = _tournaments(screen, answer)
        case Games() if answer.games:
            screen = _games(screen, answer)
        case Profile() if answer.standing.games or any(answer.stars):
            screen = _player(screen, answer)
        case DiceCounts() if any(answer.faces):
            screen = _dice(screen, answer)
        case _:
            return screen._replace(message=_why_empty(state, record), is_awaited=answer is None)
    pending = words.STILL_COUNTING if screen.dice else words.SKILL_PENDING
    return screen._replace(pending=pending() if record.is_pending else "")


class RecordedResult(NamedTuple):
    result: Result
    winners: str
    when: str
    verdict: Verdict
    dice_check: str
    replay: MenuItem
    review: Intent
    back: Intent


def recorded_result(page: RecordPage, game: RecordedGame) -> RecordedResult:
    result, listed, when = game.result, page.listed, ""
    if listed and len(listed.names) == len(result.names):
        result, when = structs.replace(result, left=listed.left), f"{_when(listed)}."
    label = words.SHOW_MOMENT() if page.step else words.REPLAY()
    return RecordedResult(
        result=result,
        winners=winners_sentence(result),
        when=when,
        verdict=game.verdict,
        dice_check=dice_check(game.verdict),
        replay=MenuItem("replay", label, LookBack(game, review=True, step=page.step)),
        review=LookBack(game, review=True),
        back=page.back or CloseRecord(),
    )
