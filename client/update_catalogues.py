"""Bring each language's .po files in step with the wording. Run it after changing a sentence.

`tesoro.po` has what the terminal client says, much of which the page says too, and is compiled for
gettext. `page.po` has what only the page says.
"""

import importlib
from collections.abc import Iterator
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from tesoro_client.wording.language import CATALOGUES, Plural, Sentence

MODULES = {"tesoro": "tesoro_client.wording", "page": "tesoro_client.wording.page"}


def constants(domain: str) -> dict[str, Sentence | Plural | dict[str, Sentence]]:
    """The sentences and the dicts of sentences that belong to one catalogue, by name."""
    values = vars(importlib.import_module(MODULES[domain])).items()
    return {name: v for name, v in values if name.isupper() and isinstance(v, Sentence | Plural | dict)}


def english(domain: str) -> Iterator[str | tuple[str, str]]:
    """Each sentence as gettext knows it: its English text, or both forms of a plural."""
    for value in constants(domain).values():
        for sentence in value.values() if isinstance(value, dict) else [value]:
            yield (sentence.one, sentence.many) if isinstance(sentence, Plural) else sentence.english


def update(path: Path) -> None:
    with path.open("rb") as file:
        catalogue = read_po(file)
    template = Catalog(creation_date=catalogue.creation_date)
    for forms in english(path.stem):
        template.add(forms)
    catalogue.update(template, no_fuzzy_matching=True, update_creation_date=False)
    with path.open("wb") as file:
        write_po(file, catalogue, width=110, ignore_obsolete=True)
    if path.stem == "tesoro":
        with path.with_suffix(".mo").open("wb") as file:
            write_mo(file, catalogue)
    for message in catalogue:
        forms_found = [message.string] if isinstance(message.string, str) else message.string or [""]
        if message.id and not all(forms_found):
            print(f"{catalogue.locale}: no translation of {message.id!r}")


if __name__ == "__main__":
    for catalogue_path in sorted(CATALOGUES.glob("*/LC_MESSAGES/*.po")):
        update(catalogue_path)
