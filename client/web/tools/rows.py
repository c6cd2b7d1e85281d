"""Writes the rows of the table options, the rule sets and the languages as TypeScript."""

import gettext
import io
import json

from babel import Locale
from babel.messages import Catalog
from babel.messages.pofile import read_po
from msgspec import to_builtins

from tesoro_client.wording import page
from tesoro_protocol.options import OPTIONS
from tesoro_protocol.rules import DEFAULT_RULES, RULE_SETS, RULES
from tesoro_words.language import CATALOGUES, LANGUAGES
from tesoro_words.language import DEFAULT as DEFAULT_LANGUAGE
from tools.sentences import in_each_language


def _plurals(code: str) -> list[str]:
    """Unicode's names for a language's plural forms, in its catalogue's order."""
    catalogue = Catalog(code)
    for path in CATALOGUES.glob(f"{code}.po"):
        catalogue = read_po(io.BytesIO(path.read_bytes()))
    form_of = gettext.c2py(catalogue.plural_expr)
    names = {form_of(count): Locale(code).plural_form(count) for count in range(200)}
    return [names.get(form, "") for form in range(catalogue.num_plurals)]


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
            {"code": code, "label": label, "plurals": _plurals(code)}
            for code, label in zip(LANGUAGES, labels, strict=True)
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
