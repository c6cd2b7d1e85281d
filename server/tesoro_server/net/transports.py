"""What a connection asks of the system's socket under it."""

import asyncio
import socket
import sys
from contextlib import suppress

from tesoro_server.http.dialled import Dialled


def is_from_another_device(transport: asyncio.Transport, dialled: Dialled) -> bool:
    peer, own = transport.get_extra_info("peername"), transport.get_extra_info("sockname")
    is_own = not (peer and own) or peer[0] == own[0] or peer[0].removeprefix("::ffff:").startswith("127.")
    return dialled.proxied or not is_own


def is_from_this_machine(transport: asyncio.Transport, dialled: Dialled) -> bool:
    # A tunnel on this machine brings in others, who have dialled its port and not ours.
    own = transport.get_extra_info("sockname")
    return bool(own and dialled.port == own[1]) and not is_from_another_device(transport, dialled)


def send_little_at_a_time(transport: asyncio.Transport) -> None:
    """Keep a download from filling the queue of a link that many share.

    Linux gives up on a connection whose packets have found no room there for eight seconds, as
    bench/slow_link.py shows. Other systems count this buffer differently, and are left alone.
    """
    if sys.platform == "linux" and (sock := transport.get_extra_info("socket")):
        with suppress(OSError):
            sock.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 2048)
