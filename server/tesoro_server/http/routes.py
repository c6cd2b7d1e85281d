"""The answer to an HTTP request: a WebSocket handshake, or one of the three plain pages."""

import re
from collections.abc import Collection
from http import HTTPStatus
from urllib.parse import urlsplit

from websockets.http11 import Request, Response
from websockets.server import ServerProtocol

from tesoro_protocol import SERVER_HEADER
from tesoro_server.engine import Engine

_PLAIN_HOST = re.compile(r"[A-Za-z0-9._:\[\]-]{1,255}")

_WELCOME = """\
This is a Tesoro server: an unofficial version of Djeco's pirate dice game, played in a terminal.

To join, install the Tesoro client (it needs Python 3.11 or newer) and run:

    tesoro-client {address}
"""


def parse_origin(origin: str) -> tuple[str, str, int] | None:
    """The scheme, host and port of an origin such as `https://games.example`, or None if it is not one."""
    try:
        parts = urlsplit(origin.strip())
        secure = parts.scheme in ("https", "wss")
        scheme = {"ws": "http", "wss": "https"}.get(parts.scheme, parts.scheme)
        return (scheme, parts.hostname, parts.port or (443 if secure else 80)) if parts.hostname else None
    except ValueError:
        return None


class HttpRoutes:
    def __init__(self, engine: Engine, server_id: str, origins: Collection[str], secure: bool) -> None:
        self._engine = engine
        self._server_id = server_id
        self._any_origin = "*" in origins
        self._origins = {parse_origin(origin) for origin in origins}
        self._secure = secure

    def answer(self, ws: ServerProtocol, request: Request) -> Response:
        host = next(iter(request.headers.get_all("Host")), "")
        if not any("websocket" in value.lower() for value in request.headers.get_all("Upgrade")):
            return self._page(ws, request, host)
        if not all(self._allows(origin, host) for origin in request.headers.get_all("Origin")):
            self._engine.metrics.cuts["origin"] += 1
            return ws.reject(
                HTTPStatus.FORBIDDEN, "Pages from that origin may not connect. See --allow-origin.\n"
            )
        response = ws.accept(request)
        response.headers[SERVER_HEADER] = self._server_id
        return response

    def _allows(self, origin: str, host: str) -> bool:
        parsed = parse_origin(origin)
        if self._any_origin or parsed is None:
            return self._any_origin
        return parsed in self._origins or parsed == parse_origin(f"{parsed[0]}://{host}")

    def _page(self, ws: ServerProtocol, request: Request, host: str) -> Response:
        path = request.path.partition("?")[0]
        if request.method not in ("GET", "HEAD"):
            response = ws.reject(HTTPStatus.METHOD_NOT_ALLOWED, "Only GET is served here.\n")
            response.headers["Allow"] = "GET, HEAD"
        elif path == "/healthz" and self._engine.is_healthy():
            response = ws.reject(HTTPStatus.OK, "ok\n")
        elif path == "/healthz":
            response = ws.reject(HTTPStatus.SERVICE_UNAVAILABLE, "Games cannot be saved. Is the disk full?\n")
        elif path == "/metrics":
            response = ws.reject(HTTPStatus.OK, self._engine.metrics.text())
            del response.headers["Content-Type"]
            response.headers["Content-Type"] = "text/plain; version=0.0.4; charset=utf-8"
        elif path == "/":
            address = host if _PLAIN_HOST.fullmatch(host) else "ADDRESS:PORT"
            response = ws.reject(
                HTTPStatus.OK, _WELCOME.format(address=("wss://" if self._secure else "") + address)
            )
        else:
            response = ws.reject(
                HTTPStatus.NOT_FOUND, "There is no such page. Try /, /healthz or /metrics.\n"
            )
        response.headers["X-Content-Type-Options"] = "nosniff"
        if request.method == "HEAD":
            response.body = b""
        return response
