"""Everything that can be done to a table, as menu items. The waiting room and the menu both use them."""

import dataclasses

from msgspec.structs import replace

from tesoro_client import wording as words
from tesoro_client.model import looks
from tesoro_client.model.intents import AddGuest, Intent, LeaveAlone, Send, SendAll, SetName
from tesoro_client.model.record import RecordPage
from tesoro_client.model.state import SessionState
from tesoro_client.presenters import terms
from tesoro_client.presenters.home import rename_item
from tesoro_client.presenters.intents import DoNothing
from tesoro_client.presenters.menus import Choice, MenuItem, Question, confirmation, confirmation_for_all
from tesoro_client.presenters.table.invitation import invitation
from tesoro_client.presenters.typed import parse_name, parse_seconds
from tesoro_protocol import commands as c
from tesoro_protocol.options import OPTIONS
from tesoro_protocol.rules import MAX_PLAYERS, MIN_PLAYERS
from tesoro_protocol.state import TableState


def _submenu(id: str, choice: Choice, possible: bool) -> MenuItem:
    return MenuItem(id, choice.title, choice if possible and choice.items else None)


def configure(name: str, value: object) -> Send:
    return Send(replace(c.Configure(), **{name: value}))


def _intent_to_change(table: TableState, name: str) -> Intent:
    """A switch is flipped at once, and any other option opens a list."""
    option, title = OPTIONS[name], words.OPTIONS[name]()
    if name == "hints" and table.is_playing and table.recorded and not table.hints:
        return confirmation_for_all(
            words.COACH(), words.ASK_BEFORE_CHANCES(), words.YES_TURN_ON(), configure(name, True)
        )
    if not option.choices and option.most is None:
        return configure(name, not getattr(table, name))
    if (most := option.most) is None:
        sets = [
            MenuItem(n, terms.rule_set(n).capitalize(), configure(name, n)) for n in map(str, option.choices)
        ]
        return Choice(
            title, sets, "\n".join(f"{item.label}: {words.ABOUT_RULE_SETS[item.id]()}" for item in sets)
        )
    usual = [
        MenuItem(str(n), terms.time_limit(int(n)).capitalize(), configure(name, n)) for n in option.choices
    ]
    other = Question(
        title, words.ASK_SECONDS(most=most), lambda typed: configure(name, parse_seconds(typed, most))
    )
    about = words.ABOUT_OPTIONS[name]() if name in words.ABOUT_OPTIONS else ""
    return Choice(title, [*usual, MenuItem("other", words.ANOTHER_TIME(), other)], about)


def pause_item(state: SessionState, table: TableState) -> MenuItem:
    on_turn = table.seats[table.turn]
    if table.paused:
        label = words.GO_ON_WITHOUT(name=on_turn.name) if on_turn.away else words.GO_ON()
    else:
        label = words.WAIT_FOR(name=on_turn.name) if on_turn.away else words.PAUSE()
    possible = state.my_seats and state.online and state.is_modern_server and not table.tournament
    return MenuItem("pause", label, configure("paused", not table.paused) if possible else None)


def record_item(state: SessionState) -> MenuItem:
    """It cannot be chosen on a server that is too old to have a record."""
    return MenuItem("record", words.THE_RECORD(), RecordPage() if state.is_modern_server else None)


class TableMenu:
    def __init__(self, state: SessionState, table: TableState) -> None:
        self._state, self._table = state, table
        self._seated = bool(state.my_seats) and state.online and not table.tournament
        self._hosting = state.is_host and state.online
        self._has_room = len(table.seats) < MAX_PLAYERS

    def start(self) -> MenuItem:
        label = words.START() if len(self._table.seats) >= MIN_PLAYERS else words.START_NEEDS_TWO()
        return MenuItem("start", label, Send(c.Start()), "")

    def sit_down(self) -> MenuItem:
        """For a watcher. Only someone in the lobby can join a table."""
        table, joining = self._table, SendAll((c.Leave(), c.Join(self._table.code)))
        possible = self._has_room and self._state.online and not (table.is_playing or table.tournament)
        return MenuItem("sit", words.SIT_DOWN(), joining if possible else None, "")

    def youngest(self) -> MenuItem:
        # Choosing starts the game: the table has no place to keep the answer where the others could see it.
        items = [MenuItem(seat.id, seat.name, Send(c.Start(seat.id))) for seat in self._table.seats]
        choice = Choice(words.ASK_YOUNGEST(), items, words.ABOUT_YOUNGEST())
        possible = self._seated and len(items) >= MIN_PLAYERS
        return MenuItem("youngest", words.START_WITH_YOUNGEST(), choice if possible else None)

    def add_bot(self) -> MenuItem:
        items = [
            MenuItem(
                level, f"{terms.bot(level).capitalize()}: {words.ABOUT_BOTS[level]()}", Send(c.AddBot(level))
            )
            for level in c.LEVELS
        ]
        return _submenu("bot", Choice(words.ADD_BOT(), items), self._hosting and self._has_room)

    def add_guest(self) -> MenuItem:
        free = next((look for look in looks.LOOKS if look not in looks.at_table(self._table)), None)
        question = Question(
            words.ADD_GUEST(), words.ASK_GUEST(), lambda typed: AddGuest(parse_name(typed)), look=free
        )
        return MenuItem("guest", question.title, question if self._seated and self._has_room else None)

    def guests(self) -> list[MenuItem]:
        """For renaming or removing each of the others at this keyboard, whoever is host."""
        return [self._guest(guest, seat) for guest, seat in self._state.guests_seated.items()]

    def _guest(self, guest: int, seat: int) -> MenuItem:
        name, look = self._table.seats[seat].name, looks.at_table(self._table)[seat]
        question = Question(
            name, words.ASK_NAME(), lambda typed: SetName(parse_name(typed), guest), name, look=look
        )
        items = [
            MenuItem("name", words.NAME_AND_PIRATE(), question if self._state.is_modern_server else None),
            MenuItem("leave", words.LEAVE(), Send(c.Leave(), guest)),
        ]
        return _submenu(f"guest {guest}", Choice(words.PLAYER_HERE(name=name), items), self._seated)

    def options(self) -> list[MenuItem]:
        # Nobody else can find a table on this computer, or drop out of it.
        hidden = ["private", "grace"] if self._state.options.is_local else []
        hidden += [] if self._state.is_modern_server else ["recorded"]
        return [self.option(name) for name in OPTIONS if name not in hidden]

    def option(self, name: str) -> MenuItem:
        state, table, option = self._state, self._table, OPTIONS[name]
        # In the first release, none of the host's options could be changed during play.
        is_fixed = table.is_playing and (
            option.between_games or (option.host_only and not state.is_modern_server)
        )
        is_mine = self._hosting if option.host_only else self._seated
        possible = is_mine and not is_fixed and (name != "recorded" or state.keeps_record)
        return MenuItem(name, terms.option(table, name), _intent_to_change(table, name) if possible else None)

    def kick(self) -> MenuItem:
        table, spared = self._table, (self._table.host, self._state.my_id)
        people = (() if table.is_playing else table.seats) + table.watchers
        items = [MenuItem(p.id, p.name, Send(c.Kick(p.id))) for p in people if p.id not in spared]
        return _submenu("kick", Choice(words.KICK(), items), self._hosting)

    def reseat(self) -> MenuItem:
        items = [
            MenuItem(
                seat.id + watcher.id, f"{seat.name} → {watcher.name}", Send(c.Reseat(seat.id, watcher.id))
            )
            for seat in self._table.seats
            if seat.away
            for watcher in self._table.watchers
            if not watcher.screen
        ]
        return _submenu("reseat", Choice(words.RESEAT(), items, words.ABOUT_RESEAT()), self._hosting)

    def claims_for_guests(self) -> list[MenuItem]:
        """For those who shared another device with the player."""
        seats = self._table.seats if self._seated and self._state.is_modern_server else ()
        return [
            MenuItem(f"claim {seat.id}", words.CLAIM_FOR_GUEST(name=seat.name), AddGuest(seat.name, seat.id))
            for number, seat in enumerate(seats)
            if seat.away and number not in self._state.my_seats
        ]

    def qr_code(self) -> MenuItem:
        inviting = invitation(self._state)
        return MenuItem(
            "qr", words.SHOW_QR(), inviting if inviting.page and not self._table.tournament else None
        )

    def rename(self) -> MenuItem:
        state, seat = self._state, self._table.seat_of(self._state.my_id)
        look = state.options.look if seat is None else looks.at_table(self._table)[seat]
        item = rename_item(dataclasses.replace(state.options, look=look))
        possible = state.online and state.is_modern_server and not state.is_in_game
        return item if possible else item._replace(intent=None)

    def leavers(self) -> list[MenuItem]:
        """A way for each one at this keyboard to leave while the others stay."""
        guests = {seat: guest for guest, seat in self._state.guests_seated.items()}
        return [
            MenuItem(
                f"leave {seat}",
                self._table.seats[seat].name,
                Send(c.Leave(), guests[seat]) if seat in guests else LeaveAlone(),
            )
            for seat in self._state.my_seats
        ]

    def leave(self) -> MenuItem:
        state, table = self._state, self._table
        intent: Intent = Send(c.Leave())
        if state.is_in_game and table.tournament:
            intent = confirmation(words.LEAVE(), words.LEAVING_FORFEITS(), words.YES_LEAVE(), intent)
        elif len(state.my_seats) > 1 and table.is_playing:
            stay = MenuItem("no", words.NO_STAY(), DoNothing())
            everyone = MenuItem("yes", words.EVERYONE_HERE(), intent)
            intent = Choice(words.ASK_WHO_LEAVES(), [stay, *self.leavers(), everyone], words.LEAVING_TO_BOT())
        elif state.my_seats and not table.tournament:
            text = words.LEAVING_TO_BOT if table.is_playing else words.LEAVING_FREES_SEAT
            text = text if state.has_other_humans else words.LEAVING_CLOSES
            intent = confirmation(words.LEAVE(), text(), words.YES_LEAVE(), intent)
        return MenuItem("leave", words.LEAVE(), intent if state.online else None)
