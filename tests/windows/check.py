"""Builds the Windows download, and tries it under Wine. Other flags go to pytest."""

import argparse
import shutil
import subprocess
import sys

from server.windows import build, tools
from tests.support.browser import find_chromium
from tests.windows import wine

TEST_PACKAGES = "hypothesis openpyxl pillow pytest-asyncio pytest-timeout pytest-xdist trustme zxing-cpp"
OLD_CRYPTOGRAPHY = "cryptography==42.0.5"
"""For the tests' certificates. Later ones need bcryptprimitives.dll, which Wine 8 lacks."""


def try_the_download(flags):
    return subprocess.call([sys.executable, "-m", "pytest", "-v", "tests/windows/under_wine.py", *flags])


def run_server_tests(flags):
    """On the download's Python and the download's copy of Tesoro."""
    home = wine.unpack("tests") / "python"
    site = home / "Lib" / "site-packages"
    tools.install_for_windows(site, OLD_CRYPTOGRAPHY, *TEST_PACKAGES.split())
    # Wine 8 aborts in this function, which `shutil.copytree` can do without.
    (site / "sitecustomize.py").write_text("import _winapi\ndel _winapi.CopyFile2\n")
    # The tests steer their servers by PYTHON* variables, which this file would have Python ignore.
    (home / f"{build.PYTHON_NAME}._pth").unlink()
    flags = ["--override-ini=testpaths=tests/server tests/protocol", *flags]
    # A test that hangs ends its worker, and a new worker goes on with the rest.
    patience = ["--numprocesses=2", "--dist=worksteal", "--timeout=600", "--max-worker-restart=20"]
    command = ["wine", home / "python.exe", "-u", "-m", "pytest", *patience, *flags]
    # Under Wine, Python cannot write to a file that it has inherited, but it can to a pipe.
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with subprocess.Popen(command, env=wine.ENV, **pipes) as tests:
        while output := tests.stdout.read1():
            sys.stdout.buffer.write(output)
            sys.stdout.flush()
    return tests.returncode


def main():
    parser = argparse.ArgumentParser(prog="run.py check-windows", description=__doc__, allow_abbrev=False)
    parser.add_argument(
        "--server-tests", action="store_true", help="run tests/server and tests/protocol instead"
    )
    args, flags = parser.parse_known_args()
    if not (shutil.which("wine") and shutil.which("wineserver")):
        sys.exit("This check needs Wine, on Linux. On Debian or Ubuntu, install wine and wine64.")
    if not (args.server_tests or find_chromium()):
        sys.exit("This check needs Chromium. Install it, or put its path in TESORO_CHROMIUM.")
    build.main([])
    with wine.booted():
        return run_server_tests(flags) if args.server_tests else try_the_download(flags)


if __name__ == "__main__":
    try:
        sys.exit(main())
    except KeyboardInterrupt:
        sys.exit(130)
