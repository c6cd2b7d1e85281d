def choose(game):
    return "stop" if game.pirates[game.turn] else "roll"
