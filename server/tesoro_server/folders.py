"""Folders in the user's home, which a user need not have."""

from pathlib import Path

import platformdirs

PORT_FILE = "port.txt"
"""In a data folder: the port that a start by double click keeps to."""
ADDRESS_FILE = "running.txt"
"""In a data folder: the page's address on this computer, while a server runs there."""


def default_cache() -> Path | None:
    try:
        return in_home(platformdirs.user_cache_path("tesoro", appauthor=False))
    except RuntimeError:
        return None


def in_home(path: Path) -> Path:
    """Raises RuntimeError for a user with no home folder."""
    if not path.is_absolute():  # Older versions of platformdirs leave the ~ in place.
        raise RuntimeError("there is no home folder")
    return path


def default_data() -> Path:
    """Raises RuntimeError for a user with no home folder."""
    return in_home(platformdirs.user_data_path("tesoro", appauthor=False)) / "server"
