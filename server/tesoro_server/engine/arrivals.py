"""What happens when a connection says hello, and when it ends."""

from msgspec.structs import replace

from tesoro_protocol import commands as c
from tesoro_protocol.desk_messages import Asking, ServerNotice
from tesoro_protocol.errors import Close
from tesoro_protocol.messages import OtherTable, Welcome
from tesoro_protocol.options import DEFAULTS
from tesoro_protocol.text import tidy_name
from tesoro_server.core import admission
from tesoro_server.core.chance import Entropy
from tesoro_server.core.identities import Identities
from tesoro_server.core.player import Player
from tesoro_server.core.registry import Registry
from tesoro_server.core.table_updater import SEATS, TableUpdater
from tesoro_server.desk import desk_view, tournament_view
from tesoro_server.desk.handler import DeskHandler
from tesoro_server.puzzles import lesson
from tesoro_server.table import seating
from tesoro_server.table.table import Link, Table


class Arrivals:
    def __init__(
        self,
        registry: Registry,
        updater: TableUpdater,
        identities: Identities,
        desk: DeskHandler,
        entropy: Entropy,
    ) -> None:
        self._registry = registry
        self._updater = updater
        self._identities = identities
        self._desk = desk
        self._entropy = entropy

    def drop(self, link: Link, now: float) -> None:
        """A connection has ended. One that was replaced, or never welcomed, changes nothing."""
        player = self._registry.by_link.get(link)
        if player is None:
            return
        table = self._registry.table_of(player)
        seat = table.seat_of(player.id) if table else None
        code = None if seat is None else player.code
        self._registry.put_player(replace(player, link=None, code=code, follows=None), now)
        if table:
            self._updater.publish(table, seating.relink(table, player.id, None, now), SEATS, now, save=False)
            if seat is not None:
                self._registry.log(table, f"{table.seats[seat].name!r} is away")

    def remove_idle_players(self, now: float) -> None:
        registry = self._registry
        awaited = {
            m.who.id for table in registry.tables.values() for m in table.series.members if m.is_awaited
        }
        for player_id, since in list(registry.idle_since.items()):
            if now - since >= DEFAULTS.grace and registry.players[player_id].who.id not in awaited:
                registry.remove_player(player_id)

    def welcome(self, link: Link, hello: c.Hello, now: float) -> None:
        registry = self._registry
        player, token, resumed, name, unnamed = admission.admit(registry, hello, self._entropy)
        replaced = player.link
        if name is not None:
            self._identities.take_name(player, name, now, unnamed)
            player = registry.players[player.id]
        registry.put_player(player := replace(player, link=link, follows=None), now)
        if replaced is not None:
            registry.send(replaced, Close.REPLACED)
        is_as_given = (
            player.role in ("screen", "asking") or player.who.unnamed or player.name == tidy_name(hello.name)
        )
        name, chat, record = None if is_as_given else player.name, registry.chat, registry.policy.record
        registry.send(link, Welcome(c.VERSION, player.id, token, resumed, chat, name=name, record=record))

        if player.request:
            registry.send(link, Asking(player.request[1]))
            return
        if table := registry.table_of(player):
            self._return_to(table, player, replaced, resumed, now)
        else:
            self._updater.send_to_lobby(player.id, now, player.reason)
        if player.role != "desk" and (notice := desk_view.notice(registry)) != ServerNotice():
            registry.send(link, notice)
        if registry.question:
            registry.send(link, lesson.question(registry.question, player))
        if player.entered:
            self._desk.entrant_returned(now)
        if tournament_view.follows(registry, player):
            self.tell_of_tournament(player.id, now)

    def _return_to(
        self, table: Table, player: Player, replaced: Link | None, resumed: bool, now: float
    ) -> None:
        if not resumed:  # The desk offered this seat to a new device, whose token it must now know.
            table = seating.pass_seat(table, player.id, replace(player.as_seat(), link=None), now)
        marked = seating.marked_as_program(table, player.id, player.program)
        relinked = seating.relink(marked, player.id, player.link, now)
        if replaced is not None and marked is table:
            # The old connection's end was never noticed, so to the others nothing has happened.
            self._updater.show(relinked, [player.link], now, save=False)
        else:
            save = not resumed or marked is not table or relinked.match is not table.match
            self._updater.publish(table, relinked, SEATS, now, save=save, arriving=player.link)
            self._registry.log(table, f"{table.name_of(player.id)!r} is back")
        joinable, is_alone = self._registry.joinable, [seat.id for seat in table.seats] == [player.id]
        other = next((listing for code, listing in joinable.items() if code != table.code), None)
        # Whoever came while this table was unattended was given another.
        if other and is_alone and table.code in joinable and not table.match:
            self._registry.send(player.link, OtherTable(other))

    def tell_of_tournament(self, player_id: str, now: float) -> None:
        player = self._registry.players[player_id]
        self._registry.send(player.link, tournament_view.news(self._registry, player, now))
