"""Bring each language's catalogue in step with the wording, check it and compile it.

python client/update_catalogues.py          after changing a sentence or a translation
python client/update_catalogues.py CODE     to begin a new language, such as `it`
"""

import gettext
import importlib
import json
import pkgutil
import re
import sys
from collections.abc import Iterator
from pathlib import Path
from string import Formatter

from babel import Locale, UnknownLocaleError
from babel.messages.catalog import Catalog, Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from tesoro_client import wording
from tesoro_words.language import CATALOGUES, DEFAULT, Plural, Sentence

Forms = str | tuple[str, str]
"""A sentence as gettext knows it: its English text, or both forms of a plural."""


def english() -> dict[Forms, list[str]]:
    """Every sentence, with the names of the constants that hold it."""
    found: dict[Forms, list[str]] = {}
    modules = [f"{wording.__name__}.{module.name}" for module in pkgutil.iter_modules(wording.__path__)]
    for module in (*modules, "tesoro_words.server", "tesoro_words.download"):
        for name, value in vars(importlib.import_module(module)).items():
            for key, each in value.items() if isinstance(value, dict) and name.isupper() else [("", value)]:
                if isinstance(each, Sentence | Plural):
                    forms = each.english if isinstance(each, Sentence) else (each.one, each.many)
                    places = found.setdefault(forms, [])
                    if (place := f"{name}[{key}]" if key else name) not in places:
                        places.append(place)
    return found


def read(path: Path) -> Catalog:
    with path.open("rb") as file:
        return read_po(file)


def _fields(text: str) -> set[str] | None:
    try:
        return {
            f"{name}{form}{how or ''}" for _, name, form, how in Formatter().parse(text) if name is not None
        }
    except ValueError:
        return None


def texts(forms: object) -> list[str]:
    return [forms] if isinstance(forms, str) else [*forms] if isinstance(forms, list | tuple) else [""]


def faults(catalogue: Catalog) -> Iterator[str]:
    """What would make a catalogue say something wrong. A sentence that it lacks is no fault."""
    usual, form_of = catalogue.num_plurals, gettext.c2py(catalogue.plural_expr)
    pairs = {(form_of(count), Locale.parse(catalogue.locale).plural_form(count)) for count in range(1000)}
    forms, names = {form for form, _ in pairs}, {name for _, name in pairs}
    if not len(pairs) == len(forms) == len(names) or max(forms) >= usual:
        yield "the plural forms in its header are not its language's"
    for message in catalogue:
        given, wanted = texts(message.string), _fields(texts(message.id)[-1])
        if message.id and any(given):
            if not all(given) or len(given) != (usual if message.pluralizable else 1):
                yield f"{message.id!r} needs {usual} forms"
            elif any(_fields(text) != wanted for text in given):
                yield f"{message.id!r} needs just these fields in braces: {sorted(wanted or ())}"


def missing(catalogue: Catalog) -> list[Message]:
    return [
        message for message in catalogue if message.id and (message.fuzzy or not all(texts(message.string)))
    ]


def formats(code: str) -> dict[str, str]:
    locale = Locale.parse("en_CA" if code == DEFAULT else code)  # That English writes dates as 2026-03-04.
    name, symbols = locale.languages[code], locale.number_symbols["latn"]
    parts = {"y": "%Y", "M": "%m", "d": "%d"}
    short_date = locale.date_formats["short"].pattern.replace("'", "")
    return {
        "name": name[0].upper() + name[1:],
        "in_english": Locale(DEFAULT).languages[code],
        "decimal": symbols["decimal"],
        "group": symbols["group"],
        "percent": re.sub("[#,0]+", "{}", locale.percent_formats[None].pattern),
        "date": re.sub("y+|M+|d+", lambda part: parts[part[0][0]], short_date),
    }


def update(folder: Path) -> list[str]:
    """Returns the faults. A catalogue that has any is not compiled."""
    found, template = [], Catalog()
    for forms, places in english().items():
        template.add(forms, auto_comments=[" ".join(places)])
    paths = sorted(folder.glob("*.po"))
    for path in paths:
        catalogue = read(path)
        own = [f"{path.name}: {fault}" for fault in faults(catalogue)]
        found += own
        if not own:
            catalogue.update(template, no_fuzzy_matching=True, update_creation_date=False)
            with path.open("wb") as file:
                write_po(file, catalogue, width=110, ignore_obsolete=True)
            with path.with_suffix(".mo").open("wb") as file:
                write_mo(file, catalogue)
        if lacking := missing(catalogue):
            print(f"{path.name}: {len(lacking)} sentences have no translation, such as {lacking[0].id!r}")
    known = {code: formats(code) for code in (DEFAULT, *(path.stem for path in paths))}
    (folder / "formats.json").write_bytes(json.dumps(known, ensure_ascii=False, indent=1).encode() + b"\n")
    return found


def begin(folder: Path, code: str) -> None:
    catalogue = Catalog(code, header_comment=f"# Tesoro in {formats(code)['in_english']}.", fuzzy=False)
    catalogue.project, catalogue.version, catalogue.msgid_bugs_address = "tesoro-game", "1", ""
    catalogue.last_translator, catalogue.language_team = "none", "none"
    with (folder / f"{code}.po").open("xb") as file:
        write_po(file, catalogue)


if __name__ == "__main__":
    for new in sys.argv[1:]:
        try:
            begin(CATALOGUES, new)
        except FileExistsError:
            sys.exit(f"There is a catalogue for {new} already.")
        except (KeyError, ValueError, UnknownLocaleError):
            sys.exit(f"{new!r} is not a language's code. Give two or three letters, such as it.")
    sys.exit("\n".join(update(CATALOGUES)) or None)
