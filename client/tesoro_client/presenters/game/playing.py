"""A game in play: the board, whose turn it is, and what might happen next."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from msgspec.structs import asdict

from tesoro_client import wording as words
from tesoro_client.model import looks
from tesoro_client.model.guests import Guests
from tesoro_client.model.history import TableHistory
from tesoro_client.model.intents import Intent, Move
from tesoro_client.model.play_options import PlayOptions
from tesoro_client.model.state import SessionState
from tesoro_client.presenters import remarks, terms
from tesoro_client.presenters.log import LogLine, log_lines, why_paused
from tesoro_client.presenters.menus import MenuItem, confirmation_for_all
from tesoro_client.presenters.table.menu import TableMenu, pause_item
from tesoro_protocol import rules
from tesoro_protocol.coach import advise
from tesoro_protocol.remarks import about_stopping, after_face
from tesoro_protocol.rules import FACES, Game
from tesoro_protocol.state import Seat, TableState


class PlayerRow(NamedTuple):
    name: str
    look: int
    role: str = ""
    chance: float | None = None


class Face(NamedTuple):
    """What one face of the die would do for the player on turn."""

    die: int
    text: str
    gain: int
    """In coins."""
    then: str
    """What follows it: a key of `wording.AFTER_FACE`."""


class MoveButton(NamedTuple):
    label: str
    enabled: bool
    chance: str = ""
    intent: Intent | None = None


class GameInPlay(NamedTuple):
    position: Game
    die: int | None
    players: Sequence[PlayerRow]
    my_seats: Sequence[int]
    my_turn: bool
    online: bool
    turn: str
    countdown: str
    seconds_left: float | None
    exposure: str
    is_exposed: bool
    if_you_stop: str
    advice: str
    """Like `if_you_stop`, it is empty unless someone at this keyboard may stop."""
    faces: Sequence[Face]
    roll: MoveButton
    stop: MoveButton
    pause: MenuItem
    coach: MenuItem
    log: Sequence[LogLine]
    menu: Sequence[MenuItem]

    @property
    def look_on_turn(self) -> int:
        return self.players[self.position.turn].look


def face(game: Game, names: Sequence[str], die: int) -> Face:
    after, event = rules.roll(game, die)
    kind = "last_share" if event.kind == "share" and game.chest < len(names) else event.kind
    text = words.FACES[kind](victim=terms.name_at(names, event.victim), coins=words.COINS(event.coins or 0))
    return Face(die, text, after.gold[game.turn] - game.gold[game.turn], after_face(game, die))


def _exposure(game: Game, seat: int) -> tuple[str, bool]:
    """Whether this player's own gold can be raided, in words and as a fact."""
    gold, ship = game.gold[seat], game.pirates[seat]
    if gold and ship:
        return words.GOLD_EXPOSED(gold, ship=ship), True
    return words.GOLD_SAFE() if gold else words.NO_GOLD(), False


def _whose_turn(state: SessionState, table: TableState) -> str:
    seat = table.seats[table.turn]
    if not state.online:
        return words.RECONNECTING_SEAT_KEPT() if state.my_seats else words.RECONNECTING()
    if state.notice.paused:
        return words.PAUSE()
    if table.paused:
        return why_paused(table)
    if not state.my_turn:
        return (words.PEOPLE["away"] if seat.away else words.IS_PLAYING)(name=seat.name)
    if len(state.my_seats) > 1:
        return (words.NAMED_CHOICE if table.may_stop else words.NAMED_TURN)(name=seat.name)
    return words.YOUR_CHOICE() if table.may_stop else words.YOUR_TURN()


def move(state: SessionState, stop: bool) -> Intent:
    """A move would end a pause for everyone, so then it is asked about first."""
    if state.table and state.table.paused and state.can_move:
        return confirmation_for_all(words.PAUSE(), words.PAUSE_ENDS_FOR_ALL(), words.YES_GO_ON(), Move(stop))
    return Move(stop)


def _button(label: str, enabled: bool, chance: float | None, intent: Intent) -> MoveButton:
    return MoveButton(label, enabled, "" if chance is None else terms.percent(chance), intent)


def game_in_play(state: SessionState, table: TableState, now: float) -> GameInPlay:
    mine, names, left = state.my_seats, [seat.name for seat in table.seats], state.seconds_left(now)
    concerned = [table.turn] if state.my_turn else mine
    choosing = state.my_turn and table.may_stop
    # At a choice, what stopping does is said instead: beside Stop, "exposed" would promise that it helps.
    exposure, is_exposed = (
        _exposure(table.game, concerned[0]) if len(concerned) == 1 and not choosing else ("", False)
    )
    odds = table.odds if state.my_turn else None
    menu, pause = TableMenu(state, table), pause_item(state, table)
    advice = ""
    if choosing and odds and odds.roll is not None and odds.stop is not None:
        advice = remarks.say(words.ADVICE, advise(table.game, odds.roll, odds.stop), names)
    return GameInPlay(
        position=table.game,
        die=state.history.last_die,
        players=[
            PlayerRow(seat.name, look, terms.role(seat, mine, n), table.odds.win[n] if table.odds else None)
            for n, (seat, look) in enumerate(zip(table.seats, looks.at_table(table), strict=True))
        ],
        my_seats=mine,
        my_turn=state.my_turn,
        online=state.online,
        turn=_whose_turn(state, table),
        countdown="" if left is None else words.STAND_IN_COUNTDOWN(seconds=ceil(left)),
        seconds_left=left,
        exposure=exposure,
        is_exposed=is_exposed,
        if_you_stop=remarks.say(words.STOP_REMARKS, [about_stopping(table.game)], names) if choosing else "",
        advice=advice,
        faces=[face(table.game, names, die) for die in FACES],
        roll=_button(words.ROLL(), state.can_move, odds.roll if odds else None, move(state, False)),
        stop=_button(
            words.STOP(), state.can_move and table.may_stop, odds.stop if odds else None, move(state, True)
        ),
        pause=pause,
        coach=menu.option("hints")._replace(label=words.COACH()),
        log=log_lines(state.history.entries),
        menu=[
            *(pause, *menu.options(), menu.qr_code(), menu.rename(), menu.reseat()),
            *(*menu.claims_for_guests(), menu.kick(), menu.leave()),
        ],
    )


def imagined_game(options: PlayOptions, position: Game, names: Sequence[str], my_seat: int) -> GameInPlay:
    """What a real game would show at this position."""
    pirates = looks.around(options.look, my_seat, len(names))
    seats = tuple(Seat(str(seat), name, look=pirates[seat]) for seat, name in enumerate(names))
    table = TableState(code="", phase="playing", seats=seats, **asdict(position))
    history, guests = TableHistory(lambda _entry: None), Guests(lambda _effect: None)
    state = SessionState(options, history, guests, my_id=str(my_seat), online=True, table=table)
    return game_in_play(state, table, now=0)
