"""Fetches what the build needs at its pinned version, and renews the pins."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
WORK = ROOT / "build" / "windows"
PINS = HERE / "pins"
PYTHON_VERSION = "3.13"
FOR_WINDOWS = ["--python-platform=windows", f"--python-version={PYTHON_VERSION}", "--only-binary=:all:"]
TOOLS = WORK / "tools"
PYTHON = TOOLS / ("python.exe" if os.name == "nt" else "bin/python")
"""The build's own Python. It has the download's version, so that it writes the right bytecode."""


def run(purpose: str, *command: str | Path) -> None:
    """Run a tool. If it fails, end with what it said."""
    ended = subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, check=False)
    if ended.returncode:
        said = ended.stdout.decode(errors="replace").strip()
        sys.exit(f"{said}\n\nCould not {purpose}. The lines above say why.")


def tool(purpose: str, *arguments: str | Path) -> None:
    run(purpose, PYTHON, "-I", "-m", *arguments)


def pins(name: str) -> list[str]:
    lines = (PINS / name).read_text(encoding="utf-8").splitlines()
    return [line for line in lines if line and not line.startswith("#")]


def conda(prefix: Path, *specs: str) -> list[dict[str, Any]]:
    """Make a new environment from conda-forge, and return the record of each of its packages."""
    micromamba = shutil.which("micromamba") or sys.exit(
        "The build needs micromamba, which fetches Python for Windows. Install it, and try again: "
        "https://mamba.readthedocs.io/en/latest/installation/micromamba-installation.html"
    )
    shutil.rmtree(prefix, ignore_errors=True)
    create = ["create", "--yes", "--quiet", "--override-channels", "--channel=conda-forge"]
    run("fetch Python from conda-forge", micromamba, *create, "--prefix", prefix, *specs)
    return [json.loads(path.read_bytes()) for path in sorted(prefix.glob("conda-meta/*.json"))]


def fetch_tools() -> None:
    """Fill TOOLS, unless that was done for these pins."""
    python = next(pin.rpartition("=")[0] for pin in pins("conda.txt") if pin.startswith("python="))
    stamp, wanted = TOOLS / "installed", " ".join([str(TOOLS), python, *pins("tools.txt")])
    if not stamp.exists() or stamp.read_text(encoding="utf-8") != wanted:
        print(f"Fetching the build's tools into {TOOLS}. This takes a minute, once.", flush=True)
        conda(TOOLS, python, "pip")
        tool("fetch the build's tools", "pip", "install", "--no-compile", *pins("tools.txt"))
        stamp.write_text(wanted, encoding="utf-8")


def install_for_windows(target: Path, *requirements: str | Path) -> None:
    """Install wheels for Windows, at their pinned versions where they have them."""
    # The path is relative because uv splits this flag's value at spaces.
    pinned = ["--constraints", (PINS / "wheels.txt").relative_to(ROOT).as_posix()]
    install = ["uv", "pip", "install", "--link-mode=copy", *FOR_WINDOWS, *pinned]
    tool("fetch the wheels", *install, "--target", target, *requirements)


def renew_pins() -> None:
    """Pin the newest versions that pyproject.toml and PYTHON_VERSION allow."""
    fetch_tools()
    resolve = ["uv", "pip", "compile", "--no-header", "--no-annotate", "--upgrade"]
    with TemporaryDirectory() as name:
        folder = Path(name)
        packages = conda(folder / "python", "--platform=win-64", f"python={PYTHON_VERSION}")
        (folder / "conda.txt").write_text("".join("{name}={version}={build}\n".format(**p) for p in packages))
        (folder / "tools.in").write_text("hatchling\npillow\nresvg-py\nuv\nziglang\n")
        tool("choose the tools", *resolve, folder / "tools.in", "-o", folder / "tools.txt")
        tool("choose the wheels", *resolve, *FOR_WINDOWS, "pyproject.toml", "-o", folder / "wheels.txt")
        for path in folder.glob("*.txt"):
            text = "# Written by `python3 run.py package --renew-pins`.\n" + path.read_text()
            (PINS / path.name).write_text(text, newline="\n")
