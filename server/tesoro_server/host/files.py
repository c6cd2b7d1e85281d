"""For an export or a backup: the database that is only read, and the file that is written whole."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from tesoro_server.problems import StartupError, TaskFailed, cause_of
from tesoro_server.storage.record_source import open_record


@contextmanager
def reading(folder: Path) -> Iterator[sqlite3.Connection]:
    """The database in a data folder, in the newest format. Raises TaskFailed."""
    try:
        with open_record(folder) as db:
            yield db
    except StartupError as error:
        raise TaskFailed(str(error)) from None
    except (OSError, sqlite3.Error) as error:
        raise TaskFailed(f"Cannot read the record in {folder}: {cause_of(error)}. Check --data.") from None


@contextmanager
def writing(target: Path, overwrite: bool) -> Iterator[tuple[Path, Path]]:
    """Gives a draft that becomes `target` after the block, and a scratch folder. Raises TaskFailed."""
    try:
        target = Path(os.path.realpath(target))
        _require_free(target, overwrite)
        # Both are beside the target, so that names reach no other disk. The draft is not in the scratch
        # folder, since on Windows it would keep that folder's private permissions.
        with TemporaryDirectory("", ".tesoro-", target.parent, ignore_cleanup_errors=True) as scratch:
            draft = Path(f"{scratch}.part")
            try:
                draft.touch(0o600, exist_ok=False)
                yield draft, Path(scratch)
                with draft.open("rb+") as written:
                    os.fsync(written.fileno())
                _replace(draft, target, overwrite)
            finally:
                draft.unlink(missing_ok=True)
    except OSError as error:
        advice = "Choose a folder that exists, has room and may be written to."
        raise TaskFailed(f"Cannot write {target}: {cause_of(error)}. {advice}") from None


def _replace(draft: Path, target: Path, overwrite: bool) -> None:
    _require_free(target, overwrite)
    try:
        draft.replace(target)
    except PermissionError:
        advice = "Close the file if it is open in another program, or choose another name."
        raise TaskFailed(f"Cannot replace {target}. {advice}") from None


def _require_free(target: Path, overwrite: bool) -> None:
    if target.is_dir():
        raise TaskFailed(f"{target} is a folder. Choose another name.")
    if target.exists() and not overwrite:
        raise TaskFailed(f"{target} exists already. Choose another name, or add --overwrite to replace it.")
