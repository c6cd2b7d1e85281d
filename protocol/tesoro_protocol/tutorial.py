"""The tutorial's script: one short game under the printed rules, with the dice fixed in advance."""

from collections.abc import Mapping
from typing import NamedTuple

from tesoro_protocol import dice, rules
from tesoro_protocol.rules import Event, Game
from tesoro_protocol.state import Result

LEARNER, RIVAL = 0, 1
FIRST_STEP = "welcome"
FAKES_STEP = "fakes"
"""From this step on, the coins are shown turned over."""
SEED = bytes([8]) * dice.SEED_BYTES
"""It decides only which coins are fakes."""

# For each step, what the learner may do: the step that follows, and the moves that lead there. A digit
# is a roll and `s` a stop. The first move is the one to show, except after `skip`, which shows none.
SCRIPT: Mapping[str, Mapping[str, tuple[str, str]]] = {
    "welcome": {"roll": ("plunder", "2")},
    "plunder": {"stop": ("stopped", "s")},
    "stopped": {"next": ("raided", "2s")},
    "raided": {"roll": ("stock", "5")},
    "stock": {"skip": ("target", "45s")},
    "target": {"roll": ("raid", "5")},
    "raid": {"roll": ("pay", "1")},
    "pay": {"next": ("way_home", "3")},
    "way_home": {"roll": ("ashore", "5")},
    "ashore": {"skip": ("later", "66545s566666655")},
    "later": {"roll": ("six", "6")},
    "six": {"roll": ("chose_roll", "1"), "stop": ("chose_stop", "s")},
    "chose_roll": {"skip": ("chest_empty", "6121256")},
    "chose_stop": {"skip": ("chest_empty", "6656")},
    "chest_empty": {"next": ("fakes", "")},
    "fakes": {"next": ("done", "")},
    "done": {},
}


class Step(NamedTuple):
    number: int
    """From 1. The two answers to the free choice share a number."""
    game: Game
    event: Event | None
    """The move to show on the way to this step."""
    actions: Mapping[str, str]
    """The step that follows each of `roll`, `stop` and `next` that is allowed. The last step has none."""


def steps() -> dict[str, Step]:
    """The script played on the real rules, by the code of each step."""
    reached: dict[str, tuple[int, Game, Event | None]] = {FIRST_STEP: (1, rules.new_game(2, LEARNER), None)}
    found = {}
    for code, ways in SCRIPT.items():
        number, game, event = reached[code]
        actions = {}
        for action, (following, moves) in ways.items():
            after, events = play(game, moves)
            reached[following] = number + 1, after, events[0] if events and action != "skip" else None
            actions["next" if action == "skip" else action] = following
        found[code] = Step(number, game, event, actions)
    return found


def play(game: Game, moves: str) -> tuple[Game, list[Event]]:
    """The position after some of the script's moves, and their events."""
    events = []
    for move in moves:
        game, event = rules.stop(game) if move == "s" else rules.roll(game, int(move))
        events.append(event)
    return game, events


def result(names: tuple[str, str]) -> Result:
    """How the tutorial's game ends, for the learner's and the rival's names."""
    gold = steps()[FAKES_STEP].game.gold
    return Result(names, gold, *rules.score(gold, dice.fakes(SEED)), SEED)
