"""A tournament, as a value. Each function returns the new one or raises Refusal.

Points are never added up in place: each game holds its own outcome, so none can be counted twice.
"""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from tesoro_protocol.desk_commands import MAX_ENTRANTS, MAX_ROUNDS
from tesoro_protocol.errors import Refusal
from tesoro_protocol.rules import MAX_PLAYERS
from tesoro_protocol.skill import Stakes
from tesoro_server.game.match import Match
from tesoro_server.identity import Identity
from tesoro_server.tournament.pairing import Group, Round

SITTING_OUT = "sitting_out"
WITHDRAWN = "withdrawn"


class Entrant(Struct, frozen=True, gc=False):
    number: int
    """Stays the same when the entry passes to another device, whose `id` is new."""
    id: str
    who: Identity
    out: str | None = None
    program: bool = False
    look: int | None = None
    removed: bool = False


class Outcome(Struct, frozen=True, gc=False):
    winners: tuple[int, ...]
    gold: tuple[int, ...]
    """By seat, the real coins."""
    seed: bytes
    moves: str


class Game(Struct, frozen=True, gc=False):
    round: int
    code: str
    entrants: Group
    """By seat."""
    first: int
    forfeited: tuple[int, ...] = ()
    """The seats that were left."""
    outcome: Outcome | None = None
    stakes: tuple[Stakes, ...] | None = None
    """By seat, once they are worked out."""
    gains: tuple[float, ...] = ()
    """By seat, how much better its choices were than rolling every time."""
    looks: tuple[int, ...] = ()


class Tournament(Struct, frozen=True, gc=False):
    id: str
    code: str
    rounds: int
    rules: str
    clock: int
    grace: int
    interval: int
    entrants: tuple[Entrant, ...] = ()
    plan: tuple[Round, ...] = ()
    """The next few rounds, which hold unless someone comes or goes."""
    games: tuple[Game, ...] = ()
    """Of every round, in the order of `round` and then of `entrants`."""
    since: float = 0.0
    """When the wait for the next round began. It is not saved."""

    @property
    def round(self) -> int:
        return self.games[-1].round if self.games else 0

    @property
    def round_games(self) -> list[Game]:
        number = self.round
        return [game for game in self.games if game.round == number]

    @property
    def running(self) -> list[Game]:
        return [game for game in self.games if game.outcome is None]

    @property
    def phase(self) -> str:
        if not self.games:
            return "open"
        if self.running:
            return "playing"
        return "between" if self.round < self.rounds else "over"

    @property
    def active(self) -> tuple[int, ...]:
        """The numbers of those who are in the next round."""
        return tuple(entrant.number for entrant in self.entrants if entrant.out is None)

    @property
    def is_planned(self) -> bool:
        return bool(self.plan) and set(self.active) == {number for group in self.plan[0] for number in group}

    @property
    def has_all_skill(self) -> bool:
        """Whether the skill in every game has been worked out."""
        return all(game.stakes is not None for game in self.games)

    def entrant(self, player_id: str) -> Entrant | None:
        return next((entrant for entrant in self.entrants if entrant.id == player_id), None)

    def has_played(self, entrant: Entrant) -> bool:
        return any(entrant.number in game.entrants for game in self.games)


def require_phase(tournament: Tournament | None, *phases: str) -> Tournament:
    if tournament is None:
        raise Refusal("wrong_phase", "There is no tournament. Open one first.")
    if tournament.phase not in phases:
        raise Refusal("wrong_phase", f"That cannot be done while the tournament is `{tournament.phase}`.")
    return tournament


def with_entrant(tournament: Tournament, changed: Entrant) -> Tournament:
    entrants = tuple(changed if e.number == changed.number else e for e in tournament.entrants)
    return replace(tournament, entrants=entrants)


def enter(
    tournament: Tournament, player_id: str, who: Identity, program: bool, look: int | None
) -> Tournament:
    require_phase(tournament, "open", "playing", "between")
    if entrant := tournament.entrant(player_id):
        if entrant.out != WITHDRAWN:
            raise Refusal("entered")
        return with_entrant(tournament, replace(entrant, out=None))
    entrants = tournament.entrants
    if len(entrants) >= MAX_ENTRANTS:
        raise Refusal(
            "table_full", f"The tournament has {MAX_ENTRANTS} entrants, which is the most it takes."
        )
    number = entrants[-1].number + 1 if entrants else 0
    if look is None:  # Whoever has chosen no pirate gets the rarest, for every round and for the podium.
        look = min(range(MAX_PLAYERS), key=[each.look for each in entrants].count)
    entrant = Entrant(number, player_id, who, program=program, look=look)
    return replace(tournament, entrants=(*entrants, entrant))


def withdraw(tournament: Tournament, entrant: Entrant) -> Tournament:
    if tournament.has_played(entrant):
        return with_entrant(tournament, replace(entrant, out=WITHDRAWN))
    return replace(
        tournament, entrants=tuple(other for other in tournament.entrants if other.id != entrant.id)
    )


def add_round(tournament: Tournament, now: float) -> Tournament:
    if tournament.rounds >= MAX_ROUNDS:
        raise Refusal("wrong_phase", f"A tournament has at most {MAX_ROUNDS} rounds.")
    since = now if tournament.phase == "over" else tournament.since
    return replace(tournament, rounds=tournament.rounds + 1, since=since)


def begin_round(tournament: Tournament, games: Sequence[Game]) -> Tournament:
    return replace(tournament, games=(*tournament.games, *games), plan=tournament.plan[1:])


def with_game(tournament: Tournament, old: Game, new: Game) -> Tournament:
    return replace(tournament, games=tuple(new if game is old else game for game in tournament.games))


def _running_at(tournament: Tournament, code: str) -> Game:
    return next(game for game in tournament.running if game.code == code)


def forfeit(tournament: Tournament, code: str, seat: int) -> Tournament:
    game = _running_at(tournament, code)
    return with_game(tournament, game, replace(game, forfeited=(*game.forfeited, seat)))


def finish(tournament: Tournament, code: str, match: Match | None, now: float) -> Tournament:
    """Count the game at this table. With no finished `match`, it was given up and nobody scores."""
    game = _running_at(tournament, code)
    if match and (result := match.result):
        outcome = Outcome(result.winners, result.real, match.seed, match.moves)
        ended = replace(game, forfeited=result.left, outcome=outcome)
    else:
        seats = len(game.entrants)
        nothing = Outcome((), (0,) * seats, b"", "")
        ended = replace(game, forfeited=tuple(range(seats)), outcome=nothing, stakes=(Stakes(),) * seats)
    return replace(with_game(tournament, game, ended), since=now)
