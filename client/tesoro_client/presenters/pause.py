"""Pausing a game, and waiting for someone who is away."""

from tesoro_client import wording as words
from tesoro_client.model.intents import Send
from tesoro_client.model.state import SessionState
from tesoro_client.presenters.menus import MenuItem
from tesoro_protocol.commands import Configure
from tesoro_protocol.state import TableState


def why_paused(table: TableState) -> str:
    if table.paused_by is None:
        return words.WAITING_FOR(name=table.seats[table.turn].name)
    return words.PAUSED_BY(name=table.paused_by)


def pause_item(state: SessionState, table: TableState) -> MenuItem:
    on_turn = table.seats[table.turn]
    if table.paused:
        label = words.GO_ON_WITHOUT(name=on_turn.name) if on_turn.away else words.GO_ON()
    else:
        label = words.WAIT_FOR(name=on_turn.name) if on_turn.away else words.PAUSE()
    possible = state.my_seats and state.online and state.is_recent_server and not table.tournament
    return MenuItem("pause", label, Send(Configure(paused=not table.paused)) if possible else None)
