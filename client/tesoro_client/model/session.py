"""One player's session on one server: messages and intents go in, and events and effects come out."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from typing import NamedTuple

from tesoro_client.model import arrival, events, intents, log
from tesoro_client.model.events import Effect, SessionEvent
from tesoro_client.model.guests import Guests
from tesoro_client.model.history import TableHistory
from tesoro_client.model.names import Names
from tesoro_client.model.play_options import PlayOptions
from tesoro_client.model.puzzles import Puzzles
from tesoro_client.model.record import CloseRecord, RecordBrowser, RecordPage, period_start
from tesoro_client.model.requests import request_ended_by
from tesoro_client.model.state import SessionState
from tesoro_protocol import commands as c
from tesoro_protocol.codec import apply_delta
from tesoro_protocol.desk_messages import Asking, NamesChanged, Renamed, ServerNotice, TournamentNews
from tesoro_protocol.messages import (
    Addresses,
    Delta,
    Error,
    GameRecord,
    Lobby,
    Message,
    OtherTable,
    Snapshot,
    Welcome,
)
from tesoro_protocol.record_commands import AskTournaments, RecordCommand
from tesoro_protocol.record_messages import FORGOTTEN, DiceCounts, Games, Profile, Standings, Tournaments
from tesoro_protocol.rules import MOVE_KINDS
from tesoro_protocol.state import TableState

Outputs = list[SessionEvent | Effect]

_HOST_COMMANDS = (c.Configure, c.AddBot, c.Kick, c.Reseat)


class RememberedSeat(NamedTuple):
    """Where the player was when their last client ended."""

    table: str | None = None
    playing: bool = False
    guests: Sequence[tuple[str, str]] = ()
    """The name and the token of each."""
    was_erased: bool = False
    """Whether the player's name had been forgotten, and no other given."""


class SessionModel:
    """Each public method returns what follows from it, in order, and ends with `Changed`."""

    def __init__(self, options: PlayOptions) -> None:
        self._outputs: Outputs = []
        self.state = SessionState(options, self._new_history(), Guests(self._emit))
        self.state.record = RecordBrowser(RecordPage()) if options.is_record else None
        self._names = Names(self.state, self._request, self._emit)
        self._puzzles = Puzzles(self.state, self._request)
        self._remembered = RememberedSeat()
        self._has_new_name = False
        self._token_was_known = True
        """Whether the server knew the player's token at the last `welcome`."""
        self._rejoining: tuple[str, str | None] | None = None
        """The table at which the player is sitting down again, and the reason why their seat was lost."""
        self._successor: int | None = None
        """The guest who takes over the player's connection once the player has left."""
        self._arrived = False
        """Whether the first lobby or snapshot has come."""
        self._had_seat = False
        """Whether the player was seated, and not watching, when the table was last seen."""
        self._youngest: str | None = None
        self._follow_again: str | None = None
        """The code of a tournament that was followed, but not entered, before the link dropped."""

    def reach_server(self, address: str, remembered: RememberedSeat) -> Outputs:
        """Call it before passing on a `welcome`."""
        self.state.dialled = address
        if not self._arrived and not self.state.guests.by_number:
            self._remembered = remembered
            for name, token in remembered.guests:
                self.state.guests.add(name, token)
        return self._flush()

    def receive(self, message: Message, now: float) -> Outputs:
        state = self.state
        was_online, game = state.online, self._game_in_play
        self._puzzles.receive(message)
        match message:
            case _ if ref := request_ended_by(message):
                state.requests.end(ref)
            case Error():
                self._on_error(message)
            case Welcome():
                self._on_welcome(message)
            case Renamed():
                self._names.take(message.name, None)
            case NamesChanged():
                self._on_names_changed(message.forgotten)
            case Asking():
                state.asking, state.offline_cause = message.number, None
            case OtherTable():
                state.other_table = message.table
            case ServerNotice():
                if message.chat != state.chat_allowed:
                    self._emit(events.ChatSwitched(message.chat))
                state.notice, state.chat_allowed = message, message.chat
            case TournamentNews():
                wait = message.tournament.next_in if message.tournament else None
                state.news, state.next_round_at = message, None if wait is None else now + wait
            case Addresses():
                state.addresses = message.addresses
            case Lobby():
                self._on_lobby(message)
            case Snapshot():
                self._on_snapshot(message, now)
            case Delta() if state.table:
                self._on_delta(state.table, message, now)
            case GameRecord():  # It has no `ref`, but it never comes unasked.
                state.history.take(message)
                self._take_for_record(state.requests.oldest(c.Review), message)
            case Games() | Standings() | Tournaments() | Profile() | DiceCounts():
                self._take_for_record(state.requests.get(message.ref), message)
        if self._game_in_play != game:  # A game that starts or ends closes Past games.
            state.record = None
        elif state.record and state.online and not was_online:
            self._request(state.record.question)
        if state.online and not was_online:
            state.asking = None
            if self._has_new_name and state.options.name:
                self._request(c.SetName(state.options.name))
            self._puzzles.ask_again()
        return self._flush()

    def receive_for_guest(self, guest: int, message: Message) -> Outputs:
        state = self.state
        if ref := request_ended_by(message):
            # What the request changed comes on the player's own connection, and may still be on its way.
            self._emit(events.Transmit(c.Ping(ref=-ref)))
        elif isinstance(message, Error) and (message.ref or state.guests.by_number[guest].is_new):
            self._on_error(message)
        elif isinstance(message, Welcome | Renamed) and message.name:
            self._names.take(message.name, guest)
        state.guests.receive(guest, message, self._table_code, state.online)
        return self._flush()

    def lose_link(self, cause: str) -> Outputs:
        """Whatever was unanswered is given up. The next snapshot shows whether it happened."""
        self.state.online, self.state.offline_cause, self.state.asking = False, cause, None
        self.state.requests.give_up()
        return self._flush()

    def lose_guest_link(self, guest: int, for_good: bool = False) -> Outputs:
        self.state.guests.by_number[guest].online = False
        self.state.requests.give_up(guest)
        if for_good:
            self.state.guests.remove(guest)
        return self._flush()

    def retry(self, ref: int) -> Outputs:
        """Send a request again if it is still wanted. A move keeps its step, so it can only happen once."""
        if (move := self.state.requests.move) and move.ref == ref:
            self._emit(events.Transmit(move, self._guest_on_turn()))
        elif (record := self.state.record) and record.pending_ref == ref:
            self._request(record.question)
        return self._flush()

    def open_record(self, page: RecordPage, today: date) -> Outputs:
        """While offline, the page is asked for once the link is back."""
        self.state.record = RecordBrowser(page, period_start(page.period, today))
        if page.days:  # An older server would ignore the last day. It shows itself by refusing this.
            self._request(AskTournaments(before=0))
        self._request(self.state.record.question)
        return self._flush()

    def act(self, intent: intents.Intent) -> Outputs:
        """While offline nothing is sent, then or later."""
        state, table = self.state, self.state.table
        match intent:
            case intents.Send(command, guest):
                self._request(command, guest)
            case intents.SendAll(commands):
                for command in commands:
                    self._request(command)
            case intents.SetName():
                self._names.choose(intent)
            case intents.SetLook(look, guest):
                self._names.choose_look(look, guest)
            case intents.SetRules(rules):
                state.options = replace(state.options, rules=rules)
            case intents.LeaveAlone() if state.online:
                self._successor = next(iter(state.guests_seated), None)
                self._request(c.Leave())
            case intents.Move(stop) if table and state.can_move and (table.may_stop or not stop):
                self._request((c.Stop if stop else c.Roll)(table.step))
            case intents.Rematch() if table:
                self._request(c.Start(None if table.seat_of(self._youngest) is None else self._youngest))
            case intents.AddGuest(name, claims, look=look) if state.online:
                state.guests.add(name, claims=claims, look=look)
            case intents.AskForReview() if state.history.finished:
                state.history.finished.chances_wanted = True
                self._ask_for_chances()
            case intents.AnnounceWinner(game):
                state.history.announce(game)
            case CloseRecord():
                state.record = None
            case _:
                self._puzzles.act(intent)
        return self._flush()

    def _emit(self, output: SessionEvent | Effect) -> None:
        self._outputs.append(output)

    def _flush(self) -> Outputs:
        outputs, self._outputs = self._outputs, []
        return [*outputs, events.Changed()]

    def _new_history(self) -> TableHistory:
        return TableHistory(
            lambda entry: self._emit(events.Logged(entry)), lambda: self._emit(events.LogWiped())
        )

    @property
    def _table_code(self) -> str | None:
        """The code of the table where the player is, or is about to be again."""
        if self.state.table:
            return self.state.table.code
        if self._rejoining:
            return self._rejoining[0]
        return None if self._arrived else self._remembered.table

    @property
    def _game_in_play(self) -> bytes | None:
        return self.state.table.commit if self.state.table and self.state.is_playing else None

    def _take_for_record(self, request: c.Command | None, answer: Message) -> None:
        record = self.state.record
        if record and record.take(request, answer) and record.pending_ref:
            self._emit(events.RetryLater(record.pending_ref))

    def _guest_on_turn(self) -> int | None:
        table = self.state.table
        return self.state.guests.number_of(table.seats[table.turn].id) if table and table.is_playing else None

    def _request(self, command: c.Command, guest: int | None = None) -> None:
        state = self.state
        if not state.online or guest not in (None, *state.guests.by_number):
            return
        if isinstance(command, c.Roll | c.Stop):
            guest = self._guest_on_turn()
        elif isinstance(command, _HOST_COMMANDS) and state.table:
            guest = state.guests.number_of(state.table.host)
        elif isinstance(command, c.Start):
            self._youngest = command.first
        elif isinstance(command, c.SetName):
            self._names.keep(command.name, guest)
        if guest and not state.guests.by_number[guest].online:
            return
        for each in state.requests.add(command, guest):
            self._emit(events.Transmit(each, guest))

    def _ask_for_chances(self) -> None:
        game = self.state.history.finished
        if game and game.chances_wanted and not game.is_solved:
            self._request(c.Review(game.commit))

    def _finish_game(self) -> None:
        if game := self.state.history.finished:
            self._emit(events.Finished(game))
            self._request(c.Review(game.commit, solve=False))

    def _on_names_changed(self, forgotten: bool) -> None:
        state = self.state
        if forgotten:
            state.history.wipe()
        if game := state.history.finished:
            self._request(c.Review(game.commit, solve=False))
        if state.record:
            state.record = state.record.after_renaming()
            self._request(state.record.question)
        self._puzzles.ask_again()

    def _on_welcome(self, welcome: Welcome) -> None:
        state, news = self.state, self.state.news
        state.my_id, state.chat_allowed = welcome.id, welcome.chat
        state.is_modern_server, state.addresses = bool(welcome.server), welcome.addresses or ()
        state.keeps_record = state.is_modern_server and welcome.record
        if news.tournament and not news.you:
            self._follow_again = news.tournament.code
        state.notice, state.news, state.next_round_at = ServerNotice(), TournamentNews(), None
        self._token_was_known = welcome.resumed
        # A name that was given after the last one was erased must not be erased too.
        is_erased_already = self._remembered.was_erased and not (self._arrived or state.options.unnamed)
        self._has_new_name = welcome.name == FORGOTTEN and is_erased_already
        if welcome.name and not self._has_new_name:
            self._names.take(welcome.name, None)

    def _take_table(self, table: TableState, now: float, timer_restarted: bool) -> None:
        self.state.table, self._had_seat = table, table.seat_of(self.state.my_id) is not None
        self.state.guests.drop_stale_claims(table)
        if timer_restarted:
            self.state.timer_ends = None if table.timer is None else now + table.timer

    def _on_delta(self, old: TableState, delta: Delta, now: float) -> None:
        history, finished = self.state.history, self.state.history.finished
        new, event = apply_delta(old, delta), delta.ev
        self._take_table(new, now, timer_restarted="timer" in delta.set)
        if new.step != old.step or not new.is_playing:
            self.state.requests.end_move()
        history.follow(old, new, event)
        if event.kind in MOVE_KINDS and len(old.gold) == len(new.gold):
            self._emit(events.Moved(old.game, event, new.game))
        if history.finished is not finished:
            self._finish_game()
        elif event.kind == "odds":
            self._ask_for_chances()

    def _on_snapshot(self, snapshot: Snapshot, now: float) -> None:
        state, new, options, first = self.state, snapshot.state, self.state.options, not self._arrived
        old = state.table if state.table and state.table.code == new.code else None
        if old is None:
            state.history = self._new_history()
        if old is None and state.table:  # A round has begun, and only the player is in it.
            state.guests.leave_table()
        finished = state.history.finished
        state.online, state.offline_cause, state.lobby, self._arrived = True, None, None, True
        state.requests.end_move()
        self._take_table(new, now, timer_restarted=True)
        self._rejoining = state.other_table = None
        state.history.catch_up(old, snapshot)
        if state.history.missed:
            self._request(c.Review(state.history.missed, solve=False))
        if old is None and new.tournament and state.is_in_game:
            self._emit(events.RoundBegun())
        if first and state.my_seats:
            state.history.add(log.BackInSeat())
        wanted_another = options.table not in (None, new.code, new.tournament) and not options.resuming
        if first and wanted_another:
            self._emit(events.StillSeated(new.code))
        was_in_the_game = old is not None or (first and self._remembered.playing)
        if state.history.finished is not finished and was_in_the_game:
            self._finish_game()
        elif options.is_local and old is None and not new.is_playing:
            for command in arrival.at_own_table(options, new, state.my_id):
                self._request(command)
        else:
            self._ask_for_chances()

    def _on_lobby(self, lobby: Lobby) -> None:
        state, old, first = self.state, self.state.table, not self._arrived
        successor, self._successor = self._successor, None
        if successor and successor in state.guests.by_number:
            state.online = False
            self._names.keep(state.guests.by_number[successor].name, None)
            self._emit(events.BecomeGuest(successor))
            return
        freed_at = self._where_seat_was_freed(lobby)
        state.online, state.offline_cause, state.lobby, self._arrived = True, None, lobby.tables, True
        state.table, self._token_was_known = None, True
        left = old is not None and state.requests.oldest(c.Leave) is not None
        state.requests.end_move()
        if freed_at:
            self._rejoining = freed_at, lobby.reason
            self._request(c.Join(freed_at))
            return
        if old:
            state.guests.leave_table()
        if left and state.options.is_local and not state.options.is_voyage:
            self._emit(events.EndSession())
            return
        if self._follow_again:
            self._request(c.Watch(self._follow_again))
            self._follow_again = None
        if old and old.tournament and lobby.reason in (None, "closed"):
            pass  # The round is over, and the tournament's news says what comes next.
        elif old and not (self._had_seat or lobby.reason or left):
            self._request(c.Watch(old.code))  # A watcher's place is not kept over a dropped link.
        elif old and lobby.reason == "kicked" and any(w.id == state.my_id and w.claims for w in old.watchers):
            self._emit(events.ClaimRefused())
        elif lobby.reason or (old and not left) or (first and self._remembered.table):
            self._emit(events.SeatLost(lobby.reason))
        starting = first or (old and state.options.is_local)
        if starting and (command := arrival.from_first_lobby(state.options, lobby.tables)):
            self._request(command)

    def _where_seat_was_freed(self, lobby: Lobby) -> str | None:
        """The code of the table to sit down at again, if the seat was lost only by being away."""
        state, options = self.state, self.state.options
        if lobby.reason != "timed_out" and (lobby.reason or self._token_was_known):
            return None
        if state.table:
            return state.table.code if self._had_seat and not state.table.tournament else None
        goes_elsewhere = options.place or options.watch or options.table not in (None, self._remembered.table)
        return None if self._arrived or goes_elsewhere else self._remembered.table

    def _on_error(self, error: Error) -> None:
        if error.ref is None and error.code in ("removed", "bad_name", "not_allowed"):
            return  # The desk is sending the player away, and the end of the session will say so.
        request = self.state.requests.get(error.ref)
        if isinstance(request, AskTournaments) and error.code == "bad_message":
            self.state.supports_date_ranges = False
        if isinstance(request, c.Join) and self._rejoining:
            (_, reason), self._rejoining = self._rejoining, None
            self.state.requests.end(error.ref)
            self.state.guests.leave_table()
            self._emit(events.SeatLost(reason))
            return
        if error.code == "not_saved" and error.ref and isinstance(request, c.Roll | c.Stop):
            self._emit(events.RetryLater(error.ref))
        else:
            self.state.requests.end(error.ref)
        self._take_for_record(request, error)
        fails_quietly = isinstance(request, c.Review | c.SetLook | RecordCommand)
        if error.code not in ("stale", "entered") and not fails_quietly:
            self._emit(events.RequestRefused(error.code, error.text, request, error.names or ()))
