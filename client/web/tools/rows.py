"""Writes the rows of the table options, the rule sets and the languages as TypeScript."""

import json

from msgspec import to_builtins

from tesoro_protocol.options import OPTIONS
from tesoro_protocol.puzzles import ISLANDS, RIGHT_FOR_STARS
from tesoro_protocol.rules import DEFAULT_RULES, RULE_SETS, RULES
from tesoro_words.language import DEFAULT as DEFAULT_LANGUAGE
from tesoro_words.language import LANGUAGES


def typescript() -> str:
    constants = {
        "OPTIONS": OPTIONS,
        "OPTION_NAMES": list(OPTIONS),
        "RULES": RULES,
        "RULE_SETS": RULE_SETS,
        "DEFAULT_RULES": DEFAULT_RULES,
        "ISLANDS": [{"name": island.name} for island in ISLANDS],
        "RIGHT_FOR_STARS": RIGHT_FOR_STARS,
        "LANGUAGES": [{"code": code, "label": name} for code, name in LANGUAGES.items()],
        "DEFAULT_LANGUAGE": DEFAULT_LANGUAGE,
    }
    lines = [
        "// Made by build.py from tesoro_protocol.",
        *(f"export const {name} = {json.dumps(to_builtins(v))} as const;" for name, v in constants.items()),
        "export type OptionName = keyof typeof OPTIONS;",
        "export type RuleSet = keyof typeof RULES;",
        'export type IslandName = (typeof ISLANDS)[number]["name"];',
        'export type Language = (typeof LANGUAGES)[number]["code"];',
    ]
    return "\n".join([*lines, ""])
