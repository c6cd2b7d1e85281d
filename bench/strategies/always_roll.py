def choose(game):
    return "roll"
