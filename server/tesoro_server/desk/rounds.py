"""Runs the tournament on the server's tables: entries, seating each round, and clearing up."""

from collections import Counter
from collections.abc import Generator

from msgspec.structs import replace

from tesoro_protocol import desk_commands as c
from tesoro_protocol.desk_messages import Renamed
from tesoro_protocol.dice import SEED_BYTES
from tesoro_protocol.errors import Refusal
from tesoro_protocol.options import Options
from tesoro_protocol.rules import DEFAULT_RULES, MIN_PLAYERS
from tesoro_server.core import chance
from tesoro_server.core.changes import LongWork
from tesoro_server.core.identities import Identities
from tesoro_server.core.player import Player
from tesoro_server.core.registry import Registry
from tesoro_server.core.table_updater import DESK, SEATS, TableUpdater
from tesoro_server.desk import tournament_view
from tesoro_server.game.odds import Solutions
from tesoro_server.table import seating, timers
from tesoro_server.table.table import Table
from tesoro_server.tournament import pairing, standings
from tesoro_server.tournament import state as tournaments
from tesoro_server.tournament.state import SITTING_OUT, WITHDRAWN, Game, Tournament, require_phase

_NOT_OVER = ("open", "playing", "between")
_MOVES_IN_A_STEP = 20


class Rounds:
    def __init__(
        self,
        registry: Registry,
        updater: TableUpdater,
        identities: Identities,
        entropy: chance.Entropy,
        solutions: Solutions,
    ) -> None:
        self._registry = registry
        self._updater = updater
        self._identities = identities
        self._entropy = entropy
        self._solutions = solutions
        self._lots = chance.lots(entropy)
        self._search: tuple[object, Generator[None, None, tuple[pairing.Round, ...]]] | None = None
        """The search for a plan that is under way, after the tournament, round and entrants it is for."""

    def open(self, command: c.NewTournament, now: float) -> None:
        registry = self._registry
        if registry.tournament:
            require_phase(registry.tournament, "over")
        code = chance.new_code(self._entropy, registry.tables, registry.tournament_codes())
        for table in registry.round_tables():
            if not table.has_connected_player:
                self._updater.close(table, now, "its tournament is over")
        self._drop(now)
        tournament = Tournament(
            *(chance.new_id(self._entropy), code, command.rounds, command.rules or DEFAULT_RULES),
            clock=c.TOURNAMENT_CLOCK if command.clock is None else command.clock,
            grace=c.TOURNAMENT_GRACE if command.grace is None else command.grace,
            interval=command.interval or 0,
        )
        registry.put_tournament(tournament, now)
        registry.changes.log_lines.append(f"a tournament of {command.rounds} rounds is open")

    def clear(self, now: float) -> None:
        require_phase(self._registry.tournament, "over")
        self._drop(now)

    def _drop(self, now: float) -> None:
        for table in self._registry.round_tables():
            ordinary = replace(table, tournament=None, missed=(), since=now)
            self._updater.publish(table, ordinary, DESK, now, save=False)
        self._registry.put_tournament(None, now)

    def enter(self, player: Player, tournament: Tournament, now: float) -> None:
        """Two entrants are two people, whatever they typed. The first has the name's history."""
        entered = tournaments.enter(tournament, player.id, player.who, player.program, player.look)
        self._registry.put_tournament(entered, now)
        if tournament.entrant(player.id) is None:
            self._identities.number_if_taken(self._registry.players[player.id], now)

    def set_look(self, player: Player, look: int, now: float) -> None:
        tournament = self._registry.tournament
        if tournament and (entrant := tournament.entrant(player.id)) and entrant.who == player.who:
            self._registry.put_tournament(
                tournaments.with_entrant(tournament, replace(entrant, look=look)), now
            )

    def withdraw(self, player: Player, now: float) -> None:
        tournament = require_phase(self._registry.tournament, *_NOT_OVER)
        entrant = tournament.entrant(player.id)
        if entrant is None or entrant.out == WITHDRAWN:
            raise Refusal("wrong_phase", "You are not in the tournament.")
        self._registry.put_tournament(tournaments.withdraw(tournament, entrant), now)

    def sit_out(self, player_id: str, out: bool, now: float) -> None:
        tournament = require_phase(self._registry.tournament, *_NOT_OVER)
        entrant = tournament.entrant(player_id)
        if entrant is None or player_id in self._registry.removed:
            raise Refusal("no_player", "`id` must be an entrant who has not been removed.")
        entrant = replace(entrant, out=SITTING_OUT if out else None)
        self._registry.put_tournament(tournaments.with_entrant(tournament, entrant), now)

    def set_interval(self, interval: int, now: float) -> None:
        tournament = require_phase(self._registry.tournament, *_NOT_OVER)
        self._registry.put_tournament(replace(tournament, interval=interval, since=now), now)

    def add_round(self, now: float) -> None:
        tournament = require_phase(self._registry.tournament, *_NOT_OVER, "over")
        self._registry.put_tournament(tournaments.add_round(tournament, now), now)

    def end(self, now: float) -> LongWork:
        tournament = require_phase(self._registry.tournament, *_NOT_OVER)
        if tournament.phase == "open":
            self._drop(now)
        else:
            self._registry.put_tournament(replace(tournament, rounds=tournament.round), now)
            yield from self._play_out([game.code for game in tournament.running], now)

    def finish(self, code: str | None, now: float) -> LongWork:
        codes = [game.code for game in require_phase(self._registry.tournament, "playing").running]
        if code is not None and code not in codes:
            raise Refusal("no_table", "No game of this round is running at a table with that code.")
        yield from self._play_out(codes if code is None else [code], now)

    def _play_out(self, codes: list[str], now: float) -> LongWork:
        while running := [t.code for t in self._registry.round_tables() if t.running and t.code in codes]:
            for _ in range(_MOVES_IN_A_STEP):
                if (table := self._registry.tables[running[0]]).running:
                    self._updater.move_for(table, now)
            now = yield

    def next_round(self, now: float) -> LongWork:
        while not self._begin_round_if_planned(now):
            now = yield

    def next_round_if_due(self, now: float) -> LongWork:
        while (due := tournament_view.next_round_at(self._registry)) is not None and due <= now:
            if self._begin_round_if_planned(now):
                return
            now = yield

    def _begin_round_if_planned(self, now: float) -> bool:
        tournament = require_phase(self._registry.tournament, "open", "between")
        if len(tournament.active) < MIN_PLAYERS:
            raise Refusal("too_few", "A round needs two entrants who are not sitting out.")
        planned = tournament if tournament.is_planned else self._plan_a_little(tournament)
        if planned:
            self._seat(planned, now)
        return planned is not None

    def _plan_a_little(self, tournament: Tournament) -> Tournament | None:
        """The tournament with a new plan, or None while the search goes on."""
        active, basis = tournament.active, (tournament.id, tournament.round, tournament.active)
        search, self._search = self._search, None
        if search is None or search[0] != basis:
            rounds = pairing.rounds_to_plan(len(active), tournament.round, tournament.rounds)
            search = basis, pairing.plan(active, [g.entrants for g in tournament.games], rounds, self._lots)
        try:
            next(search[1])
        except StopIteration as found:
            return replace(tournament, plan=found.value)
        self._search = search
        return None

    def _seat(self, tournament: Tournament, now: float) -> None:
        registry, entrants = self._registry, {entrant.number: entrant for entrant in tournament.entrants}
        playing = {entrants[number].id for number in tournament.active}
        for table in registry.round_tables():
            registry.remove_table(table)
            for person in table.seats + table.watchers:
                if person.id in playing:
                    registry.put_player(replace(registry.players[person.id], code=None), now)
                else:
                    self._updater.send_to_lobby(person.id, now)
        # Watchers go first, or a table that closes would send them to the lobby on their way.
        for player_id in sorted(playing, key=lambda each: (registry.has_seat(registry.players[each]), each)):
            self._updater.vacate(registry.players[player_id], chance.new_id(self._entropy), now)

        times_first = Counter(game.entrants[game.first] for game in tournament.games)
        options = Options(
            rules=tournament.rules, private=True, clock=tournament.clock, grace=tournament.grace
        )
        taken, games = registry.tournament_codes(), list[Game]()
        for group in sorted(tournament.plan[0]):
            code = chance.new_code(self._entropy, registry.tables, taken)
            table = Table(registry.take_number(), code, options, (), tournament=tournament.code)
            for entrant in (entrants[number] for number in group):
                player = registry.players[entrant.id]
                # They may have taken another name at the end, before the desk added a round.
                if player.who != entrant.who and player.link is not None:
                    registry.send(player.link, Renamed(entrant.who.name))
                registry.put_player(player := replace(player, who=entrant.who, code=code, reason=None), now)
                table = seating.sit(table, replace(player.as_seat(), away_since=now), entrant.look)
            first = pairing.first_player(group, times_first, next(self._lots))
            table = seating.start(table, table.seats[first].id, self._entropy(SEED_BYTES), 0, now)
            self._updater.show(table, [s.link for s in table.seats if s.link is not None], now, save=True)
            games.append(
                Game(tournament.round + 1, code, group, first, looks=tuple(seat.look for seat in table.seats))
            )
        registry.put_tournament(tournaments.begin_round(tournament, games), now)
        # Asked for now, so that the prize for the best choices is ready with the podium.
        registry.changes.wanted += {(len(game.entrants), tournament.rules) for game in games}
        registry.changes.log_lines.append(f"round {games[0].round} began, for {len(playing)} entrants")

    def work_out_skill(self, now: float) -> LongWork:
        """Work out the skill in each finished game whose solution is ready, and ask for the others."""
        while tournament := self._registry.tournament:
            for game in (game for game in tournament.games if game.outcome and game.stakes is None):
                variant = len(game.entrants), tournament.rules
                if solution := self._solutions.get(variant):
                    judged = standings.with_skill(game, tournament.rules, solution)
                    self._registry.put_tournament(tournaments.with_game(tournament, game, judged), now)
                    break
                self._registry.changes.wanted.append(variant)
            else:
                return
            now = yield

    def waited_for(self, now: float) -> float | None:
        """For how long a running round has waited, since a restart, for an entrant to return."""
        waits = (t.unattended_since for t in self._registry.round_tables() if t.running)
        return max((now - since for since in waits if since is not None), default=None)

    def wake(self, now: float) -> None:
        """The first entrant is back after a restart, so every table of the round goes on."""
        for table in self._registry.round_tables():
            if table.unattended_since is not None:
                woken = replace(timers.restarted(table, now), unattended_since=None)
                self._updater.publish(table, woken, SEATS, now, save=False)
