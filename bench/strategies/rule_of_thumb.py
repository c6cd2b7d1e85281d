def choose(game):
    ashore = game.pirates[game.turn] == 0
    at_sea = [coins for coins, ship in zip(game.gold, game.pirates, strict=True) if ship]
    if game.rules == "harbour":
        empty_ships = 5 - len(game.loot) - len(at_sea)
        return "stop" if not ashore and empty_ships >= 2 else "roll"
    return "stop" if ashore and game.gold[game.turn] > sum(at_sea) else "roll"
