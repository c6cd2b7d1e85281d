"""What `tesoro-server` does in place of serving: export, forget, back up and restore."""

import asyncio
import os
import secrets
import sys
from contextlib import closing, suppress
from pathlib import Path

from tesoro_protocol.record_messages import FORGOTTEN
from tesoro_server.core.settings import Policy
from tesoro_server.desk.record_commands import Forgotten
from tesoro_server.engine.engine import Engine
from tesoro_server.game.odds import Solutions, Variant
from tesoro_server.host import backup
from tesoro_server.net.listen import raise_file_limit
from tesoro_server.problems import DataInUse, NotSaved, TaskFailed
from tesoro_server.storage.database_file import FILE_NAME, last_written, size_of
from tesoro_server.storage.record_source import no_saved_games
from tesoro_server.storage.store import Store

_GAMES_WORTH_SHOWING = 500
_OPEN_SHEETS = 10_000


class _Progress:
    """One line that is rewritten on a terminal, and otherwise a line for each tenth."""

    def __init__(self) -> None:
        self._in_place = sys.stderr.isatty()
        self._shown = -1
        self._is_mid_line = False

    def progress(self, done: int, total: int) -> None:
        part = done * (100 if self._in_place else 10) // total
        if total >= _GAMES_WORTH_SHOWING and part != self._shown:
            self._shown, self._is_mid_line = part, self._in_place and done < total
            text = f"Writing game {done:,} of {total:,} ({100 * done // total}%)"
            print(text, end="\r" if self._is_mid_line else "\n", file=sys.stderr, flush=True)

    def note(self, text: str) -> None:
        print("\n" * self._is_mid_line + text, file=sys.stderr)


def _games(count: int) -> str:
    return f"{count:,} game{'s' * (count != 1)}"


def run_export(folder: Path, cache: Path | None, target: Path, overwrite: bool) -> None:
    from tesoro_server.host.export import export  # A server that only serves need not load XlsxWriter.

    raise_file_limit(_OPEN_SHEETS)  # Each sheet keeps a file open until the end.
    try:
        count = export(folder, cache, target, overwrite, _Progress())
    except TaskFailed:
        # XlsxWriter drops its half-written file, which fails again on a full disk as it is cleaned up.
        sys.unraisablehook = lambda _failure: None
        raise
    except KeyboardInterrupt:
        raise TaskFailed("Stopped. Nothing was written.") from None
    print(f"Wrote {_games(count)} to {target}.")


def run_backup(folder: Path, target: Path, overwrite: bool) -> None:
    backup.back_up(folder, target, overwrite)
    print(f"Wrote {target}. It holds names and the desk's key, so keep it from the players.")


def run_restore(source: Path, folder: Path, overwrite: bool) -> None:
    kept = backup.restore(source, folder, overwrite)
    print(f"Restored {folder} from {source}.")
    if kept:
        print(f"The games that were there are kept in {kept.name}. Delete it when you no longer want it.")


class _NoSolver:
    ready: Solutions = {}

    def want(self, variant: Variant) -> None:
        pass


async def _forget(folder: Path, name: str, policy: Policy) -> Forgotten:
    with closing(Store(folder)) as store:
        # The engine gets no turn of the event loop, so nothing else happens at any table.
        engine = Engine(policy, store, asyncio.get_running_loop(), secrets.token_bytes, _NoSolver())
        try:
            return engine.record_for_desk.forget(name)
        finally:
            engine.stop()


def run_forget(folder: Path, name: str, policy: Policy) -> None:
    try:
        if not size_of(folder / FILE_NAME):
            raise no_saved_games(folder)
        written = last_written(folder / FILE_NAME) or 0
        try:
            forgotten = asyncio.run(_forget(folder, name, policy))
        finally:  # The next server reads from the file's time how long its games have waited.
            with suppress(OSError):
                os.utime(folder / FILE_NAME, (written, written))
    except DataInUse as error:
        raise TaskFailed(f"{error.cause} Stop it first, or forget the name at its desk.") from None
    except (NotSaved, OSError) as error:
        raise TaskFailed(
            f"The name may still be in {folder}: {error}. Put that right, and try again."
        ) from None
    if forgotten.games is None:
        print(f"No game or table has the name {name}.")
    else:
        print(f"Forgot {name} in {_games(forgotten.games)}, which now have {FORGOTTEN} in its place.")
    print("Exports and backups that you made earlier are not changed.")
    if forgotten.stuck:
        files = ", ".join(map(str, forgotten.stuck))
        raise TaskFailed(f"Too damaged to change, and may still hold the name: {files}. Delete these.")
