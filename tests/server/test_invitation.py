"""What the host is shown at the start, on a terminal and in a pipe."""

import io
import re
import sys
from ipaddress import ip_address

import pytest
import zxingcpp
from PIL import Image

from tesoro_server.host.invitation import Invitation
from tesoro_server.net.reachable import Endpoint
from tests.support.process import server_process
from tests.support.waiting import until


def endpoint(ip, via=None, secure=False):
    return Endpoint(ip_address(ip), via, 5272, secure)


LAN, DOCKER, LOOPBACK = endpoint("192.168.1.20"), endpoint("172.17.0.1", "Docker"), endpoint("127.0.0.1")


def shown(*changes, terminal=True, encoding="utf-8"):
    out = io.TextIOWrapper(io.BytesIO(), encoding, newline="\n")
    out.isatty = lambda: terminal
    invitation = Invitation(out)
    for endpoints in changes:
        invitation.show(endpoints)
    return out.buffer.getvalue().decode(encoding)


def scanned(text):
    """What a camera reads from the rows that set their own colours, white on black."""
    rows = re.findall(r"^\x1b\[97;40m([ ▀▄█]+)\x1b\[0m$", text, re.MULTILINE)
    pixels = bytes(255 * (cell in lit) for row in rows for lit in ("▀█", "▄█") for cell in row)
    picture = Image.frombytes("L", (len(rows[0]), 2 * len(rows)), pixels)
    picture = picture.resize((8 * picture.width, 8 * picture.height), Image.NEAREST)
    return [code.text for code in zxingcpp.read_barcodes(picture, try_invert=False)]


@pytest.fixture(autouse=True)
def colour_terminal(monkeypatch):
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setenv("WT_SESSION", "1")


@pytest.mark.parametrize(
    ("best", "page"),
    [
        (LAN, "http://192.168.1.20:5272/"),
        (LOOPBACK, "http://127.0.0.1:5272/"),
        (endpoint("2001:db8::1", secure=True), "https://[2001:db8::1]:5272/"),
    ],
)
def test_a_terminal_gets_the_pages_address_and_a_code_that_holds_it(best, page):
    text = shown([best, DOCKER])
    assert scanned(text) == [page] and f" {page} " in text
    assert len(text.splitlines()) < 24


def test_a_pipe_gets_only_the_commands():
    assert shown([LAN, DOCKER, LOOPBACK], terminal=False).splitlines() == [
        "Tesoro is ready. To play, run one of these. Ctrl+C stops the server.",
        "tesoro-client 192.168.1.20:5272",
        "tesoro-client 172.17.0.1:5272  # Docker",
        "tesoro-client 127.0.0.1:5272",
    ]


def test_a_new_code_is_printed_only_when_the_best_address_changes():
    text = shown([LAN], [LAN, DOCKER], [endpoint("10.0.0.7"), DOCKER])
    assert re.findall(r"http://\S+", text) == ["http://192.168.1.20:5272/", "http://10.0.0.7:5272/"]
    assert text.count("addresses have changed") == 2


def test_a_terminal_without_half_blocks_gets_a_code_in_reverse_video():
    text = shown([LAN, endpoint("10.0.0.1", "以太网")], encoding="iso-8859-2")
    assert "\x1b[7m  " in text and "http://192.168.1.20:5272/" in text


def test_no_color_is_obeyed(monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    assert "█" in shown([LAN]) and "\x1b" not in shown([LAN])


@pytest.mark.skipif(sys.platform != "linux", reason="the stand-in browser is a shell script")
@pytest.mark.slow
async def test_open_starts_a_browser_on_the_big_screen_or_says_where_that_is(tmp_path):
    browser, opened = tmp_path / "browser", tmp_path / "opened"
    browser.write_text(f'#!/bin/sh\necho "$1" > "{opened}"\n')
    browser.chmod(0o700)
    async with server_process(tmp_path, "--open", env={"BROWSER": str(browser)}) as server:
        await until(lambda: opened.exists() and opened.read_text())
        assert opened.read_text() == f"http://127.0.0.1:{server.port}/?screen\n"
    no_desktop = dict.fromkeys(("BROWSER", "DISPLAY", "WAYLAND_DISPLAY"), "")
    async with server_process(tmp_path, "--open", env=no_desktop) as server:
        await until(lambda: f"the big screen is at http://127.0.0.1:{server.port}/?screen" in server.log)
        assert (await server.connect()).lobby


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere a real browser would open")
@pytest.mark.slow
async def test_only_the_desk_flag_shows_the_key_and_only_with_no_browser(tmp_path):
    browser, opened = tmp_path / "browser", tmp_path / "opened"
    browser.write_text(f'#!/bin/sh\necho "$1" > "{opened}"\n')
    browser.chmod(0o700)
    async with server_process(
        tmp_path, "--desk", "--log-level", "debug", env={"BROWSER": str(browser)}
    ) as server:
        await until(lambda: opened.exists() and opened.read_text())
        link, key = opened.read_text().strip().split("#desk=")
        assert link == f"http://127.0.0.1:{server.port}/" and (await server.connect(desk=key)).got("desk")
        assert key not in server.stdout + server.log
    no_desktop = dict.fromkeys(("BROWSER", "DISPLAY", "WAYLAND_DISPLAY"), "")
    async with server_process(tmp_path, "--desk", env=no_desktop) as server:
        await until(lambda: f"http://127.0.0.1:{server.port}/#desk={key}\n" in server.stdout)
        assert key not in server.log
