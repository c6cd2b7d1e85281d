"""Seeded random HTTP requests. `running` fails a test on any traceback."""

import asyncio
import io
import logging
import random
import re
from http.client import parse_headers

import pytest

from tesoro_server.http import qr
from tests.support.sockets import HANDSHAKE, PATIENCE, on_both_loops, running

ODD = [
    *(
        "",
        " ",
        "\t",
        "*",
        ",",
        ";",
        '"',
        "=",
        "%",
        "%00",
        "%0d%0aInjected: 1",
        "%ff",
        "\0",
        "\x1b[2J",
        "\x7f",
    ),
    *("\rInjected: 1", "\x85", "\xff", "ż".encode().decode("latin-1"), "-1", "0", "99999", "9" * 5000),
    *(
        "[",
        "]",
        "[::1]",
        "[::1",
        ":",
        "@",
        "/",
        "//",
        "\\",
        "..",
        "?",
        "#",
        "&" * 2000,
        "<script>",
        "a" * 300,
    ),
]
METHODS = ["GET"] * 8 + ["HEAD", "HEAD", "POST", "OPTIONS", "CONNECT", "get"]
PATHS = [
    "/tesoro.xlsx?ticket=0",
    *("/", "/?table=BCDF", "/healthz", "/metrics", "/index.html", "/page.js", "/page.css?v=1", "/icon.svg"),
    *("/qr.svg", "/qr.svg?url=", "/qr.svg?url=http://games.example/", "/tesoro/", "/tesoro/page.js"),
    *("/../routes.py", "/%2e%2e/licences.txt", "/con.txt", "http://games.example/", "*"),
]
HEADERS = {
    "Host": ["games.example", "games.example:8443", "[::1]:5272", "games.example:0"],
    "Origin": ["http://games.example", "null", "https://[::1]:5272"],
    "Accept": ["text/html", "text/html;q=0", "*/*"],
    "Accept-Encoding": ["gzip", "gzip;q=0", "br, gzip"],
    "If-None-Match": ["*", 'W/"a", "b"'],
    "Forwarded": ['host="games.example:1";proto=https', "for=a;port=2;prefix=/b"],
    "X-Forwarded-Host": ["games.example, proxy.example"],
    "X-Forwarded-Port": ["443"],
    "X-Forwarded-Proto": ["https"],
    "X-Forwarded-Prefix": ["/tesoro/"],
    "Authorization": ["Bearer a"],
    "Content-Length": ["2"],
    "Transfer-Encoding": ["chunked"],
    "Cookie": ["a=b"],
    "Range": ["bytes=0-1"],
    "Upgrade": ["h2c"],
    "Connection": ["keep-alive"],
    "Sec-WebSocket-Protocol": ["chat"],
    "Sec-WebSocket-Extensions": ["permessage-deflate; client_max_window_bits"],
}


def any_request(chance):
    def spoilt(text):
        if chance.random() < 0.8:
            return text
        at = chance.randint(0, len(text))
        return text[:at] + chance.choice(ODD) + text[at:] * chance.randint(0, 1)

    version = chance.choice(["HTTP/1.1"] * 18 + ["HTTP/1.0", "HTTP/2"])
    fields = HANDSHAKE.decode().splitlines()[1:-1] if chance.random() < 0.3 else []
    fields += [
        f"{name}: {spoilt(chance.choice(HEADERS[name]))}"
        for name in chance.choices(list(HEADERS), k=chance.randint(0, 7))
    ]
    lines = [f"{chance.choice(METHODS)} {spoilt(chance.choice(PATHS))} {version}", *fields, "", ""]
    return "\r\n".join(lines).encode("latin-1")


async def status_of(server, request):
    """It must be one well-formed answer."""
    reader, writer = await server.stream(request)
    async with asyncio.timeout(PATIENCE):
        head = await reader.readuntil(b"\r\n\r\n")
        assert re.fullmatch(rb"HTTP/1\.1 \d{3} [ -~]+\r\n([\w-]+: [ -~]+\r\n)+\r\n", head), request
        status, headers = int(head.split()[1]), parse_headers(io.BytesIO(head.partition(b"\n")[2]))
        assert "Injected" not in headers, request
        if status != 101:
            lengths = [int(headers.get("Content-Length", 0)), *([0] if request.startswith(b"HEAD") else [])]
            assert len(await reader.read()) in lengths, request
    writer.close()
    return status


@on_both_loops
@pytest.mark.parametrize("secure", [False, True], ids=["ws", "wss"])
async def test_any_request_gets_one_answer_and_leaves_a_game_alone(tmp_path, caplog, secure):
    chance, statuses = random.Random(f"{secure} {type(asyncio.get_running_loop()).__module__}"), set()
    async with running(tmp_path, secure=secure) as server:
        ann, _ = await server.table("Ann", "Bob")
        for _ in range(5 if secure else 20):
            statuses |= set(
                await asyncio.gather(*(status_of(server, any_request(chance)) for _ in range(20)))
            )
        assert (await ann.ask("start"))["ev"] == {"kind": "start"}
    assert statuses >= {101, 200, 400, 403, 404, 405} and 500 not in statuses
    assert not [record for record in caplog.records if record.levelno >= logging.ERROR]


@on_both_loops
async def test_a_burst_of_requests_is_answered_in_turns_with_the_games(tmp_path, monkeypatch):
    made, make = [], qr.qr_svg
    monkeypatch.setattr(qr, "qr_svg", lambda url: made.append(url) or make("http://games.example/"))
    async with running(tmp_path) as server:
        ann = await server.connect()
        streams = [await server.stream() for _ in range(60)]
        await server.get("/healthz")  # By now it has accepted the others.
        for _, writer in streams:
            writer.write(b"GET /qr.svg?url=http://games.example/ HTTP/1.1\r\n\r\n")
            writer.write_eof()
        assert (await ann.ask("create"))["t"] == "snapshot"
        assert len(made) < 20
        for reader, _ in streams:
            assert (await reader.read()).rstrip().endswith(b"</svg>")
