"""Bring each language's .po file in step with the source, and compile it. Run after changing a sentence."""

import ast
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

PACKAGE = Path(__file__).with_name("tesoro_client")


def sentences() -> list[tuple[str, ...]]:
    """Every text given to `_` or `ngettext`. Babel's own search misses those inside f-strings."""
    found: dict[tuple[str, ...], None] = {}
    for path in sorted(PACKAGE.rglob("*.py")):
        calls = [node for node in ast.walk(ast.parse(path.read_bytes())) if isinstance(node, ast.Call)]
        for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
            if isinstance(call.func, ast.Name) and call.func.id in ("_", "ngettext"):
                found[tuple(ast.literal_eval(text) for text in call.args[:2])] = None
    return list(found)


def update(path: Path) -> None:
    with path.open("rb") as file:
        catalogue = read_po(file)
    template = Catalog(creation_date=catalogue.creation_date)
    for forms in sentences():
        template.add(forms if len(forms) > 1 else forms[0])
    catalogue.update(template, no_fuzzy_matching=True, update_creation_date=False)
    with path.open("wb") as file:
        write_po(file, catalogue, width=110, ignore_obsolete=True)
    with path.with_suffix(".mo").open("wb") as file:
        write_mo(file, catalogue)
    for message in catalogue:
        if message.id and not all(
            [message.string] if isinstance(message.string, str) else message.string or [""]
        ):
            print(f"{catalogue.locale}: no translation of {message.id!r}")


if __name__ == "__main__":
    for catalogue_path in sorted(PACKAGE.glob("locale/*/LC_MESSAGES/tesoro.po")):
        update(catalogue_path)
