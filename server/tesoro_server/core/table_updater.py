"""Puts each change to a table into effect: one delta to everyone there, and whatever follows from it."""

from msgspec.structs import replace

from tesoro_protocol.commands import Review, Roll, Stop
from tesoro_protocol.errors import Refusal
from tesoro_protocol.messages import LOG_LENGTH, Delta, GameRecord, Lobby
from tesoro_protocol.puzzles import ISLANDS, Judged
from tesoro_protocol.rules import MIN_PLAYERS, Event
from tesoro_protocol.state import Odds
from tesoro_server.core.changes import Earned, Fixture, ShowDesk
from tesoro_server.core.player import Player
from tesoro_server.core.registry import Registry
from tesoro_server.game import bots, match
from tesoro_server.game.analysis import chose_well
from tesoro_server.game.game_record import game_record
from tesoro_server.game.odds import Solution, Solutions, Variant, live_odds, variant_of
from tesoro_server.table import seating, series, timers, view
from tesoro_server.table.table import Link, Table
from tesoro_server.tournament import state as tournaments

SEATS = Event("seats")
DESK = Event("desk")


class TableUpdater:
    def __init__(self, registry: Registry, solutions: Solutions) -> None:
        self._registry = registry
        self._solutions = solutions
        self._bot_delay = registry.policy.bot_delay

    def allowed(self, table: Table) -> Table:
        """The table with no option that this server forbids, and on hold if everything is."""
        if table.on_hold != self._registry.settings.paused:
            table = replace(table, on_hold=not table.on_hold)
        return table if self._registry.policy.record else seating.unrecorded(table)

    def publish(
        self, old: Table, new: Table, event: Event, now: float, *, save: bool, arriving: Link | None = None
    ) -> None:
        """Replace `old` with `new`. Whoever is `arriving` gets a snapshot in place of the delta."""
        new = seating.without_stale_claims(timers.follow_presence(self.allowed(new), now)).refreshed()
        other_events = () if event == view.START else (*new.other_events, (new.step, event))[-LOG_LENGTH:]
        new = replace(new, seq=old.seq + 1, other_events=other_events, odds=self._odds(new))
        self._registry.put_table(new, save=save)
        if others := [link for link in new.links if link != arriving]:
            delta = Delta(new.seq, event, view.changes(old, new, now, self._bot_delay))
            self._registry.changes.sends.append((others, delta))
        if arriving is not None:
            self._registry.send(arriving, view.snapshot(new, now, self._bot_delay))
        self._request_solution(new)

    def show(self, table: Table, links: list[Link], now: float, *, save: bool) -> None:
        """Register a table without sending a delta, and give `links` a snapshot."""
        table = self.allowed(table).refreshed()
        self._registry.put_table(table, save=save)
        self._registry.changes.sends.append((links, view.snapshot(table, now, self._bot_delay)))
        self._request_solution(table)

    def hold_all(self, now: float) -> None:
        """Bring every table in line with the desk's pause. Afterwards, timers start afresh."""
        for table in list(self._registry.tables.values()):
            after = timers.restarted(self.allowed(table), now)
            if table.tournament and table.unattended_since is not None:
                after = replace(after, unattended_since=now)
            if timers.stand_in_at(after, self._bot_delay) != timers.stand_in_at(table, self._bot_delay):
                self.publish(table, after, DESK, now, save=False)
            else:
                self._registry.put_table(after, save=False)

    def _solution(self, variant: Variant) -> Solution | None:
        solution = self._solutions.get(variant)
        if solution is None:
            self._registry.changes.wanted.append(variant)
        return solution

    def _request_solution(self, table: Table) -> None:
        """Ask for the solution while people are still sitting down, so that they rarely wait for it."""
        needed = (
            table.options.hints
            or table.island is not None
            or any(seat.bot == "perfect" for seat in table.seats)
        )
        if needed and table.unattended_since is None:
            self._solution((max(MIN_PLAYERS, len(table.seats)), table.options.rules))

    def _odds(self, table: Table) -> Odds | None:
        running = table.running
        solution = self._solutions.get(variant_of(running.game)) if running and table.options.hints else None
        return live_odds(running.game, solution) if running and solution else None

    def solved(self, table: Table, variant: Variant, now: float) -> None:
        if variant in table.solving or self._odds(table) != table.odds:
            self.publish(
                table, replace(table, solving=table.solving - {variant}), Event("odds"), now, save=False
            )

    def review(self, table: Table, command: Review) -> GameRecord:
        played = table.match if command.commit is None else table.match_with(command.commit)
        if played is None or played.result is None:
            raise Refusal("wrong_phase")
        variant = variant_of(played.game)
        solution = self._solutions.get(variant) if command.solve is False else self._solution(variant)
        if solution is None and command.solve is not False:
            self._registry.put_table(replace(table, solving=table.solving | {variant}), save=False)
        return game_record(played, solution)

    def move(self, table: Table, player_id: str, command: Roll | Stop, now: float) -> None:
        running = table.running
        on_turn = running is not None and table.seats[running.game.turn].id == player_id
        if not on_turn:
            seating.require_seat(table, player_id)
        if command.step != table.step:
            raise Refusal("stale")
        if running is None:
            raise Refusal("wrong_phase")
        if table.on_hold:
            raise Refusal("paused")
        if not on_turn:
            raise Refusal("not_your_turn")
        stopping = type(command) is Stop
        if stopping and not running.game.may_stop:
            raise Refusal("must_roll")
        self._play(table, running, "s" if stopping else "r", now)

    def _play(self, old: Table, running: match.Match, move: str, now: float) -> None:
        after, event = match.play(running, move)
        new = replace(old, match=after, step=old.step + 1, seq=old.seq + 1, since=now)
        if old.options.hints:
            new = replace(new, odds=self._odds(new))
            if new.odds is None:
                self._request_solution(new)  # A solver that failed is tried again only when it is asked.
        if old.tournament:
            new = timers.with_move_noted(new, running.game.turn, event.auto)
        if old.paused_by is not None:
            new = seating.unpause(new, now)
            self._registry.put_table(new, save=True)
        if after.result is not None:
            new = series.with_result(new, after.result)
            self._record_result(new, after, now)
        if old.paused_by is None:
            changed = view.changes_by_move(old, new, now, self._bot_delay)
        else:
            changed = view.changes(old, new, now, self._bot_delay)
        if after.result is not None:
            # The protocol has the last move carry the final board, changed or not.
            changed |= {field: getattr(after.game, field) for field in ("chest", "loot", "pirates", "gold")}
            winners = " and ".join(repr(after.names[seat]) for seat in after.result.winners)
            self._registry.log(new, f"game won by {winners} after {len(after.moves)} moves")
        self._registry.put_move(new)
        self._registry.changes.sends.append((new.links, Delta(new.seq, event, changed)))
        if after.result is not None and new.island is not None:
            self._award_captains_star(new, after, new.island)

    def _award_captains_star(self, table: Table, ended: match.Match, island: int) -> None:
        """Give the captain's star, unless the table was changed into another kind of game."""
        variant = variant_of(ended.game)
        solution = (
            self._solution(variant) if variant == (ISLANDS[island].players, ISLANDS[island].rules) else None
        )
        for number, seat in enumerate(table.seats):
            is_earned = solution is not None and chose_well(ended, number, solution)
            if is_earned:
                self._registry.changes.earned.append(Earned(seat.who, island, "captain"))
            if seat.link is not None:
                self._registry.send(seat.link, Judged(island, is_earned))

    def _record_result(self, table: Table, ended: match.Match, now: float) -> None:
        """Put a game into the record, and into its tournament."""
        tournament, fixture = self._registry.tournament, None
        if table.tournament and tournament:
            codes = [game.code for game in tournament.round_games]
            fixture = Fixture(tournament.id, tournament.round, codes.index(table.code) + 1)
            self._registry.put_tournament(tournaments.finish(tournament, table.code, ended, now), now)
        if ended.roster.recorded:
            self._registry.changes.finished.append((ended, fixture))

    def move_for(self, table: Table, now: float) -> None:
        """Make the move of the bot on turn, or a stand-in's for the human."""
        running = table.running
        assert running
        game, level = running.game, table.seats[running.game.turn].bot
        solution = self._solution(variant_of(game)) if level == "perfect" else None
        move = "s" if game.may_stop and bots.wants_to_stop(level or "normal", game, solution) else "r"
        self._play(table, running, move if level else move.upper(), now)

    def tick(self, table: Table, now: float) -> None:
        """Do the one thing that is due at this table, if any is."""
        due = timers.due(table, self._bot_delay)
        if due is None or due > now:
            return
        if table.unattended_since is not None:
            self.close(table, now, "nobody came back")
        elif table.running:
            self.move_for(table, now)
        elif freeing := timers.next_to_free(table):
            seat = freeing[1]
            self._registry.log(table, f"{seat.name!r} was away too long, and the seat is free")
            after = seating.without(series.with_awaited(table, seat, True), seat.id)
            self.publish(table, after, SEATS, now, save=True)
            self.send_to_lobby(seat.id, now, "timed_out")

    def vacate(self, player: Player, bot_id: str, now: float) -> None:
        """Take a player from their table, if they are at one. The caller says where they go next."""
        registry, table = self._registry, self._registry.table_of(player)
        if table is None:
            return
        seat = table.seat_of(player.id)
        if seat is not None:
            registry.log(table, f"{table.seats[seat].name!r} left")
        if seat is not None and table.running:
            after = seating.hand_to_bot(table, seat, bot_id, now)
            if table.tournament and registry.tournament:
                registry.put_tournament(tournaments.forfeit(registry.tournament, table.code, seat), now)
        else:
            after = seating.without(table, player.id)
        if after.humans:
            self.publish(table, after, SEATS, now, save=seat is not None)
        else:
            self.close(after, now, "its last player left")

    def close(self, table: Table, now: float, why: str) -> None:
        if table.tournament and table.running:  # Everyone has left, but the round still needs a result.
            self._record_result(table, bots.played_out(table.running), now)
        self._registry.remove_table(table)
        self._registry.log(table, f"closed, as {why}")
        for person in table.seats + table.watchers:
            self.send_to_lobby(person.id, now, "closed")

    def send_to_lobby(self, player_id: str, now: float, reason: str | None = None) -> None:
        """Show a player the lobby, now or when they return. A bot's id is ignored."""
        player = self._registry.players.get(player_id)
        if player is None:
            return
        self._registry.put_player(
            replace(player, code=None, reason=reason if player.link is None else None), now
        )
        if player.link is not None and player.role == "desk":
            self._registry.send(player.link, ShowDesk())
        elif player.link is not None:
            self._registry.send(player.link, Lobby(self._registry.listings(), reason))
