"""Run Tesoro from a clone, with nothing but Python. The first run makes an environment in .venv.

python3 run.py [FLAGS]           the client; try --solo
python3 run.py server [FLAGS]    the server
python3 run.py bot [FLAGS]       tesoro-bot, for a strategy of your own
python3 run.py test [FLAGS]      the tests; --quick leaves out the slow ones
python3 run.py package           build dist/Tesoro-windows.zip
python3 run.py check-windows     try that zip under Wine; --server-tests runs the server's tests there
"""

import hashlib
import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
WEB = ROOT / "client" / "web"
BROWSERS = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"]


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


def prepare_page_tests():
    """Install the page's packages, unless npm has done so since the lock file changed."""
    if not any(map(shutil.which, [os.environ.get("TESORO_CHROMIUM", ""), *BROWSERS])):
        print(
            "Chromium is missing, so the tests in a browser will be skipped. "
            "Install it, or put its path in TESORO_CHROMIUM.",
            file=sys.stderr,
        )
    npm, installed = shutil.which("npm"), WEB / "node_modules" / ".package-lock.json"
    if npm is None:
        print(
            "Node.js is missing, so the page's tests that need it will be skipped. "
            "Install Node.js 20 or newer, with npm.",
            file=sys.stderr,
        )
    elif not installed.exists() or installed.stat().st_mtime < (WEB / "package-lock.json").stat().st_mtime:
        print("Installing the page's packages with npm.", file=sys.stderr)
        if subprocess.call([npm, "ci", "--no-audit", "--no-fund"], cwd=WEB, stdout=sys.stderr):
            sys.exit("Could not install what the page's tests need. Check the network, and try again.")


def run_and_wait(command):
    """Ctrl+C reaches the child too, which stops by itself. Interrupted, `subprocess.call` would kill it."""
    for name in ("SIGINT", "SIGBREAK"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), lambda *_: None)
    return subprocess.call(command)


def command_for(args):
    """Set up what these arguments need, and return the command that carries them out."""
    task, flags = args[0] if args else None, args[1:]
    if task in ("test", "package", "check-windows"):
        os.chdir(ROOT)
    prepare("[dev]" if task in ("test", "check-windows") else "")
    if task == "package":
        return [str(PYTHON), "-m", "server.windows.build", *flags]
    if task == "check-windows":
        return [str(PYTHON), "-m", "tests.windows.check", *flags]
    if task == "test":
        prepare_page_tests()
        command = ["pytest", "--numprocesses=auto", "--maxprocesses=4"]
        for flag in flags:
            command += ["-m", "not slow"] if flag == "--quick" else [flag]
    elif task == "server":
        command = ["tesoro_server", *flags]
    elif task == "bot":
        command = ["tesoro_client.bot", *flags]
    else:
        command = ["tesoro_client", *args]
    # -P: a pupil's random.py in the current folder must not take the place of Python's own.
    return [str(PYTHON), "-P", "-m", *command]


def main(args):
    if sys.version_info < (3, 11):  # noqa: UP036 (this is what an older Python is told)
        sys.exit(f"Tesoro needs Python 3.11 or newer, and this is {sys.version.split()[0]}.")
    command = command_for(args)
    if os.name == "nt":  # There, exec would hand the console back to the shell.
        sys.exit(run_and_wait(command))
    os.execv(command[0], command)


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit(130)
