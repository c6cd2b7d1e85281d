"""The score of the games that the present seats have played together, and the way to all the others."""

from tesoro_client import wording as words
from tesoro_client.model.record import RecordPage
from tesoro_client.model.state import SessionState
from tesoro_client.presenters.menus import MenuItem
from tesoro_protocol.state import TableState


def record_item(state: SessionState) -> MenuItem:
    """It cannot be chosen on a server that is too old to have a record."""
    return MenuItem("record", words.THE_RECORD(), RecordPage() if state.is_recent_server else None)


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
