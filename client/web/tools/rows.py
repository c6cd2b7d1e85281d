"""Writes the rows of the table options, the rule sets and the languages as TypeScript."""

import json

from msgspec import to_builtins

from tesoro_client.wording import page
from tesoro_protocol.languages import DEFAULT_LANGUAGE, LANGUAGES
from tesoro_protocol.options import OPTIONS
from tesoro_protocol.rules import DEFAULT_RULES, RULE_SETS, RULES
from tools.sentences import in_each_language


def typescript() -> str:
    labels = in_each_language(page.IN_THIS_LANGUAGE)
    constants = {
        "OPTIONS": OPTIONS,
        "OPTION_NAMES": list(OPTIONS),
        "RULES": RULES,
        "RULE_SETS": RULE_SETS,
        "DEFAULT_RULES": DEFAULT_RULES,
        # In the order of the generated sentences' texts.
        "LANGUAGES": [
            {"code": code, "label": label, "plurals": row.plurals}
            for (code, row), label in zip(LANGUAGES.items(), labels, strict=True)
        ],
        "DEFAULT_LANGUAGE": DEFAULT_LANGUAGE,
    }
    lines = [
        "// Made by build.py from tesoro_protocol.",
        *(f"export const {name} = {json.dumps(to_builtins(v))} as const;" for name, v in constants.items()),
        "export type OptionName = keyof typeof OPTIONS;",
        "export type RuleSet = keyof typeof RULES;",
        'export type Language = (typeof LANGUAGES)[number]["code"];',
    ]
    return "\n".join([*lines, ""])
