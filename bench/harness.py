"""What the server benchmarks share: an event loop, separate cores, flags and progress lines."""

import argparse
import asyncio
import os
import platform
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil

ROOT = Path(__file__).resolve().parents[1]
_BEGAN = time.monotonic()


class Failed(Exception):
    """A benchmark could not be carried out."""


def new_loop():
    """The kind of event loop that the server uses here."""
    try:
        import uvloop
    except ImportError:
        return asyncio.new_event_loop()
    return uvloop.new_event_loop()


def run(main):
    """Run a coroutine and exit, with status 1 if it returns False. Ctrl+C and SIGTERM let it clean up."""

    async def guarded():
        with suppress(NotImplementedError):  # Windows
            asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, asyncio.current_task().cancel)
        return await main

    try:
        with asyncio.Runner(loop_factory=new_loop) as runner:
            sys.exit(runner.run(guarded()) is False)
    except Failed as error:
        sys.exit(f"Failed: {error}")
    except (KeyboardInterrupt, asyncio.CancelledError):
        sys.exit("Interrupted.")


def progress(text):
    print(f"[{time.monotonic() - _BEGAN:4.0f} s] {text}", file=sys.stderr, flush=True)


def parser(doc):
    """A parser whose `option` adds a flag that takes a positive number of its default's type."""
    result = argparse.ArgumentParser(description=doc, formatter_class=argparse.RawDescriptionHelpFormatter)

    def option(flag, default, text):
        def positive(word):
            if not 0 < (value := type(default)(word)) < float("inf"):
                raise ValueError(word)
            return value

        result.add_argument(flag, type=positive, default=default, metavar="N", help=f"{text} ({default})")

    result.option = option
    return result


@contextmanager
def checkout(version):
    """The folder of another version: a checkout as it is, or a commit of this repository, unpacked."""
    if version is None or Path(version, "server", "tesoro_server").is_dir():
        yield version and Path(version).resolve()
        return
    with tempfile.TemporaryDirectory(prefix="tesoro-bench-") as folder:
        archive = Path(folder, "source.zip")
        try:
            git = ["git", "archive", "--output", archive, "--end-of-options", version]
            subprocess.run(git, cwd=ROOT, capture_output=True, check=True)
        except (OSError, subprocess.CalledProcessError):
            sys.exit(f"{version} is neither a checkout of Tesoro nor a commit that git finds here.")
        shutil.unpack_archive(archive, folder)
        yield Path(folder)


def importing(folder):
    """An environment in which Python imports the Tesoro in `folder`, and keeps bytecode as if installed."""
    paths = os.pathsep.join(str(folder / part) for part in ("protocol", "server", "client"))
    return {**os.environ, "PYTHONPATH": paths, "PYTHONDONTWRITEBYTECODE": ""}


def cpu_seconds(process):
    """User and system time so far, of a `psutil.Process`."""
    # Linux counts nanoseconds here, where the portable figure moves in steps of 10 ms.
    with suppress(OSError):  # A thread has just ended.
        if threads := list(Path(f"/proc/{process.pid}/task").glob("*/schedstat")):
            return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e9
    return sum(process.cpu_times()[:2])


def split_cores():
    """Pin this process to one core and return another for servers, or None if that cannot be done."""
    me = psutil.Process()
    cores = me.cpu_affinity() if hasattr(me, "cpu_affinity") else []
    if len(cores) < 2:
        return None
    me.cpu_affinity(cores[-1:])
    return cores[0]


def allow_sockets(count):
    """Raise this process's limit on open files, which its children inherit."""
    try:
        import resource
    except ImportError:  # Windows
        return
    wanted = count + 256
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if soft != resource.RLIM_INFINITY and soft < wanted:
        try:
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
        except (OSError, ValueError):
            raise Failed(f"this needs {wanted} open files; raise `ulimit -n` or use fewer tables") from None


def machine(core):
    """One line on what the figures were taken on."""
    processor = platform.processor() or platform.machine()
    with suppress(OSError, StopIteration):
        lines = Path("/proc/cpuinfo").read_text().splitlines()
        processor = next(line for line in lines if line.startswith("model name")).partition(":")[2].strip()
    loop = type(asyncio.get_running_loop()).__module__.partition(".")[0]
    pinning = "not pinned" if core is None else "server and driver on a core each"
    system = f"{platform.system()}, Python {platform.python_version()}, {loop}"
    return f"{processor}, {os.cpu_count()} cores, {system}; {pinning}."


def quantile(values, share):
    return sorted(values)[round(share * (len(values) - 1))]


def ratios(tops, bottoms):
    """The median of the ratios, turn by turn, with its quartiles."""
    each = [top / bottom for top, bottom in zip(tops, bottoms, strict=True) if bottom > 0]
    if not each:
        return "too short to tell"
    low, middle, high = (quantile(each, share) for share in (0.25, 0.5, 0.75))
    return f"{middle:.2f} ({low:.2f} to {high:.2f})" if len(each) > 1 else f"{middle:.2f}"


def print_table(head, rows):
    """In Markdown."""
    for row in (head, ["---"] + ["--:"] * (len(head) - 1), *rows):
        print("| " + " | ".join(map(str, row)) + " |")
    print(flush=True)
