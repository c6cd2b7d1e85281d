"""Writes every sentence, in every language, as TypeScript. The bundler drops those that go unused."""

import html
import json
import re
from collections.abc import Iterator
from functools import cache
from string import Formatter

from babel.messages.pofile import read_po

from tesoro_client import wording
from tesoro_client.wording import page
from tesoro_client.wording.language import CATALOGUES, LANGUAGES, Plural, Sentence


@cache
def _catalogue(language: str) -> dict[str, str | list[str]]:
    """The translations by their English text. For a plural, by its first form."""
    found: dict[str, str | list[str]] = {}
    for path in CATALOGUES.glob(f"{language}.po"):
        with path.open("rb") as file:
            for message in read_po(file):
                if isinstance(message.id, str):
                    found[message.id] = str(message.string)
                elif all(message.string or [""]):
                    found[message.id[0]] = list(message.string or ())
    return found


def in_each_language(sentence: Sentence | Plural) -> list[str | list[str]]:
    english = sentence.english if isinstance(sentence, Sentence) else [sentence.one, sentence.many]
    key = english if isinstance(english, str) else english[0]
    return [_catalogue(language).get(key) or english for language in LANGUAGES]


def _expression(value: object) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"{json.dumps(key)}: {_expression(item)}" for key, item in value.items()) + "}"
    assert isinstance(value, Sentence | Plural)
    maker, english = ("sentence", value.english) if isinstance(value, Sentence) else ("plural", value.many)
    fields = sorted({json.dumps(name) for _, name, _, _ in Formatter().parse(english) if name})
    texts = json.dumps(in_each_language(value), ensure_ascii=False)
    return f"/* @__PURE__ */ {maker}<{' | '.join(fields) or 'never'}>({texts})"


def _constants() -> Iterator[tuple[str, object]]:
    for module in (wording, page):
        for name, value in vars(module).items():
            if name.isupper() and isinstance(value, Sentence | Plural | dict):
                yield name, value


def typescript() -> str:
    lines = [
        "// Made by build.py from tesoro_client.wording and its catalogues.",
        'import { plural, sentence } from "../language";',
        *(f"export const {name} = {_expression(value)};" for name, value in _constants()),
    ]
    return "\n".join([*lines, ""])


def fill(template: str) -> str:
    """Replace each `{{NAME}}` in HTML with that sentence in every language, as no script may be running."""

    def paragraphs(match: re.Match[str]) -> str:
        texts = zip(LANGUAGES, in_each_language(getattr(page, match[1])), strict=True)
        return "".join(f'<p lang="{language}">{html.escape(str(text))}</p>' for language, text in texts)

    return re.sub(r"\{\{([A-Z_]+)\}\}", paragraphs, template)
