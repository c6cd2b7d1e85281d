"""Shows the host how others can join: the printed lines and QR code, the big screen and the desk."""

import io
import logging
import os
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import TextIO

from tesoro_server.net.reachable import Endpoint

log = logging.getLogger("tesoro")

_WHITE_ON_BLACK, _PLAIN = "\x1b[97;40m", "\x1b[0m"


def _commands(endpoints: list[Endpoint]) -> str:
    # Brackets are a pattern to some shells, but the quotes that would mend that confuse others.
    return "".join(f"tesoro-client {e.address}{f'  # {e.via}' if e.via else ''}\n" for e in endpoints)


def _has_colour() -> bool:
    is_old_console = sys.platform == "win32" and "WT_SESSION" not in os.environ
    return not (is_old_console or os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb")


def _qr_code(url: str, encoding: str) -> str:
    import segno  # Not at the top: it would add to every start of the server.

    code, drawn = segno.make_qr(url), io.StringIO()
    if "?" in "▀▄█".encode(encoding, errors="replace").decode(encoding):
        if _has_colour():
            code.terminal(drawn)  # Spaces in reverse video, at twice the size.
        return drawn.getvalue()
    code.terminal(drawn, compact=True)
    # The blocks are the light squares, so in a light terminal's own colours the code would be a negative.
    start, end = (_WHITE_ON_BLACK, _PLAIN) if _has_colour() else ("", "")
    return "".join(f"{start}{row}{end}\n" for row in drawn.getvalue().splitlines())


def _for_browsers(best: Endpoint, encoding: str) -> str:
    if best.ip.is_loopback:
        advice = "Only this computer can open it: the server is on no other network."
    else:
        advice = "No page? Use the same Wi-Fi, no mobile data, and allow Tesoro in the firewall."
    return f"\n{_qr_code(best.page, encoding)}Or scan this, or open {best.page} in a browser.\n{advice}\n"


class Invitation:
    """Prints how to join, at the start and whenever that has changed."""

    def __init__(self, out: TextIO | None) -> None:
        self._out = out
        self._best: Endpoint | None = None

    def show(self, endpoints: list[Endpoint]) -> None:
        if self._out is None:
            return
        if self._best is None:
            text = "Tesoro is ready. To play, run one of these. Ctrl+C stops the server.\n"
        else:
            text = "This computer's addresses have changed. To play, run one of these.\n"
        text += _commands(endpoints)
        encoding = self._out.encoding
        with suppress(OSError):  # Nobody may be reading.
            if self._out.isatty() and endpoints[0] != self._best:
                text += _for_browsers(endpoints[0], encoding)
            self._out.write(text.encode(encoding, errors="replace").decode(encoding))
            self._out.flush()
        self._best = endpoints[0]


def open_big_screen(page: str) -> None:
    """Open the big screen in the host's browser, or log where it is."""
    url = page + "?screen"
    open_in_browser(url, lambda: log.warning("cannot start a browser here; the big screen is at %s", url))


def open_desk(link: str, out: TextIO) -> threading.Thread:
    """Open the desk in the host's browser, or print its link. The key is never logged."""

    def show() -> None:
        with suppress(OSError):
            out.write(
                f"\nThe desk is at this link. Keep it from the players, and off the projector.\n{link}\n"
            )
            out.flush()

    return open_in_browser(link, show)


def open_in_browser(url: str, otherwise: Callable[[], object]) -> threading.Thread:
    """Returns at once, with the thread that does it. If no browser starts, that calls `otherwise`."""
    import webbrowser

    # With no desktop, a text browser would be started, and take over this terminal.
    has_desktop = sys.platform != "linux" or any(
        map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER"))
    )

    def launch() -> None:
        with suppress(webbrowser.Error, OSError, ValueError):
            if has_desktop and webbrowser.open(url):
                return
        otherwise()

    thread = threading.Thread(target=launch, daemon=True)  # Some browsers are waited for until they close.
    thread.start()
    return thread
