"""What the server needs in order to listen: its sockets, its certificate and enough open files."""

import errno
import socket
import ssl
import sys
from contextlib import ExitStack, suppress
from pathlib import Path

from tesoro_server.problems import PortInUse, StartupError

BACKLOG = 4096
_IN_USE = (errno.EADDRINUSE, 10048)  # The second is Windows's.


def _bind(host: str | None, port: int) -> list[socket.socket]:
    if host in (None, "::") and socket.has_dualstack_ipv6():
        try:
            return [socket.create_server(("::", port), family=socket.AF_INET6, dualstack_ipv6=True)]
        except OSError as error:
            if error.errno in _IN_USE:  # Otherwise IPv6 may be switched off.
                raise
    found = socket.getaddrinfo(host or "0.0.0.0", port, type=socket.SOCK_STREAM)
    sockets: list[socket.socket] = []
    with ExitStack() as stack:
        places = list(dict.fromkeys((entry[0], entry[4]) for entry in found))
        for number, (family, address) in enumerate(places, 1):
            try:
                sockets.append(
                    stack.enter_context(socket.create_server((address[0], port, *address[2:]), family=family))
                )
                port = sockets[0].getsockname()[1]
            except OSError as error:
                # A name such as localhost may list an address that this machine has switched off.
                if error.errno in _IN_USE or (number == len(places) and not sockets):
                    raise
        stack.pop_all()
    return sockets


def bind(host: str | None, port: int) -> list[socket.socket]:
    """Sockets on one port, for `host` or else for every interface. Raises StartupError."""
    host = host.strip().strip("[]") if host else None
    try:
        sockets = _bind(host, port)
    except (socket.gaierror, UnicodeError):
        raise StartupError(
            f"{host!r} is not an address.", "Give --host one of this machine's, or leave it out."
        ) from None
    except OSError as error:
        if error.errno in _IN_USE:
            raise PortInUse(
                f"Port {port} is already in use.", "Stop what is using it, or choose another with --port."
            ) from None
        if error.errno == errno.EACCES and port > 1023:  # On Windows, Hyper-V and WSL take ranges of ports.
            raise PortInUse(f"The system has reserved port {port}.", "Choose another with --port.") from None
        if error.errno == errno.EACCES:
            raise StartupError(
                f"You may not listen on port {port}.", "Choose one above 1023 with --port."
            ) from None
        raise StartupError(
            f"Cannot listen on {host or 'this machine'} ({error.strerror}).",
            "Give --host one of this machine's addresses, or leave it out.",
        ) from None
    for listener in sockets:
        # Accepted sockets inherit this. Plain asyncio would leave it off for sockets made this way,
        # and a delta could then wait 40 ms for the acknowledgement of the one before.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return sockets


def tls_context(certificate: Path, key: Path | None) -> ssl.SSLContext:
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    try:
        context.load_cert_chain(certificate, key, password="")
    except OSError as error:
        cause = (
            "they are not a PEM certificate and its unencrypted key"
            if isinstance(error, ssl.SSLError)
            else error.strerror
        )
        advice = "Check --tls-cert and --tls-key."
        if isinstance(error, PermissionError):
            advice += " Under systemd, hand the files over with LoadCredential=."
        raise StartupError(
            f"Cannot use {certificate} and {key or 'the key in it'} for TLS: {cause}.",
            advice,
        ) from None
    return context


def raise_file_limit(wanted: int) -> int:
    """Ask the system for `wanted` open files, and return how many of them it allows."""
    if sys.platform == "win32":
        return wanted
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if soft == resource.RLIM_INFINITY or soft >= wanted:
        return wanted
    most = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
    for limit in (most, min(most, 10_240)):  # macOS refuses more than the second, whatever it says.
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, limit), hard))
            return max(soft, limit)
    return soft
