"""The waiting room: who is here, how the table is set up, and starting the game."""

from collections.abc import Sequence
from typing import NamedTuple

from tesoro_client import wording as words
from tesoro_client.model import looks
from tesoro_client.model.state import SessionState
from tesoro_client.presenters import terms
from tesoro_client.presenters.intents import LookBack
from tesoro_client.presenters.log import LogLine, log_lines
from tesoro_client.presenters.menus import MenuItem
from tesoro_client.presenters.table.invitation import Invitation, invitation
from tesoro_client.presenters.table.menu import TableMenu, record_item
from tesoro_protocol.state import TableState


class Room(NamedTuple):
    sign: Sequence[str]
    players: Sequence[tuple[str, str]]
    """By seat: the name, and the words that go after it."""
    looks: Sequence[int]
    series: str
    notes: Sequence[str]
    """Who is awaited, and whether a big screen shows the table."""
    watchers: Sequence[str]
    invitation: Invitation
    items: Sequence[MenuItem]
    menu: Sequence[MenuItem]
    """For the main menu."""
    log: Sequence[LogLine]


def series_score(table: TableState | None, upcoming: bool = False) -> str:
    """The number of the last game, or of the `upcoming` one, and the wins so far. Empty with no series."""
    if table is None or table.series is None or table.tournament:
        return ""
    games, wins = table.series.games, table.series.wins
    number = words.GAME_NUMBER(number=games + upcoming)
    if not games:
        return number if upcoming else ""
    scores = (f"{seat.name}\N{NO-BREAK SPACE}{won}" for seat, won in zip(table.seats, wins, strict=False))
    return f"{number} · {words.WINS_SO_FAR(wins=' – '.join(scores))}"


def awaited(table: TableState | None) -> str:
    return words.WAITING_FOR_SERIES(names=terms.listed(table.awaited)) if table and table.awaited else ""


def room(state: SessionState, table: TableState) -> Room:
    menu, local, mine = TableMenu(state, table), state.options.is_local, state.my_seats
    items = [menu.start() if mine else menu.sit_down(), menu.youngest(), menu.add_bot(), menu.add_guest()]
    items += [*menu.guests(), *menu.options(), menu.kick()]
    screen = words.SCREEN_IS_WATCHING() if any(each.screen for each in table.watchers) else ""
    if state.history.finished:
        items.append(MenuItem("result", words.LAST_RESULT(), LookBack(state.history.finished)))
    players = []
    for number, seat in enumerate(table.seats):
        roles = [terms.role(seat, mine, number), words.ROLE_HOST() if seat.id == table.host else ""]
        players.append((seat.name, ", ".join(filter(None, roles))))
    return Room(
        sign=["TESORO", words.AHOY()] if local else [words.TABLE(), " ".join(table.code)],
        players=players,
        series=series_score(table, upcoming=True),
        looks=looks.at_table(table),
        notes=[note for note in (awaited(table), screen) if note],
        watchers=[watcher.name for watcher in table.watchers if not watcher.screen],
        invitation=invitation(state),
        items=[*items, menu.leave()],
        menu=[record_item(state), menu.qr_code(), menu.rename(), menu.leave()],
        log=log_lines(state.history.entries),
    )
