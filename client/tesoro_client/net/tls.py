"""Which certificates a wss:// connection trusts."""

import ssl
from pathlib import Path

import truststore

from tesoro_client import wording as words
from tesoro_protocol.text import printable


def system_trust() -> ssl.SSLContext:
    """Trusts what the system trusts. Python's own default has no certificates in python.org's macOS build."""
    return truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)


def unchecked() -> ssl.SSLContext:
    """Trusts anything, so it is only for a connection on which nothing is sent."""
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.check_hostname, context.verify_mode = False, ssl.CERT_NONE
    return context


def trusting(certificate: Path) -> ssl.SSLContext:
    """Raises ValueError, worded for the player, if the file holds no certificate."""
    try:
        context = ssl.create_default_context(cafile=certificate)
    except OSError:
        raise ValueError(words.BAD_CERTIFICATE_FILE(path=printable(str(certificate), 500))) from None
    # The player chose to trust this very certificate, so it need not be a well-formed authority's.
    context.verify_flags = (context.verify_flags & ~ssl.VERIFY_X509_STRICT) | ssl.VERIFY_X509_PARTIAL_CHAIN
    return context
