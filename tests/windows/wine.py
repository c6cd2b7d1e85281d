"""A Wine prefix of the check's own, and copies of the download unpacked in it."""

import os
import shutil
import subprocess
import zipfile
from contextlib import contextmanager

from server.windows.build import CONDA, ZIP
from server.windows.tools import WORK

PREFIX = WORK / "wine"
DRIVE = PREFIX / "drive_c"
OPENED = PREFIX / "opened.txt"
"""Every address that a program has asked Windows to open in the browser."""
ENV = {
    **{
        name: value
        for name, value in os.environ.items()
        if not name.startswith(("WIN", "TESORO_", "BROWSER"))
    },
    "PATH": f"{PREFIX / 'bin'}{os.pathsep}{os.environ['PATH']}",
    "DISPLAY": "",
    "LC_ALL": "C.UTF-8",
    "WINEPREFIX": str(PREFIX),
    "WINEARCH": "win64",
    "WINEDEBUG": "-all",
    # Wine has Visual C++'s libraries built in, and a new Windows has not. With "n", only the zip's count.
    "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe,winedbg.exe=;ucrtbase=n,b;"
    "vcruntime140,vcruntime140_1,msvcp140=n",
}


def _quietly(*command, check=True):
    """Wine's services outlive the command, and would keep a pipe open."""
    nowhere = subprocess.DEVNULL
    subprocess.run(command, env=ENV, stdin=nowhere, stdout=nowhere, stderr=nowhere, check=check)


@contextmanager
def booted():
    """Wine's services run meanwhile. Whatever is left running in this prefix ends with them."""
    (PREFIX / "bin").mkdir(parents=True, exist_ok=True)
    browser = PREFIX / "bin" / "xdg-open"
    browser.write_text(f'#!/bin/sh\necho "$1" >>"$WINEPREFIX/{OPENED.name}"\n')
    browser.chmod(0o755)
    try:
        _quietly("wineserver", "--persistent", check=False)
        _quietly("wine", "winecfg", "-v", "win10")
        yield
    finally:
        _quietly("wineserver", "--kill", check=False)


def unpack(name):
    """Returns the folder with Tesoro.exe."""
    shutil.rmtree(DRIVE / name, ignore_errors=True)
    with zipfile.ZipFile(ZIP) as archive:
        archive.extractall(DRIVE / name)
    folder = DRIVE / name / "Tesoro"
    # Wine 8 aborts in `platform.system()` with the first, and in NumPy without the second.
    (folder / "python" / "_wmi.pyd").unlink()
    for beside in (folder, folder / "python"):
        shutil.copy(CONDA / "ucrtbase.dll", beside)
    return folder


def windows_path(path):
    return "C:\\" + "\\".join(path.relative_to(DRIVE).parts)
