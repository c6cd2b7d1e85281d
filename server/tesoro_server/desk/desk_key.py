"""The desk's key, which the server makes once and keeps beside its games."""

import logging
import re
import secrets
from contextlib import suppress
from pathlib import Path
from urllib.parse import quote

log = logging.getLogger("tesoro")

FILE_NAME = "desk.key"


def link(page: str, key: str) -> str:
    return f"{page}#desk={quote(key, safe='', errors='replace')}"


def find_or_make(folder: Path | None) -> str:
    """With no folder, or none that can be written, the key lasts until the server stops."""
    key = secrets.token_urlsafe(16)
    if folder is None:
        return key
    path = folder / FILE_NAME
    with suppress(OSError, ValueError):
        # Anything shorter is what is left of a damaged file, and would be easy to guess.
        if kept := re.fullmatch(r"\s*([\w-]{22,200})\s*", path.read_text("utf-8-sig"), re.ASCII):
            return kept[1]
    try:
        if path.exists():
            log.warning("%s is not 22 to 200 letters and digits, so the desk has a new key", path)
        path.unlink(missing_ok=True)
        path.touch(0o600)
        path.write_text(key + "\n")
    except OSError as error:
        log.warning("cannot write %s (%s), so the desk's link lasts only for this run", path, error.strerror)
    return key
