"""Keeps the desk, the screens and the entrants up to date, and starts the tournament's own work when due.

It checks for changes twice a second while anyone is listening, so that this costs a move nothing.
"""

from collections.abc import Callable, Iterator
from itertools import islice

from msgspec.structs import replace

from tesoro_protocol.codec import encode
from tesoro_protocol.desk_messages import Desk, TournamentNews
from tesoro_server.core.lobby_feed import INTERVAL, Recipient
from tesoro_server.core.registry import Registry
from tesoro_server.desk import desk_view, tournament_view
from tesoro_server.desk.host_computer import HostComputer
from tesoro_server.scheduling.clock import Alarm, Clock
from tesoro_server.table.table import Link

SLICE = 20
"""How many are told in one pass of the event loop."""
_EARLY = 0.002
"""An event loop may call this many seconds early."""

News = Desk | TournamentNews


class DeskFeed:
    """Use it only between the engine's batches, when the registry holds exactly what was saved."""

    def __init__(
        self, registry: Registry, computer: HostComputer, clock: Clock, on_look: Callable[[], None]
    ) -> None:
        self._registry = registry
        self._computer = computer
        self._clock = clock
        self._on_look = on_look
        self._notice = desk_view.notice(registry)
        self._told: dict[tuple[Recipient, type], tuple[float, object]] = {}
        """By recipient and kind of message: when the last was sent, and what it said."""
        self._alarm: Alarm | None = None
        self._stopped = False

    def stop(self) -> None:
        self._stopped = True
        if self._alarm:
            self._alarm.cancel()

    def changed(self) -> None:
        """Something that the desk has set has changed, or the tournament."""
        notice = desk_view.notice(self._registry)
        if notice != self._notice:
            self._notice, payload = notice, encode(notice)
            for link, player in list(self._registry.by_link.items()):
                if player.role != "desk":
                    link.send(payload)
        self.start()

    def start(self, delay: float = 0.0) -> None:
        if self._alarm is None and not self._stopped and (self._registry.followers or self._told):
            self._alarm = self._clock.call_later(delay, self._look)

    def note(self, recipient: Recipient, message: News) -> None:
        """The recipient has just been sent this."""
        self._told[recipient, type(message)] = self._clock.time(), self._gist(message)
        self.start(INTERVAL)

    def _gist(self, message: News) -> object:
        """What a message says, in a form that does not change as a countdown runs."""
        if message.tournament is None or message.tournament.next_in is None:
            return message
        timeless = replace(message, tournament=replace(message.tournament, next_in=None))
        return timeless, tournament_view.next_round_at(self._registry)

    def _look(self) -> None:
        self._on_look()
        self._send_slice(self._all_news())

    def _all_news(self) -> Iterator[tuple[Recipient, News]]:
        registry, now = self._registry, self._clock.time()
        view = basis = None
        self._told = {key: told for key, told in self._told.items() if key[0] in registry.by_link}
        listening: list[Link] = [player.link for player in registry.followers.values()]
        for link in dict.fromkeys([*listening, *(link for link, _ in self._told)]):
            # Other work goes on between slices, and may have changed the tournament.
            if registry.tournament is not basis:
                view, basis = None, registry.tournament
            player = registry.by_link.get(link)
            if player and player.role == "desk":
                yield link, desk_view.desk(registry, self._computer.view(), now, player.code)
            if player and basis and tournament_view.follows(registry, player):
                view = view or tournament_view.TournamentView(registry, basis, now)
                yield link, view.news(player)
            elif (told := self._told.pop((link, TournamentNews), None)) and told[1] != TournamentNews():
                link.send(encode(TournamentNews()))

    def _send_slice(self, news: Iterator[tuple[Recipient, News]]) -> None:
        now, count = self._clock.time(), 0
        try:
            for recipient, message in islice(news, SLICE):
                count += 1
                when, said = self._told.get((recipient, type(message)), (now - INTERVAL, None))
                if when + INTERVAL <= now + _EARLY and said != self._gist(message):
                    recipient.send(encode(message))
                    self.note(recipient, message)
        finally:
            self._alarm = None
            if count == SLICE and not self._stopped:
                self._alarm = self._clock.call_soon(lambda: self._send_slice(news))
            else:
                self.start(INTERVAL)
