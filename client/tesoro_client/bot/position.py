"""A position in words, as the player on turn sees it."""

from tesoro_client import wording as words
from tesoro_protocol.rules import Game


def describe(game: Game) -> list[str]:
    """A line for the board and one for the players, in the order of their turns."""
    ships = ", ".join(map(str, game.loot)) or words.NO_SHIPS()
    players = []
    for offset in range(len(game.gold)):
        seat = (game.turn + offset) % len(game.gold)
        place = words.ON_SHIP(ship=game.pirates[seat]) if game.pirates[seat] else words.ASHORE()
        sentence = words.RIVAL_PIRATE if offset else words.YOUR_PIRATE
        players.append(sentence(coins=words.COINS(game.gold[seat]), place=place))
    return [words.CHEST_AND_SHIPS(coins=words.COINS(game.chest), ships=ships), " ".join(players)]
