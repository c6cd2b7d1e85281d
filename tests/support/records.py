"""Records of whole games, played on the rules alone."""

from tesoro_protocol import dice, rules
from tesoro_protocol.messages import Record

SEED = bytes(range(32))
NAMES = ("Ola", "Jan", "Zosia", "Kuba")


def played(stops=lambda game: False, seed=SEED, players=2, rule_set="printed"):
    """The record, without chances, of a game in which everyone stops wherever `stops(game)`."""
    game, moves = rules.new_game(players, 0, rule_set), ""
    while not game.is_over:
        if game.may_stop and stops(game):
            game, moves = rules.stop(game)[0], moves + "s"
        else:
            game, moves = rules.roll(game, dice.die(seed, moves.count("r")))[0], moves + "r"
    return Record(rule_set, NAMES[:players], 0, seed, moves)
