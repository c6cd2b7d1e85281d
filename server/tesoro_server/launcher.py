"""What a double click starts: the server with its desk open, or else the desk of the one that is running."""

import argparse
import io
import sqlite3
import sys
import traceback
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from filelock import FileLock

from tesoro_protocol import DEFAULT_PORT
from tesoro_server import cli
from tesoro_server.desk import desk_key
from tesoro_server.folders import ADDRESS_FILE, PORT_FILE
from tesoro_server.host.invitation import open_desk
from tesoro_server.net import listen
from tesoro_server.problems import DataInUse, PortInUse, StartupError, TaskFailed, cause_of
from tesoro_server.storage.folder_lock import FolderLock
from tesoro_words import language
from tesoro_words import server as words
from tesoro_words.system import system_language

_PORTS = range(DEFAULT_PORT, DEFAULT_PORT + 1000, 10)
"""Spread out, since Windows reserves ports by the hundred."""
_BROWSER_SECONDS = 10


def _running_page(folder: Path) -> str | None:
    """The address of the server that is using the folder, if one is."""
    try:
        FolderLock(folder).close()
    except DataInUse as error:
        with suppress(OSError, ValueError):
            return (folder / ADDRESS_FILE).read_text()
        raise DataInUse(error.cause, "Close its window, and start Tesoro again.") from None
    return None


def _is_free(host: str | None, port: int) -> bool:
    try:
        # Some systems would share a port with a program that has it on one address only.
        for each in [host] if host else ["127.0.0.1", "0.0.0.0", None]:
            for listener in listen.bind(each, port):
                listener.close()
    except PortInUse:
        return False
    return True


def _choose_port(folder: Path, host: str | None) -> int:
    """Last time's if it is free, since a browser keeps a player's seat and name by address."""
    kept = DEFAULT_PORT
    with suppress(OSError, ValueError):
        kept = int((folder / PORT_FILE).read_text("utf-8-sig"))
    port = next((p for p in (kept, *_PORTS) if 1024 <= p <= 65535 and _is_free(host, p)), kept)
    if port != kept:
        print(words.PORT_CHANGED(old=kept, port=port), flush=True)
        (folder / PORT_FILE).write_text(f"{port}\n")
    return port


def _start(args: argparse.Namespace) -> None:
    config, args.desk = cli.config_of(args), True
    folder = config.data
    if folder is None or cli.is_task(args):
        cli.run(args)
        return
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        # An impatient second double click waits here until the first is ready.
        starting = FileLock(folder / "starting.lock", timeout=60)
        starting.acquire()
        page = _running_page(folder)
        if page is None and args.port is None:
            args.port = _choose_port(folder, args.host)
    except (OSError, sqlite3.Error) as error:
        raise StartupError(
            f"Cannot keep games in {folder}: {cause_of(error)}.", "Make room there, or fix its permissions."
        ) from None
    try:
        if page is None:
            print(words.KEEP_WINDOW_OPEN(), flush=True)
            cli.run(args, on_ready=starting.release)
            return
    finally:
        starting.release()
    print(words.RUNNING_ALREADY(), flush=True)
    link = desk_key.link(page, config.desk_key or desk_key.find_or_make(folder))
    open_desk(link, sys.stdout).join(_BROWSER_SECONDS)


def main(argv: Sequence[str] | None = None) -> None:
    """After a failure it waits for Enter, since the window closes when the program ends."""
    language.use(system_language())
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    try:
        _start(cli.parse(argv, "Tesoro"))
    except SystemExit as ended:
        if not ended.code:
            raise
        status = ended.code
    except (StartupError, TaskFailed) as error:
        print(f"\n{words.CANNOT_GO_ON()}\n{error}", file=sys.stderr)
        status = 1
    except Exception:
        traceback.print_exc()
        print(f"\n{words.HIT_A_BUG()}", file=sys.stderr)
        status = 1
    else:
        return
    with suppress(EOFError, KeyboardInterrupt):
        input(words.PRESS_ENTER())
    sys.exit(status)


if __name__ == "__main__":
    main()
