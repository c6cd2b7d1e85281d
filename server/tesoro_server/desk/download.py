"""A running server's record as a workbook. Another process writes it, so that no move waits for it."""

import asyncio
import shutil
import sqlite3
import sys
import tempfile
from pathlib import Path

from tesoro_server.problems import TaskFailed
from tesoro_server.scheduling.background import in_process
from tesoro_server.storage.database_file import FILE_NAME
from tesoro_server.storage.store import Store
from tesoro_words.language import DEFAULT, LANGUAGES

_PREFIX = "tesoro-download-"


def remove_leftovers(store: Store) -> None:
    """Remove what a download left in the data folder, if the server was killed during it."""
    for left in store.path.parent.glob(f"{_PREFIX}*") if store.path else ():
        shutil.rmtree(left, ignore_errors=True)


async def workbook_of(store: Store, language: str | None) -> bytes:
    """Raises TaskFailed. Cancelling ends the process."""
    folder = store.path and store.path.parent
    try:
        with tempfile.TemporaryDirectory("", _PREFIX, folder, ignore_cleanup_errors=True) as scratch:
            target = Path(scratch, "record.xlsx")
            if folder is None:
                store.db.execute("VACUUM INTO ?", (str(Path(scratch, FILE_NAME)),))
            await in_process(
                "The export",
                [
                    *(sys.executable, "-P", "-m", "tesoro_server"),
                    f"--data={folder or scratch}",
                    f"--export={target}",
                    f"--language={language if language in LANGUAGES else DEFAULT}",
                ],
            )
            return await asyncio.to_thread(target.read_bytes)
    except ChildProcessError as error:
        raise TaskFailed(str(error)) from None
    except (OSError, sqlite3.Error) as error:
        raise TaskFailed(f"Cannot write the workbook: {error}.") from None
