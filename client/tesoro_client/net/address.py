"""A server's address, read as people type or paste it."""

import re
import unicodedata
from ipaddress import IPv6Address, ip_address
from typing import NamedTuple
from urllib.parse import quote

from tesoro_client import wording as words
from tesoro_protocol import DEFAULT_PORT
from tesoro_protocol.text import printable

_SECURE = {"": False, "ws": False, "http": False, "wss": True, "https": True}
_LABEL = re.compile(r"[a-z0-9_]([a-z0-9_-]*[a-z0-9_])?")
_PAGE_ONLY = re.compile(r"(\?(screen|table=)|#).*", re.DOTALL)
"""What in a pasted link is meant for the browser page."""


class Address(NamedTuple):
    host: str
    port: int = DEFAULT_PORT
    secure: bool = False
    path: str = ""

    def __str__(self) -> str:
        host = f"[{self.host}]" if ":" in self.host else self.host
        return f"{'wss://' if self.secure else ''}{host}:{self.port}{self.path}"

    @property
    def url(self) -> str:
        return str(self) if self.secure else f"ws://{self}"


def is_loopback(host: str) -> bool:
    try:
        address = ip_address(host)
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")
    return (getattr(address, "ipv4_mapped", None) or address).is_loopback


def _ipv6(text: str) -> str | None:
    try:
        address = IPv6Address(text.replace("%25", "%"))
    except ValueError:
        return None
    if not re.fullmatch(r"[\w.-]*", address.scope_id or "", re.ASCII):
        return None
    return "::1" if address.is_unspecified else str(address)


def _host(text: str) -> str | None:
    if ":" in text:
        return _ipv6(text)
    text = text.removesuffix(".")
    if re.fullmatch(r"[0-9.]*", text):
        # Read here, because the system would take 192.168.1.010 for octal and 5272 for an address.
        numbers = [int(part) if 0 < len(part) <= 3 else 256 for part in text.split(".")]
        if len(numbers) != 4 or max(numbers) > 255:
            return None
        return ".".join(map(str, numbers)) if any(numbers) else "127.0.0.1"
    try:
        name = text.encode("idna").decode().lower()
    except UnicodeError:
        return None
    return name if len(name) <= 253 and all(map(_LABEL.fullmatch, name.split("."))) else None


def table_in(typed: str) -> str | None:
    """The table's code, if `typed` is the browser page's link to one."""
    found = re.search(r"[?&]table=([A-Za-z]{4})\b", typed)
    return found[1].upper() if found else None


def parse_address(typed: str) -> Address:
    """Raises ValueError, worded for the player, if `typed` cannot be an address."""
    text = "".join(c for c in unicodedata.normalize("NFKC", typed) if unicodedata.category(c) != "Cf")
    text = re.sub(r"(?i)^(\$\s*)?tesoro-client\s+", "", text.strip().strip("`"))
    text = re.sub(r"\s+#.*", "", text)  # The label that the server prints after some addresses.
    text = re.sub(r"\s*([:/.\[\]])\s*", r"\1", text.strip().strip("\"'<>“”„‘’,;").strip())
    scheme, _separator, rest = text.partition("://") if "://" in text else ("", "", text)
    scheme = scheme.lower()
    place, path = re.split(r"(?=[/?#]|$)", rest, maxsplit=1)

    host: str | None
    if bracketed := re.fullmatch(r"\[(.*)\](?::(.*))?", place):
        host, port = _ipv6(bracketed[1]), bracketed[2]
    elif place.count(":") > 1:
        host, port = _ipv6(place), None
    else:
        name, _separator, port = re.sub(r"\s+(?=\d+$)", ":", place).partition(":")
        host = _host(name)
    port = (port or "").removesuffix(".")

    if scheme not in _SECURE:
        why = words.BAD_SCHEME()
    elif host is None:
        why = words.BAD_HOST()
    elif port and not (re.fullmatch("[0-9]{1,5}", port) and 0 < int(port) < 65536):
        why = words.BAD_PORT()
    else:
        # A link copied from a browser leaves port 80 out. A bare http://attic is more likely to be typed.
        is_link = scheme == "http" and path.strip("/")
        number = int(port) if port else 443 if scheme == "https" else 80 if is_link else DEFAULT_PORT
        path = quote(_PAGE_ONLY.sub("", path), safe="/?&=%", errors="replace")
        # A closing slash stays, since to a proxy /tesoro/ and /tesoro are different places.
        return Address(host, number, _SECURE[scheme], f"/{path.lstrip('/')}" if path.strip("/") else "")
    raise ValueError(words.NOT_AN_ADDRESS(typed=printable(typed.strip(), 80), why=why))
