"""Writes the record of a data folder to a file. The folder is only read."""

import os
import sqlite3
import tempfile
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from tesoro_server.problems import ExportFailed, StartupError
from tesoro_server.record.export.source import Report, Source
from tesoro_server.record.export.text import write_csv, write_json_lines
from tesoro_server.record.export.workbook import write_workbook
from tesoro_server.storage.record_source import open_record

_WRITERS: dict[str, Callable[[Source, Path], None]] = {
    ".xlsx": write_workbook,
    ".csv": write_csv,
    ".jsonl": write_json_lines,
}


def export(folder: Path, cache: Path | None, target: Path, overwrite: bool, report: Report) -> int:
    """Returns how many games were written. Raises ExportFailed, and then `target` is as it was."""
    write = _WRITERS.get(target.suffix.lower())
    if write is None:
        raise ExportFailed(
            f"Cannot tell what kind of file {target} is. End its name in .xlsx, .csv or .jsonl."
        )
    try:
        target = Path(os.path.realpath(target))
        _require_free(target, overwrite)
        # Beside the target, so that it can be renamed into place, and names reach no other disk.
        scratch = tempfile.TemporaryDirectory(
            prefix=".tesoro-", dir=target.parent, ignore_cleanup_errors=True
        )
        with scratch, open_record(folder) as db:
            source, draft = Source(db, cache, Path(scratch.name), report), Path(scratch.name, "draft")
            draft.touch(0o600)
            write(source, draft)
            with draft.open("rb+") as written:
                os.fsync(written.fileno())
            _require_free(target, overwrite)
            draft.replace(target)
    except StartupError as error:
        raise ExportFailed(str(error)) from None
    except sqlite3.Error as error:
        raise ExportFailed(
            f"Cannot read the record in {folder}: {error}. Check that you may read it."
        ) from None
    except OSError as error:
        raise ExportFailed(_explained(error, folder, target)) from None
    return source.games_read


def _require_free(target: Path, overwrite: bool) -> None:
    if target.is_dir():
        raise ExportFailed(f"{target} is a folder. Choose another name.")
    if target.exists() and not overwrite:
        raise ExportFailed(f"{target} exists already. Choose another name, or add --overwrite to replace it.")


def _explained(error: OSError, folder: Path, target: Path) -> str:
    cause = error.strerror or str(error)
    with suppress(TypeError):
        if Path(error.filename).parent == folder and Path(error.filename).name.startswith("tesoro.db"):
            return f"Cannot read the record in {folder}: {cause}. Check --data."
    return f"Cannot write {target}: {cause}. Choose a folder that exists, has room and may be written to."
