"""Folders in the user's home, which a user need not have."""

from collections.abc import Callable
from pathlib import Path

import platformdirs

PORT_FILE = "port.txt"
"""In a data folder: the port that a start by double click keeps to."""
ADDRESS_FILE = "running.txt"
"""In a data folder: the page's address on this computer, while a server runs there."""


def default_cache() -> Path | None:
    return _in_home(platformdirs.user_cache_path)


def default_data() -> Path | None:
    folder = _in_home(platformdirs.user_data_path)
    return folder and folder / "server"


def _in_home(find: Callable[..., Path]) -> Path | None:
    try:
        path = find("tesoro", appauthor=False)
    except RuntimeError:
        return None
    return path if path.is_absolute() else None  # Older versions of platformdirs leave the ~ in place.
