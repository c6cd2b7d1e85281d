"""Gathers the licences of everything in the download into one folder."""

import re
import sys
from collections.abc import Iterable, Iterator
from importlib.metadata import distributions
from pathlib import Path
from typing import Any, NamedTuple

from .tools import TOOLS

LICENCE_FILE = re.compile(r"licen[cs]e|copying|notice", re.IGNORECASE)
PUBLIC_DOMAIN = {"libsqlite"}
PREFACE = """\
Tesoro includes the works below. Each has its terms in the file of its name here.
SQLite (libsqlite) is in the public domain, and has none.

zeroconf is under the LGPL. Its source is in python\\Lib\\site-packages\\zeroconf, and you may
change or replace it. Delete its __pycache__ folders and .pyd files for a change to take effect.

"""


class Work(NamedTuple):
    name: str
    version: str
    texts: list[Path]


def _files_in(folder: Path) -> list[Path]:
    return sorted(path for path in folder.rglob("*") if path.is_file())


def _works(packages: Iterable[dict[str, Any]], site: Path) -> Iterator[Work]:
    for package in packages:
        texts = _files_in(Path(package["extracted_package_dir"], "info", "licenses"))
        plain = [path for path in texts if path.suffix.lower() not in (".rtf", ".docx")]
        yield Work(package["name"], package["version"], plain)
    for wheel in distributions(path=[str(site)]):
        # Tesoro's own wheel gives those of the page's scripts and font, and of Unicode's data.
        named = [site / file for file in wheel.files or () if LICENCE_FILE.search(str(file))]
        texts = [path for path in named if path.exists() and not path.suffix.startswith(".py")]
        yield Work(wheel.name, wheel.version, texts)
    zig = next(TOOLS.glob("**/site-packages/ziglang"))
    yield Work(
        "launcher",
        "(the start-up code of Zig and MinGW-w64)",
        [zig / "LICENSE", zig / "lib/libc/mingw/COPYING"],
    )


def gather(packages: Iterable[dict[str, Any]], site: Path, folder: Path) -> None:
    """`packages` are the records of conda's packages, and `site` is where the wheels are installed."""
    folder.mkdir()
    works = sorted(_works(packages, site), key=lambda work: work.name.lower())
    for name, _, texts in works:
        if not texts and name not in PUBLIC_DOMAIN:
            sys.exit(f"{name} comes with no licence file. Find its terms, and add them in {__file__}.")
        if texts:
            parts = [
                f"===== {'/'.join(path.parts[-2:])} =====\n\n".encode() + path.read_bytes() for path in texts
            ]
            (folder / f"{name}.txt").write_bytes(b"\n\n".join(parts))
    listing = "".join(f"{work.name} {work.version}\n" for work in works)
    (folder / "Contents.txt").write_text(PREFACE + listing, encoding="utf-8", newline="\r\n")
