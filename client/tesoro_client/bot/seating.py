"""Decides where a program sits and when it starts a game, and keeps its score. It does no I/O."""

import math

from tesoro_client import wording as words
from tesoro_client.bot.faults import Problem
from tesoro_client.bot.options import SeatOptions
from tesoro_client.presenters.log import winners_sentence
from tesoro_client.presenters.notices import error_text
from tesoro_protocol.commands import Command, Create, Join, Leave, Watch
from tesoro_protocol.desk_messages import TournamentNews
from tesoro_protocol.messages import Error, Lobby
from tesoro_protocol.rules import MIN_PLAYERS
from tesoro_protocol.state import Result, TableState


class Seating:
    """The lists that its methods return are lines to print."""

    def __init__(self, options: SeatOptions) -> None:
        self.games = self.wins = self._games_in_standings = 0
        self.has_rounds_left = False
        """Whether a tournament will seat this player again."""
        self._is_entered = self._is_tournament_over = False
        self._options = options
        self._is_waiting = False
        """Whether the table was in mid-game, and so is watched until the game ends."""
        self._table: str | None = None
        self._playing: tuple[bytes | None, int] | None = None
        """The commit of the game in play, and the seat in it. Seats may move once it is over."""

    @property
    def is_done(self) -> bool:
        # A tournament's news lags behind its games, and only the news tells whether rounds are left.
        games = min(self.games, self._games_in_standings) if self._is_entered else self.games
        return self._is_tournament_over or games >= (self._options.games or math.inf)

    def joining_command(self) -> Command | None:
        """What to send from the lobby. Never a `join` with no code, which may lead to a stranger's table."""
        if self._is_entered:
            return None
        if code := self._options.table:
            return Watch(code) if self._is_waiting else Join(code)
        return Create()

    def while_watching(self, table: TableState) -> Command | None:
        """Back to the lobby once the game is over, and from there to a seat."""
        self._is_waiting = table.is_playing
        return None if table.is_playing else Leave()

    def should_start(self, table: TableState, my_id: str | None) -> bool:
        """Only as the host of a table with no person at it: people start when they are ready."""
        is_ready = all((seat.bot or seat.program) and not seat.away for seat in table.seats)
        is_host = table.host == my_id and not table.tournament
        return is_host and is_ready and not table.is_playing and len(table.seats) >= MIN_PLAYERS

    def forget_entry(self) -> None:
        """For when the server no longer knows this player."""
        self._is_entered = self.has_rounds_left = False

    def see_lobby(self, lobby: Lobby) -> list[str]:
        """Raises Problem if the host removed this player, who must then not come back unasked."""
        if lobby.reason == "kicked":
            raise Problem(words.LOBBY_REASONS["kicked"]())
        was_seated, self._table, self._playing = self._table is not None, None, None
        if was_seated and not self._is_entered:
            return [words.LOBBY_REASONS.get(lobby.reason or "", words.SEAT_GONE)()]
        return []

    def see_join_refused(self, error: Error) -> None:
        """Raises Problem unless the refusal means that this player is in already, or need only wait."""
        if error.code in ("entered", "at_table"):
            return
        if error.code == "wrong_phase" and not self._is_waiting:
            self._is_waiting = True
            return
        if error.code in words.BOT_CANNOT_JOIN:
            raise Problem(words.BOT_CANNOT_JOIN[error.code](code=self._options.table))
        raise Problem(error_text(error.code, error.text))

    def see_tournament(self, news: TournamentNews) -> list[str]:
        tournament, you = news.tournament, news.you
        if self._is_tournament_over:
            return []
        if tournament and tournament.phase == "over" and self._is_waiting:
            raise Problem(words.BOT_TOO_LATE(code=tournament.code))
        if not (tournament and you):
            self._is_tournament_over, self.has_rounds_left = self._is_entered, False
            return [words.TOURNAMENT_CALLED_OFF()] if self._is_entered else []
        self._is_tournament_over = tournament.phase == "over"
        is_out = self._is_tournament_over or you.standing.out == "withdrawn"
        self.has_rounds_left = tournament.round < tournament.rounds and not is_out
        self._games_in_standings = you.standing.games
        was_entered, self._is_entered = self._is_entered, True
        if self._is_tournament_over:
            place = words.YOUR_PLACE(place=you.standing.place, entrants=tournament.entrants)
            return [f"{words.TOURNAMENT_PHASES['over']()} {place}"]
        return [] if was_entered else [words.BOT_ENTERED(name=you.standing.name, code=tournament.code)]

    def see_table(self, table: TableState, seat: int) -> list[str]:
        lines = []
        if table.code != self._table:
            self._table = table.code
            lines += self._arrival(table, table.seats[seat].name)
        if table.is_playing:
            self._playing = table.commit, seat
        elif self._playing and table.result and table.commit == self._playing[0]:
            self.games += 1
            self.wins += self._playing[1] in table.result.winners
            self._playing = None
            lines.append(_result(self.games, table.result))
        return lines

    def _arrival(self, table: TableState, name: str) -> list[str]:
        if not self._options.table:
            return [words.BOT_OPENED_TABLE(name=name, code=table.code, address=self._options.address)]
        seated = words.BOT_SEATED(name=name, code=table.code)
        return [seated] if table.is_playing or table.tournament else [seated, words.BOT_WAITS_FOR_START()]


def _result(number: int, result: Result) -> str:
    coins = ", ".join(f"{name} ({real})" for name, real in zip(result.names, result.real, strict=True))
    return words.BOT_GAME_RESULT(number=number, result=winners_sentence(result), coins=coins)
