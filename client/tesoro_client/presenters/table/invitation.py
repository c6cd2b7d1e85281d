"""How someone else gets to this table: by a command, or by a browser."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

from tesoro_client import wording as words
from tesoro_client.model.intents import Intent
from tesoro_client.model.state import SessionState
from tesoro_client.net.address import parse_address
from tesoro_protocol.messages import ServerAddress


@dataclass(frozen=True)
class Invitation(Intent):
    """As an intent, it asks for its QR code to be shown."""

    commands: Sequence[str] = ()
    """One for each of the server's addresses, the LAN's first."""
    page: str = ""
    """Empty for a server that has no page."""
    note: str = ""


def _page(address: str, code: str) -> str:
    with suppress(ValueError):
        at = parse_address(address)
        place = at._replace(secure=False, path=at.path.partition("?")[0].rstrip("/"))
        return f"{'https' if at.secure else 'http'}://{place}/?table={code}"
    return ""


def invitation(state: SessionState) -> Invitation:
    table, options = state.table, state.options
    if table is None or options.is_local:
        return Invitation()
    addresses = state.addresses or (ServerAddress(state.dialled),)
    code = f" --table {table.code}" if table.private else ""
    return Invitation(
        [f"tesoro-client {at.address}{code}" + (f"  # {at.via}" if at.via else "") for at in addresses],
        _page(addresses[0].address, table.code) if state.is_modern_server else "",
        words.LOCKED_BY_VARIABLE() if options.place and options.password else "",
    )


def qr_squares(url: str, border: int) -> list[list[bool]]:
    """The QR code's rows, with True for a dark square."""
    import segno  # Most sessions never show a code.

    return [[bool(dark) for dark in row] for row in segno.make_qr(url).matrix_iter(border=border)]
