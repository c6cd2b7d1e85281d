"""Someone who lost their token asks for their seat back, and the table's host answers."""

from tesoro_client import wording as words
from tesoro_client.model.intents import Send
from tesoro_client.model.state import SessionState
from tesoro_client.presenters.menus import Choice, MenuItem
from tesoro_client.presenters.surroundings import Banner
from tesoro_protocol.commands import Claim, Kick, Reseat


def claim_banner(state: SessionState) -> Banner | None:
    table = state.table
    if table is None or table.tournament or not state.online:
        return None
    away = {seat.id: seat.name for seat in table.seats if seat.away}
    claims = [watcher for watcher in table.watchers if watcher.claims in away]
    if state.is_host and claims and (seat := claims[0].claims):
        allow = MenuItem("allow", words.ALLOW(), Send(Reseat(seat, claims[0].id)))
        refuse = MenuItem("refuse", words.REFUSE(), Send(Kick(claims[0].id)))
        return Banner(words.CLAIM_ASKED(name=claims[0].name, seat=away[seat]), [allow, refuse])
    if state.my_seats or not away or not state.is_recent_server:
        return None
    if any(watcher.id == state.my_id for watcher in claims):
        return Banner((words.CLAIM_NOBODY_TO_ASK if table.host in away else words.CLAIM_WAITING)())
    seats = [MenuItem(id, name, Send(Claim(id))) for id, name in away.items()]
    intent = Choice(words.WHICH_SEAT(), seats) if len(seats) > 1 else seats[0].intent
    text = " ".join(
        [
            *(words.PEOPLE["away"](name=seat.label) for seat in seats[:-1]),
            words.IS_THAT_YOU(name=seats[-1].label),
        ]
    )
    return Banner(text, [MenuItem("claim", words.THATS_ME(), intent)])
