"""What is known of a session at one moment. Presenters read it, and only `SessionModel` changes it."""

from dataclasses import dataclass, field

from tesoro_client.model.guests import Guests
from tesoro_client.model.history import TableHistory
from tesoro_client.model.play_options import PlayOptions
from tesoro_client.model.record import RecordBrowser
from tesoro_client.model.requests import PendingRequests
from tesoro_client.model.voyage import Lesson, VoyageState
from tesoro_protocol.desk_messages import ServerNotice, TournamentNews
from tesoro_protocol.messages import Listing, ServerAddress
from tesoro_protocol.state import TableState


@dataclass
class SessionState:
    options: PlayOptions
    history: TableHistory
    guests: Guests
    requests: PendingRequests = field(default_factory=PendingRequests)
    my_id: str | None = None
    online: bool = False
    offline_cause: str | None = None
    """Why there is no link, once an attempt has failed."""
    chat_allowed: bool = True
    is_modern_server: bool = False
    """False for a server of the first release, which has no page, pauses, claims, renaming or record."""
    supports_date_ranges: bool = True
    """False once the server has shown that it is too old for standings between two dates."""
    asking: int | None = None
    """The number to show while the desk decides whether to let the player in."""
    other_table: Listing | None = None
    """Where people are waiting, while the player waits alone."""
    voyage: VoyageState | None = None
    lesson: Lesson | None = None
    keeps_record: bool = False
    """Whether the server adds games to its record."""
    record: RecordBrowser | None = None
    """While the player is looking through it."""
    dialled: str = ""
    """Where the server was last reached."""
    addresses: tuple[ServerAddress, ...] = ()
    """Where others can reach a server that runs on this computer."""
    lobby: tuple[Listing, ...] | None = None
    table: TableState | None = None
    """None in the lobby. While offline, it is as last seen."""
    timer_ends: float | None = None
    notice: ServerNotice = field(default_factory=ServerNotice)
    news: TournamentNews = field(default_factory=TournamentNews)
    """Of the tournament that the player has entered or follows."""
    next_round_at: float | None = None

    @property
    def is_entered(self) -> bool:
        return self.news.you is not None and self.news.you.next != "withdrawn"

    @property
    def at_tournament_table(self) -> bool:
        return self.table is not None and self.table.tournament is not None

    @property
    def is_between_games(self) -> bool:
        """Whether the player is in a tournament, or follows one, with no other table to attend to."""
        done_here = self.table is None or (self.at_tournament_table and not self.is_playing)
        return done_here and self.news.tournament is not None

    @property
    def my_seats(self) -> list[int]:
        """The seats played from this keyboard."""
        ids = {self.my_id, *(guest.id for guest in self.guests.by_number.values())}
        return [n for n, seat in enumerate(self.table.seats) if seat.id in ids] if self.table else []

    @property
    def open_lesson(self) -> Lesson | None:
        """The class's question, unless the player is in a game."""
        return None if self.is_in_game else self.lesson

    @property
    def guests_seated(self) -> dict[int, int]:
        """The seat of each guest who has one, by the guest's number."""
        seats = self.table.seats if self.table else ()
        return {guest: n for n, seat in enumerate(seats) if (guest := self.guests.number_of(seat.id))}

    @property
    def is_host(self) -> bool:
        table = self.table
        return table is not None and not table.tournament and table.seat_of(table.host) in self.my_seats

    @property
    def has_other_humans(self) -> bool:
        """Whether a human who is not at this keyboard has a seat here."""
        seats = self.table.seats if self.table else ()
        return sum(not seat.bot for seat in seats) > len(self.my_seats)

    @property
    def is_playing(self) -> bool:
        return self.table is not None and self.table.is_playing

    @property
    def is_in_game(self) -> bool:
        """Whether someone at this keyboard has a seat in a game that is being played."""
        return self.is_playing and bool(self.my_seats)

    @property
    def is_on_island(self) -> bool:
        """Whether the table is one for playing an island's captain."""
        return self.table is not None and self.table.island is not None

    @property
    def my_turn(self) -> bool:
        return self.table is not None and self.table.is_playing and self.table.turn in self.my_seats

    @property
    def is_moving(self) -> bool:
        return self.requests.move is not None

    @property
    def is_waiting(self) -> bool:
        """Whether anything that the player asked for has yet to be answered."""
        return bool(self.requests or (self.online and self.table and self.guests.are_arriving(self.table)))

    @property
    def can_move(self) -> bool:
        if not (self.table and self.my_turn and self.online) or self.is_moving or self.notice.paused:
            return False
        guest = self.guests.number_of(self.table.seats[self.table.turn].id)
        return guest is None or self.guests.by_number[guest].online

    def seconds_left(self, now: float) -> float | None:
        """Until the server moves for the player on turn."""
        return None if self.timer_ends is None or not self.online else max(0.0, self.timer_ends - now)
