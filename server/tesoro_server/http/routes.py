"""Chooses the answer to an HTTP request: a WebSocket handshake, the browser page, or a page for the host."""

import logging
import re
from collections.abc import Callable, Collection
from http import HTTPStatus
from urllib.parse import parse_qs

from websockets.http11 import Request, Response
from websockets.server import ServerProtocol

from tesoro_protocol import SERVER_HEADER
from tesoro_protocol.text import printable
from tesoro_server.desk.record_commands import WORKBOOK_NAME
from tesoro_server.engine.engine import Engine
from tesoro_server.http import page_files, qr
from tesoro_server.http.dialled import Dialled, parse_origin
from tesoro_server.http.responses import accepts, attachment, text

_HOW_TO_JOIN = """\
This is a Tesoro server: an unofficial version of Djeco's pirate dice game, played in a terminal.

To join, install the Tesoro client (it needs Python 3.11 or newer) and run:

    tesoro-client {address}
"""
_XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
_PATH_UNKNOWN = "\nIf the address that you opened has a path, add it after the port.\n"
_ORIGIN_REFUSED = (
    "refused a page from %r, which is not this server's address %r. If a proxy serves it, have that pass "
    "the port on in Host (nginx: `proxy_set_header Host $http_host`), or name the page with --allow-origin"
)


def asks_for_websocket(request: Request) -> bool:
    return any("websocket" in value.lower() for value in request.headers.get_all("Upgrade"))


def _document_headers(dialled: Dialled) -> dict[str, str]:
    # Safari 15 does not count a socket as 'self'. A policy has no way to name an IPv6 address.
    sockets = "ws: wss:" if "[" in dialled.host else f"ws://{dialled.host} wss://{dialled.host}"
    policy = (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; font-src 'self'; "
        "manifest-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; connect-src 'self'"
    )
    return {
        "Content-Security-Policy": f"{policy} {sockets}" if dialled.host else policy,
        "Referrer-Policy": "same-origin",  # A page's address may hold a private table's code.
    }


class HttpRoutes:
    def __init__(self, engine: Engine, server_id: str, origins: Collection[str], secure: bool) -> None:
        self._engine = engine
        self._server_id = server_id
        self._any_origin = "*" in origins
        self._origins = {parse_origin(origin) for origin in origins} - {None}
        self.secure = secure
        self._files = page_files.PageFiles(page_files.FOLDER)
        self._routes: dict[str, Callable[[Request, Dialled], Response]] = {
            "/": self._front,
            "/healthz": self._health,
            "/metrics": self._metrics,
            "/qr.svg": self._qr_code,
            f"/{WORKBOOK_NAME}": self._workbook,
        }

    def answer(self, request: Request, dialled: Dialled) -> Response:
        if request.method in ("GET", "HEAD"):
            response = self._routes.get(_path(request, dialled), self._file)(request, dialled)
        else:
            response = text(HTTPStatus.METHOD_NOT_ALLOWED, "Only GET is served here.\n")
            response.headers["Allow"] = "GET, HEAD"
        response.headers["X-Content-Type-Options"] = "nosniff"
        # A browser reads these only from a document. On the other files they would only add weight.
        # A 304 names no type, and may be for a document.
        if response.headers.get("Content-Type", "text/html").startswith(("text/html", "image/svg")):
            response.headers.update(_document_headers(dialled))
        if request.method == "HEAD":
            response.body = b""
        return response

    def handshake(self, ws: ServerProtocol, request: Request, dialled: Dialled) -> Response:
        engine = self._engine
        for origin in request.headers.get_all("Origin"):
            if not (self._any_origin or parse_origin(origin) in self._origins or dialled.is_origin(origin)):
                engine.metrics.cuts["origin"] += 1
                names = printable(origin, 300), dialled.host
                engine.throttle.log(engine.clock.time(), logging.WARNING, _ORIGIN_REFUSED, *names)
                refusal = "Pages from that origin may not connect. See --allow-origin.\n"
                return text(HTTPStatus.FORBIDDEN, refusal)
        response = ws.accept(request)
        response.headers[SERVER_HEADER] = self._server_id
        return response

    def _front(self, request: Request, dialled: Dialled) -> Response:
        if accepts(request, "Accept", "text/html") and (page := self._files.get("index.html")):
            return page.answer(request, vary="Accept, Accept-Encoding")
        note = _PATH_UNKNOWN if dialled.proxied and not dialled.path else ""
        response = text(HTTPStatus.OK, _HOW_TO_JOIN.format(address=dialled.address) + note)
        response.headers["Vary"] = "Accept"
        return response

    def _health(self, _request: Request, _dialled: Dialled) -> Response:
        if self._engine.is_healthy():
            return text(HTTPStatus.OK, "ok\n")
        return text(HTTPStatus.SERVICE_UNAVAILABLE, "Games cannot be saved. Is the disk full?\n")

    def _metrics(self, _request: Request, _dialled: Dialled) -> Response:
        return text(HTTPStatus.OK, self._engine.metrics.text(), "text/plain; version=0.0.4; charset=utf-8")

    def _qr_code(self, request: Request, dialled: Dialled) -> Response:
        url, addresses = _parameter(request, "url"), self._engine.computer.addresses
        # Android may not find a .local name. Under TLS the name must stay, as the certificate is for it.
        if addresses and not dialled.proxied and dialled.host.lower().partition(":")[0].endswith(".local"):
            url = url.replace(f"http://{dialled.host}/", f"http://{addresses[0].address}/", 1)
        if qr.is_encodable(url):
            return qr.qr_svg(url).answer(request)
        advice = f"Give ?url= an http or https address of up to {qr.MAX_URL} ASCII characters.\n"
        return text(HTTPStatus.BAD_REQUEST, advice)

    def _workbook(self, request: Request, _dialled: Dialled) -> Response:
        if content := self._engine.record_for_desk.workbook(_parameter(request, "ticket")):
            return attachment(WORKBOOK_NAME, _XLSX, content)
        return text(
            HTTPStatus.NOT_FOUND, "That link has run out. Download the workbook again from the desk.\n"
        )

    def _file(self, request: Request, dialled: Dialled) -> Response:
        if file := self._files.get(_path(request, dialled).removeprefix("/")):
            return file.answer(request)
        return text(HTTPStatus.NOT_FOUND, "There is no such page. Try /, /healthz or /metrics.\n")


def _parameter(request: Request, name: str) -> str:
    return parse_qs(request.path.partition("?")[2]).get(name, [""])[0]


def _path(request: Request, dialled: Dialled) -> str:
    """The path asked for, less a proxy's sub-path if the proxy has left that on."""
    # A request may name the whole address (RFC 9112, section 3.2.2).
    path = re.sub(r"(?i)^https?://[^/?]*/?", "/", request.path).partition("?")[0]
    return "/" + path.removeprefix(dialled.path) if dialled.path and path.startswith(dialled.path) else path
