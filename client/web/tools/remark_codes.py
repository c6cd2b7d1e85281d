"""Writes what the Python says of a move, of stopping and of a change of seat, as TypeScript tables.

Each function is called with every combination of the few facts that it depends on.
"""

import json
from collections.abc import Callable, Sequence
from itertools import product

from msgspec.structs import replace

from tesoro_protocol import remarks, rules, seat_changes

EITHER = (False, True)


def _move(kind: str, has_coins: bool, ended_game: bool, rule_set: str) -> list[str]:
    event = rules.Event(kind, coins=int(has_coins))
    return [remark.code for remark in remarks.about_move(event, rule_set, ended_game)]


def _stopping(is_at_sea: bool, rule_set: str) -> list[str]:
    ship = rules.SHIPS[0] if is_at_sea else rules.ASHORE
    game = replace(rules.new_game(2, 0, rule_set), pirates=(ship, rules.ASHORE))
    return [remarks.about_stopping(game).code]


def _lookup(name: str, function: Callable[..., Sequence[str]], **facts: Sequence[object]) -> str:
    """A function that takes the facts in order, and gives the codes."""
    cases = product(*facts.values())
    table = {",".join(json.dumps(fact).strip('"') for fact in case): function(*case) for case in cases}
    parameters = ", ".join(f"{fact}: {type(values[0]).__name__}" for fact, values in facts.items())
    return (
        f"const {name}Table: Table = {json.dumps({key: codes for key, codes in table.items() if codes})};\n"
        f"export const {name} = (...facts: [{parameters}]) => {name}Table[facts.join()] ?? [];"
    )


def typescript() -> str:
    kinds, rule_sets, places = sorted(rules.MOVE_KINDS), rules.RULE_SETS, seat_changes.PLACES
    lines = [
        "// Made by build.py from tesoro_protocol.remarks and seat_changes.",
        "type str = string;",
        "type bool = boolean;",
        "type Table = Record<string, readonly string[]>;",
        f"export type Place = {' | '.join(map(json.dumps, places))};",
        _lookup("moveCodes", _move, kind=kinds, hasCoins=EITHER, endedGame=EITHER, rules=rule_sets),
        _lookup("stoppingCodes", _stopping, isAtSea=EITHER, rules=rule_sets),
        _lookup("seatCodes", seat_changes.read, before=places, now=places, handedOver=EITHER, removed=EITHER),
    ]
    return "\n".join([*lines, ""])
