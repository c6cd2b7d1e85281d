"""Cuts the head of an HTTP request into lines for `websockets` to parse."""

from collections.abc import Iterator

from websockets.http11 import MAX_LINE_LENGTH

MAX_SKIPPED = 64 * 1024
"""Bytes of skipped headers in one request."""

# `websockets` would refuse a request for a body, which no route reads, or for long cookies, which a
# browser sends here when another program on the same machine has set them.
_SKIPPED = (b"content-length:", b"transfer-encoding:", b"cookie:")
_LONGEST_SKIPPED_NAME = max(map(len, _SKIPPED))


class RequestLines:
    """Line by line, since `websockets` would read on into frames before the request had its answer."""

    def __init__(self) -> None:
        self.unread = bytearray()
        self._may_skip = MAX_SKIPPED

    def feed(self, data: bytes) -> Iterator[bytes]:
        """Each line that is now whole, or already too long. Those not asked for stay in `unread`."""
        self.unread += data
        while self.unread:
            end = self.unread.find(b"\n") + 1
            length = end or len(self.unread)
            start = self.unread[:_LONGEST_SKIPPED_NAME].lower()
            skip = start.startswith(_SKIPPED) and length <= self._may_skip
            if not end and (skip or length <= MAX_LINE_LENGTH):
                return
            line = bytes(self.unread[:length])
            del self.unread[:length]
            if skip:
                self._may_skip -= length
            else:
                yield line
