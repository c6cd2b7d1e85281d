"""What is said around any screen of a session: the place, a claim to a seat, and what leaving would mean."""

from functools import partial

from tesoro_client import wording as words
from tesoro_client.model.arrival import quick_game
from tesoro_client.model.intents import Send, SendAll
from tesoro_client.model.state import SessionState
from tesoro_client.model.voyage import ShowQuestion
from tesoro_client.presenters import terms
from tesoro_client.presenters.menus import Choice, MenuItem
from tesoro_client.presenters.status import Banner, Leaving, Status
from tesoro_client.presenters.table.menu import pause_item
from tesoro_client.presenters.typed import parse_chat
from tesoro_protocol.commands import Claim, Join, Kick, Leave, Reseat, Say
from tesoro_protocol.state import Watcher
from tesoro_words.language import Sentence


def _location(state: SessionState) -> list[str]:
    table, local = state.table, state.options.is_local
    if table is None:
        return [words.ON_THIS_COMPUTER()] if local else [state.dialled] if state.dialled else []
    parts = [
        words.ON_THIS_COMPUTER() if local else f"{words.TABLE()} {table.code}",
        terms.rule_set(table.rules),
    ]
    if table.tournament and (followed := state.news.tournament):
        parts.append(words.ROUND_OF(round=followed.round, rounds=followed.rounds))
    if watching := sum(not watcher.screen for watcher in table.watchers):
        parts.append(f"{words.WATCHING()}: {watching}")
    if table.is_playing and table.hints and table.odds is None:
        parts.append(words.AWAITING_CHANCES())
    return parts


def _alert(state: SessionState) -> str:
    if not state.online:
        return words.RECONNECTING() if state.table or state.lobby is not None else ""
    if state.notice.paused or (state.table and state.table.paused):
        return words.PAUSE()
    if state.table and state.my_turn and len(state.my_seats) > 1:
        return words.NAMED_TURN(name=state.table.seats[state.table.turn].name)
    return words.YOUR_TURN() if state.my_turn else ""


def _chat_line(state: SessionState, typed: str) -> Send:
    text = parse_chat(typed)
    if not state.online:
        raise ValueError(words.NOT_SENT())
    return Send(Say(text))


def _with_number(text: str, sentence: Sentence, claimant: Watcher) -> str:
    return text if claimant.number is None else f"{text} {sentence(number=claimant.number)}"


def claim_banner(state: SessionState) -> Banner | None:
    table = state.table
    if table is None or table.tournament or not state.online:
        return None
    away = {seat.id: seat.name for seat in table.seats if seat.away}
    claims = [watcher for watcher in table.watchers if watcher.claims in away]
    if state.is_host and claims and (seat := claims[0].claims):
        allow = MenuItem("allow", words.ALLOW(), Send(Reseat(seat, claims[0].id)))
        refuse = MenuItem("refuse", words.REFUSE(), Send(Kick(claims[0].id)))
        asked = words.CLAIM_ASKED(name=claims[0].name, seat=away[seat])
        return Banner(_with_number(asked, words.THEIR_NUMBER, claims[0]), [allow, refuse])
    mine = next((each for each in claims if each.id == state.my_id or state.guests.number_of(each.id)), None)
    if mine and all(seat.bot or seat.id == mine.claims for seat in table.seats):
        new_game = SendAll((Leave(), *quick_game(state.options, state.my_id)))
        return Banner(words.NOBODY_CAN_ALLOW(), [MenuItem("quick", words.QUICK_GAME(), new_game)])
    if mine:
        waiting = words.CLAIM_NOBODY_TO_ASK if table.host in away else words.CLAIM_WAITING
        return Banner(_with_number(waiting(), words.YOUR_NUMBER, mine))
    if state.my_seats or not away or not state.is_modern_server:
        return None

    seats = [MenuItem(id, name, Send(Claim(id))) for id, name in away.items()]
    intent = Choice(words.WHICH_SEAT(), seats) if len(seats) > 1 else seats[0].intent
    *others, last = away.values()
    text = " ".join([*(words.PEOPLE["away"](name=name) for name in others), words.IS_THAT_YOU(name=last)])
    return Banner(text, [MenuItem("claim", words.THATS_ME(), intent)])


def banner(state: SessionState) -> Banner | None:
    if state.online and state.notice.paused:
        return Banner(words.ALL_PAUSED())
    if (lesson := state.open_lesson) and not lesson.is_shown:
        return Banner(words.CLASS_QUESTION(), [MenuItem("question", words.SHOW_QUESTION(), ShowQuestion())])
    if (other := state.other_table) and state.table and len(state.table.seats) == 1:
        switch = MenuItem("switch", words.JOIN_THEM(), SendAll((Leave(), Join(other.code))))
        return Banner(words.OTHERS_ARE_WAITING(names=terms.listed(other.names)), [switch])
    return claim_banner(state)


def session_status(state: SessionState) -> Status:
    can_chat = state.table and state.chat_allowed and not state.options.is_local
    return Status(
        location=[*_location(state), *([words.THE_RECORD()] if state.record else ())],
        alert=_alert(state),
        chat=partial(_chat_line, state) if can_chat else None,
        rule_set=state.table.rules if state.table else None,
        banner=banner(state),
    )


def leaving(state: SessionState, hosts_others: bool, saved: bool) -> Leaving:
    """`hosts_others` is whether others are connected to a server that runs inside this client."""
    table, in_a_game = state.table, state.is_in_game
    others_play_on = in_a_game and state.has_other_humans
    can_pause = bool(others_play_on and table and pause_item(state, table).intent and not table.paused_by)
    if not saved and (in_a_game or hosts_others):
        return Leaving(words.QUITTING_UNSAVED())
    if hosts_others or (state.options.place and others_play_on):
        return Leaving(words.QUITTING_AS_HOST(), can_pause)
    if not in_a_game:
        return Leaving()
    return Leaving((words.QUITTING_LOCAL_GAME if state.options.place else words.QUITTING_SEATED)(), can_pause)
