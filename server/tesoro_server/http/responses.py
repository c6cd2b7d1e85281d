"""Builds HTTP responses: short texts, and files with gzip and ETags."""

import gzip
import hashlib
import re
from email.utils import formatdate
from functools import cached_property
from http import HTTPStatus

from websockets.datastructures import Headers
from websockets.http11 import Request, Response

TEXT = "text/plain; charset=utf-8"


def _response(status: HTTPStatus, fields: dict[str, str], body: bytes) -> Response:
    headers = Headers({"Date": formatdate(usegmt=True), "Connection": "close", **fields})
    if status != HTTPStatus.NOT_MODIFIED:
        headers["Content-Length"] = str(len(body))
    return Response(status.value, status.phrase, headers, body)


def text(status: HTTPStatus, body: str, content_type: str = TEXT) -> Response:
    return _response(status, {"Content-Type": content_type, "Cache-Control": "no-store"}, body.encode())


def attachment(file_name: str, content_type: str, body: bytes) -> Response:
    fields = {"Content-Type": content_type, "Content-Disposition": f'attachment; filename="{file_name}"'}
    return _response(HTTPStatus.OK, fields | {"Cache-Control": "no-store"}, body)


def _listed(request: Request, header: str) -> list[str]:
    return [item.strip() for value in request.headers.get_all(header) for item in value.split(",")]


def accepts(request: Request, header: str, name: str) -> bool:
    """Whether a header such as Accept names `name`, and not with a weight of zero."""
    items = (item.lower().replace(" ", "").split(";") for item in _listed(request, header))
    return any(
        listed == name and not any(re.fullmatch(r"q=0\.?0*", option) for option in options)
        for listed, *options in items
    )


class Resource:
    """A body that a browser may keep, but must ask about before each use, so that an upgrade is seen."""

    def __init__(self, content_type: str, body: bytes) -> None:
        self._content_type = content_type
        self._body = body
        self._digest = hashlib.sha256(body).hexdigest()[:12]

    @cached_property
    def _gzipped(self) -> bytes:
        """Kept, since no game moves during the milliseconds that page.js takes to compress."""
        return gzip.compress(self._body, mtime=0)

    def answer(self, request: Request, vary: str = "Accept-Encoding") -> Response:
        zipped = accepts(request, "Accept-Encoding", "gzip") and len(self._gzipped) < len(self._body)
        tag = f'"{self._digest}-gz"' if zipped else f'"{self._digest}"'
        fields = {"ETag": tag, "Cache-Control": "no-cache", "Vary": vary}
        # A proxy may have marked the tag as weak.
        if {tag, f"W/{tag}", "*"} & set(_listed(request, "If-None-Match")):
            return _response(HTTPStatus.NOT_MODIFIED, fields, b"")
        fields["Content-Type"] = self._content_type
        if zipped:
            fields["Content-Encoding"] = "gzip"
        return _response(HTTPStatus.OK, fields, self._gzipped if zipped else self._body)
