"""Carries out the desk's commands, and brings back what the desk had set before a restart."""

from typing import assert_never

from msgspec.structs import replace

from tesoro_protocol import desk_commands as c
from tesoro_protocol.desk_messages import Done
from tesoro_protocol.errors import Refusal
from tesoro_server.core.chance import Entropy
from tesoro_server.core.changes import LongWork, SavedDesk
from tesoro_server.core.identities import Identities
from tesoro_server.core.player import Player
from tesoro_server.core.registry import Registry
from tesoro_server.core.table_updater import TableUpdater
from tesoro_server.desk.people import People
from tesoro_server.desk.rounds import Rounds
from tesoro_server.game.odds import Solutions
from tesoro_server.puzzles.lesson import Lesson
from tesoro_server.table import timers
from tesoro_server.table.table import Link
from tesoro_server.tournament import state as tournaments

_TABLES_IN_A_STEP = 25


class DeskHandler:
    def __init__(
        self,
        registry: Registry,
        updater: TableUpdater,
        identities: Identities,
        entropy: Entropy,
        solutions: Solutions,
    ) -> None:
        self._registry = registry
        self._updater = updater
        self._people = People(registry, updater, identities, entropy)
        self.lesson = Lesson(registry, entropy, solutions)
        self.rounds = Rounds(registry, updater, identities, entropy, solutions)

    def restore(self, saved: SavedDesk, now: float) -> None:
        """Call this once the saved tables are in."""
        registry, settings, tournament = self._registry, saved.settings, saved.tournament
        # Starting the server with chat off overrules a desk that once turned it on.
        registry.put_settings(settings if registry.policy.chat else replace(settings, chat=None))
        registry.put_question(saved.question)
        for person in saved.people:
            seated = registry.players.get(person.id)
            registry.put_player(replace(person, code=seated.code if seated else None), now)
        for entrant in tournament.entrants if tournament else ():
            if entrant.id not in registry.players:  # Its row was damaged. The desk can hand the entry over.
                registry.put_player(Player(entrant.id, entrant.id.encode(), entrant.who), now)
        registry.put_tournament(tournament and replace(tournament, since=now), now)
        for table in registry.round_tables():
            assert tournament
            in_round = replace(table, tournament=tournament.code, absent_since_break=frozenset())
            registry.put_table(in_round.refreshed(), save=False)
        if settings.paused:
            self._updater.hold_all(now)

    def after_restart(self, now: float, downtime: float) -> None:
        """Call this after `restore`. Unlike that, it may leave something to be saved."""
        registry = self._registry
        for game in registry.tournament.running if registry.tournament else ():
            table = registry.tables.get(game.code)
            if registry.tournament and not (table and table.running):  # Its saved table was damaged.
                ended = tournaments.finish(
                    registry.tournament, game.code, table.match if table else None, now
                )
                registry.put_tournament(ended, now)
        if downtime >= timers.LONG_BREAK:
            self.after_break(now)

    def after_break(self, now: float) -> None:
        """A round that was left for a long time waits for the desk, so that stand-ins do not play it out."""
        tournament = self._registry.tournament
        if tournament and (tournament.running or (tournament.interval and tournament.phase == "between")):
            self._manage(c.Manage(paused=True), now)

    def entrant_returned(self, now: float) -> None:
        waited = self.rounds.waited_for(now)
        if waited is not None and waited >= timers.LONG_BREAK:
            self.after_break(now)
        self.rounds.wake(now)
        registry, tournament = self._registry, self._registry.tournament
        if tournament and sum(player.entered for player in registry.followers.values()) == 1:
            # The wait for the next round begins anew, so that the others have time to return too.
            registry.put_tournament(replace(tournament, since=now), now)

    def handle(self, player: Player, command: c.DeskCommand, now: float) -> None:
        if player.role != "desk":
            raise Refusal("not_desk")
        if isinstance(command, c.Order):
            self._registry.work(self._carry_out(player.link, command, now), player.link, command.ref)
        else:
            self._registry.changes.for_the_engine.append((player.link, command))

    def _carry_out(self, link: Link, command: c.Order, now: float) -> LongWork:
        people, rounds = self._people, self.rounds
        match command:
            case c.Manage():
                self._manage(command, now)
            case c.Remove():
                people.remove(people.find(command.id), now)
            case c.LetBack():
                people.let_back(people.find(command.id), now)
            case c.Rename():
                people.rename(people.find(command.id), command.name, now)
            case c.HandOver(to=None):
                people.offer(people.find(command.id), now)
            case c.HandOver():
                people.hand_over(
                    people.find(command.id), people.find(command.to or "", ("player", "asking")), now
                )
                rounds.wake(now)
            case c.Ask():
                yield from self.lesson.ask(command.island, now)
            case c.Reveal():
                yield from self.lesson.reveal(now)
            case c.EndQuestion():
                self.lesson.end(now)
            case c.TurnAway():
                people.turn_away(people.find(command.id, ("asking",)), Refusal("not_allowed"), now)
            case c.SetNames():
                people.set_names(command, now)
            case c.CloseTable():
                self._close(command.code.strip().upper(), now)
            case c.CloseAbandoned():
                yield from self._close_abandoned(now)
            case c.NewTournament():
                rounds.open(command, now)
                people.free_names_of_absent(now)
            case c.NextRound():
                yield from rounds.next_round(now)
            case c.SetInterval():
                rounds.set_interval(command.interval, now)
            case c.SitOut():
                rounds.sit_out(command.id, command.out is not False, now)
            case c.FinishTable():
                yield from rounds.finish(None if command.code is None else command.code.strip().upper(), now)
            case c.AddRound():
                rounds.add_round(now)
            case c.EndTournament():
                yield from rounds.end(now)
            case c.ClearTournament():
                rounds.clear(now)
            case _:
                assert_never(command)
        if command.ref is not None:
            self._registry.send(link, Done(command.ref))

    def _manage(self, command: c.Manage, now: float) -> None:
        registry, before = self._registry, self._registry.settings
        given = {"chat": command.chat, "locked": command.locked, "paused": command.paused}
        after = replace(before, **{name: value for name, value in given.items() if value is not None})
        registry.put_settings(after)
        if after.locked != before.locked:
            self._people.lock(after.locked, now)
        if after.paused != before.paused:
            self._updater.hold_all(now)
            if registry.tournament:
                registry.put_tournament(replace(registry.tournament, since=now), now)

    def _close(self, code: str, now: float) -> None:
        table = self._registry.tables.get(code)
        if table is None:
            raise Refusal("no_table")
        if table.tournament and table.running:
            raise Refusal("wrong_phase", "That is a tournament's game. Have stand-ins finish it instead.")
        self._updater.close(table, now, "the desk asked")

    def _close_abandoned(self, now: float) -> LongWork:
        registry = self._registry
        for count, code in enumerate(list(registry.tables), 1):
            table = registry.tables.get(code)
            if table and not (table.has_connected_player or (table.tournament and registry.tournament_is_on)):
                self._updater.close(table, now, "the desk asked")
            if count % _TABLES_IN_A_STEP == 0:
                now = yield
