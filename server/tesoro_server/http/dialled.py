"""Where a request says that it was sent, which behind a proxy is not where the server listens."""

import re
from typing import NamedTuple
from urllib.parse import urlsplit

from websockets.http11 import Request

_HOST = re.compile(r"(?P<name>[A-Za-z0-9._-]{1,253}|\[[0-9A-Fa-f:.]{2,45}\])(:(?P<port>[0-9]{1,5}))?")
_PREFIX = re.compile(r"(/[\w.~%-]+){1,10}/?", re.ASCII)
_PROXY_HEADERS = ("x-forwarded-", "forwarded", "x-real-ip", "via")


def parse_origin(origin: str) -> tuple[str, str, int] | None:
    """The scheme, host and port of an origin such as `https://games.example`, or None if it is not one."""
    try:
        parts = urlsplit(origin.strip())
        secure = parts.scheme in ("https", "wss")
        scheme = {"ws": "http", "wss": "https"}.get(parts.scheme, parts.scheme)
        return (scheme, parts.hostname, parts.port or (443 if secure else 80)) if parts.hostname else None
    except ValueError:
        return None


def _first(request: Request, header: str) -> str:
    """Of a chain of proxies, the first is the one that was dialled."""
    return next(iter(request.headers.get_all(header)), "").partition(",")[0].strip()


def _forwarded(request: Request, key: str) -> str:
    """What a proxy says of `key`, in either of the two usual ways."""
    standard = re.search(rf'(?:^|;)\s*{key}="?([^";]*)', _first(request, "Forwarded"), re.IGNORECASE)
    return _first(request, f"X-Forwarded-{key}") or (standard[1] if standard else "")


class Dialled(NamedTuple):
    """Every part is safe to put in a header or a shell command.

    The headers are taken on trust: a page cannot set them on a WebSocket, and anyone else who does
    misleads only themselves.
    """

    host: str
    """With its port if one was named. Empty if the request has no usable one."""
    secure: bool
    path: str
    """A proxy's sub-path with its closing slash, or else empty."""
    proxied: bool

    @classmethod
    def of(cls, request: Request, secure: bool) -> "Dialled":
        """`secure` says whether the request reached this server under TLS."""
        named = _HOST.fullmatch(_forwarded(request, "host") or _first(request, "Host"))
        host, port = named[0] if named else "", _forwarded(request, "port")
        if named and not named["port"] and _HOST.fullmatch(f"{host}:{port}"):
            host = f"{host}:{port}"
        if scheme := _forwarded(request, "proto").lower():
            secure = scheme in ("https", "wss")
        prefix = _forwarded(request, "prefix")
        path = prefix.rstrip("/") + "/" if _PREFIX.fullmatch(prefix) else ""
        return cls(host, secure, path, any(name.startswith(_PROXY_HEADERS) for name in request.headers))

    @property
    def port(self) -> int:
        named = _HOST.fullmatch(self.host)
        return int(named["port"]) if named and named["port"] else 443 if self.secure else 80

    @property
    def address(self) -> str:
        """What to give `tesoro-client`. It names the port, since the client's default is not HTTP's."""
        named = _HOST.fullmatch(self.host)
        place = f"{named['name']}:{self.port}" if named else "ADDRESS:PORT"
        return f"{'wss://' if self.secure else ''}{place}{self.path}"

    def is_origin(self, origin: str) -> bool:
        """Whether `origin` is this very place. Schemes are not compared, as a proxy may hide ours."""
        parsed = parse_origin(origin)
        return parsed is not None and parsed == parse_origin(f"{parsed[0]}://{self.host}")
