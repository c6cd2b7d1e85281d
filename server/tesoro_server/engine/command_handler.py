"""Carries out each connection's commands on the players and tables in memory, with no I/O."""

from msgspec.structs import replace

from tesoro_protocol import commands as c
from tesoro_protocol import puzzles
from tesoro_protocol.desk_commands import DeskCommand, Withdraw
from tesoro_protocol.errors import Refusal
from tesoro_protocol.messages import Pong
from tesoro_server.core import naming
from tesoro_server.core.chance import Entropy
from tesoro_server.core.changes import RecordQuestion
from tesoro_server.core.identities import Identities
from tesoro_server.core.player import Player
from tesoro_server.core.registry import Registry
from tesoro_server.core.settings import Policy
from tesoro_server.core.table_updater import SEATS, TableUpdater
from tesoro_server.desk.handler import DeskHandler
from tesoro_server.engine.arrivals import Arrivals
from tesoro_server.engine.table_commands import TableCommands
from tesoro_server.game.odds import NotSolved, Solutions, Variant
from tesoro_server.puzzles.voyage import Voyages
from tesoro_server.table import seating, timers
from tesoro_server.table.table import Link, Table

_MOVES = (c.Roll, c.Stop)
_ARRIVALS = (c.Create, c.Join, c.Watch, puzzles.Challenge)
_NOT_FOR_SCREENS = c.Create | c.Join | c.Say | c.Claim | c.SetName | c.SetLook | puzzles.PuzzleCommand


def _is_for_the_record(command: RecordQuestion, table: Table | None) -> bool:
    if isinstance(command, c.Review):
        return command.commit is not None and not (table and table.match_with(command.commit))
    return True


class CommandHandler:
    """Each method leaves what it did in `registry.changes`, for the caller to `keep` or `undo`."""

    def __init__(self, policy: Policy, entropy: Entropy, solutions: Solutions, next_number: int = 1) -> None:
        self.registry = Registry(policy, next_number)
        self._updater = TableUpdater(self.registry, solutions)
        self.identities = Identities(self.registry, self._updater, entropy)
        self._voyages = Voyages(self.registry, entropy, solutions)
        self.desk = DeskHandler(self.registry, self._updater, self.identities, entropy, solutions)
        self.arrivals = Arrivals(self.registry, self._updater, self.identities, self.desk, entropy)
        self._tables = TableCommands(self.registry, self._updater, self.identities, entropy)

    def restore(self, table: Table, now: float, downtime: float) -> None:
        """Take in a saved table, whose players are all away."""
        assert table.unattended_since is not None
        restored = timers.after_break(self._updater.allowed(table), now - table.unattended_since + downtime)
        # A game that this server keeps out of the record must stay out when a later one loads it.
        self.registry.put_table(restored, save=restored.match != table.match)
        for seat in table.humans:
            player = Player(
                seat.id, seat.token_hash, seat.taken_by or seat.who, code=table.code, look=seat.look
            )
            self.registry.put_player(replace(player, program=seat.program), now)

    def handle(self, link: Link, command: c.Command, now: float) -> None:
        player = self.registry.by_link.get(link)
        try:
            if player is not None and player.code is not None and isinstance(command, _MOVES):
                self._updater.move(self.registry.tables[player.code], player.id, command, now)
            elif player is not None:
                self._dispatch(player, command, now)
            elif isinstance(command, c.Hello):
                self.arrivals.welcome(link, command, now)
            # Anything else is from a connection that is already being closed.
        except Refusal as refusal:
            self.registry.refuse(link, refusal, command.ref)
        except NotSolved as missing:
            self.registry.changes.postponed.append((link, command, missing.variant))

    def tick(self, code: str, now: float) -> None:
        if table := self.registry.tables.get(code):
            self._updater.tick(table, now)

    def solved(self, code: str, variant: Variant, now: float) -> None:
        if table := self.registry.tables.get(code):
            self._updater.solved(table, variant, now)

    def after_sleep(self, code: str, now: float) -> None:
        """The server's machine slept for a long time, which is a break for whoever is away now."""
        table = self.registry.tables.get(code)
        if table and (after := timers.after_break(table, timers.LONG_BREAK)) != table:
            self._updater.publish(table, after, SEATS, now, save=False)

    def _dispatch(self, player: Player, command: c.Command, now: float) -> None:
        table = self.registry.table_of(player)
        if isinstance(command, c.Hello):
            raise Refusal("bad_message", "A connection says `hello` only once.")
        if isinstance(command, c.Ping):
            self.registry.send(player.link, Pong(command.ref))
        elif player.request:
            raise Refusal("not_allowed", "Wait for the desk to let you in.")
        elif isinstance(command, RecordQuestion) and _is_for_the_record(command, table):
            self.registry.changes.for_the_engine.append((player.link, command))
        elif isinstance(command, DeskCommand):
            self.desk.handle(player, command, now)
        elif player.role == "screen" and isinstance(command, _NOT_FOR_SCREENS):
            raise Refusal("not_seated", "A screen can only watch.")
        elif isinstance(command, Withdraw):
            self.desk.rounds.withdraw(player, now)
            self.arrivals.tell_of_tournament(player.id, now)
        elif isinstance(command, c.SetName):
            self._set_name(player, table, command.name, now)
        elif isinstance(command, c.SetLook):
            self._set_look(player, table, command.look, now)
        elif isinstance(command, puzzles.AskPuzzle):
            self.registry.work(self._voyages.ask(player, command, now), player.link, command.ref)
        elif isinstance(command, puzzles.Solve):
            self._voyages.solve(player, command, now)
        elif isinstance(command, puzzles.Vote):
            self.desk.lesson.vote(player, command, now)
        elif isinstance(command, _ARRIVALS) and table is not None:
            raise Refusal("at_table")
        elif isinstance(command, puzzles.Challenge):
            self._tables.challenge(player, command.island, now)
        elif isinstance(command, c.Create | c.Join | c.Watch):
            self._arrive(player, command, now)
        elif table is None:
            raise Refusal("not_seated")
        else:
            self._tables.at_table(player, table, command, now)

    def _set_name(self, player: Player, table: Table | None, text: str, now: float) -> None:
        name, listed = naming.chosen_name(self.registry, player, text)
        if table and self.registry.has_seat(player):
            seating.require_waiting(table)
        self.identities.take_name(replace(player, listed=listed), name, now)
        if table is None:
            self._updater.send_to_lobby(player.id, now)
        elif self.registry.tables[table.code] is table:  # The same name still gets its answer.
            self._updater.publish(table, table, SEATS, now, save=False)

    def _set_look(self, player: Player, table: Table | None, look: int, now: float) -> None:
        seat = table.seat_of(player.id) if table else None
        if table and seat is not None:
            seating.require_waiting(table)
        self.registry.put_player(replace(player, look=look), now)
        self.desk.rounds.set_look(player, look, now)
        if table is None:
            self._updater.send_to_lobby(player.id, now)
        else:
            after = table if seat is None else seating.with_look(table, seat, look)
            self._updater.publish(table, after, SEATS, now, save=seat is not None)

    def _arrive(self, player: Player, command: c.Create | c.Join | c.Watch, now: float) -> None:
        tournament = self.registry.tournament
        code = None if isinstance(command, c.Create) or command.code is None else command.code.strip().upper()
        if tournament is None or code != tournament.code:
            self._tables.go_to_table(player, command, code, now)
            return
        if isinstance(command, c.Join):
            self.desk.rounds.enter(player, tournament, now)
        else:
            self.registry.put_player(replace(player, follows=tournament.id), now)
        self._updater.send_to_lobby(player.id, now)
        self.arrivals.tell_of_tournament(player.id, now)
