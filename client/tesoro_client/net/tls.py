"""Which certificates a wss:// connection trusts."""

import ssl
from pathlib import Path

from tesoro_client import wording as words
from tesoro_protocol.text import printable


def trusting(certificate: Path) -> ssl.SSLContext:
    """Raises ValueError, worded for the player, if the file holds no certificate."""
    try:
        context = ssl.create_default_context(cafile=certificate)
    except OSError:
        raise ValueError(words.BAD_CERTIFICATE_FILE(path=printable(str(certificate), 500))) from None
    # The player chose to trust this very certificate, so it need not be a well-formed authority's.
    context.verify_flags = (context.verify_flags & ~ssl.VERIFY_X509_STRICT) | ssl.VERIFY_X509_PARTIAL_CHAIN
    return context
