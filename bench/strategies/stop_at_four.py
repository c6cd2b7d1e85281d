def choose(game):
    coins = game.gold[game.turn]
    return "stop" if coins >= 4 else "roll"
