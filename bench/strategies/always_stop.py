def choose(game):
    return "stop"
