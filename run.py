"""Run Tesoro from a clone, with nothing but Python. The first run makes an environment in .venv.

python3 run.py [FLAGS]           the client; try --solo
python3 run.py server [FLAGS]    the server
python3 run.py bot [FLAGS]       tesoro-bot, for a strategy of your own
python3 run.py test [FLAGS]      the tests
"""

import hashlib
import os
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def prepare(extras):
    """Install the project, unless that was done for this pyproject.toml in this folder."""
    stamp = VENV / "installed"
    project = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + os.fsencode(ROOT)).hexdigest()
    if PYTHON.exists() and stamp.exists() and stamp.read_text() in (project + extras, project + "[dev]"):
        return
    print(f"Setting up in {VENV}. This takes a minute, once.", file=sys.stderr)
    if subprocess.call([sys.executable, "-m", "venv", str(VENV)]):
        sys.exit("Could not make the environment. On Debian or Ubuntu, install python3-venv and try again.")
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    if subprocess.call([*pip, "--editable", "." + extras], cwd=ROOT, stdout=sys.stderr):
        sys.exit("Could not install what Tesoro needs. Check the network, and try again.")
    stamp.write_text(project + extras)


def run_and_wait(command):
    """Ctrl+C reaches the child too, which stops by itself. Interrupted, `subprocess.call` would kill it."""
    for name in ("SIGINT", "SIGBREAK"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), lambda *_: None)
    return subprocess.call(command)


def main(args):
    if sys.version_info < (3, 11):  # noqa: UP036 (this is what an older Python is told)
        sys.exit(f"Tesoro needs Python 3.11 or newer, and this is {sys.version.split()[0]}.")
    testing = args[:1] == ["test"]
    prepare("[dev]" if testing else "")
    if testing:
        os.chdir(ROOT)
        command = ["pytest", "--numprocesses=auto", "--maxprocesses=4", *args[1:]]
    elif args[:1] == ["server"]:
        command = ["tesoro_server", *args[1:]]
    elif args[:1] == ["bot"]:
        command = ["tesoro_client.bot", *args[1:]]
    else:
        command = ["tesoro_client", *args]
    # -P: a pupil's random.py in the current folder must not take the place of Python's own.
    command = [str(PYTHON), "-P", "-m", *command]
    if os.name == "nt":  # There, exec would hand the console back to the shell.
        sys.exit(run_and_wait(command))
    os.execv(PYTHON, command)


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit(130)
