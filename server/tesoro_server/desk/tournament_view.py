"""What the desk, a screen and an entrant are each shown of the tournament."""

from msgspec.structs import replace

from tesoro_protocol import desk_messages as wire
from tesoro_protocol.rules import MIN_PLAYERS
from tesoro_server.core.player import Player
from tesoro_server.core.registry import Registry
from tesoro_server.tournament.state import Game, Tournament


def next_round_at(registry: Registry) -> float | None:
    """When the next round begins by itself, if it will."""
    tournament = registry.tournament
    if tournament is None or not tournament.interval or registry.settings.paused:
        return None
    playing = [registry.players[entrant.id] for entrant in tournament.entrants if entrant.out is None]
    if tournament.phase != "between" or len(playing) < MIN_PLAYERS or all(p.link is None for p in playing):
        return None
    return tournament.since + tournament.interval


def follows(registry: Registry, player: Player) -> bool:
    tournament = registry.tournament
    if tournament is None:
        return False
    return player.entered or player.role == "screen" or player.follows == tournament.id


class TournamentView:
    """Made once, however many are then told of the tournament."""

    def __init__(self, registry: Registry, tournament: Tournament, now: float) -> None:
        tally, due = registry.tally(tournament), next_round_at(registry)
        rows, phase, running = tally.rows, tournament.phase, tournament.running
        self._entrants = {entrant.number: entrant for entrant in tournament.entrants}
        self._rows = {row.id: row for row in rows}
        self._results = tally.results
        self._playing = {
            self._entrants[number].id
            for game in running
            for seat, number in enumerate(game.entrants)
            if seat not in game.forfeited
        }
        self.whole = wire.Tournament(
            *(tournament.code, phase, tournament.round, tournament.rounds, rows, tournament.rules),
            *(tournament.clock, tournament.grace, tournament.interval, len(rows), len(running)),
            tables=tuple(self._table(registry, game) for game in tournament.round_games),
            next_in=None if due is None else round(max(0.0, due - now), 3),
            best_choices=tally.best_choices,
            pending=tally.pending,
        )
        top = replace(
            self.whole, standings=tuple(row for row in rows[: wire.TOP_ENTRANTS] if not row.removed)
        )
        self._for_screens = wire.TournamentNews(self.whole if phase == "open" else top)
        self._for_entrants = replace(top, tables=())

    def _table(self, registry: Registry, game: Game) -> wire.RoundTable:
        names = tuple(self._entrants[number].who.name for number in game.entrants)
        if game.outcome:
            winners = tuple(seat for seat in game.outcome.winners if seat not in game.forfeited)
            return wire.RoundTable(game.code, names, 0, winners, game.looks)
        match = registry.tables[game.code].match
        assert match
        return wire.RoundTable(game.code, names, match.game.chest, looks=game.looks)

    def news(self, player: Player) -> wire.TournamentNews:
        row, phase = self._rows.get(player.id), self.whole.phase
        if row is None:
            return self._for_screens
        if player.id in self._playing:
            comes = "play"
        elif phase == "over":
            comes = "nothing"
        else:
            comes = row.out or ("others" if phase == "playing" else "round")
        return wire.TournamentNews(self._for_entrants, wire.Entry(row, comes, self._results[player.id]))


def news(registry: Registry, player: Player, now: float) -> wire.TournamentNews:
    if registry.tournament and follows(registry, player):
        return TournamentView(registry, registry.tournament, now).news(player)
    return wire.TournamentNews()
