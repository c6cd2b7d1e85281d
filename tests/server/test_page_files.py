"""Serving the browser page: its files, their caching and compression, and its QR codes."""

import asyncio
import gzip
import io
import os
import random
import socket
import sys
from urllib.parse import quote

import pytest

from tesoro_protocol.messages import ServerAddress
from tesoro_server.http import page_files, qr
from tesoro_server.http.request_lines import RequestLines
from tests.support.sockets import on_both_loops, running, servers_end
from tests.support.waiting import until

HTML = b"<!doctype html><title>Tesoro</title>"
SCRIPT = b"roll();\n" * 500
FONT = random.Random(1).randbytes(600_000)


@pytest.fixture(autouse=True)
def page(tmp_path, monkeypatch):
    folder = tmp_path / "page"
    folder.mkdir()
    for name, body in {"index.html": HTML, "page.js": SCRIPT, "font.woff2": FONT, "notes.py": b"x"}.items():
        (folder / name).write_bytes(body)
    (tmp_path / "outside.txt").write_text("not the page's")
    monkeypatch.setattr(page_files, "FOLDER", folder)
    return folder


@pytest.mark.parametrize("path", ["/", "/?table=BCDF", "/?screen"])
async def test_a_browser_gets_the_page_and_anything_else_the_text(tmp_path, path):
    async with running(tmp_path) as server:
        answer = await server.fetch(path, Accept="application/xml;q=0.9, TEXT/HTML")
        assert (answer.body, answer.headers["Content-Type"]) == (HTML, "text/html; charset=utf-8")
        assert "Accept" in answer.headers["Vary"].split(", ")
        for accept in ("*/*", "text/plain, text/html; q=0"):
            assert b"tesoro-client " in (await server.fetch(path, Accept=accept)).body


@pytest.mark.parametrize(
    ("offered", "zipped"),
    [("gzip, deflate", True), ("br, GZIP;q=0.5", True), ("gzip;q=0.0", False), ("", False)],
)
async def test_a_file_is_gzipped_for_those_who_take_it(tmp_path, offered, zipped):
    async with running(tmp_path) as server:
        answer = await server.fetch("/page.js?v=2", Accept_Encoding=offered)
        head = await server.fetch("/page.js", "HEAD", Accept_Encoding=offered)
    assert answer.headers["Content-Encoding"] == ("gzip" if zipped else None)
    assert (gzip.decompress(answer.body) if zipped else answer.body) == SCRIPT
    assert (head.body, head.headers["Content-Length"]) == (b"", str(len(answer.body)))


async def test_a_file_is_sent_again_only_once_it_has_changed(tmp_path, page):
    async with running(tmp_path) as server:
        first = await server.fetch("/page.js")
        tag = first.headers["ETag"]
        assert first.headers["Cache-Control"] == "no-cache"
        for held in (tag, f'"other", W/{tag}'):
            again = await server.fetch("/page.js", If_None_Match=held)
            assert (again.status, again.body, again.headers["ETag"]) == (304, b"", tag)
        assert (await server.fetch("/page.js", Accept_Encoding="gzip")).headers["ETag"] != tag
        (page / "page.js").write_bytes(b"stop();")
        os.utime(page / "page.js", (1, 1))
        assert (await server.fetch("/page.js", If_None_Match=tag)).body == b"stop();"


async def test_nothing_but_the_pages_own_files_is_served(tmp_path):
    paths = ["/../outside.txt", "/%2e%2e/outside.txt", "/..\\outside.txt", f"/{tmp_path}/outside.txt"]
    async with running(tmp_path) as server:
        for path in [*paths, "/notes.py", "/page.js/", "/\0.js", "/" + "a" * 5000 + ".js"]:
            assert (await server.fetch(path)).status == 404


async def test_the_policy_allows_only_the_servers_own_files_and_socket(tmp_path):
    async def policy(host):
        answer = await server.fetch("/", Accept="text/html", Host=host)
        return dict(part.split(" ", 1) for part in answer.headers["Content-Security-Policy"].split("; "))

    async with running(tmp_path) as server:
        usual, odd = await policy("pi.local:5272"), await policy("x; script-src *")
    assert (usual["default-src"], usual["script-src"], usual["style-src"]) == ("'none'", "'self'", "'self'")
    assert usual["connect-src"] == "'self' ws://pi.local:5272 wss://pi.local:5272"
    assert odd == usual | {"connect-src": "'self'"}


async def test_only_what_a_browser_shows_as_a_document_carries_the_policy(tmp_path):
    async with running(tmp_path) as server:
        answers = [await server.fetch(path) for path in ("/index.html", "/qr.svg?url=http://a/", "/page.js")]
    assert ["Content-Security-Policy" in answer.headers for answer in answers] == [True, True, False]
    assert {answer.headers["X-Content-Type-Options"] for answer in answers} == {"nosniff"}


@on_both_loops
@pytest.mark.skipif(sys.platform == "win32", reason="needs the socket's descriptor")
@pytest.mark.parametrize("secure", [False, True], ids=["ws", "wss"])
async def test_a_file_waits_two_minutes_for_a_slow_reader(tmp_path, secure):
    async def stalled_download():
        reader, writer = await server.stream(b"GET /font.woff2 HTTP/1.1\r\n")
        with socket.socket(fileno=socket.dup(await until(lambda: servers_end(writer.transport)))) as theirs:
            theirs.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 4096)
        writer.write(b"\r\n")
        await reader.readuntil(b"\r\n\r\n")
        return reader, writer

    async with running(tmp_path, secure=secure) as server:
        (slow, _kept_open), (_, never) = await stalled_download(), await stalled_download()
        server.clock.advance(119)
        assert await asyncio.wait_for(slow.read(), 30) == FONT
        server.clock.advance(2)
        await until(lambda: servers_end(never.transport) is None)
        assert "tesoro_cuts_total{" not in (await server.get("/metrics"))[1]


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux is asked to")
async def test_among_many_downloads_each_sends_little_at_a_time_and_arrives_whole(tmp_path):
    async with running(tmp_path) as server:
        downloads, buffers = [], []
        for _ in range(9):
            reader, writer = await server.stream(b"GET /font.woff2 HTTP/1.1\r\n\r\n")
            await reader.readuntil(b"\r\n\r\n")
            downloads.append((reader, writer))
            with socket.socket(fileno=socket.dup(servers_end(writer.transport))) as theirs:
                buffers.append(theirs.getsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF))
        assert buffers[-1] < 8192 < min(buffers[:-1])
        assert await asyncio.wait_for(reader.read(), 30) == FONT


def test_a_request_is_read_alike_however_it_is_split():
    request = b"POST / HTTP/1.1\r\nContent-Length: 2\r\nHost: a\r\n\r\n"
    lines = RequestLines()
    read = [line for byte in request for line in lines.feed(bytes([byte]))]
    assert read == [b"POST / HTTP/1.1\r\n", b"Host: a\r\n", b"\r\n"]


@pytest.mark.parametrize("url", ["http://192.168.1.20:5272/?table=BCDF", "https://[::1]/" + "a+%20" * 57])
async def test_a_qr_code_reads_back_as_its_address(tmp_path, url):
    import zxingcpp
    from PIL import Image

    async with running(tmp_path) as server:
        answer = await server.fetch(f"/qr.svg?url={quote(url, safe='')}")
    assert answer.headers["Content-Type"] == "image/svg+xml"
    resvg_py = pytest.importorskip("resvg_py", reason="resvg does not load under Wine 8")
    picture = Image.open(io.BytesIO(resvg_py.svg_to_bytes(svg_string=answer.body.decode(), width=400)))
    assert [code.text for code in zxingcpp.read_barcodes(picture)] == [url]


async def test_a_qr_code_has_the_servers_number_in_place_of_its_local_name(tmp_path, monkeypatch):
    made, make = [], qr.qr_svg
    monkeypatch.setattr(qr, "qr_svg", lambda url: made.append(url) or make(url))
    async with running(tmp_path) as server:
        server.running.engine.computer.set_addresses((ServerAddress("192.168.1.20:5272"),))
        await server.fetch("/qr.svg?url=http://laptop.local:5272/?past", Host="laptop.local:5272")
    assert made == ["http://192.168.1.20:5272/?past"]


@pytest.mark.parametrize("query", ["", "?url=", "?url=hello", "?url=http://%ff", "?url=http://" + "a" * 300])
async def test_a_qr_code_is_only_for_a_web_address(tmp_path, query):
    async with running(tmp_path) as server:
        status, advice = await server.get(f"/qr.svg{query}")
    assert status == 400 and "up to 300" in advice
