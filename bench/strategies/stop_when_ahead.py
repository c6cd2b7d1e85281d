def choose(game):
    rivals = [coins for seat, coins in enumerate(game.gold) if seat != game.turn]
    return "stop" if game.gold[game.turn] > max(rivals) else "roll"
