"""Two shortcuts past `websockets` for the frames of a move. docs/performance.md gives what each saves."""

import logging
from functools import lru_cache

from websockets.frames import Frame, apply_mask  # type: ignore[attr-defined]
from websockets.protocol import State
from websockets.server import ServerProtocol

SILENT = logging.Logger("websockets", logging.CRITICAL + 1)
"""At debug level `websockets` would log every frame, tokens included."""
_FRAMER = ServerProtocol(state=State.OPEN, logger=SILENT)
_WHOLE_BINARY, _MASKED, _LONGEST_SHORT = 0x82, 0x80, 125


@lru_cache(maxsize=1024)
def header(length: int) -> bytes:
    """A server's frames are not masked, so what goes before a message depends on its length alone."""
    _FRAMER.send_binary(bytes(length))
    return b"".join(_FRAMER.data_to_send())[:-length]


def short_message(data: bytes) -> bytes | None:
    """The message, if `data` is exactly one short binary frame from a client (RFC 6455, section 5.2)."""
    length = len(data) - 6
    if 0 < length <= _LONGEST_SHORT and data[0] == _WHOLE_BINARY and data[1] == _MASKED + length:
        return apply_mask(data[6:], data[2:6])
    return None


def size_sent(frame: Frame) -> int:
    """The fewest bytes in which a client can have sent this frame."""
    return len(frame.data) + (6 if len(frame.data) <= _LONGEST_SHORT else 8)
