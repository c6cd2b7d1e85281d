"""The listening sockets, and the addresses that they can be reached at. Nothing here sends a packet."""

import errno
import socket
import ssl
import sys
from contextlib import ExitStack, suppress
from ipaddress import IPv4Address, IPv6Address, ip_address
from pathlib import Path

import ifaddr

from tesoro_server.problems import PortInUse, StartupError

IP = IPv4Address | IPv6Address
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
            f"{host!r} is not an address. Give --host one of this machine's, or leave it out."
        ) from None
    except OSError as error:
        if error.errno in _IN_USE:
            raise PortInUse(
                f"Port {port} is already in use. Stop what is using it, or choose another with --port."
            ) from None
        if error.errno == errno.EACCES:
            raise StartupError(
                f"You may not listen on port {port}. Choose one above 1023 with --port."
            ) from None
        raise StartupError(
            f"Cannot listen on {host or 'this machine'} ({error.strerror}). "
            "Give --host one of this machine's addresses, or leave it out."
        ) from None
    for listener in sockets:
        # Accepted sockets inherit this. Plain asyncio would leave it off for sockets made this way,
        # and a delta could then wait 40 ms for the acknowledgement of the one before.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return sockets


def _is_down(interface: str) -> bool:
    try:
        return (Path("/sys/class/net") / interface / "operstate").read_text().strip() == "down"
    except (OSError, ValueError):  # Only Linux says; elsewhere a down interface rarely has an address.
        return False


def _own_addresses() -> list[IP]:
    adapters = [adapter for adapter in ifaddr.get_adapters() if not _is_down(adapter.name)]
    found = [
        ip_address(entry.ip if isinstance(entry.ip, str) else entry.ip[0])
        for a in adapters
        for entry in a.ips
    ]
    # An IPv6 link-local address needs the name of the other machine's interface, which we cannot know.
    return [address for address in found if not (address.version == 6 and address.is_link_local)]


def reachable_at(sockets: list[socket.socket]) -> list[IP]:
    """The addresses that lead to `sockets`: the LAN's first, and IPv4 before IPv6."""
    addresses: list[IP] = []
    for listener in sockets:
        bound = ip_address(listener.getsockname()[0])
        if not bound.is_unspecified:
            addresses.append(bound)
            continue
        both = bound.version == 6 and not listener.getsockopt(socket.IPPROTO_IPV6, socket.IPV6_V6ONLY)
        addresses += [address for address in _own_addresses() if both or address.version == bound.version]
    return sorted(dict.fromkeys(addresses), key=lambda a: (a.is_loopback, a.is_link_local, a.version))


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
        raise StartupError(
            f"Cannot use {certificate} and {key or 'the key in it'} for TLS: {cause}. "
            "Check --tls-cert and --tls-key."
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
