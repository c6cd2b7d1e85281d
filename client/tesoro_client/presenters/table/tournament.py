"""A tournament as an entrant or a follower sees it: their result, their place, and what comes next."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from tesoro_client import wording as words
from tesoro_client.model.intents import Send
from tesoro_client.model.state import SessionState
from tesoro_client.presenters import terms
from tesoro_client.presenters.intents import LookBack, ShowLobby, ShowTable
from tesoro_client.presenters.menus import MenuItem, confirmation
from tesoro_protocol.commands import Join, Watch
from tesoro_protocol.desk_commands import Withdraw
from tesoro_protocol.desk_messages import Entrant, Entry, Tournament
from tesoro_protocol.record_messages import Placing

PODIUM_PLACES = 3


class StandingRow(NamedTuple):
    place: int
    name: str
    points: str
    gold: int
    is_me: bool


class Placed(NamedTuple):
    """Someone on a podium."""

    place: int
    name: str
    look: int | None = None


class TournamentPage(NamedTuple):
    heading: str
    sign: Sequence[str]
    about_me: Sequence[str]
    """Their last result and their place."""
    what_next: str
    countdown: str
    seconds_left: float | None
    standings: Sequence[StandingRow]
    """The best few, and the player. Empty until the first game has ended."""
    podium: Sequence[Placed]
    """Empty until it is over."""
    prize: str
    items: Sequence[MenuItem]


def podium(standings: Sequence[Entrant | Placing]) -> list[Placed]:
    best = [each for each in standings if not each.removed and each.place <= PODIUM_PLACES][:PODIUM_PLACES]
    return [Placed(each.place, terms.marked(each.name, each.program), each.look) for each in best]


def _row(entrant: Entrant, my_id: str | None) -> StandingRow:
    name, points = terms.marked(entrant.name, entrant.program, entrant.removed), terms.points(entrant.points)
    return StandingRow(entrant.place, name, points, entrant.gold, entrant.id == my_id)


def _about_me(tournament: Tournament, me: Entry) -> list[str]:
    if not me.results:
        return [] if me.next == "withdrawn" else [words.YOU_ARE_IN(name=me.standing.name)]
    last = me.results[-1]
    result = words.ROUND_RESULTS["forfeited" if last.forfeited else "won" if last.points else "lost"]
    score = "" if last.forfeited else words.SCORE(points=terms.points(last.points), gold=last.gold)
    return [
        f"{result(round=last.round)} {score}".strip(),
        words.YOUR_PLACE(place=me.standing.place, entrants=tournament.entrants),
    ]


def _what_next(tournament: Tournament, me: Entry | None) -> str:
    mine = words.WHAT_NEXT[me.next]() if me and me.next in words.WHAT_NEXT else ""
    return f"{words.STILL_PLAYING(tournament.playing) if tournament.playing else ''} {mine}".strip()


def _prize(tournament: Tournament) -> str:
    best = tournament.best_choices
    if not best:
        return words.BEST_CHOICES_PENDING() if tournament.pending else ""
    return words.BEST_CHOICES(names=terms.listed([b.name for b in best]), skill=terms.percent(best[0].skill))


def _items(state: SessionState, tournament: Tournament, me: Entry | None) -> list[MenuItem]:
    items, game, running = [], state.history.finished, tournament.phase != "over"
    if state.table and game:
        items.append(MenuItem("result", words.LAST_RESULT(), LookBack(game)))
    if running and not state.is_entered:
        items.append(MenuItem("enter", words.ENTER_TOURNAMENT(), Send(Join(tournament.code))))
    items += [
        MenuItem(f"#{table.code}", words.WATCH(), Send(Watch(table.code)), ", ".join(table.names))
        for table in tournament.tables
        if table.chest and not state.table
    ]
    items.append(MenuItem("lobby", words.TABLES(), ShowLobby()))
    if running and state.is_entered:
        asking = confirmation(
            words.WITHDRAW(), words.ABOUT_WITHDRAWING(), words.YES_WITHDRAW(), Send(Withdraw())
        )
        items.append(MenuItem("withdraw", words.WITHDRAW(), asking))
    return items


def tournament_page(state: SessionState, tournament: Tournament, now: float) -> TournamentPage:
    me = state.news.you
    entrants = list(tournament.standings)
    if me and all(entrant.id != me.standing.id for entrant in entrants):
        entrants.append(me.standing)
    rows = [_row(each, state.my_id) for each in entrants] if any(each.games for each in entrants) else []
    left = None if state.next_round_at is None or not state.online else max(0.0, state.next_round_at - now)
    phase = words.TOURNAMENT_PHASES.get(tournament.phase, words.TOURNAMENT)
    return TournamentPage(
        heading=phase(round=tournament.round, rounds=tournament.rounds),
        sign=[f"{words.TOURNAMENT()} {tournament.code}", words.ENTRANTS(tournament.entrants)],
        about_me=_about_me(tournament, me) if me else [],
        what_next=_what_next(tournament, me),
        countdown="" if left is None else words.NEXT_ROUND_IN(seconds=ceil(left)),
        seconds_left=left,
        standings=rows,
        podium=podium(entrants) if rows and tournament.phase == "over" else [],
        prize=_prize(tournament),
        items=_items(state, tournament, me),
    )


def lobby_items(state: SessionState) -> list[MenuItem]:
    """The ways from the lobby to the server's tournament."""
    if followed := state.news.tournament:
        return [MenuItem("tournament", words.TOURNAMENT(), ShowTable(), followed.code)]
    if code := state.notice.tournament:
        return [
            MenuItem("tournament", words.ENTER_TOURNAMENT(), Send(Join(code)), code),
            MenuItem("follow", words.FOLLOW_TOURNAMENT(), Send(Watch(code))),
        ]
    return []
