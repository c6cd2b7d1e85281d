"""What a server says of a tournament, as plain frames."""

LOBBY = {"t": "lobby", "tables": []}
NAMES = ("Wilhelmina von Trapp", "Jan", "Zosia", "Bartek", "Maja")


def entrant(place, name, id=None, games=1, points=0, gold=3):
    return {"id": id or name, "name": name, "games": games, "points": points, "gold": gold, "place": place}


def news(phase="between", next="round", results=({"round": 1, "points": 0, "gold": 3},), **changes):
    """For Ola, who is 12th of 30. With `next` None, for someone who only follows it."""
    games = len(results)
    top = [entrant(n, name, games=games, points=8 / n, gold=20 - n) for n, name in enumerate(NAMES, 1)]
    tournament = {"code": "TRNM", "phase": phase, "round": games, "rounds": 4, "standings": top}
    tournament |= {"rules": "printed", "clock": 20, "grace": 10, "interval": 0, "entrants": 30, "playing": 0}
    you = next and {"standing": entrant(12, "Ola", "me", games), "next": next, "results": results}
    return {"t": "tournament", "tournament": tournament | changes, "you": you}
