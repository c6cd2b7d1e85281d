"""The files of the browser page, read from the package."""

import re
from pathlib import Path

from tesoro_server.http.responses import TEXT, Resource

FOLDER = Path(__file__).with_name("page")

# Not `mimetypes`, which on Windows takes whatever the registry says.
_TYPES = {
    "html": "text/html; charset=utf-8",
    "js": "text/javascript; charset=utf-8",
    "css": "text/css; charset=utf-8",
    "txt": TEXT,
    "json": "application/json",
    "webmanifest": "application/manifest+json",
    "svg": "image/svg+xml",
    "png": "image/png",
    "ico": "image/x-icon",
    "woff2": "font/woff2",
}
_NAME = re.compile(rf"([\w-]+/)?[\w-][\w.-]*\.(?P<ending>{'|'.join(_TYPES)})", re.ASCII)


class PageFiles:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._read: dict[Path, tuple[int, Resource]] = {}

    def get(self, name: str) -> Resource | None:
        """The file of that name, if there is one. It is read and compressed again only when it changes."""
        if not (match := _NAME.fullmatch(name)):
            return None
        path = self._folder / name
        try:
            if not path.is_file():  # On Windows a name such as con.txt is a device.
                return None
            changed = path.stat().st_mtime_ns
            if path not in self._read or self._read[path][0] != changed:
                self._read[path] = changed, Resource(_TYPES[match["ending"]], path.read_bytes())
        except OSError:
            return None
        return self._read[path][1]
