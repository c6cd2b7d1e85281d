"""The Tesoro client. For bot authors it offers `Client`, `Offline` and `Refused`; see docs/bots.md."""

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from tesoro_client.net.connection import Client, Offline, Refused

__all__ = ["Client", "Offline", "Refused"]


def __getattr__(name: str) -> Any:
    # Loaded on first use, so that the app can draw its first screen before the network code is read.
    if name in __all__:
        from tesoro_client.net import connection

        return getattr(connection, name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
