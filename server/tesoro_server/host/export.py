"""Writes the record of a data folder to a file. The folder is only read."""

from collections.abc import Callable
from pathlib import Path

from tesoro_server.host.files import reading, writing
from tesoro_server.problems import TaskFailed
from tesoro_server.record.export.source import Report, Source
from tesoro_server.record.export.text import write_csv, write_json_lines
from tesoro_server.record.export.workbook import write_workbook

_WRITERS: dict[str, Callable[[Source, Path], None]] = {
    ".xlsx": write_workbook,
    ".csv": write_csv,
    ".jsonl": write_json_lines,
}


def export(folder: Path, cache: Path | None, target: Path, overwrite: bool, report: Report) -> int:
    """Returns how many games were written. Raises TaskFailed, and then `target` is as it was."""
    write = _WRITERS.get(target.suffix.lower())
    if write is None:
        raise TaskFailed(f"Cannot tell what kind of file {target} is. End its name in .xlsx, .csv or .jsonl.")
    with reading(folder) as db, writing(target, overwrite) as (draft, scratch):
        source = Source(db, cache, scratch, report)
        write(source, draft)
    return source.games_read
