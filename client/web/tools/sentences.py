"""Numbers the sentences for the TypeScript, and lists their texts in each language for the bundler."""

import html
import json
import re
from functools import cache
from string import Formatter

from babel import Locale

from tesoro_client import wording
from tesoro_client.wording import page
from tesoro_words.language import LANGUAGES, Plural, Sentence, catalogue

CONSTANTS = {
    name: value
    for module in (wording, page)
    for name, value in vars(module).items()
    if name.isupper() and isinstance(value, Sentence | Plural | dict)
}
SENTENCES = [
    each for value in CONSTANTS.values() for each in (value.values() if isinstance(value, dict) else [value])
]
NUMBERS = {each: number for number, each in enumerate(SENTENCES)}


@cache
def _counts(language: str) -> dict[str, int]:
    """A count for each of Unicode's plural categories."""
    return {Locale(language).plural_form(count): count for count in range(200)}


def _text(sentence: Sentence | Plural, language: str) -> str | dict[str, str]:
    """What the catalogue lacks is in English, with English's rule for plurals."""
    if isinstance(sentence, Sentence):
        return sentence.in_language(language)
    translations = catalogue(language)
    counts = _counts(language).items()
    forms = {name: translations.ngettext(sentence.one, sentence.many, count) for name, count in counts}
    is_english = set(forms.values()) <= {sentence.one, sentence.many}
    return {"1": sentence.one, "other": sentence.many} if is_english else forms


def texts() -> str:
    """JSON: by language, and then by number."""
    return json.dumps({code: [_text(each, code) for each in SENTENCES] for code in LANGUAGES})


def _expression(value: object) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"{json.dumps(key)}: {_expression(item)}" for key, item in value.items()) + "}"
    assert isinstance(value, Sentence | Plural)
    maker, english = ("sentence", value.english) if isinstance(value, Sentence) else ("plural", value.many)
    fields = sorted({json.dumps(name) for _, name, _, _ in Formatter().parse(english) if name})
    return f"/* @__PURE__ */ {maker}<{' | '.join(fields) or 'never'}>({NUMBERS[value]})"


def typescript() -> str:
    lines = [
        "// Made by build.py from tesoro_client.wording.",
        'import { plural, sentence } from "../language";',
        *(f"export const {name} = {_expression(value)};" for name, value in CONSTANTS.items()),
    ]
    return "\n".join([*lines, ""])


def fill(template: str) -> str:
    """Replace each `{{NAME}}` in HTML with that sentence in every language, as no script may be running."""

    def paragraphs(match: re.Match[str]) -> str:
        sentence = getattr(page, match[1])
        return "".join(
            f'<p lang="{code}">{html.escape(sentence.in_language(code))}</p>' for code in LANGUAGES
        )

    return re.sub(r"\{\{([A-Z_]+)\}\}", paragraphs, template)
