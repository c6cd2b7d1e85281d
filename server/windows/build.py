"""Builds dist/Tesoro-windows.zip, which plays on Windows with no Python, installer or internet."""

import argparse
import re
import shutil
import sys
import tomllib
import zipfile
from collections.abc import Iterable
from importlib.metadata import distributions
from itertools import chain
from pathlib import Path
from typing import Any

from . import licences, tools, words
from .tools import HERE, ROOT, WORK, tool

ZIP = ROOT / "dist" / "Tesoro-windows.zip"
MAX_BYTES = 40_000_000
CONDA = WORK / "conda"
STAGE = WORK / "stage"
PYTHON_NAME = "python" + tools.PYTHON_VERSION.replace(".", "")

BINARIES = {
    "python": ["python.exe", "python3*.dll", "DLLs/*.pyd"],
    "vc14_runtime": ["vcruntime140.dll", "vcruntime140_1.dll"],
    "bzip2": ["Library/bin/libbz2.dll"],
    "libexpat": ["Library/bin/libexpat.dll"],
    "libffi": ["Library/bin/ffi-*.dll"],
    "liblzma": ["Library/bin/liblzma.dll"],
    "libmpdec": ["Library/bin/libmpdec-*.dll"],
    "libsqlite": ["Library/bin/sqlite3.dll"],
    "libzlib": ["zlib.dll"],
    "openssl": ["Library/bin/libcrypto-*.dll", "Library/bin/libssl-*.dll"],
}
"""What is taken from each of conda's packages."""
UNUSED_BINARIES = re.compile("test|tkinter|xxlimited")
UNUSED_MODULES = "__pycache__ ensurepip idlelib pydoc_data site-packages test tkinter turtle* venv"
UNUSED_IN_WHEELS = "bin .lock */direct_url.json **/tests **/*.pyi numpy/f2py numpy/**/include numpy/**/*.lib"
WITH_SOURCE = ["tesoro_*", "zeroconf"]
"""The LGPL asks for zeroconf's. The rest is only bytecode, since Explorer is slow to unpack many files."""


def remove(root: Path, patterns: Iterable[str]) -> None:
    for path in [path for pattern in patterns for path in root.glob(pattern)]:
        if path.is_dir():
            shutil.rmtree(path)
        else:
            path.unlink(missing_ok=True)


def compile_bytecode(root: Path, paths: Iterable[Path], *flags: str) -> None:
    """The bytecode is trusted as it is, since unpacking a zip changes the times of the sources."""
    unchecked = "--invalidation-mode=unchecked-hash"
    tool("compile the bytecode", "compileall", "-q", unchecked, "-s", root, *flags, *paths)


def write_zip(target: Path, root: Path, paths: Iterable[Path], compression: int) -> None:
    with zipfile.ZipFile(target, "w", compression, compresslevel=9, strict_timestamps=False) as archive:
        for path in sorted(paths):
            archive.write(path, path.relative_to(root))


def add_python(home: Path) -> list[dict[str, Any]]:
    """Lay Python out as its embeddable edition does. Returns the records of the packages that went in."""
    packages = tools.conda(CONDA, "--platform=win-64", *tools.pins("conda.txt"))
    for pattern in chain(*BINARIES.values()):
        for path in sorted(CONDA.glob(pattern)) or sys.exit(f"Python has no {pattern}. Mend BINARIES."):
            if not UNUSED_BINARIES.search(path.name):
                shutil.copy(path, home)
    library = STAGE / "library"
    shutil.copytree(CONDA / "Lib", library, ignore=shutil.ignore_patterns(*UNUSED_MODULES.split()))
    compile_bytecode(library, [library], "-b")
    write_zip(home / f"{PYTHON_NAME}.zip", library, library.rglob("*.pyc"), zipfile.ZIP_STORED)
    # With this file, Python ignores PYTHONPATH, the registry and the user's own packages.
    (home / f"{PYTHON_NAME}._pth").write_text(f"{PYTHON_NAME}.zip\n.\nLib\\site-packages\n")
    return [package for package in packages if package["name"] in BINARIES]


def add_wheels(site: Path) -> None:
    tool("build Tesoro's wheel", "hatchling", "build", "--target=wheel", "--directory", STAGE)
    tools.install_for_windows(site, *STAGE.glob("*.whl"))
    installed = {re.sub("[_.]", "-", wheel.name.lower()) for wheel in distributions(path=[str(site)])}
    if unpinned := installed - {"tesoro-game", *(pin.split("==")[0] for pin in tools.pins("wheels.txt"))}:
        sys.exit(f"No version is pinned for {', '.join(sorted(unpinned))}. Build with --renew-pins.")
    shutil.copy(HERE / "launcher" / "tesoro_start.py", site)
    remove(site, UNUSED_IN_WHEELS.split())
    with_source = {path for pattern in WITH_SOURCE for path in site.glob(pattern)}
    compile_bytecode(site, with_source)
    others = set(site.iterdir()) - with_source - {site / "__pycache__"}
    compile_bytecode(site, others, "-b")
    remove(site, [f"{path.name}/**/*.py" for path in others])


def add_launchers(folder: Path) -> None:
    source = shutil.copytree(HERE / "launcher", STAGE / "launcher")
    (source / "words.h").write_text(words.launcher_header(), encoding="ascii")
    icon = ROOT / "client" / "web" / "static" / "icon.svg"
    tools.run("draw the icon", tools.PYTHON, "-I", source / "draw_icon.py", icon, source / "tesoro.ico")
    commands = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]["scripts"]
    for name, entry in {"Tesoro": "tesoro_server.launcher:main", **commands}.items():
        flags = ["--target=x86_64-windows-gnu", "-municode", "-Os", "-s", "-Wall", "-Werror"]
        flags += [f'-DENTRY=L"{entry}"', f'-DPYTHON_DLL=L"{PYTHON_NAME}.dll"']
        files = [source / "launcher.c", source / "launcher.rc"]
        tool(f"compile {name}.exe", "ziglang", "cc", *flags, *files, "-o", folder / f"{name}.exe")


def build() -> None:
    tools.fetch_tools()
    print(f"Building {ZIP}.", flush=True)
    ZIP.unlink(missing_ok=True)
    shutil.rmtree(STAGE, ignore_errors=True)
    folder = STAGE / "Tesoro"
    site = folder / "python" / "Lib" / "site-packages"
    site.mkdir(parents=True)
    packages = add_python(folder / "python")
    add_wheels(site)
    add_launchers(folder)
    licences.gather(packages, site, folder / "licences")
    (folder / "Read me.txt").write_text(words.read_me(), encoding="utf-8-sig", newline="\r\n")
    built = STAGE / ZIP.name
    write_zip(built, STAGE, filter(Path.is_file, folder.rglob("*")), zipfile.ZIP_DEFLATED)
    size = built.stat().st_size
    if size > MAX_BYTES:
        sys.exit(f"{built} has {size / 1e6:.1f} MB, over the limit of {MAX_BYTES / 1e6:.0f}. Leave more out.")
    ZIP.parent.mkdir(exist_ok=True)
    shutil.move(built, ZIP)
    print(f"Done: {size / 1e6:.1f} MB.")


def main(argv: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="run.py package", description=__doc__)
    parser.add_argument("--renew-pins", action="store_true", help="first pin the newest versions")
    try:
        if parser.parse_args(argv).renew_pins:
            tools.renew_pins()
        build()
    except OSError as error:
        sys.exit(f"Could not build the zip: {error}. Check the folder's permissions and the free space.")
    except KeyboardInterrupt:
        sys.exit(130)


if __name__ == "__main__":
    main()
