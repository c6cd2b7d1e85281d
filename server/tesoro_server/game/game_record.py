"""A finished game as the wire has it, with its review once the game is solved."""

from msgspec.structs import replace

from tesoro_protocol.messages import GameRecord
from tesoro_protocol.review_remarks import explained
from tesoro_server.game.match import Match
from tesoro_server.game.odds import Solution, record_odds


def game_record(match: Match, solution: Solution | None) -> GameRecord:
    moves = match.moves.lower()
    positions = [match.opening, *(game for game, _ in match.history())]
    left_at = [len(moves) if entry.left_at is None else entry.left_at for entry in match.roster.entries]
    auto = tuple(n for n, move in enumerate(match.moves) if move.isupper() or n >= left_at[positions[n].turn])
    bare = GameRecord(match.game.rules, match.names, match.first, match.seed, moves, auto=auto)
    bare = replace(bare, looks=match.roster.looks, left=match.roster.left)
    if solution is None:
        return bare
    choices, chances = record_odds(positions, moves, solution)
    return explained(replace(bare, choices=choices, chances=chances))
