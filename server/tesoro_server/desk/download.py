"""A running server's record as a workbook. Another process writes it, so that no move waits for it."""

import asyncio
import shutil
import sqlite3
import subprocess
import sys
import tempfile
from pathlib import Path

from tesoro_server.problems import TaskFailed
from tesoro_server.storage.database_file import FILE_NAME
from tesoro_server.storage.store import Store
from tesoro_words.language import DEFAULT, LANGUAGES

_PREFIX = "tesoro-download-"


def clear_away(store: Store) -> None:
    """Remove what a download left in the data folder, if the server was killed during it."""
    for left in store.path.parent.glob(f"{_PREFIX}*") if store.path else ():
        shutil.rmtree(left, ignore_errors=True)


async def workbook_of(store: Store, language: str | None) -> bytes:
    """Raises TaskFailed. Cancelling ends the process."""
    try:
        with tempfile.TemporaryDirectory(
            "", _PREFIX, store.path and store.path.parent, ignore_cleanup_errors=True
        ) as scratch:
            target = Path(scratch, "record.xlsx")
            if store.path is None:
                store.db.execute("VACUUM INTO ?", (str(Path(scratch, FILE_NAME)),))
            await _export(
                store.path.parent if store.path else Path(scratch),
                target,
                language if language in LANGUAGES else DEFAULT,
            )
            return await asyncio.to_thread(target.read_bytes)
    except (OSError, sqlite3.Error) as error:
        raise TaskFailed(f"Cannot write the workbook: {error}.") from None


async def _export(folder: Path, target: Path, language: str) -> None:
    command = [sys.executable, "-P", "-m", "tesoro_server", f"--data={folder}", f"--export={target}"]
    command.append(f"--language={language}")
    process = subprocess.Popen(
        command, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE
    )
    ended = asyncio.get_running_loop().run_in_executor(None, process.communicate)
    try:
        _, said = await asyncio.shield(ended)
    except asyncio.CancelledError:
        process.kill()
        await ended
        raise
    if process.returncode:
        last_line = said.decode(errors="replace").strip().rpartition("\n")[2]
        raise TaskFailed(last_line or f"The export ended with status {process.returncode}.")
