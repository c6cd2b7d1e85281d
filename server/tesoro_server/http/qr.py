"""QR codes for the page to show, so that it needs no library for them."""

import io
import re

from tesoro_server.http.responses import Resource

MAX_URL = 300
_USUAL_URL = 64
_URL = re.compile(r"https?://[!-~]+")


def is_encodable(url: str) -> bool:
    return len(url) <= MAX_URL and _URL.fullmatch(url) is not None


def qr_svg(url: str) -> Resource:
    """Black on white with its margin, which is what every camera reads. It takes the size it is given."""
    import segno  # Not at the top: it would add to every start of the server.

    svg = io.BytesIO()
    # Any mask can be read. Choosing the best for a long address would hold up play; see bench/stalls.py.
    code = segno.make_qr(url, mask=None if len(url) <= _USUAL_URL else 2)
    code.save(svg, kind="svg", light="#fff", omitsize=True, xmldecl=False)
    return Resource("image/svg+xml", svg.getvalue())
